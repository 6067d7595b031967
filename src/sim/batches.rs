//! The mean win a round, and how far it can be trusted.
//!
//! Rounds from one shoe are not independent, nor are those of one Martingale run. So rounds are gathered
//! into *batches* that end where both start afresh, and the error is taken from how the batches differ.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use super::{TENTHS, real, units};

/// A figure found by sampling.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// The best guess.
    pub value: f64,
    /// Its standard error.
    pub error: f64,
}

impl Estimate {
    /// Half the width of its 95% interval.
    pub fn margin(self) -> f64 {
        1.96 * self.error
    }

    /// The ends of its 95% interval.
    pub fn interval(self) -> [f64; 2] {
        [self.value - self.margin(), self.value + self.margin()]
    }

    /// The estimate of so many times the figure.
    pub(super) fn times(self, factor: f64) -> Self {
        Self { value: self.value * factor, error: self.error * factor }
    }

    /// The chance of something that happened `times` in so many independent `trials`.
    pub(super) fn chance(times: i64, trials: i64) -> Self {
        // Agresti and Coull's four imagined trials keep the error honest for what has yet to happen.
        let (padded, all) = (real(times + 2), real(trials + 4));
        Self { value: real(times) / real(trials), error: (padded * (all - padded) / all).sqrt() / all }
    }
}

/// Sums over batches, of their rounds and their net wins in tenths of a unit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Batches {
    /// How many batches there are.
    pub count: i64,
    /// The sum of their rounds.
    pub rounds: i64,
    /// The sum of their wins.
    net: i64,
    /// The sum of rounds × rounds.
    rounds_squared: i64,
    /// The sum of rounds × win.
    products: i64,
    /// The sum of win × win.
    net_squared: i64,
}

impl Batches {
    /// One batch.
    pub fn one(rounds: i64, net: i64) -> Self {
        Self {
            count: 1,
            rounds,
            net,
            rounds_squared: rounds * rounds,
            products: rounds * net,
            net_squared: net * net,
        }
    }

    /// The mean win a round in units, with the error of a ratio. It takes two batches or more.
    pub fn mean(&self) -> Estimate {
        let mean = real(self.net) / real(self.rounds);
        let scatter =
            real(self.net_squared) - mean * (2.0 * real(self.products) - mean * real(self.rounds_squared));
        let error = (scatter * real(self.count) / real(self.count - 1)).sqrt() / real(TENTHS);
        Estimate { value: units(self.net), error }.times(1.0 / real(self.rounds))
    }
}

impl AddAssign for Batches {
    fn add_assign(&mut self, other: Self) {
        self.count += other.count;
        self.rounds += other.rounds;
        self.net += other.net;
        self.rounds_squared += other.rounds_squared;
        self.products += other.products;
        self.net_squared += other.net_squared;
    }
}
