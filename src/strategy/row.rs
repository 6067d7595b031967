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
