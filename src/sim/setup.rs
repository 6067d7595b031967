//! Settings that can be simulated.

use std::ops::{Deref, RangeInclusive};

use serde::{Deserialize, Serialize};

use super::sums::PATH_POINTS;
use super::{Betting, Field, Problem, SetupError, SimSettings};
use crate::game::Money;
use crate::strategy::{Ramp, RampError};

/// The true counts that are told apart. The two ends take in all beyond them.
pub const COUNTS: RangeInclusive<i32> = -10..=10;

/// How many of [`COUNTS`] there are. A true count's place among them is its *level*.
pub(super) const LEVELS: usize = 21;

/// Martingale's longest run of doublings, where no table maximum ends it sooner.
const MOST_DOUBLINGS: usize = 13;

/// [`SimSettings`] that can be simulated. It dereferences to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SimSettings", into = "SimSettings")]
pub struct Setup(SimSettings);

impl Setup {
    /// Fewer rounds than this hold too few shoes to give an interval.
    pub const FEWEST_ROUNDS: i64 = 10_000;
    /// The most rounds. With the largest bets, their squares still sum within 63 bits.
    pub const MOST_ROUNDS: i64 = 10_000_000_000;
    /// The longest trip. No trip spans two chunks, so this bounds the wait after Stop.
    pub const MOST_TRIP_ROUNDS: i64 = 1_000_000;

    /// The rounds in a trip.
    pub fn trip_rounds(&self) -> i64 {
        self.rounds_per_hour * self.trip_hours
    }

    /// How many of a trip's rounds have been played at a point of its path.
    pub fn rounds_at_point(&self, point: usize) -> i64 {
        let [point, last] = [point, PATH_POINTS - 1].map(|place| i64::try_from(place).unwrap_or(1));
        self.trip_rounds() * point / last
    }

    /// The bankroll, in units.
    pub(super) fn bankroll_units(&self) -> f64 {
        self.bankroll.as_cents() / self.unit.as_cents()
    }

    /// The most whole units that the table takes as a bet.
    pub(super) fn most_units(&self) -> i64 {
        self.rules.highest_bet().cents() / self.unit.cents()
    }

    /// Whether the steps of [`Self::ladder`] are the true counts of [`COUNTS`].
    pub(super) fn steps_by_count(&self) -> bool {
        self.counts_cards() && self.betting != Betting::Martingale
    }

    /// The bet in units at each *step*: each doubling for Martingale, each true count for other counters.
    pub(super) fn ladder(&self) -> Vec<i64> {
        let steps = if self.steps_by_count() { LEVELS } else { MOST_DOUBLINGS + 1 };
        let bet = |(step, count)| match self.betting {
            Betting::Flat => 1,
            Betting::Ramp => self.ramp.units(count).into(),
            Betting::Martingale => 1_i64 << step,
        };
        COUNTS.take(steps).enumerate().map(bet).collect()
    }
}

impl TryFrom<SimSettings> for Setup {
    type Error = SetupError;

    fn try_from(settings: SimSettings) -> Result<Self, SetupError> {
        let (rules, dollar) = (&settings.rules, Money::dollars(1));
        let limits = settings.least_bet()..=rules.max.unwrap_or(Money::dollars(1_000_000));
        let largest_bet = if settings.betting == Betting::Ramp {
            check_amount(Field::Unit, settings.unit, dollar..=*limits.end())?;
            largest_bet(&settings, &limits).map_err(|problem| SetupError { field: Field::Ramp, problem })?
        } else {
            check_amount(Field::Unit, settings.unit, limits)?;
            settings.unit
        };
        check_amount(Field::Bankroll, settings.bankroll, largest_bet..=Money::LIMIT)?;
        check(Field::Pace, settings.rounds_per_hour, 1..=10_000)?;
        check(Field::Hours, settings.trip_hours, 1..=Self::MOST_TRIP_ROUNDS / settings.rounds_per_hour)?;
        let setup = Self(settings);
        check(Field::Rounds, setup.rounds, Self::FEWEST_ROUNDS.max(setup.trip_rounds())..=Self::MOST_ROUNDS)?;
        check(Field::Seed, setup.seed, 0..=u32::MAX.into())?;
        Ok(setup)
    }
}

impl From<Setup> for SimSettings {
    fn from(setup: Setup) -> Self {
        setup.0
    }
}

impl Deref for Setup {
    type Target = SimSettings;

    #[inline]
    fn deref(&self) -> &SimSettings {
        &self.0
    }
}

/// The ramp's largest bet, if every one is within the table's limits.
fn largest_bet(settings: &SimSettings, limits: &RangeInclusive<Money>) -> Result<Money, Problem> {
    let mut largest = Err(Problem::Ramp(RampError::NeverBets));
    for (count, units) in settings.ramp.steps().filter(|&(_, units)| units > 0) {
        let bet = Money::from_cents(settings.unit.cents() * i64::from(units));
        if units > Ramp::MOST_UNITS {
            return Err(Problem::Ramp(RampError::Units(count)));
        } else if !limits.contains(&bet) {
            return Err(Problem::BeyondLimits(bet));
        }
        largest = Ok(largest.unwrap_or(bet).max(bet));
    }
    largest
}

/// Checks that a number is in range.
fn check(field: Field, number: i64, range: RangeInclusive<i64>) -> Result<(), SetupError> {
    let problem = Problem::Outside(*range.start(), *range.end());
    if range.contains(&number) { Ok(()) } else { Err(SetupError { field, problem }) }
}

/// Checks that an amount is whole dollars, and in range.
fn check_amount(field: Field, amount: Money, range: RangeInclusive<Money>) -> Result<(), SetupError> {
    let problem = match amount {
        _ if !range.contains(&amount) => Problem::AmountOutside(*range.start(), *range.end()),
        _ if amount != amount.floor() => Problem::Fractional,
        _ => return Ok(()),
    };
    Err(SetupError { field, problem })
}
