//! The rows of a chart.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::cards::Value;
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
        let pairs = Value::ALL.into_iter().cycle().skip(1).take(Value::ALL.len());
        (5..=20).map(Self::Hard).chain((13..=20).map(Self::Soft)).chain(pairs.map(Self::Pair))
    }

    /// The row that a decision falls in.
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
