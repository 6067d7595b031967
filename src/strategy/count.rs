//! A tag or a running count.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Sub};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

/// A tag or a running count: a whole number of halves, so it is exact in every system.
///
/// ```
/// use game_of_21::strategy::Count;
///
/// let count: Count = "−1,5".parse()?;
/// assert_eq!((count + Count::whole(3)).to_string(), "+1.5");
/// # Ok::<(), game_of_21::strategy::CountError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Count(i32);

/// Typed text is not a count.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("Type a count in wholes or halves, such as +3, −2 or 1.5.")]
pub struct CountError;

impl Count {
    /// The cards that a true count calls one deck, whatever the table's pack. Published indices assume it.
    pub const CARDS_PER_DECK: u16 = 52;
    /// A count of nothing.
    pub const ZERO: Self = Self(0);

    /// This whole number.
    pub const fn whole(number: i32) -> Self {
        Self(2 * number)
    }

    /// This many halves.
    pub const fn from_halves(halves: i32) -> Self {
        Self(halves)
    }

    /// The count in halves.
    pub const fn halves(self) -> i32 {
        self.0
    }

    /// The number as an amount of something, which has no plus sign.
    pub fn as_amount(self) -> String {
        self.to_string().replace('+', "")
    }

    /// The number, if it is a whole one.
    pub fn as_whole(self) -> Option<i32> {
        (self.0 % 2 == 0).then_some(self.0 / 2)
    }

    /// The number as a float.
    pub fn as_real(self) -> f64 {
        f64::from(self.0) / 2.0
    }

    /// The number as links and spreadsheets have it: `3`, `-2`, `1.5`.
    pub fn plain(self) -> String {
        self.as_amount().replace('−', "-")
    }
}

impl Add for Count {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Count {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Sum for Count {
    #[inline]
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Count {
    /// Writes `+3`, `−2`, `+1.5` or `0`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = match self.0 {
            1.. => "+",
            0 => "",
            _ => "−",
        };
        write!(f, "{sign}{}{}", self.0.unsigned_abs() / 2, if self.0 % 2 == 0 { "" } else { ".5" })
    }
}

impl FromStr for Count {
    type Err = CountError;

    /// Reads a count as people type it: `+3`, `-2`, `−2`, `1.5`, `1,5`, `.5`.
    fn from_str(text: &str) -> Result<Self, CountError> {
        let text = text.trim();
        let (sign, size) = match text.strip_prefix(['-', '−', '–']) {
            Some(size) => (-1, size),
            None => (1, text.strip_prefix('+').unwrap_or(text)),
        };
        let mut halves = 0;
        let mut rest = size.trim_start().as_bytes();
        let has_digits = rest.iter().any(u8::is_ascii_digit);
        // No shoe counts to five figures, so what is left of a longer number is refused below.
        while let ([digit @ b'0'..=b'9', after @ ..], ..2000) = (rest, halves) {
            (halves, rest) = (halves * 10 + 2 * i32::from(digit - b'0'), after);
        }
        match rest {
            [] | [b'.' | b','] | [b'.' | b',', b'0'] | [b'.' | b',', b'0', b'0'] if has_digits => {
                Ok(Self(sign * halves))
            }
            [b'.' | b',', b'5'] | [b'.' | b',', b'5', b'0'] => Ok(Self(sign * (halves + 1))),
            _ => Err(CountError),
        }
    }
}
