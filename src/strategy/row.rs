//! The rows of a chart.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::cards::Value;
use crate::game::{Move, Rules};
use crate::odds::Decision;

/// The hands that a chart treats alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Row {
    /// A total in which no ace counts 11.
    Hard(u8),
    /// A total in which an ace counts 11.
    Soft(u8),
    /// Two cards of one value.
    Pair(Value),
}

impl Row {
    /// How many values [`Self::slot`] can take.
    pub(crate) const SLOTS: usize = 42 * Value::ALL.len();

    /// Every row with a decision to make, in the order of a printed chart.
    pub fn all() -> impl Iterator<Item = Self> {
        (4..=20).map(Self::Hard).chain((12..=20).map(Self::Soft)).chain(Value::IN_CHARTS.map(Self::Pair))
    }

    /// The rows of a table's chart. Where nothing is split a pair is only a total, so 2,2 is 4 and A,A soft 12.
    pub fn in_chart(rules: &Rules) -> impl Iterator<Item = Self> + use<> {
        let splits = rules.ever_allows(Move::Split);
        Self::all().filter(move |row| match row {
            Self::Pair(_) => splits,
            Self::Hard(4) | Self::Soft(12) => !splits,
            _ => true,
        })
    }

    /// The row of a table's chart that a decision falls in.
    pub fn at(rules: &Rules, decision: Decision) -> Self {
        Self::of(if rules.ever_allows(Move::Split) { decision } else { decision.unpaired() })
    }

    /// The row that a decision falls in, where pairs have rows of their own.
    #[inline]
    pub fn of(decision: Decision) -> Self {
        match decision.pair {
            Some(pair) => Self::Pair(pair),
            None if decision.total.is_soft() => Self::Soft(decision.total.points()),
            None => Self::Hard(decision.total.points()),
        }
    }

    /// Its short name: `16`, `A7`, `TT`. Soft 12, which is two aces, is `S12`.
    pub fn code(self) -> String {
        match self {
            Self::Hard(points) => points.to_string(),
            Self::Soft(points @ ..13) => format!("S{points}"),
            Self::Soft(points) => format!("A{}", points - 11),
            Self::Pair(pair) => pair.letter().repeat(2),
        }
    }

    /// Reads a row as people write it: `16`, `hard 16`, `A7`, `A,7`, `soft 18`, `88`, `T-T`, `10,10`, `pair of 8s`.
    pub fn read(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase().replace(|letter: char| !letter.is_ascii_alphanumeric(), " ");
        let text = text.trim();
        let after = |words: &[&str]| words.iter().find_map(|word| text.strip_prefix(word)).map(str::trim);
        let two_cards = || {
            let joined = || (1..text.len()).filter_map(|place| text.split_at_checked(place));
            match joined().find_map(|(one, other)| Value::read(one).zip(Value::read(other)))? {
                (one, other) if one == other => Some(Self::Pair(one)),
                (Value::Ace, card) | (card, Value::Ace) => Some(Self::Soft(11 + card.points())),
                _ => None,
            }
        };
        let row = if let Some(points) = after(&["soft", "s"]) {
            Self::Soft(points.parse().ok()?)
        } else if let Some(card) = after(&["pair of", "pair", "p"]) {
            Self::Pair(Value::read(card.trim_end_matches(['s', ' ']))?)
        } else if let Ok(points @ ..=21) = after(&["hard", "h"]).unwrap_or(text).parse() {
            Self::Hard(points)
        } else {
            two_cards()?
        };
        Self::all().find(|&known| known == row)
    }

    /// The place of its cell for an up card. Totals that no hand has share a neighbour's.
    #[inline]
    pub(crate) fn slot(self, up: Value) -> usize {
        let row = match self {
            Self::Hard(points) => usize::from(points.min(21)),
            Self::Soft(points) => usize::from(points.clamp(12, 21)) + 10,
            Self::Pair(pair) => pair.index() + 32,
        };
        row * Value::ALL.len() + up.index()
    }
}

impl fmt::Display for Row {
    /// Writes `16`, `soft 18` or `8,8`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hard(points) => write!(f, "{points}"),
            Self::Soft(points) => write!(f, "soft {points}"),
            Self::Pair(pair) => write!(f, "{pair},{pair}"),
        }
    }
}
