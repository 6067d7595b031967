//! A plot's axis: its ends, and round numbers along it.

use crate::game::Money;
use crate::words;

/// About how many steps an axis has. More would not fit on a phone.
const STEPS: f64 = 4.0;

/// What an axis measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// A number of things.
    Count,
    /// Dollars in hand.
    Dollars,
    /// Dollars won or lost.
    Gain,
    /// A part of a whole.
    Share,
    /// A part of the bet, won or lost.
    Edge,
}

/// A range of values, with ticks.
#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    /// What it measures.
    pub measure: Measure,
    /// Its least and greatest value.
    ends: [f64; 2],
    /// The distance between ticks; `None` on a log scale.
    step: Option<f64>,
}

impl Axis {
    /// An axis that runs from the least of some values to the greatest.
    pub fn spanning(measure: Measure, values: impl Iterator<Item = f64>) -> Self {
        let [low, high] =
            values.fold([f64::MAX, f64::MIN], |[low, high], value| [low.min(value), high.max(value)]);
        let finest = if matches!(measure, Measure::Share | Measure::Edge) { 1e-5 } else { 1.0 };
        let least = ((high - low) / STEPS).max(finest);
        let power = 10_f64.powf(least.log10().floor());
        let step =
            [1.0, 2.0, 5.0].into_iter().find(|factor| factor * power * 1.25 >= least).unwrap_or(10.0) * power;
        Self { measure, ends: [low, if high > low { high } else { low + step }], step: Some(step) }
    }

    /// The same, lengthened to end on ticks.
    pub fn rounded_out(self) -> Self {
        let Some(step) = self.step else { return self };
        Self { ends: [(self.ends[0] / step).floor() * step, (self.ends[1] / step).ceil() * step], ..self }
    }

    /// The same on a log scale. Its values must be above zero.
    pub fn logarithmic(self) -> Self {
        Self { step: None, ..self }
    }

    /// How far along it a value is, from 0 to 1.
    pub fn share(&self, value: f64) -> f64 {
        let [low, high, value] =
            [self.ends[0], self.ends[1], value].map(|at| if self.step.is_some() { at } else { at.log10() });
        (value - low) / (high - low)
    }

    /// The round numbers on it, each with its label.
    pub fn ticks(&self) -> Vec<(f64, String)> {
        let [low, high] = self.ends;
        let values: Vec<_> = if let Some(step) = self.step {
            let first = (low / step - 1e-9).ceil();
            (0..20)
                .map(|tick| (first + f64::from(tick)) * step)
                .take_while(|&at| at <= high + step * 1e-9)
                .collect()
        } else {
            let factors: &[f64] = if high / low >= 100.0 { &[1.0] } else { &[1.0, 2.0, 5.0] };
            let round =
                (0..12).flat_map(|power| factors.iter().map(move |factor| factor * 10_f64.powi(power)));
            round.filter(|at| (low..=high).contains(at)).collect()
        };
        values.into_iter().map(|value| (value, self.label(value))).collect()
    }

    /// A tick's value, with no more digits than tell it from its neighbours.
    fn label(&self, value: f64) -> String {
        let step = self.step.unwrap_or(value);
        let sign = if value < 0.0 {
            "−"
        } else if value > 0.0 && self.measure.is_signed() {
            "+"
        } else {
            ""
        };
        if matches!(self.measure, Measure::Share | Measure::Edge) {
            let places =
                (0..3).find(|&places| step * 10_f64.powi(2 + i32::from(places)) > 0.999).unwrap_or(3);
            return format!("{sign}{}", words::percent(value.abs(), if value == 0.0 { 0 } else { places }));
        }
        let sizes = [(1e9, "B"), (1e6, "M"), (1e3, "K")];
        let (size, letter) =
            sizes.into_iter().find(|&(size, _)| step >= size && value != 0.0).unwrap_or((1.0, ""));
        let dollar = if self.measure == Measure::Count { "" } else { "$" };
        format!("{sign}{dollar}{}{letter}", words::grouped(value.abs() / size))
    }
}

impl Measure {
    /// Whether a value above zero is a gain.
    fn is_signed(self) -> bool {
        matches!(self, Self::Gain | Self::Edge)
    }

    /// A value, as it is read off a plot.
    pub fn read(self, value: f64) -> String {
        let money = || -> Money { words::roughly(value * 100.0) };
        match self {
            Self::Count => words::grouped(value),
            Self::Dollars => money().to_string(),
            Self::Gain => money().signed(),
            Self::Share => words::percent(value, 1),
            Self::Edge => words::signed_percent(value, 2),
        }
    }
}
