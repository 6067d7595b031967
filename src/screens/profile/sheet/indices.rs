//! Index plays in a sheet: a line for each, with its hand, the dealer's card, its move and its count.

use super::cards::{read_card, up_cards};
use super::cells::{Line, is_note};
use crate::cards::Value;
use crate::game::{Move, Rules};
use crate::review::Spreadsheet;
use crate::strategy::{IndexChoice, IndexKey, IndexSet, IndexUse, Indices, Row};

/// The words that head each column: the hand's, the dealer's, the move's and the count's.
const HEADS: [&[&str]; 4] = [
    &["hand", "player", "play"],
    &["dealer", "up", "upcard", "against", "vs"],
    &["move", "action", "decision"],
    &["index", "count", "tc", "rc"],
];

/// The words that stand between a hand and the dealer's card in one cell.
const AGAINST: [&str; 4] = ["against", "vs.", "vs", "v"];

/// Reads a move that an index can be about.
fn read_move(cell: &str) -> Option<Move> {
    Some(match cell {
        "stand" | "s" => Move::Stand,
        "double" | "double down" | "d" => Move::Double,
        "split" | "p" | "sp" => Move::Split,
        "surrender" | "r" | "sur" => Move::Surrender,
        _ => return None,
    })
}

/// The one move that an index of a cell could be about, if there is only one.
fn likely_move(row: Row, up: Value, rules: &Rules) -> Option<Move> {
    let may_surrender = rules.ever_allows(Move::Surrender)
        && matches!(up, Value::Eight | Value::Nine | Value::Ten | Value::Ace);
    match row {
        Row::Pair(Value::Five) | Row::Hard(..12) => Some(Move::Double),
        Row::Soft(_) if matches!(up, Value::Eight | Value::Nine | Value::Ten | Value::Ace) => None,
        Row::Pair(Value::Seven | Value::Eight) | Row::Hard(14..) if may_surrender => None,
        Row::Pair(_) => Some(Move::Split),
        Row::Soft(_) => Some(Move::Double),
        Row::Hard(_) => Some(Move::Stand),
    }
}

/// A line's hand, dealer's card, move and count, by its sheet's columns or else in that order.
fn fields<'a>(line: &'a Line, columns: Option<[Option<usize>; 4]>) -> Result<[&'a str; 4], String> {
    let both = |cell: &'a str| {
        AGAINST.iter().find_map(|word| cell.split_once(word)).map(|(hand, up)| [hand.trim(), up.trim()])
    };
    if let Some(columns) = columns {
        let [hand, up, choice, count] = columns.map(|column| column.map_or("", |column| line.cell(column)));
        let [hand, up] =
            both(hand).filter(|_| columns[1].is_none() || columns[1] == columns[0]).unwrap_or([hand, up]);
        return Ok([hand, up, choice, count]);
    }
    let mut cells: Vec<_> = line.filled().filter(|cell| !AGAINST.contains(cell)).collect();
    if let Some(both) = both(cells.first().unwrap_or(&"")) {
        cells.splice(..1, both);
    }
    match cells[..] {
        [hand, .., count] if hand.contains("insur") => Ok([hand, "", "", count]),
        [hand, up, count] => Ok([hand, up, "", count]),
        [hand, up, count, choice] if IndexUse::read(count).is_some() && IndexUse::read(choice).is_none() => {
            Ok([hand, up, choice, count])
        }
        [hand, up, choice, count] => Ok([hand, up, choice, count]),
        _ => {
            Err(line.error("give a hand, the dealer’s card, a move and a count, such as: 16, 10, stand, 0."))
        }
    }
}

/// Reads one play.
fn read_play(
    line: &Line,
    [hand, up, choice, count]: [&str; 4],
    rules: &Rules,
) -> Result<(IndexKey, IndexUse), String> {
    let key = if hand.contains("insur") || choice.contains("insur") {
        IndexKey::INSURANCE
    } else {
        let row = Row::read(hand).ok_or_else(|| line.unreadable(hand, "a hand such as 16, A7 or TT"))?;
        let up = read_card(up).ok_or_else(|| line.unreadable(up, "a dealer’s card"))?;
        let unsure = || {
            line.error(&format!("{row} against {up} can have an index for more than one move. Add a column that names the move."))
        };
        let question = match choice {
            "" => likely_move(row, up, rules).ok_or_else(unsure)?,
            "hit" | "h" => {
                return Err(line.error("a hit could be at its count, or only below it. Give the count from which you stand instead, with the move “stand”."));
            }
            _ => read_move(choice).ok_or_else(|| {
                line.unreadable(choice, "the move made from the index up: stand, double, split or surrender")
            })?,
        };
        IndexKey::of_hand(row, up, question).ok_or_else(|| line.error("only a pair can be split."))?
    };
    let bare = count.trim_start_matches(['≥', '=']).trim_start_matches(">=").trim_end_matches('+');
    Ok((key, IndexUse::read(bare).ok_or_else(|| line.unreadable(count, "a whole count"))?))
}

/// A line for each count in a grid that has the dealer's cards across the top, if the sheet is one. A move that is named
/// above a grid, or in its corner, is the move of all its plays.
fn grid_as_list(lines: &[Line]) -> Option<Vec<Line>> {
    let (mut ups, mut choice, mut list) = (None, "", Vec::new());
    for line in lines {
        let heading =
            line.filled().next()?.split(' ').find(|word| word.len() > 2 && read_move(word).is_some());
        if let Some(found) = up_cards(line) {
            (ups, choice) = (Some(found), heading.unwrap_or(choice));
        } else if line.cell(0).contains("insur") {
            list.push(line.clone());
        } else if is_note(line) {
            choice = heading.unwrap_or("");
        } else if let Some(ups) = &ups {
            for &(column, up) in
                ups.iter().filter(|(column, _)| line.cell(*column).contains(|it: char| it.is_ascii_digit()))
            {
                list.push(line.with_cells([
                    line.cell(ups[0].0 - 1),
                    &up.to_string().to_ascii_lowercase(),
                    choice,
                    line.cell(column),
                ]));
            }
        }
    }
    ups.map(|_| list)
}

/// Reads a list or a grid of plays, as all that the profile makes.
pub fn read(lines: &[Line], rules: &Rules) -> Result<IndexChoice, String> {
    let listed = grid_as_list(lines);
    let lines = listed.as_deref().unwrap_or(lines);
    let named = |line: &Line| {
        let mut columns = HEADS.map(|words| line.column_of(words));
        // “Play” heads the moves, unless nothing else heads the hands.
        columns[0] = line.column_of(&HEADS[0][..2]).or(columns[0]);
        columns[2] = columns[2].or(line.column_of(&["play"]).filter(|&column| Some(column) != columns[0]));
        (columns[0].is_some() && columns[3].is_some() && columns[0] != columns[3]).then_some(columns)
    };
    let header = lines.iter().position(|line| named(line).is_some());
    let columns = header.and_then(|header| named(&lines[header]));
    let is_title = |line: &&Line| {
        header.is_none()
            && !line.cell(0).contains("insur")
            && line.cell(0).len() > 2
            && fields(line, None).map_or(true, |[hand, ..]| Row::read(hand).is_none())
            && line.cells.last().is_none_or(|count| IndexUse::read(count).is_none())
    };
    let mut choice = IndexChoice { set: IndexSet::NONE, edits: Vec::new() };
    for line in lines[header.map_or(0, |header| header + 1)..].iter().skip_while(is_title) {
        if is_note(line) && !line.cell(0).contains("insur") {
            continue;
        }
        let (key, edit) = read_play(line, fields(line, columns)?, rules)?;
        if choice.edit_of(key).is_some_and(|earlier| earlier != edit) {
            return Err(line.error("this play is given a second, different count."));
        }
        choice.set_edit(key, Some(edit));
    }
    if choice.edits.is_empty() { Err("There is no index play here.".to_owned()) } else { Ok(choice) }
}

/// Writes some plays. Of a move that has two indices, only the more useful is written.
pub fn write(indices: &Indices) -> Vec<u8> {
    let (mut sheet, all) = (Spreadsheet::new(["hand", "dealer", "move", "index"]), indices.all());
    for (place, index) in all.iter().enumerate() {
        if all[..place].iter().all(|earlier| earlier.key() != index.key()) {
            let hand = index.row.map_or_else(|| "insurance".to_owned(), Row::code);
            sheet.push([&hand, &index.up.to_string(), index.question().key(), &index.index.to_string()]);
        }
    }
    sheet.into_bytes()
}
