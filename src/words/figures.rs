//! Numbers, as the screens write them.

use crate::game::{Money, Move, fixed, rounded};
use crate::odds::{MoveOdds, Precision};

/// A number to so many decimal places, with a true minus sign, and never `−0`.
pub fn decimal(number: f64, places: u8) -> String {
    fixed(number, places).replace('-', "−")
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
    crate::game::grouped(rounded(number))
}

/// An amount in cents, to the dollar unless it is small.
pub fn roughly(cents: f64) -> Money {
    Money::nearest(if cents.abs() < 1000.0 { cents } else { (cents / 100.0).round() * 100.0 })
}

/// A figure, marked if it is an estimate.
pub fn marked(shown: &str, precision: Precision) -> String {
    format!("{}{shown}", if precision.is_estimate() { "≈" } else { "" })
}

/// A move's value for each dollar staked, written out.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveFigure {
    /// The move.
    pub choice: Move,
    /// Its value with every digit.
    pub exact: f64,
    /// Its value as it is shown.
    pub shown: String,
}

impl From<&MoveOdds> for MoveFigure {
    fn from(odds: &MoveOdds) -> Self {
        Self { choice: odds.choice, exact: odds.value, shown: marked(&cents(odds.value), odds.precision) }
    }
}

/// A chance, which is never rounded to none or to all.
pub fn chance(chance: f64) -> String {
    match chance {
        0.0 | 1.0 => percent(chance, 0),
        ..0.001 => "under 0.1%".to_owned(),
        0.999.. => "over 99.9%".to_owned(),
        _ => percent(chance, 1),
    }
}
