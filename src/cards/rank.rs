//! The thirteen ranks.

use strum::{Display, VariantArray};

use super::Value;

/// A card's rank.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray)]
pub enum Rank {
    /// Counts 1 or 11.
    Ace,
    /// Counts 2.
    Two,
    /// Counts 3.
    Three,
    /// Counts 4.
    Four,
    /// Counts 5.
    Five,
    /// Counts 6.
    Six,
    /// Counts 7.
    Seven,
    /// Counts 8.
    Eight,
    /// Counts 9.
    Nine,
    /// Counts 10.
    Ten,
    /// Counts 10.
    Jack,
    /// Counts 10.
    Queen,
    /// Counts 10.
    King,
}

impl Rank {
    /// What the rank is worth in play.
    pub const fn value(self) -> Value {
        let index = self as usize;
        Value::ALL[if index < 9 { index } else { 9 }]
    }

    /// The rank in one character, with `T` for the ten.
    pub const fn letter(self) -> char {
        b"A23456789TJQK"[self as usize] as char
    }

    /// Reads a letter in either case, a digit or `10`.
    pub fn from_text(text: &str) -> Option<Self> {
        match text.as_bytes() {
            b"10" => Some(Self::Ten),
            [letter] => Self::VARIANTS
                .iter()
                .copied()
                .find(|rank| rank.letter() == char::from(letter.to_ascii_uppercase())),
            _ => None,
        }
    }
}
