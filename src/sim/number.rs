//! Large whole numbers and percentages, as people type them.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Problem, real};

/// How far the edge's 95% interval may reach either way, in millionths of the bet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Margin(i64);

impl Margin {
    /// Reads a percentage.
    pub(super) fn read(text: &str) -> Result<Self, Problem> {
        let fitting = parse_percent(text).filter(|millionths| (10..=10_000).contains(millionths));
        fitting.map(Self).ok_or_else(|| Problem::Worded("must be a percentage from 0.001 to 1".to_owned()))
    }

    /// The margin as a share of the bet.
    pub fn share(self) -> f64 {
        real(self.0) / 1e6
    }
}

impl Default for Margin {
    fn default() -> Self {
        Self(100)
    }
}

impl fmt::Display for Margin {
    /// Writes the percentage: `0.01`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            format!("{}.{:04}", self.0 / 10_000, self.0 % 10_000).trim_end_matches('0').trim_end_matches('.'),
        )
    }
}

/// Reads a percentage of up to four decimal places, in millionths: `5`, `5%`, `±0.01`, `13,5`.
pub fn parse_percent(text: &str) -> Option<i64> {
    let number = text.trim_matches(|letter: char| letter.is_whitespace() || matches!(letter, '%' | '±'));
    parse_count(&format!("{}e4", number.replace(',', "."))).ok()
}

/// Reads a whole number that is not negative. One too large to hold comes out as [`i64::MAX`].
///
/// ```
/// use game_of_21::sim::parse_count;
///
/// for text in ["100000000", "100,000,000", "1e8", "100M", "0.1b"] {
///     assert_eq!(parse_count(text), Ok(100_000_000));
/// }
/// ```
pub fn parse_count(text: &str) -> Result<i64, Problem> {
    let text = text.trim();
    if text.is_empty() {
        return Err(Problem::Empty);
    } else if text.starts_with(['-', '−', '–']) {
        return Err(Problem::Negative);
    }
    let mut rest = text.strip_prefix('+').unwrap_or(text);
    let mut number = 0;
    let mut digits = take_digits(&mut rest, &mut number);
    while let Some(group) = rest.strip_prefix([',', ' ', '_', '\u{a0}', '\u{202f}']) {
        rest = group;
        // `1,5M` is a million and a half to half the world, so only whole groups are passed over.
        match take_digits(&mut rest, &mut number) {
            3 if digits > 0 => digits += 3,
            0 if rest.len() == 1 && digits > 0 => break,
            _ => return Err(Problem::NotANumber),
        }
    }
    let mut decimals = 0;
    if let Some(fraction) = rest.strip_prefix('.') {
        rest = fraction;
        decimals = take_digits(&mut rest, &mut number);
    }
    let zeros =
        power_of_ten(rest.trim_start()).filter(|_| digits + decimals > 0).ok_or(Problem::NotANumber)?;
    // Likewise `1.000` is never taken as one.
    if decimals > zeros {
        return Err(Problem::Fractional);
    }
    Ok((decimals..zeros).take(20).fold(number, |number, _| number.saturating_mul(10)))
}

/// The power of ten that ends a number: nothing, a letter such as `M`, or an exponent such as `e8`.
fn power_of_ten(suffix: &str) -> Option<i64> {
    match suffix.as_bytes() {
        [] => Some(0),
        [b'k' | b'K'] => Some(3),
        [b'm' | b'M'] => Some(6),
        [b'b' | b'B' | b'g' | b'G'] => Some(9),
        _ => {
            let exponent = suffix.strip_prefix(['e', 'E'])?;
            let (mut rest, mut power) = (exponent.strip_prefix('+').unwrap_or(exponent), 0);
            (take_digits(&mut rest, &mut power) > 0 && rest.is_empty()).then_some(power)
        }
    }
}

/// Moves the digits at the start of `text` to the end of `number`, and says how many there were.
fn take_digits(text: &mut &str, number: &mut i64) -> i64 {
    let mut taken = 0;
    while let [digit @ b'0'..=b'9', ..] = text.as_bytes() {
        *number = number.saturating_mul(10).saturating_add((digit - b'0').into());
        (*text, taken) = (text.get(1..).unwrap_or_default(), taken + 1);
    }
    taken
}
