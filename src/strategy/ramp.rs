//! Betting by the count.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::Count;
use crate::game::{Bets, Money, grouped};

/// How many units to bet on each of how many spots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wager {
    /// The units on each spot. Zero sits the round out.
    pub units: u32,
    /// The spots. In a simulation, those that are sat out are dealt to neighbours.
    pub spots: u8,
}

/// What to bet at each count.
///
/// ```
/// use game_of_21::strategy::Ramp;
///
/// let ramp: Ramp = ":0,0:1,2:4,5:6x2".parse()?;
/// assert_eq!([-7, 0, 3, 20].map(|count| ramp.at(count).to_string()), ["0", "1", "4", "6x2"]);
/// # Ok::<(), game_of_21::strategy::RampError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ramp {
    /// The bet below the first step.
    floor: Wager,
    /// The bet from each count up, lowest first.
    steps: Vec<(i32, Wager)>,
}

/// Why some steps make no ramp.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum RampError {
    /// This text is not a step.
    #[error("“{0}” is not a step such as 2:4, or 5:6x2 for two spots.")]
    Step(String),
    /// This text is not a whole count.
    #[error("A step starts at a whole count, such as 2 or −4, and not at “{0}”.")]
    Count(String),
    /// The units from this count up, or below the first step, are wrong.
    #[error("The bet {} must be 0 to {} whole units.", place(*.0), grouped(Ramp::MOST_UNITS.into()))]
    Units(Option<i32>),
    /// The spots there are wrong.
    #[error("The bet {} must be on 1 to {} spots.", place(*.0), Bets::MAX_SPOTS)]
    Spots(Option<i32>),
    /// There are two bets for one place.
    #[error("There are two bets {}.", place(*.0))]
    Repeated(Option<i32>),
    /// There are too many steps.
    #[error("A ramp has {} steps at most.", Ramp::MOST_STEPS)]
    TooLong,
    /// A row of bets with no counts is too short or too long.
    #[error("Give each step its count, as in 2:2,3:4, or give nine bets for −2 to +6.")]
    NotNine,
    /// Every bet is zero.
    #[error("That ramp sits out every round.")]
    NeverBets,
}

/// Where in a ramp a bet is, in words.
fn place(count: Option<i32>) -> String {
    count.map_or_else(|| "below the first step".to_owned(), |count| format!("from {}", Count::whole(count)))
}

impl Wager {
    /// So many units on one spot.
    pub const fn of(units: u32) -> Self {
        Self { units, spots: 1 }
    }

    /// Reads the bet from a count up, or below the first step. With no spots given there is one.
    pub fn read(count: Option<i32>, units: &str, spots: &str) -> Result<Self, RampError> {
        let spots = if spots.trim().is_empty() { Ok(1) } else { spots.trim().parse() };
        Ok(Self {
            units: units.trim().parse().or(Err(RampError::Units(count)))?,
            spots: spots.or(Err(RampError::Spots(count)))?,
        })
    }

    /// The bet on each spot.
    pub fn each(self, unit: Money) -> Money {
        Money::from_cents(unit.cents().saturating_mul(self.units.into()))
    }
}

impl Ramp {
    /// The most units on a spot.
    pub const MOST_UNITS: u32 = 100_000;
    /// The most steps.
    pub const MOST_STEPS: usize = 200;
    /// The usual steps: the Hi-Lo true counts from which so many units are bet.
    pub(super) const USUAL: [(i32, u32); 4] = [(2, 2), (3, 4), (4, 6), (5, 8)];

    /// Checks some steps, which may be in any order.
    pub fn new(floor: Wager, given: impl IntoIterator<Item = (i32, Wager)>) -> Result<Self, RampError> {
        let checked = |count, wager: Wager| match wager {
            Wager { units: 0, spots: 0 } => Ok(Wager::of(0)),
            _ if wager.units > Self::MOST_UNITS => Err(RampError::Units(count)),
            _ if !(1..=Bets::MAX_SPOTS).contains(&wager.spots.into()) => Err(RampError::Spots(count)),
            _ => Ok(wager),
        };
        let mut ramp = Self { floor: checked(None, floor)?, steps: Vec::new() };
        for (count, wager) in given {
            let Err(place) = ramp.steps.binary_search_by_key(&count, |step| step.0) else {
                return Err(RampError::Repeated(Some(count)));
            };
            ramp.steps.insert(place, (count, checked(Some(count), wager)?));
            if ramp.steps.len() > Self::MOST_STEPS {
                return Err(RampError::TooLong);
            }
        }
        if ramp.wagers().all(|wager| wager.units == 0) { Err(RampError::NeverBets) } else { Ok(ramp) }
    }

    /// A ramp with these bets from these rising counts, where the first holds for every lower count too.
    pub fn of_bets(bets: impl IntoIterator<Item = (i32, Wager)>) -> Result<Self, RampError> {
        let mut bets: Vec<_> = bets.into_iter().collect();
        bets.dedup_by_key(|bet| bet.1);
        let ((_, floor), steps) = bets.split_first().ok_or(RampError::NeverBets)?;
        Self::new(*floor, steps.iter().copied())
    }

    /// A ramp with nine bets on one spot, for the counts from −2 or less to +6 or more.
    pub fn of_nine(units: &[u32]) -> Result<Self, RampError> {
        if units.len() != 9 {
            return Err(RampError::NotNine);
        }
        Self::of_bets((-2..).zip(units.iter().copied().map(Wager::of)))
    }

    /// Reads the count at which a step starts.
    pub fn read_count(text: &str) -> Result<i32, RampError> {
        text.parse().ok().and_then(Count::as_whole).ok_or_else(|| RampError::Count(text.trim().to_owned()))
    }

    /// The bet at a count.
    pub fn at(&self, count: i32) -> Wager {
        self.steps.iter().rfind(|step| step.0 <= count).map_or(self.floor, |step| step.1)
    }

    /// The bet below the first step.
    pub fn floor(&self) -> Wager {
        self.floor
    }

    /// The bet from each count up, lowest first.
    pub fn steps(&self) -> &[(i32, Wager)] {
        &self.steps
    }

    /// Every bet, from the lowest count up.
    pub fn wagers(&self) -> impl Iterator<Item = Wager> {
        std::iter::once(self.floor).chain(self.steps.iter().map(|step| step.1))
    }

    /// Its smallest bet that is not sat out.
    pub fn least(&self) -> Wager {
        self.wagers().filter(|wager| wager.units > 0).min_by_key(|wager| wager.units).unwrap_or(Wager::of(1))
    }

    /// Its largest bet on a spot.
    pub fn most(&self) -> Wager {
        self.wagers().max_by_key(|wager| wager.units).unwrap_or(self.floor)
    }

    /// The bet below these steps, if none is written: one unit, unless the lowest step sits out.
    pub fn implied_floor(steps: &[(i32, Wager)]) -> Wager {
        Wager::of(steps.iter().min_by_key(|step| step.0).map_or(1, |step| step.1.units.min(1)))
    }
}

impl Default for Ramp {
    /// The usual ramp for Hi-Lo. It plays every round, and spreads from one unit to eight.
    fn default() -> Self {
        Self {
            floor: Wager::of(1),
            steps: Self::USUAL.map(|(count, units)| (count, Wager::of(units))).into(),
        }
    }
}

impl fmt::Display for Wager {
    /// Writes `4`, or `6x2` for two spots.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.spots > 1 { write!(f, "{}x{}", self.units, self.spots) } else { self.units.fmt(f) }
    }
}

impl fmt::Display for Ramp {
    /// Writes the ramp as links do: `:0,0:1,2:4,5:6x2`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_implied = !self.steps.is_empty() && self.floor == Self::implied_floor(&self.steps);
        let floor = (!is_implied).then(|| format!(":{}", self.floor));
        let steps = self.steps.iter().map(|(count, wager)| format!("{count}:{wager}"));
        f.write_str(&floor.into_iter().chain(steps).collect::<Vec<_>>().join(","))
    }
}

impl FromStr for Ramp {
    type Err = RampError;

    /// Reads steps, or nine bets joined by hyphens.
    fn from_str(text: &str) -> Result<Self, RampError> {
        if !text.contains(':') {
            let read = |(units, count)| Ok(Wager::read(Some(count), units, "")?.units);
            let units: Result<Vec<_>, _> = text.split('-').zip(-2..).map(read).collect();
            return if text.split('-').count() == 9 {
                Self::of_nine(&units?)
            } else {
                Err(RampError::NotNine)
            };
        }
        let (mut floor, mut steps) = (None, Vec::new());
        for step in text.split([',', ';', ' ']).filter(|step| !step.is_empty()) {
            let (count, bet) = step.split_once(':').ok_or_else(|| RampError::Step(step.to_owned()))?;
            let (units, spots) = bet.split_once(['x', 'X', '×']).unwrap_or((bet, ""));
            if !count.is_empty() {
                let count = Self::read_count(count)?;
                steps.push((count, Wager::read(Some(count), units, spots)?));
            } else if floor.replace(Wager::read(None, units, spots)?).is_some() {
                return Err(RampError::Repeated(None));
            }
        }
        Self::new(floor.unwrap_or_else(|| Self::implied_floor(&steps)), steps)
    }
}
