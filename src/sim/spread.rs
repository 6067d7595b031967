//! A histogram that finds its own scale.

use serde::{Deserialize, Serialize};

use super::real;
use super::sums::{add_each, slot};
use crate::game::rounded;

/// The most bins on each side of zero.
const BINS_A_SIDE: i64 = 48;

/// One bar of a histogram.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bar {
    /// The result above which it starts, in units. The first bar takes in that result too.
    pub from: f64,
    /// The greatest result that it takes in.
    pub to: f64,
    /// Its share of all the results.
    pub share: f64,
}

/// Results counted in bins of equal width: one unit, doubled as often as the furthest result needs.
///
/// A doubling joins bins in pairs, so the counts never depend on the order in which results came.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Spread {
    /// How often the width has doubled.
    doublings: u8,
    /// The count in each bin, lowest first. Wins start at bin [`BINS_A_SIDE`], so breaking even is in the one before.
    bins: Vec<i64>,
}

impl Spread {
    /// Counts a result, given in units.
    pub fn add(&mut self, result: f64) {
        let units = rounded(result.ceil()) - 1;
        while !(-BINS_A_SIDE..BINS_A_SIDE).contains(&(units >> self.doublings)) {
            self.widen();
        }
        *self.bin(units >> self.doublings) += 1;
    }

    /// Counts all of another's results.
    pub fn merge(&mut self, mut other: Self) {
        while self.doublings != other.doublings {
            if self.doublings < other.doublings { &mut *self } else { &mut other }.widen();
        }
        add_each(&mut self.bins, &other.bins);
    }

    /// The bars from the lowest result to the highest, given how many results there are and the least possible.
    pub fn bars(&self, results: i64, least: f64) -> Vec<Bar> {
        let mut bars = Vec::new();
        for (bin, &count) in (-BINS_A_SIDE..).zip(&self.bins).skip_while(|&(_, &count)| count == 0) {
            let (from, to) = (real(bin << self.doublings), real((bin + 1) << self.doublings));
            bars.push(Bar { from: from.max(least), to, share: real(count) / real(results) });
        }
        bars
    }

    /// Doubles the width of the bins.
    #[inline(never)]
    fn widen(&mut self) {
        self.doublings += 1;
        for (bin, count) in (-BINS_A_SIDE..).zip(std::mem::take(&mut self.bins)) {
            *self.bin(bin >> 1) += count;
        }
    }

    /// The count in a bin, numbered from the one that starts at zero.
    #[inline(never)]
    fn bin(&mut self, bin: i64) -> &mut i64 {
        slot(&mut self.bins, usize::try_from(bin + BINS_A_SIDE).unwrap_or_default())
    }
}
