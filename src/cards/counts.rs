//! Cards counted by value.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Total, Value};

/// How many cards of each value there are, aces first. It says nothing of their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Counts(pub [u16; 10]);

impl Counts {
    /// The number of cards.
    pub fn size(&self) -> u16 {
        self.0.iter().sum()
    }

    /// The sum of the cards' points, aces as 1.
    #[inline(never)]
    pub fn points(&self) -> u16 {
        Value::ALL.iter().map(|&value| self[value] * u16::from(value.points())).sum()
    }

    /// The cards' total as a hand, which must not be bust.
    #[inline(never)]
    pub fn total(&self) -> Total {
        self.values().collect()
    }

    /// Each card in turn, aces first.
    pub fn values(self) -> impl Iterator<Item = Value> {
        Value::ALL.into_iter().flat_map(move |value| std::iter::repeat_n(value, self[value].into()))
    }

    /// These cards and one more.
    #[inline]
    pub fn with(mut self, card: Value) -> Self {
        self[card] += 1;
        self
    }

    /// These cards with one taken out, if it is there.
    #[inline]
    pub fn without(mut self, card: Value) -> Self {
        self[card] = self[card].saturating_sub(1);
        self
    }

    /// These cards with `others` taken out, as far as they are there.
    #[inline]
    pub fn less(&self, others: &Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index].saturating_sub(others.0[index])))
    }

    /// These cards and `others`.
    pub fn plus(&self, others: &Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index].saturating_add(others.0[index])))
    }

    /// Whether all of `others` are among these.
    #[inline]
    pub fn contains(&self, others: &Self) -> bool {
        others.less(self) == Self::default()
    }
}

impl Index<Value> for Counts {
    type Output = u16;

    #[inline]
    fn index(&self, value: Value) -> &u16 {
        &self.0[value.index()]
    }
}

impl IndexMut<Value> for Counts {
    #[inline]
    fn index_mut(&mut self, value: Value) -> &mut u16 {
        &mut self.0[value.index()]
    }
}

impl FromIterator<Value> for Counts {
    fn from_iter<I: IntoIterator<Item = Value>>(values: I) -> Self {
        let mut counts = Self::default();
        for value in values {
            counts[value] += 1;
        }
        counts
    }
}
