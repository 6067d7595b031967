//! One round of the history.

use serde::{Deserialize, Serialize};

use super::Lapses;
use crate::game::{Money, RoundRecord, Table};
use crate::strategy::{Count, Standard};

/// Milliseconds since the start of 1970, UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp(pub u64);

impl Timestamp {
    /// The seconds between two times, whichever is first, since clocks get set back.
    #[expect(clippy::cast_precision_loss, reason = "2^53 milliseconds is 285,000 years")]
    pub fn seconds_since(self, other: Self) -> f64 {
        self.0.abs_diff(other.0) as f64 / 1000.0
    }
}

/// A settled round, and where and when it was played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// When it was settled.
    pub at: Timestamp,
    /// The table.
    pub table: Table,
    /// What the coach held the player to, whether or not it was on.
    pub standard: Standard,
    /// What happened.
    pub round: RoundRecord,
    /// The running count that the player gave after it, if the table asked.
    pub counted: Option<Count>,
    /// What the odds made of it, once they have been worked out.
    pub mark: Option<Mark>,
}

/// What a list of rounds shows of one round's assessment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    /// What the spots' bets were worth before the deal.
    pub expected: Money,
    /// What its moves that were no mistake gave up. Where it is absent, `expected` includes it.
    pub forgone: Option<Money>,
    /// What its mistakes gave up, if it had any.
    pub mistakes: Option<Money>,
    /// The number of the latest earlier round with a mistake or a counter's error, so that those are found without a search.
    pub previous_mistake: Option<u32>,
    /// Its side bets, if it had any.
    pub sides: Option<SideMark>,
    /// A counter's errors, if the player was held to their count.
    pub lapses: Option<Lapses>,
}

impl Mark {
    /// Whether the round had a mistake, or a counter's error.
    pub fn has_fault(&self) -> bool {
        self.mistakes.is_some() || self.lapses.is_some_and(|lapses| lapses.total().wrong > 0)
    }
}

/// What a round's side bets came to, all together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SideMark {
    /// Their net win.
    pub net: Money,
    /// What they were worth before the deal.
    pub expected: Money,
}

/// Consecutive rounds of the history.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Page(pub Vec<Entry>);

impl Page {
    /// The number of rounds in a full page.
    pub const FULL: u32 = 50;

    /// How many rounds it holds.
    pub fn rounds(&self) -> u32 {
        self.0.len().try_into().unwrap_or(u32::MAX)
    }
}
