//! A chart in a sheet: the dealer's cards across the top, and a line for each hand.

use super::cards::{read_card, up_cards};
use super::cells::Line;
use crate::cards::Value;
use crate::review::Spreadsheet;
use crate::strategy::{CellEdit, CellPlay, Chart, Row};

/// What the hands under a heading are, so that a bare number can be read.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Grid {
    /// Hard totals, unless they say otherwise.
    Hard,
    /// Soft totals.
    Soft,
    /// Pairs.
    Pairs,
}

impl Grid {
    /// The grid that a line's first cell heads, if it names only one.
    fn headed_by(line: &Line) -> Option<Self> {
        let grids =
            [("hard", Self::Hard), ("soft", Self::Soft), ("pair", Self::Pairs), ("split", Self::Pairs)];
        let heading = line.filled().next()?;
        let mut named = grids.into_iter().filter(|(word, _)| heading.contains(word)).map(|(_, grid)| grid);
        named.next().filter(|&grid| named.all(|other| other == grid))
    }

    /// The rows that a line's first cell stands for: `16`, `A7`, `5-8`, `17+`. A 21 has no row, since it only stands.
    fn rows(self, cell: &str) -> Option<Vec<Row>> {
        let total = |points: u8| if self == Self::Soft { Row::Soft(points) } else { Row::Hard(points) };
        let number = |text: &str| text.trim().parse::<u8>().ok().filter(|&points| points <= 21);
        let ends = match cell.split_once(['-', '–']).or_else(|| cell.split_once(" to ")) {
            _ if self == Self::Pairs => None,
            Some((low, high)) => number(low).zip(number(high)).filter(|(low, high)| low < high && *low > 1),
            None if let Some(low) = cell.strip_suffix('+').or_else(|| cell.strip_suffix("or more")) => {
                number(low).zip(Some(21))
            }
            None if let Some(high) = cell.strip_suffix("or less") => Some(4).zip(number(high)),
            None => number(cell)
                .map(|points| (points, points))
                .filter(|&(points, _)| points == 21 || Row::all().any(|row| row == total(points))),
        };
        match (ends, read_card(cell)) {
            (Some((low, high)), _) => {
                Some(Row::all().filter(|&row| (low..=high).any(|points| total(points) == row)).collect())
            }
            (None, Some(card)) if self == Self::Pairs => Some(vec![Row::Pair(card)]),
            _ if self == Self::Soft && number(cell).is_some() => None,
            _ => Row::read(cell).map(|row| vec![row]).or(matches!(
                cell,
                "a,10" | "a10" | "at" | "a,t" | "soft 21"
            )
            .then(Vec::new)),
        }
    }
}

/// Reads a cell's play. A double or a surrender with no fallback is otherwise a hit, as printed charts have it.
fn read_play(row: Row, up: Value, cell: &str, basic: &Chart) -> Option<CellPlay> {
    let code = match cell {
        // A pair that is not split is played as the table's chart plays its total.
        "n" | "no" if let Row::Pair(card) = row => {
            let total = Row::Hard(2 * card.points());
            return if Row::all().any(|row| row == total) {
                Some(basic.cell(total, up).play())
            } else {
                CellPlay::from_code(row, "h")
            };
        }
        "hit" => "h",
        "stand" => "s",
        "split" | "sp" | "y" | "yes" => "p",
        "double" | "d" => "dh",
        "surrender" | "sur" | "r" => "rh",
        code => code,
    };
    CellPlay::from_code(row, &code.replace('/', ""))
}

/// Reads a chart, as the cells in which it differs from the table's `basic` one. Hands that it leaves out are not changed.
pub fn read(lines: &[Line], basic: &Chart) -> Result<Vec<CellEdit>, String> {
    let (mut grid, mut ups, mut cells) = (Grid::Hard, Vec::new(), Vec::<CellEdit>::new());
    for line in lines {
        ups = up_cards(line).unwrap_or(ups);
        if line.filled().skip(1).all(|cell| cell.len() > "surrender".len() || read_card(cell).is_some())
            || ups.is_empty()
        {
            grid = Grid::headed_by(line).unwrap_or(grid);
            continue;
        }
        let hand = line.cell(ups[0].0 - 1);
        if line.cells.len() > ups[ups.len() - 1].0 + 1 {
            return Err(
                line.error("it has more cells than the dealer has cards. Write a hand such as A,7 as A7.")
            );
        }
        for row in grid.rows(hand).ok_or_else(|| line.unreadable(hand, "a hand such as 16, A7 or 88"))? {
            for &(column, up) in &ups {
                let wanted = format!("a play for {row} against {up}, such as H, S, P, Dh, Ds or Rh");
                let play = read_play(row, up, line.cell(column), basic)
                    .ok_or_else(|| line.unreadable(line.cell(column), &wanted))?;
                match cells.iter().find(|cell| (cell.row, cell.up) == (row, up)) {
                    None => cells.push(CellEdit { row, up, play }),
                    Some(earlier) if earlier.play == play => {}
                    Some(_) => return Err(line.error(&format!("{row} against {up} is given a second, different play. If this is a soft total, write it as A7."))),
                }
            }
        }
    }
    if cells.is_empty() {
        return Err("There is no chart here. It needs the dealer’s ten cards on a line, and under them a line for each hand.".to_owned());
    }
    cells.retain(|cell| basic.cell(cell.row, cell.up).play() != cell.play);
    Ok(cells)
}

/// Writes a chart's usual cells.
pub fn write(chart: &Chart) -> Vec<u8> {
    let line = |first: String, cell: &dyn Fn(Value) -> String| -> [String; 1 + Value::ALL.len()] {
        std::array::from_fn(|column| {
            column.checked_sub(1).map_or_else(|| first.clone(), |up| cell(Value::IN_CHARTS[up]))
        })
    };
    let mut sheet =
        Spreadsheet::new(line("hand".to_owned(), &|up| up.to_string()).each_ref().map(String::as_str));
    for row in Row::in_chart(chart.rules()) {
        sheet.push(line(row.code(), &|up| chart.cell(row, up).code()).each_ref().map(String::as_str));
    }
    sheet.into_bytes()
}
