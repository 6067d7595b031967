//! What the count that a system goes by says of the cards left.

use super::{Count, System};
use crate::game::Rules;

/// The cards that are seen before a round's first decision.
const FIRST_CARDS: u16 = 3;
/// At how many depths of the shoe the running count is weighed.
const DEPTHS: u8 = 24;
/// How many steps the running counts are cut into.
const STEPS: u8 = 64;
/// How far the counts that matter reach from a fresh deck's, in Hi-Lo's points of true count.
const TRUE_REACH: f64 = 10.0;
/// How far they reach for a running count, in standard deviations.
const RUNNING_REACH: f64 = 3.5;

/// Joins a system's count at a table to its centred true count, by which index plays are derived.
///
/// For a balanced system the two are one. A running count stands for the mean true count over the depths at which it
/// arises, which depends on the decks and the cut.
pub struct CountScale {
    /// The system.
    system: System,
    /// The true count of a fresh deck.
    fresh: f64,
    /// Some running counts in rising order, each with its mean true count. A balanced system needs none.
    points: Vec<[f64; 2]>,
}

/// How the running count is spread at one depth.
struct Depth {
    /// The decks unseen.
    decks: f64,
    /// The mean running count.
    mean: f64,
    /// Its standard deviation.
    deviation: f64,
}

impl CountScale {
    /// The scale of a system at a table.
    pub fn new(system: System, rules: &Rules) -> Self {
        let points = if system.is_balanced() { Vec::new() } else { running_points(system, rules) };
        Self { system, fresh: system.centred_true_count(&rules.pack().counts()), points }
    }

    /// The count that stands for a centred true count.
    pub fn count_at(&self, true_count: f64) -> f64 {
        self.read(true_count, 1)
    }

    /// The count that stands for a Hi-Lo true count.
    pub fn count_like(&self, hi_lo: f64) -> f64 {
        self.count_at(hi_lo * self.system.scale())
    }

    /// The count that stands so many of Hi-Lo's points of true count above a fresh deck.
    pub fn count_risen(&self, rise: f64) -> f64 {
        self.count_at(self.fresh + rise * self.system.scale())
    }

    /// How many of Hi-Lo's points of true count a count stands above a fresh deck.
    pub fn rise_at(&self, count: f64) -> f64 {
        (self.read(count, 0) - self.fresh) / self.system.scale()
    }

    /// The lowest and the highest count that are common enough to matter.
    pub fn ends(&self) -> [f64; 2] {
        match (self.points.first(), self.points.last()) {
            (Some(low), Some(high)) => [low[0], high[0]],
            _ => [-TRUE_REACH, TRUE_REACH].map(|end| self.count_like(end)),
        }
    }

    /// Looks a figure up in one column of the points, and gives the other's, on a straight line between two.
    fn read(&self, figure: f64, column: usize) -> f64 {
        if self.points.is_empty() {
            return figure;
        }
        let above = self.points.partition_point(|point| point[column] < figure).clamp(1, STEPS.into());
        let (low, high) = (self.points[above - 1], self.points[above]);
        let along = (figure - low[column]) / (high[column] - low[column]).max(f64::EPSILON);
        low[1 - column] + (high[1 - column] - low[1 - column]) * along.clamp(-1.0, 2.0)
    }
}

/// The points of an unbalanced system. At each depth, its running count is taken to be normal.
fn running_points(system: System, rules: &Rules) -> Vec<[f64; 2]> {
    let (pack, size) = (rules.pack(), f64::from(rules.deck_size()));
    let (end, mean_tag) = (system.end(pack).as_real(), system.sum(&pack.counts()).as_real() / size);
    let variance =
        pack.cards().map(|card| (system.tag_of(card).as_real() - mean_tag).powi(2)).sum::<f64>() / size;
    let [most, fewest] = [rules.deck_size(), rules.cut].map(|cards| f64::from(cards - FIRST_CARDS));
    let depth = |place: u8| {
        let unseen = fewest + (most - fewest) * (f64::from(place) + 0.5) / f64::from(DEPTHS);
        // Without a floor, a pack that lacks the only card with a tag would have no spread to divide by.
        let deviation = (variance * unseen * (size - unseen) / (size - 1.0)).sqrt().max(0.1);
        Depth { decks: unseen / f64::from(Count::CARDS_PER_DECK), mean: end - unseen * mean_tag, deviation }
    };
    let depths: Vec<_> = (0..DEPTHS).map(depth).collect();
    let reach =
        |sign: f64| depths.iter().map(move |depth| depth.mean + sign * RUNNING_REACH * depth.deviation);
    let (low, high) = (reach(-1.0).fold(f64::MAX, f64::min), reach(1.0).fold(f64::MIN, f64::max));
    let mut highest = f64::MIN;
    let point = |step: u8| {
        let running = low + (high - low) * f64::from(step) / f64::from(STEPS);
        let (mut weights, mut per_deck) = (f64::MIN_POSITIVE, 0.0);
        for depth in &depths {
            let weight = (-0.5 * ((running - depth.mean) / depth.deviation).powi(2)).exp() / depth.deviation;
            (weights, per_deck) = (weights + weight, per_deck + weight / depth.decks);
        }
        highest = highest.max(system.imbalance().as_real() + (running - end) * per_deck / weights);
        [running, highest]
    };
    (0..=STEPS).map(point).collect()
}
