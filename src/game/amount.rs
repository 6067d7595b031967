//! Amounts as people type them.

use thiserror::Error;

use super::Money;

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
        let amount = format!("{digits}{cents:0<2}").parse().map(Self::from_cents);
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
