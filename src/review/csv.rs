//! The history as a spreadsheet.

use time::UtcDateTime;

use super::{Entry, Timestamp};
use crate::game::Money;

/// The first line. Its byte-order mark tells spreadsheets that the file is UTF-8.
pub const CSV_HEADER: &str =
    "\u{feff}round,time,table,bankroll,bets,cards,moves,net,expected,mistakes,forgone\r\n";

/// One round's line. `number` counts from zero, as the history does.
pub fn csv_row(number: u32, Entry { at, table, round, mark, .. }: &Entry) -> String {
    let cells = [
        (number + 1).to_string(),
        iso_time(*at),
        csv_text(&table.name()),
        round.bankroll.decimal(),
        round.bets.0.iter().map(|bet| bet.decimal()).collect::<Vec<_>>().join(" + "),
        round.cards.iter().map(|card| card.code()).collect::<Vec<_>>().join(" "),
        round.moves.iter().map(|choice| choice.key()).collect::<Vec<_>>().join(" "),
        round.net.decimal(),
        mark.map(|mark| mark.expected.decimal()).unwrap_or_default(),
        mark.map(|mark| mark.mistakes.unwrap_or(Money::ZERO).decimal()).unwrap_or_default(),
        mark.and_then(|mark| mark.forgone).map(Money::decimal).unwrap_or_default(),
    ];
    cells.join(",") + "\r\n"
}

/// A typed name as a cell. Unless it starts with a letter, an apostrophe stops it being a formula or a number.
pub fn csv_text(name: &str) -> String {
    let guard = if name.starts_with(char::is_alphabetic) { "" } else { "'" };
    format!("\"{guard}{}\"", name.replace('"', "\"\""))
}

/// `2027-01-02T09:30:00Z`.
fn iso_time(at: Timestamp) -> String {
    let time =
        UtcDateTime::from_unix_timestamp((at.0 / 1000).cast_signed()).unwrap_or(UtcDateTime::UNIX_EPOCH);
    let ((year, month, day), (hour, minute, second)) = (time.to_calendar_date(), time.as_hms());
    format!("{year}-{:02}-{day:02}T{hour:02}:{minute:02}:{second:02}Z", u8::from(month))
}
