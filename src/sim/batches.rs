//! The mean win a round, and how far it can be trusted.
//!
//! Rounds from one shoe are not independent, nor are those of one Martingale run. So rounds are gathered
//! into *batches* that end where both start afresh, and the error is taken from how the batches differ.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use super::{Estimate, TENTHS, real, units};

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
    /// The sum of the fourth powers of the wins.
    net_fourth: i128,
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
            net_fourth: i128::from(net * net).pow(2),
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

    /// The standard error of a standard deviation taken from these batches, as a share of it.
    #[expect(clippy::cast_precision_loss, reason = "sixteen digits are plenty")]
    pub fn deviation_error(&self) -> f64 {
        let squares = real(self.net_squared.max(1));
        (self.net_fourth as f64 / (squares * squares) - 1.0 / real(self.count)).max(0.0).sqrt() / 2.0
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
        self.net_fourth += other.net_fourth;
    }
}
