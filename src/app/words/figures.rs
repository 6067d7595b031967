//! Fractions in words. They are rounded to integers first, since float printing is a large download.

use crate::game::{self, Money, rounded};
use crate::odds::Precision;

/// A number to so many decimal places, with a true minus sign, and never `−0`.
pub fn decimal(number: f64, places: u8) -> String {
    let scale = 10_u32.pow(places.into());
    let units = rounded(number * f64::from(scale));
    let (whole, part) = (units.unsigned_abs() / u64::from(scale), units.unsigned_abs() % u64::from(scale));
    let sign = if units < 0 { "−" } else { "" };
    match usize::from(places) {
        0 => format!("{sign}{whole}"),
        places => format!("{sign}{whole}.{part:0places$}"),
    }
}

/// [`decimal`], with `+` before a gain.
pub fn signed(number: f64, places: u8) -> String {
    let shown = decimal(number, places);
    let is_gain = number > 0.0 && shown != decimal(0.0, places);
    if is_gain { format!("+{shown}") } else { shown }
}

/// A chance or a share: `12.3%`.
pub fn percent(fraction: f64, places: u8) -> String {
    format!("{}%", decimal(fraction * 100.0, places))
}

/// [`percent`], with `+` before a gain.
pub fn signed_percent(fraction: f64, places: u8) -> String {
    format!("{}%", signed(fraction * 100.0, places))
}

/// A value for each dollar staked: `−53.6¢`.
pub fn cents(value: f64) -> String {
    format!("{}¢", signed(value * 100.0, 1))
}

/// A whole number with its thousands marked.
pub fn grouped(number: f64) -> String {
    game::grouped(rounded(number))
}

/// An amount in cents, to the dollar unless it is small.
pub fn roughly(cents: f64) -> Money {
    Money::nearest(if cents.abs() < 1000.0 { cents } else { (cents / 100.0).round() * 100.0 })
}

/// A figure, marked if it is an estimate.
pub fn marked(shown: &str, precision: Precision) -> String {
    format!("{}{shown}", if precision.is_estimate() { "≈" } else { "" })
}
