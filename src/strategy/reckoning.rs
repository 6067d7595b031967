//! Turning a running count into the count that a player goes by.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Count;

/// How finely the unseen cards are judged.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum DeckEstimate {
    /// To the card.
    #[default]
    Exact,
    /// To the nearest half deck.
    Half,
    /// To the nearest deck.
    Whole,
}

/// How a true count becomes whole.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Rounding {
    /// Downwards, so −0.2 is −1.
    #[default]
    Down,
    /// Towards zero.
    Zero,
    /// To the nearest, and from a half away from zero.
    Nearest,
}

/// How a player gets from the running count to the count that they go by.
///
/// ```
/// use game_of_21::strategy::{Count, DeckEstimate, Reckoning, Rounding};
///
/// assert_eq!(Reckoning::True(DeckEstimate::Exact, Rounding::Down).read(Count::whole(-3), 104).count(), -2);
/// assert_eq!(Reckoning::True(DeckEstimate::Half, Rounding::Zero).read(Count::whole(-4), 90).count(), -2);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reckoning {
    /// They go by the running count.
    Running,
    /// They divide it by the decks unseen.
    True(DeckEstimate, Rounding),
}

/// The count, as a player has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The running count.
    pub running: Count,
    /// The true count, if the system is balanced.
    pub true_count: Option<i32>,
}

impl DeckEstimate {
    /// What so many unseen cards are taken to be: upwards from the midpoint, and never none.
    pub fn of(self, unseen: u16) -> u16 {
        let step = match self {
            Self::Exact => return unseen.max(1),
            Self::Half => Count::CARDS_PER_DECK / 2,
            Self::Whole => Count::CARDS_PER_DECK,
        };
        ((unseen + step / 2) / step).max(1) * step
    }
}

impl Rounding {
    /// It in words, as they follow "rounded".
    pub fn in_words(self) -> &'static str {
        match self {
            Self::Down => "down",
            Self::Zero => "towards zero",
            Self::Nearest => "to the nearest",
        }
    }
}

impl Reckoning {
    /// What a running count comes to, with so many cards unseen.
    #[inline]
    pub fn read(self, running: Count, unseen: u16) -> Reading {
        let Self::True(estimate, rounding) = self else { return Reading { running, true_count: None } };
        let (points, cards) =
            (running.halves() * i32::from(Count::CARDS_PER_DECK / 2), i32::from(estimate.of(unseen)));
        let true_count = match rounding {
            Rounding::Down => points.div_euclid(cards),
            Rounding::Zero => points / cards,
            Rounding::Nearest => (2 * points + points.signum() * cards) / (2 * cards),
        };
        Reading { running, true_count: Some(true_count) }
    }
}

impl Reading {
    /// The count that bets and index plays go by: the true count, or else the running count rounded down.
    pub fn count(self) -> i32 {
        self.true_count.unwrap_or(self.running.halves().div_euclid(2))
    }

    /// What that count is called.
    pub fn name(self) -> &'static str {
        count_name(self.true_count.is_some())
    }
}

impl fmt::Display for Reading {
    /// Writes `a true count of +3`, or `a running count of −4`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a {} of {}", self.name(), self.true_count.map_or(self.running, Count::whole))
    }
}

/// What the count that a system goes by is called.
pub(super) fn count_name(is_balanced: bool) -> &'static str {
    if is_balanced { "true count" } else { "running count" }
}
