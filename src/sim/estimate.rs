//! Figures found by sampling, and their 95% intervals.

use super::real;

/// How many standard errors a 95% interval reaches either way.
const REACH: f64 = 1.96;

/// A mean.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// The best guess.
    pub value: f64,
    /// Its standard error.
    pub error: f64,
}

impl Estimate {
    /// Half the width of its interval.
    pub fn margin(self) -> f64 {
        REACH * self.error
    }

    /// The ends of its interval.
    pub fn interval(self) -> [f64; 2] {
        [self.value - self.margin(), self.value + self.margin()]
    }

    /// The estimate of so many times the figure.
    pub(super) fn times(self, factor: f64) -> Self {
        Self { value: self.value * factor, error: self.error * factor }
    }
}

/// A figure whose interval is not the same on both sides.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounded {
    /// The best guess.
    pub value: f64,
    /// The ends of its interval.
    pub interval: [f64; 2],
}

impl Bounded {
    /// The chance of something that happened `times` in so many independent `trials`. Wilson's interval keeps
    /// a sensible width even if it never happened, or always did.
    pub(super) fn chance(times: i64, trials: i64) -> Self {
        let (value, weight) = (real(times) / real(trials), REACH * REACH / real(trials));
        let middle = (value + weight / 2.0) / (1.0 + weight);
        let margin = (weight * (value * (1.0 - value) + weight / 4.0)).sqrt() / (1.0 + weight);
        Self { value, interval: [(middle - margin).max(0.0), (middle + margin).min(1.0)] }
    }

    /// A figure that falls as a mean rises.
    pub(super) fn falling_with(mean: Estimate, figure: impl Fn(f64) -> f64) -> Self {
        let [low, high] = mean.interval();
        Self { value: figure(mean.value), interval: [figure(high), figure(low)] }
    }
}
