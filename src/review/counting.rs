//! A counter's errors, kept apart by kind.

use std::ops::{AddAssign, Index, IndexMut};

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Timestamp;
use crate::game::Money;

/// What a counter can get wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Lapse {
    /// The running count, when the table asks for it.
    Count,
    /// A bet that is not the ramp's.
    Bet,
    /// A move that is not the one for the count.
    Index,
    /// Insurance that is taken or declined against the count.
    Insurance,
}

/// The errors of one kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LapseSum {
    /// How many times it was checked.
    pub checked: u32,
    /// How many of those were wrong.
    pub wrong: u32,
    /// What they gave up on average. One that happened to gain counts as nothing.
    pub cost: Money,
}

/// The errors of each kind, in some rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lapses(pub [LapseSum; Lapse::VARIANTS.len()]);

/// A sitting in which the player was held to their count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CountedSitting {
    /// When its first such round was played.
    pub at: Timestamp,
    /// Its errors.
    pub lapses: Lapses,
}

impl Lapses {
    /// Counts a check, which gave up so many cents if it was wrong.
    pub(super) fn check(&mut self, kind: Lapse, cost: Option<f64>) {
        let cost = cost.map(|cents| Money::nearest(cents.max(0.0)));
        self[kind] += LapseSum { checked: 1, wrong: cost.is_some().into(), cost: cost.unwrap_or_default() };
    }

    /// All the kinds together.
    pub fn total(&self) -> LapseSum {
        let mut total = LapseSum::default();
        self.0.into_iter().for_each(|sum| total += sum);
        total
    }
}

impl AddAssign for LapseSum {
    fn add_assign(&mut self, more: Self) {
        self.checked = self.checked.saturating_add(more.checked);
        self.wrong = self.wrong.saturating_add(more.wrong);
        self.cost += more.cost;
    }
}

impl AddAssign for Lapses {
    fn add_assign(&mut self, more: Self) {
        self.0.iter_mut().zip(more.0).for_each(|(sum, more)| *sum += more);
    }
}

impl Index<Lapse> for Lapses {
    type Output = LapseSum;

    fn index(&self, kind: Lapse) -> &LapseSum {
        &self.0[kind as usize]
    }
}

impl IndexMut<Lapse> for Lapses {
    fn index_mut(&mut self, kind: Lapse) -> &mut LapseSum {
        &mut self.0[kind as usize]
    }
}
