//! Play money, counted in whole cents.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Neg, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use super::{grouped, real, rounded};

/// A signed amount of play money.
///
/// ```
/// use game_of_21::game::Money;
///
/// assert_eq!(Money::dollars(5).tenths(15).to_string(), "$7.50");
/// assert_eq!(Money::parse_dollars(" $1,000 "), Ok(Money::dollars(1000)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Money(i64);

impl Money {
    /// No money.
    pub const ZERO: Self = Self(0);
    /// The most that can be typed or bet. It keeps every sum far from overflow.
    pub const LIMIT: Self = Self::dollars(1_000_000_000_000);

    /// This many whole dollars.
    pub const fn dollars(dollars: i64) -> Self {
        Self(dollars * 100)
    }

    /// This many cents.
    pub const fn from_cents(cents: i64) -> Self {
        Self(cents)
    }

    /// The amount nearest to a fraction of cents.
    pub fn nearest(cents: f64) -> Self {
        Self(rounded(cents))
    }

    /// The amount in cents, to be multiplied by odds.
    pub const fn as_cents(self) -> f64 {
        real(self.0)
    }

    /// The amount in cents.
    pub const fn cents(self) -> i64 {
        self.0
    }

    /// The amount in dollars, with any cents dropped.
    pub const fn whole_dollars(self) -> i64 {
        self.0 / 100
    }

    /// The amount with any cents dropped.
    pub const fn floor(self) -> Self {
        Self::dollars(self.whole_dollars())
    }

    /// The amount without its sign.
    pub const fn abs(self) -> Self {
        Self(self.0.abs())
    }

    /// This many tenths of the amount: exact for whole dollars, as every stake is.
    #[inline]
    pub const fn tenths(self, tenths: i32) -> Self {
        Self(self.0 / 10 * tenths as i64)
    }

    /// The amount as a gain or a loss: `+$10`, `−$2.50`, `$0`.
    pub fn signed(self) -> String {
        format!("{}{self}", if self.0 > 0 { "+" } else { "" })
    }

    /// The amount as a bare decimal number of dollars: `-2.5`.
    pub fn decimal(self) -> String {
        let sign = if self.0 < 0 { "-" } else { "" };
        let text = format!("{sign}{}.{:02}", self.abs().whole_dollars(), self.0.abs() % 100);
        text.trim_end_matches('0').trim_end_matches('.').to_owned()
    }
}

impl fmt::Display for Money {
    /// Writes `$1,000` or `−$2.50`: cents only when there are some.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.0 < 0 { "−$" } else { "$" })?;
        f.write_str(&grouped(self.abs().whole_dollars()))?;
        match self.0.abs() % 100 {
            0 => Ok(()),
            cents => write!(f, ".{cents:02}"),
        }
    }
}

impl Add for Money {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Money {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Money {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl AddAssign for Money {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl SubAssign for Money {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        self.0 -= other.0;
    }
}

impl Sum for Money {
    #[inline]
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}
