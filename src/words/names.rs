//! What people and things are called.

use super::grouped;
use crate::game::{Move, Preset, Table};

/// The most characters of a name that are used.
pub const MAX_NAME: usize = Table::MAX_TITLE;

/// Typed text without the characters that could reorder or break the text around it.
fn plain(text: &str) -> String {
    let is_override = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().filter(|&c| !c.is_control() && !is_override(c)).take(MAX_NAME).collect()
}

/// What the table calls a player: the first word of their name.
pub fn player_name(typed: &str) -> String {
    let mut words = typed.split_whitespace().map(plain);
    words.find(|word| !word.is_empty()).unwrap_or_else(|| "Player".to_owned())
}

/// The name of the other player with this number.
pub fn other_name(number: u8) -> &'static str {
    ["Ada", "Ben", "Cleo", "Dev", "Elsa", "Finn"][usize::from(number) % 6]
}

/// A typed name for a table, unless it is blank.
pub fn table_title(typed: &str) -> Option<String> {
    Some(plain(typed.trim()).trim().to_owned()).filter(|title| !title.is_empty())
}

/// The names of some tables. Those that share a title, such as one table before and after an edit, get their rules too.
pub fn distinct_names(tables: &[Table]) -> Vec<String> {
    let names: Vec<_> = tables.iter().map(Table::name).collect();
    let distinct =
        |(table, name): (&Table, &String)| match names.iter().filter(|&other| other == name).count() {
            1 => name.clone(),
            _ => format!("{name} ({})", Table { title: None, ..table.clone() }.name()),
        };
    tables.iter().zip(&names).map(distinct).collect()
}

/// What a table calls its dealer, in lower case.
pub fn dealer(table: &Table) -> &'static str {
    if table.preset == Preset::GameOf21 { "computer" } else { "dealer" }
}

/// The name on a move's button.
pub fn move_name(choice: Move) -> &'static str {
    match choice {
        Move::Hit => "Hit",
        Move::Stand => "Stand",
        Move::Double => "Double",
        Move::Split => "Split",
        Move::Surrender => "Surrender",
        Move::Insure => "Insurance",
        Move::EvenMoney => "Even money",
        Move::Decline => "No thanks",
    }
}

/// The game's own text, with a capital first letter.
pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// "1 deck", "6 decks".
pub fn count(number: impl TryInto<u32>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(u32::MAX);
    format!("{} {noun}{}", grouped(number.into()), if number == 1 { "" } else { "s" })
}

/// "A", "A and B", "A, B and C".
pub fn list(mut items: Vec<String>, conjunction: &str) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}
