//! What is said of storage.

use super::grouped;
use crate::review::Page;
use crate::store::{Aside, Contents, Failure, Kind};

/// Why something is not being saved, as the end of a sentence.
pub fn why_unsaved(failure: Failure) -> &'static str {
    match failure {
        Failure::Refused => "the browser’s storage is blocked or full.",
        Failure::Stalled => "the browser’s storage is not answering.",
        Failure::OlderTab => "an older version is playing in another tab. Close that tab.",
        Failure::Newer => "a newer version has been used in this browser.",
    }
}

/// Why what is stored could not be replaced.
pub fn not_replaced(failure: Failure) -> &'static str {
    match failure {
        Failure::Stalled => "The browser’s storage did not answer in time. Try again in a moment.",
        _ => {
            "The browser’s storage is blocked or full, or another tab has changed it. Nothing has changed here."
        }
    }
}

/// What a record that was set aside is.
pub fn aside_name(record: &Aside) -> String {
    if let Some(first) = record.page().map(|page| page * Page::FULL) {
        return format!("The page of history from round {}", grouped((first + 1).into()));
    }
    match (&record.contents, record.kind()) {
        (Ok(Contents::Game(table, bankroll)), _) => return format!("A game with {bankroll} at {table}"),
        (_, Some(Kind::Game)) => "A saved game",
        (_, Some(Kind::Preferences)) => "A record of your settings and tables",
        (_, Some(Kind::Progress)) => "A record of your training",
        (_, Some(Kind::Ledger)) => "A record of the review’s sums",
        (_, Some(Kind::Seals)) => "A record of the decks’ fingerprints",
        (_, Some(Kind::KeptIndices)) => "A record of index plays",
        (_, Some(Kind::Page) | None) => "Something that was saved",
    }
    .to_owned()
}

/// The news that a record has been set aside.
pub fn set_aside(record: &Aside) -> String {
    match &record.contents {
        Err(reason) => format!("{} {reason}. It is set aside untouched, in Settings.", aside_name(record)),
        Ok(Contents::Game(_, bankroll)) => {
            format!("Your saved game is back. This tab’s, with {bankroll}, is set aside in Settings.")
        }
        Ok(Contents::Other) => format!(
            "{} gave way to the one that was stored, and is set aside in Settings.",
            aside_name(record)
        ),
    }
}
