//! Why a link cannot be followed.

use thiserror::Error;

use super::Link;
use crate::cards::CardError;
use crate::game::RulesError;

/// Why a link cannot be followed. Each message names the part at fault.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum LinkError {
    /// It is longer than any real link.
    #[error("It is longer than {} characters.", Link::MAX_LENGTH)]
    TooLong,
    /// No screen has this name.
    #[error("There is no screen called “{0}”.")]
    UnknownScreen(String),
    /// The screen takes no such option.
    #[error("There is no option called “{0}”.")]
    UnknownOption(String),
    /// An option is there more than once.
    #[error("The option “{0}” is given twice.")]
    Repeated(String),
    /// An option has a value that it cannot have.
    #[error("The option “{key}” {problem}, but the link has “{found}”.")]
    Value {
        /// The option.
        key: &'static str,
        /// What is wrong, as the rest of a sentence.
        problem: String,
        /// The value given.
        found: String,
    },
    /// The unseen cards are not among the table's, or lack those that are to come first.
    #[error("Its “unseen” cards must all fit in the table’s decks, and include its “cards”.")]
    Unseen,
    /// The facts of a round do not fit together.
    #[error("Its “cards”, “moves”, “bets” and “unseen” do not make one whole round at that table.")]
    NotARound,
    /// The table's options are impossible.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// The cards are impossible.
    #[error(transparent)]
    Cards(#[from] CardError),
}
