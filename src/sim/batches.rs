//! A mean win a round, and how far it can be trusted.
//!
//! Rounds from one shoe are not independent, nor are those of one Martingale run. So rounds are gathered
//! into *batches* that end where both start afresh, and the error is taken from how the batches differ.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use super::Estimate;

/// Sums over batches, of their rounds and their wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Batches {
    /// How many batches there are.
    count: f64,
    /// The sum of their rounds.
    pub rounds: f64,
    /// The sum of their wins.
    pub win: f64,
    /// The sum of rounds × rounds.
    rounds_squared: f64,
    /// The sum of rounds × win.
    products: f64,
    /// The sum of win × win.
    win_squared: f64,
    /// The sum of the fourth powers of the wins.
    win_fourth: f64,
}

impl Batches {
    /// With fewer, an error is itself too uncertain to report.
    const FEWEST: f64 = 30.0;

    /// One batch, or none if it has no rounds.
    #[inline]
    pub fn one(rounds: f64, win: f64) -> Self {
        Self {
            count: rounds.min(1.0),
            rounds,
            win,
            rounds_squared: rounds * rounds,
            products: rounds * win,
            win_squared: win * win,
            win_fourth: (win * win) * (win * win),
        }
    }

    /// The mean win a round, with the error of a ratio; `None` if the batches are too few.
    pub fn mean(&self) -> Option<Estimate> {
        let mean = self.win / self.rounds;
        let scatter = (self.win_squared - mean * (2.0 * self.products - mean * self.rounds_squared)).max(0.0);
        let error = (scatter * self.count / (self.count - 1.0)).sqrt() / self.rounds;
        (self.count >= Self::FEWEST).then_some(Estimate { value: mean, error })
    }

    /// The standard error of a standard deviation taken from these batches, as a share of it.
    pub fn deviation_error(&self) -> f64 {
        (self.win_fourth / self.win_squared.powi(2) - 1.0 / self.count).max(0.0).sqrt() / 2.0
    }
}

impl AddAssign for Batches {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.count += other.count;
        self.rounds += other.rounds;
        self.win += other.win;
        self.rounds_squared += other.rounds_squared;
        self.products += other.products;
        self.win_squared += other.win_squared;
        self.win_fourth += other.win_fourth;
    }
}
