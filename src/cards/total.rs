//! A hand's running total.

use std::fmt;
use std::ops::Add;

use super::Value;

/// All that the rules need to know of a hand's cards, in one byte.
///
/// ```
/// use game_of_21::cards::{Total, Value};
///
/// let total = Total::ZERO + Value::Ace + Value::Six;
/// assert_eq!(total.to_string(), "soft 17");
/// assert_eq!((total + Value::Ten).to_string(), "17");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Total(u8);

impl Total {
    /// The total of no cards.
    pub const ZERO: Self = Self(0);
    /// The total of a blackjack.
    pub(super) const ACE_AND_TEN: Self = Self(Self::HAS_ACE + 11);
    /// How many values [`Self::index`] can take.
    pub const STATES: usize = 64;
    /// The bit that is set once the hand holds an ace.
    const HAS_ACE: u8 = 32;
    /// The bits that hold the sum with aces as 1. No hand is dealt past 30.
    const HARD_SUM: u8 = 31;

    /// Every state, in the order of [`Self::index`].
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=Self::HAS_ACE | Self::HARD_SUM).map(Self)
    }

    /// The sum with every ace as 1.
    #[inline]
    pub const fn hard(self) -> u8 {
        self.0 & Self::HARD_SUM
    }

    /// Whether an ace counts 11.
    #[inline]
    pub const fn is_soft(self) -> bool {
        self.0.wrapping_sub(Self::HAS_ACE) <= 11
    }

    /// The total that counts.
    #[inline]
    pub const fn points(self) -> u8 {
        /// Covers every byte, so that the look-up needs no bounds check.
        static POINTS: [u8; 256] = {
            let (mut points, mut total) = ([0; 256], Total::ZERO);
            while (total.0 as usize) < Total::STATES {
                points[total.index()] = total.hard() + if total.is_soft() { 10 } else { 0 };
                total.0 += 1;
            }
            points
        };
        POINTS[self.0 as usize]
    }

    /// Whether it is over 21.
    #[inline]
    pub const fn is_bust(self) -> bool {
        self.hard() > 21
    }

    /// A number below [`Self::STATES`], for tables keyed by total.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % Self::STATES
    }
}

impl Add<Value> for Total {
    type Output = Self;

    #[inline]
    fn add(self, value: Value) -> Self {
        debug_assert!(!self.is_bust(), "a bust hand takes no card");
        let ace = if value == Value::Ace { Self::HAS_ACE } else { 0 };
        Self((self.0 + value.points()) | ace)
    }
}

impl FromIterator<Value> for Total {
    fn from_iter<I: IntoIterator<Item = Value>>(values: I) -> Self {
        values.into_iter().fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Total {
    /// Says "soft" only where it bears on a decision, so never of 21 or of a lone ace.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_soft() && (12..21).contains(&self.points()) {
            f.write_str("soft ")?;
        }
        write!(f, "{}", self.points())
    }
}
