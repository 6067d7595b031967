//! Play money, counted in whole cents.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Neg, Sub, SubAssign};

use serde::{Deserialize, Serialize};
use thiserror::Error;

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

/// Why typed text is not a whole number of dollars.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum AmountError {
    /// Nothing was typed.
    #[error("is empty: type a number of dollars")]
    Empty,
    /// It has a minus sign.
    #[error("cannot be negative")]
    Negative,
    /// It has cents.
    #[error("must be whole dollars, with no cents")]
    Fractional,
    /// It is not a number at all.
    #[error("must be a number, such as 25")]
    NotANumber,
    /// It is over [`Money::LIMIT`].
    #[error("cannot be more than {}", Money::LIMIT)]
    TooLarge,
}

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
    #[expect(clippy::cast_possible_truncation, reason = "the cast saturates")]
    pub fn nearest(cents: f64) -> Self {
        Self(cents.round() as i64)
    }

    /// The amount in cents, to be multiplied by odds.
    #[expect(clippy::cast_precision_loss, reason = "no stake is near 2^53 cents")]
    pub const fn as_cents(self) -> f64 {
        self.0 as f64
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
    pub const fn tenths(self, tenths: i8) -> Self {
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

    /// Reads whole dollars as people type them: `25`, ` $25 `, `1,000`, `25.00`.
    pub fn parse_dollars(text: &str) -> Result<Self, AmountError> {
        let amount = Self::parse(text)?;
        if amount == amount.floor() { Ok(amount) } else { Err(AmountError::Fractional) }
    }

    /// Reads an amount that may have cents.
    pub fn parse(text: &str) -> Result<Self, AmountError> {
        let text: String = text.chars().map(narrow).collect();
        let bare = text.trim_matches(|c: char| c == '$' || c == '+' || c.is_whitespace());
        if text.trim().is_empty() {
            return Err(AmountError::Empty);
        }
        if bare.starts_with(['-', '−', '–']) {
            return Err(AmountError::Negative);
        }
        let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
        // One or two digits after a point or a comma are cents; three after a comma are thousands.
        let (whole, cents) = match bare.rsplit_once(['.', ',']) {
            Some((whole, cents)) if cents.len() < 3 || bare.contains('.') => (whole, cents),
            _ => (bare, ""),
        };
        let groups: Vec<&str> = whole.split([',', ' ', '\u{a0}', '\u{202f}']).collect();
        let well_grouped = groups[1..].iter().all(|group| group.len() == 3);
        let digits = groups.concat();
        if !is_digits(&digits) || !is_digits(cents) || !well_grouped || digits.len() + cents.len() == 0 {
            return Err(AmountError::NotANumber);
        }
        // "1.000" is a thousand to half the world, so it is never taken as one dollar.
        if cents.len() > 2 {
            return Err(AmountError::Fractional);
        }
        let amount = format!("{digits}{cents:0<2}").parse().map(Self);
        amount.ok().filter(|&amount| amount <= Self::LIMIT).ok_or(AmountError::TooLarge)
    }
}

/// The ASCII twin of a full-width character, which East Asian keyboards type.
fn narrow(wide: char) -> char {
    match wide {
        '！'..='～' => char::from_u32(u32::from(wide) - 0xFEE0).unwrap_or(wide),
        _ => wide,
    }
}

impl fmt::Display for Money {
    /// Writes `$1,000` or `−$2.50`: cents only when there are some.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.0 < 0 { "−$" } else { "$" })?;
        let digits = self.abs().whole_dollars().to_string();
        for (place, digit) in digits.char_indices() {
            let starts_group = place > 0 && (digits.len() - place).is_multiple_of(3);
            write!(f, "{}{digit}", if starts_group { "," } else { "" })?;
        }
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
