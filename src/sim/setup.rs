//! Settings that can be simulated.

use std::ops::{Deref, RangeInclusive};

use serde::{Deserialize, Serialize};

use super::settings::largest_bet;
use super::sums::PATH_POINTS;
use super::{Betting, Field, Problem, SetupError, SimSettings};
use crate::game::{BetError, Money};
use crate::strategy::Wager;

/// Martingale's longest run of doublings, where no table maximum ends it sooner.
const MOST_DOUBLINGS: u32 = 13;

/// [`SimSettings`] that can be simulated. It dereferences to them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup(SimSettings);

impl Setup {
    /// Fewer rounds than this hold too few shoes to give an interval.
    pub const FEWEST_ROUNDS: i64 = 10_000;
    /// The most rounds.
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

    /// The rounds to deal, or the most that may be dealt for a precision.
    pub(super) fn most_rounds(&self) -> i64 {
        self.rounds.unwrap_or(Self::MOST_ROUNDS)
    }

    /// An amount in betting units.
    pub fn in_units(&self, amount: Money) -> f64 {
        amount.as_cents() / self.unit.as_cents()
    }

    /// The most whole units that the table takes as a bet.
    pub(super) fn most_units(&self) -> i64 {
        self.rules.highest_bet().cents() / self.unit.cents()
    }

    /// The bet at each *step*: each doubling that the table takes for Martingale, and otherwise each of the counts.
    pub(super) fn ladder(&self, counts: &[i32]) -> Vec<Wager> {
        let wager = |units| Wager { units, spots: self.spots };
        match self.betting {
            Betting::Flat => vec![wager(1); counts.len()],
            Betting::Ramp => {
                let ramp = self.profile.ramp_at(&self.rules);
                counts.iter().map(|&count| ramp.at(count)).collect()
            }
            Betting::Martingale => {
                let doubled = (0..=MOST_DOUBLINGS).map(|doublings| wager(1 << doublings));
                doubled.take_while(|wager| i64::from(wager.units) <= self.most_units()).collect()
            }
        }
    }
}

impl TryFrom<SimSettings> for Setup {
    type Error = SetupError;

    fn try_from(settings: SimSettings) -> Result<Self, SetupError> {
        check_amount(Field::Bankroll, settings.bankroll, largest_stake(&settings)?..=Money::LIMIT)?;
        check(Field::Pace, settings.rounds_per_hour, 1..=10_000)?;
        check(Field::Hours, settings.trip_hours, 1..=Self::MOST_TRIP_ROUNDS / settings.rounds_per_hour)?;
        let setup = Self(settings);
        let rounds = Self::FEWEST_ROUNDS.max(setup.trip_rounds())..=Self::MOST_ROUNDS;
        check(Field::Rounds, setup.most_rounds(), rounds)?;
        check(Field::Seed, setup.seed, 0..=u32::MAX.into())?;
        Ok(setup)
    }
}

impl Deref for Setup {
    type Target = SimSettings;

    #[inline]
    fn deref(&self) -> &SimSettings {
        &self.0
    }
}

/// The most that a round's first bets come to, if the table takes every one of them.
fn largest_stake(settings: &SimSettings) -> Result<Money, SetupError> {
    let (rules, by_ramp) = (&settings.rules, settings.betting == Betting::Ramp);
    let limits = settings.least_bet()..=largest_bet(rules);
    check_amount(
        Field::Unit,
        settings.unit,
        if by_ramp { Money::dollars(1) } else { *limits.start() }..=*limits.end(),
    )?;
    let wagers: Vec<_> = match by_ramp {
        true => settings.profile.ramp_at(rules).wagers().filter(|wager| wager.units > 0).collect(),
        false => vec![Wager { units: 1, spots: settings.spots }],
    };
    let mut largest = Money::ZERO;
    for wager in wagers {
        let bet = wager.each(settings.unit);
        let bets = settings.bets(bet, wager.spots);
        let (field, problem) = match bets.check(rules, Money::LIMIT) {
            _ if !limits.contains(&bet) => {
                (Field::Ramp, Problem::BeyondLimits(bet, *limits.start(), *limits.end()))
            }
            Err(error @ BetError::Spots { .. }) => {
                (if by_ramp { Field::Ramp } else { Field::Spots }, Problem::Bet(error))
            }
            Err(error) => (Field::Sides, Problem::Bet(error)),
            Ok(()) => {
                largest = largest.max(bets.total());
                continue;
            }
        };
        return Err(SetupError { field, problem });
    }
    Ok(largest)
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
