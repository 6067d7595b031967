//! Cards, as sheets name them.

use super::cells::Line;
use crate::cards::Value;

/// The values that a heading stands for: `7`, `Aces`, `10/J/Q/K`, `2-6`, `10–A`.
pub fn read_cards(cell: &str) -> Option<Vec<Value>> {
    let place = |card: &str| {
        let value = Value::read(card.trim().trim_end_matches('s'));
        Value::IN_CHARTS.iter().position(|&listed| Some(listed) == value)
    };
    let mut values = Vec::new();
    for run in cell.split(['/', ',']) {
        let ends = run
            .split(['-', '–', ' '])
            .filter(|end| !["", "to"].contains(end))
            .map(place)
            .collect::<Option<Vec<_>>>()?;
        values.extend(Value::IN_CHARTS.get(*ends.first()?..=*ends.last()?).filter(|_| ends.is_sorted())?);
    }
    values.dedup();
    Some(values)
}

/// The value that a heading stands for, if it is only one.
pub fn read_card(cell: &str) -> Option<Value> {
    if let [value] = read_cards(cell)?[..] { Some(value) } else { None }
}

/// The column of each of the dealer's cards, if the line heads a grid. The hands are in the column before the first.
pub fn up_cards(line: &Line) -> Option<Vec<(usize, Value)>> {
    let cards: Vec<_> =
        (0..).zip(&line.cells).filter_map(|(column, cell)| Some((column, read_card(cell)?))).collect();
    // Pasted text may lack the corner above the hands.
    let corner = usize::from(cards.first()?.0 == 0);
    let has_all = Value::ALL.iter().all(|value| cards.iter().any(|card| card.1 == *value));
    has_all.then(|| cards.into_iter().map(|(column, up)| (column + corner, up)).collect())
}
