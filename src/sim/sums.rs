//! What some rounds came to.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use super::batches::Batches;
use super::spread::Spread;

/// How many trips have their bankroll recorded along the way.
pub(super) const PATHS: i64 = 40;

/// How many times it is recorded, at even intervals from the start to the end.
pub(super) const PATH_POINTS: usize = 51;

/// The results of some chunks. Wins are in cents.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sums {
    /// How many rounds were dealt.
    pub(super) rounds: i64,
    /// The batches with their luck taken out, by how far into the whole run they end: see [`stage_of`].
    pub(super) stages: Vec<Batches>,
    /// The batches as they were dealt.
    pub(super) dealt: Batches,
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
    /// The bankroll in units along the first trips, one after another.
    pub(super) paths: Vec<f64>,
}

impl Sums {
    /// Adds the results of the next chunk of the same set-up.
    pub(super) fn merge(&mut self, other: &Self) {
        add_each(&mut self.stages, &other.stages);
        add_each(&mut self.steps, &other.steps);
        self.paths.extend(&other.paths);
        self.rounds += other.rounds;
        self.dealt += other.dealt;
        self.runs_lost += other.runs_lost;
        self.trips += other.trips;
        self.ruined += other.ruined;
        self.ahead += other.ahead;
        self.spread.merge(other.spread.clone());
    }
}

/// Sums over the rounds of one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Returns {
    /// Their wins, with the luck taken out.
    pub fair: Batches,
    /// The sum of win × win, as dealt.
    pub squares: f64,
}

impl AddAssign for Returns {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.fair += other.fair;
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
