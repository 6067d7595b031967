//! What some rounds came to, in integers.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use super::batches::Batches;
use super::spread::Spread;
use super::{Estimate, TENTHS, real, units};

/// How many trips have their bankroll recorded along the way.
pub(super) const PATHS: usize = 40;

/// How many times it is recorded, at even intervals from the start to the end.
pub(super) const PATH_POINTS: usize = 51;

/// The results of any set of chunks. Merging is exact, so no order or grouping changes it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sums {
    /// The batches, by how far into the whole run they end: see [`stage_of`].
    pub(super) stages: Vec<Batches>,
    /// The rounds dealt at each step of the betting ladder.
    pub(super) steps: Vec<Returns>,
    /// How many Martingale runs were given up at a loss.
    pub(super) runs_lost: i64,
    /// How many whole trips were played.
    pub(super) trips: i64,
    /// How many of them ran out of money.
    pub(super) ruined: i64,
    /// How many of them ended with a profit.
    pub(super) ahead: i64,
    /// Their net wins.
    pub(super) spread: Spread,
    /// The bankroll in tenths of a unit along the first trips, one after another. Those yet to come are zeros.
    pub(super) paths: Vec<i64>,
}

impl Sums {
    /// Adds the results of other chunks of the same set-up.
    pub fn merge(&mut self, other: &Self) {
        add_each(&mut self.stages, &other.stages);
        add_each(&mut self.steps, &other.steps);
        add_each(&mut self.paths, &other.paths);
        self.runs_lost += other.runs_lost;
        self.trips += other.trips;
        self.ruined += other.ruined;
        self.ahead += other.ahead;
        self.spread.merge(other.spread.clone());
    }

    /// How many rounds have been dealt.
    pub fn rounds(&self) -> i64 {
        self.steps.iter().map(|step| step.rounds).sum()
    }
}

/// Sums over rounds, of the net win for each unit bet, in tenths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Returns {
    /// How many rounds there are.
    pub rounds: i64,
    /// The sum of their wins.
    pub net: i64,
    /// The sum of win × win.
    pub squares: i64,
}

impl Returns {
    /// The mean square of the win, in units. There must be a round.
    pub fn mean_square(&self) -> f64 {
        real(self.squares) / real(self.rounds * TENTHS * TENTHS)
    }

    /// The mean win, in units. There must be a round.
    pub fn edge(&self) -> Estimate {
        let rounds = real(self.rounds);
        Estimate { value: units(self.net) / rounds, error: (self.mean_square() / rounds).sqrt() }
    }
}

impl AddAssign for Returns {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.rounds += other.rounds;
        self.net += other.net;
        self.squares += other.squares;
    }
}

/// The stage of a run that a round is in. There are four to each doubling of the rounds, from 2,048 on.
pub(super) fn stage_of(round: i64) -> usize {
    let round = round.max(2048);
    let octave = round.ilog2();
    (octave as usize - 11) * 4 + usize::from((round >> (octave - 2)).to_le_bytes()[0] % 4)
}

/// The sum at a place, in a list that grows to hold it.
#[inline(never)]
pub(super) fn slot<T: Default>(sums: &mut Vec<T>, place: usize) -> &mut T {
    while sums.len() <= place {
        sums.push(T::default());
    }
    &mut sums[place]
}

/// Adds each of `more` to the sum in the same place.
pub(super) fn add_each<T: AddAssign + Copy + Default>(sums: &mut Vec<T>, more: &[T]) {
    for (place, &more) in more.iter().enumerate() {
        *slot(sums, place) += more;
    }
}
