//! The four suits.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

/// A card's suit. It matters only to side bets and to Spanish 21's bonuses.
#[derive(
    Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, VariantArray,
)]
pub enum Suit {
    /// ♣
    Clubs,
    /// ♦
    Diamonds,
    /// ♥
    Hearts,
    /// ♠
    Spades,
}

impl Suit {
    /// The suit's initial, as links write it.
    pub const fn letter(self) -> char {
        b"CDHS"[self as usize] as char
    }

    /// Whether it is diamonds or hearts.
    pub const fn is_red(self) -> bool {
        matches!(self, Self::Diamonds | Self::Hearts)
    }

    /// Reads an initial in either case, or a solid or hollow symbol.
    pub const fn from_char(symbol: char) -> Option<Self> {
        match symbol.to_ascii_uppercase() {
            'C' | '♣' | '♧' => Some(Self::Clubs),
            'D' | '♦' | '♢' => Some(Self::Diamonds),
            'H' | '♥' | '♡' => Some(Self::Hearts),
            'S' | '♠' | '♤' => Some(Self::Spades),
            _ => None,
        }
    }
}
