//! Cards counted by value.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::Value;

/// How many cards of each value there are, aces first. It says nothing of their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Counts(pub [u16; 10]);

impl Counts {
    /// The cards of this many whole decks.
    pub fn full(decks: u8) -> Self {
        let per_deck = |value| if value == Value::Ten { 16 } else { 4 };
        Self(Value::ALL.map(|value| per_deck(value) * u16::from(decks)))
    }

    /// The number of cards.
    pub fn size(&self) -> u16 {
        self.0.iter().sum()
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
