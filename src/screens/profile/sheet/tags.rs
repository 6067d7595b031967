//! A system's tags in a sheet: each card beside its tag, down the sheet or across it.

use super::cards::read_cards;
use super::cells::{Line, turned};
use crate::cards::Value;
use crate::review::Spreadsheet;
use crate::strategy::{Count, System};

/// What stands for a seven in Red 7's sheet, with its tag.
const SEVENS: [(&str, i32); 2] = [("red 7", 1), ("black 7", 0)];

/// Reads a system.
pub fn read(mut lines: Vec<Line>) -> Result<System, String> {
    let names_all = |line: &Line| {
        Value::ALL
            .into_iter()
            .all(|value| line.filled().filter_map(read_cards).any(|cards| cards.contains(&value)))
    };
    if let Some(header) = lines.iter().position(names_all) {
        let mut rows = lines[header + 1..].iter().filter(|line| line.filled().count() > 2);
        let tags =
            rows.next().ok_or_else(|| lines[header].error("these cards have no line of tags under them."))?;
        if let Some(more) = rows.next() {
            return Err(more.error("this is a second line of tags. Keep only the system that you want."));
        } else if tags.cells.len() > lines[header].cells.len() {
            return Err(
                tags.error("it has more cells than there are cards. If 0,5 is a half, write it as 0.5.")
            );
        }
        lines = turned(&[lines[header].clone(), tags.clone()]);
    } else if let [only] = &lines[..] {
        return Err(only.error(
            "nothing says which card each number is for. Put the cards on a line above: A, 2, 3 … 10.",
        ));
    }
    let columns = |line: &Line| {
        line.column_of(&["card", "cards", "rank"]).zip(line.column_of(&["tag", "tags", "value"]))
    };
    let (card, number) =
        lines.iter().filter_map(columns).find(|(card, number)| card != number).unwrap_or((0, 1));
    let (mut tags, mut start, mut sevens) = ([None; Value::ALL.len()], None, [None; 2]);
    for line in &lines {
        let (name, colour) = (line.cell(card), SEVENS.iter().position(|(name, _)| *name == line.cell(card)));
        let cards = read_cards(name).unwrap_or_default();
        let places: Vec<_> = match colour {
            Some(colour) => vec![&mut sevens[colour]],
            None if matches!(name, "start" | "irc") => vec![&mut start],
            None => Value::ALL
                .iter()
                .zip(&mut tags)
                .filter(|(value, _)| cards.contains(value))
                .map(|(_, tag)| tag)
                .collect(),
        };
        if places.is_empty() {
            continue;
        }
        let tag = line
            .cell(number)
            .parse::<Count>()
            .map_err(|_| line.unreadable(line.cell(number), "a whole or half number"))?;
        if line.cell(card.max(number) + 1).parse::<Count>().is_ok() {
            return Err(
                line.error(&format!("“{name}” has two numbers. Keep one system, and write a half as 0.5."))
            );
        } else if places.into_iter().any(|place| place.replace(tag).is_some_and(|earlier| earlier != tag)) {
            return Err(line.error(&format!("“{name}” is given a second, different tag.")));
        }
    }
    let is_red_7 = sevens == SEVENS.map(|(_, tag)| Some(Count::whole(tag)));
    if is_red_7 {
        tags[Value::Seven.index()].get_or_insert(System::Red7.tags()[Value::Seven.index()]);
    }
    let tag_of = |value: Value| {
        tags[value.index()]
            .ok_or_else(|| format!("There is no tag for {value}. Each card needs its name beside its tag."))
    };
    let tags = Value::ALL.into_iter().map(tag_of).collect::<Result<Vec<_>, _>>()?;
    match System::NAMED
        .into_iter()
        .find(|named| *tags == named.tags() && (*named == System::Red7) == is_red_7)
    {
        Some(named) if start.is_none() || named.is_balanced() => Ok(named),
        _ if is_red_7 => {
            Err("Only Red 7 itself, with its own start, can tell sevens by their colour.".to_owned())
        }
        _ => System::own(&tags, start.unwrap_or_default()).map_err(|error| error.to_string()),
    }
}

/// Writes a system.
pub fn write(system: System) -> Vec<u8> {
    let mut sheet = Spreadsheet::new(["card", "tag"]);
    for (value, tag) in Value::ALL.into_iter().zip(system.tags()) {
        if (system, value) == (System::Red7, Value::Seven) {
            for (name, tag) in SEVENS {
                sheet.push([name, &tag.to_string()]);
            }
        } else {
            sheet.push([&value.to_string(), &tag.plain()]);
        }
    }
    if matches!(system, System::Own(_)) && !system.is_balanced() {
        sheet.push(["start", &system.own_start().plain()]);
    }
    sheet.into_bytes()
}
