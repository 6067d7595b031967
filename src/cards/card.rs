//! One playing card.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{CardError, CardPattern, Rank, Suit, Value};

/// A rank and a suit, packed in a byte so that a shoe shuffles quickly.
///
/// ```
/// use game_of_21::cards::{Card, Rank, Suit};
///
/// assert_eq!(Card::new(Rank::King, Suit::Clubs).to_string(), "King of Clubs");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Card(u8);

impl Card {
    /// How many different cards there are.
    const KINDS: u8 = 52;

    /// The first of [`Self::all`].
    pub(super) const FIRST: Self = Self(0);

    /// The card of this rank and suit.
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self(rank as u8 * 4 + suit as u8)
    }

    /// The 52 different cards, by rank and then by suit. A table's [`Pack`](super::Pack) may lack some.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::KINDS).map(Self)
    }

    /// Its rank.
    pub const fn rank(self) -> Rank {
        Rank::VARIANTS[self.0 as usize / 4]
    }

    /// Its suit.
    pub const fn suit(self) -> Suit {
        Suit::VARIANTS[self.0 as usize % 4]
    }

    /// What it is worth in play.
    #[inline]
    pub const fn value(self) -> Value {
        /// Covers every byte, so that the look-up needs no bounds check.
        static VALUES: [Value; 256] = {
            let mut values = [Value::Ten; 256];
            let mut code = 0;
            while code < Card::KINDS {
                values[code as usize] = Card(code).rank().value();
                code += 1;
            }
            values
        };
        VALUES[self.0 as usize]
    }

    /// Whether it is one of the cards that Red 7 tells by their colour.
    pub fn is_red_seven(self) -> bool {
        self.rank() == Rank::Seven && self.suit().is_red()
    }

    /// The card as links write it: `KC`.
    pub fn code(self) -> String {
        CardPattern::from(self).code()
    }
}

impl From<Card> for u8 {
    fn from(card: Card) -> Self {
        card.0
    }
}

impl TryFrom<u8> for Card {
    type Error = CardError;

    fn try_from(code: u8) -> Result<Self, CardError> {
        if code < Self::KINDS { Ok(Self(code)) } else { Err(CardError::Unknown(code.to_string())) }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {}", self.rank(), self.suit())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.code())
    }
}
