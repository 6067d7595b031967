//! Betting by the true count.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::Count;

/// How many units to bet at each of [`Self::COUNTS`]. Zero sits the round out.
///
/// The first step holds for every lower count too, and the last for every higher one.
///
/// ```
/// use game_of_21::strategy::Ramp;
///
/// let ramp: Ramp = "0-0-1-1-2-4-6-8-12".parse()?;
/// assert_eq!([-7, 0, 3, 20].map(|count| ramp.units(count)), [0, 1, 4, 12]);
/// # Ok::<(), game_of_21::strategy::RampError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Ramp(pub [u16; Ramp::STEPS]);

/// Why typed text is not a ramp.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum RampError {
    /// The field for this true count is wrong.
    #[error("The bet at a true count of {} must be 0 to {} whole units.", Count::whole(*.0), Ramp::MOST_UNITS)]
    Units(i32),
    /// There are too few fields or too many.
    #[error("A ramp has {} bets.", Ramp::STEPS)]
    Length,
    /// Every bet is zero.
    #[error("That ramp sits out every round.")]
    NeverBets,
}

impl Ramp {
    /// The true counts that have a step.
    pub const COUNTS: RangeInclusive<i32> = -2..=6;
    /// How many steps there are.
    pub const STEPS: usize = 9;
    /// The largest bet that can be typed.
    pub const MOST_UNITS: u16 = 1000;

    /// The bet at a true count.
    pub fn units(&self, true_count: i32) -> u16 {
        self.0[Self::step(true_count)]
    }

    /// The place of the step that holds at a true count.
    pub fn step(true_count: i32) -> usize {
        let (lowest, highest) = Self::COUNTS.into_inner();
        true_count.clamp(lowest, highest).abs_diff(lowest) as usize
    }

    /// Each true count that has a step, with its bet.
    pub fn steps(&self) -> impl Iterator<Item = (i32, u16)> {
        Self::COUNTS.zip(self.0)
    }

    /// Reads a row of fields, lowest count first.
    pub fn from_fields<'a>(fields: impl IntoIterator<Item = &'a str>) -> Result<Self, RampError> {
        let (mut fields, mut ramp) = (fields.into_iter(), Self([0; Self::STEPS]));
        for (count, units) in Self::COUNTS.zip(&mut ramp.0) {
            let typed = fields.next().ok_or(RampError::Length)?.trim().parse().ok();
            *units = typed.filter(|&units| units <= Self::MOST_UNITS).ok_or(RampError::Units(count))?;
        }
        match fields.next() {
            Some(_) => Err(RampError::Length),
            None if ramp.0 == [0; Self::STEPS] => Err(RampError::NeverBets),
            None => Ok(ramp),
        }
    }
}

impl Default for Ramp {
    /// Plays every round, and spreads from one unit to eight once a shoe favours the player.
    fn default() -> Self {
        Self([1, 1, 1, 1, 2, 4, 6, 8, 8])
    }
}

impl fmt::Display for Ramp {
    /// Writes the ramp as links do: `1-1-1-1-2-4-6-8-8`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0[0])?;
        self.0[1..].iter().try_for_each(|units| write!(f, "-{units}"))
    }
}

impl FromStr for Ramp {
    type Err = RampError;

    fn from_str(text: &str) -> Result<Self, RampError> {
        Self::from_fields(text.split('-'))
    }
}
