//! The history as a spreadsheet.

use time::UtcDateTime;

use super::{Entry, Spreadsheet, Timestamp, typed_text};
use crate::game::Money;

/// The columns' names.
const HEADER: [&str; 11] = [
    "round", "time", "table", "bankroll", "bets", "cards", "moves", "net", "expected", "mistakes", "forgone",
];

/// A CSV file with a line for each round. The rounds' numbers count from zero, as the history's do.
pub fn history_csv(rounds: impl IntoIterator<Item = (u32, Entry)>) -> Vec<u8> {
    let mut sheet = Spreadsheet::new(HEADER);
    for (number, entry) in rounds {
        sheet.push(cells(number, &entry).each_ref().map(String::as_str));
    }
    sheet.into_bytes()
}

/// One round's cells.
fn cells(number: u32, Entry { at, table, round, mark, .. }: &Entry) -> [String; HEADER.len()] {
    [
        (number + 1).to_string(),
        iso_time(*at),
        typed_text(&table.name()),
        round.bankroll.decimal(),
        round.bets.0.iter().map(|bet| bet.decimal()).collect::<Vec<_>>().join(" + "),
        round.cards.iter().map(|card| card.code()).collect::<Vec<_>>().join(" "),
        round.moves.iter().map(|choice| choice.key()).collect::<Vec<_>>().join(" "),
        round.net.decimal(),
        mark.map(|mark| mark.expected.decimal()).unwrap_or_default(),
        mark.map(|mark| mark.mistakes.unwrap_or(Money::ZERO).decimal()).unwrap_or_default(),
        mark.and_then(|mark| mark.forgone).map(Money::decimal).unwrap_or_default(),
    ]
}

/// `2027-01-02T09:30:00Z`.
fn iso_time(at: Timestamp) -> String {
    let time =
        UtcDateTime::from_unix_timestamp((at.0 / 1000).cast_signed()).unwrap_or(UtcDateTime::UNIX_EPOCH);
    let ((year, month, day), (hour, minute, second)) = (time.to_calendar_date(), time.as_hms());
    format!("{year}-{:02}-{day:02}T{hour:02}:{minute:02}:{second:02}Z", u8::from(month))
}
