//! The ten values that a card can have in play.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A rank as the rules see it: tens and court cards are alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Value {
    /// 1, or 11 in a soft total.
    Ace = 1,
    /// 2.
    Two,
    /// 3.
    Three,
    /// 4.
    Four,
    /// 5.
    Five,
    /// 6.
    Six,
    /// 7.
    Seven,
    /// 8.
    Eight,
    /// 9.
    Nine,
    /// A ten, jack, queen or king.
    Ten,
}

impl Value {
    /// Every value, aces first.
    pub const ALL: [Self; 10] = [
        Self::Ace,
        Self::Two,
        Self::Three,
        Self::Four,
        Self::Five,
        Self::Six,
        Self::Seven,
        Self::Eight,
        Self::Nine,
        Self::Ten,
    ];

    /// Every value, aces last, as charts have them.
    pub const IN_CHARTS: [Self; 10] = {
        let mut values = Self::ALL;
        values.rotate_left(1);
        values
    };

    /// The points that it adds, an ace as 1.
    #[inline]
    pub const fn points(self) -> u8 {
        self as u8
    }

    /// Its place in [`Self::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self as usize - 1
    }

    /// Its one letter or digit: `A`, `7`, `T`.
    pub fn letter(self) -> String {
        if self == Self::Ten { "T".to_owned() } else { self.to_string() }
    }

    /// Reads a value as a chart's heading may have it: `A`, `ace`, `11`, `7`, `t`, `10`, `K`.
    pub fn read(text: &str) -> Option<Self> {
        match text.trim().to_ascii_lowercase().as_str() {
            "a" | "ace" | "11" => Some(Self::Ace),
            "t" | "ten" | "j" | "q" | "k" | "x" => Some(Self::Ten),
            digits => Self::ALL.into_iter().find(|value| digits.parse() == Ok(value.points())),
        }
    }

    /// The value that makes a blackjack with this one, if any does.
    #[inline]
    pub const fn blackjack_partner(self) -> Option<Self> {
        match self {
            Self::Ace => Some(Self::Ten),
            Self::Ten => Some(Self::Ace),
            _ => None,
        }
    }
}

impl fmt::Display for Value {
    /// Writes `A`, or the points.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ace => f.write_str("A"),
            _ => self.points().fmt(f),
        }
    }
}
