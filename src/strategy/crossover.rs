//! Finding the true counts at which two moves change places.

use serde::{Deserialize, Serialize};

use super::indices::QUESTIONS;
use super::sample::{Sample, Weighed};
use super::{Index, Indices, Ramp, Row, System};
use crate::cards::Value;
use crate::game::{Move, Rules};

/// The Hi-Lo true counts at which the engine is run, from that of a fresh deck, closest where most money is bet.
/// Values are taken to be straight lines between them.
const SAMPLED: [i32; 8] = [-10, -5, -1, 2, 4, 5, 7, 10];

/// A Hi-Lo true count this much further from zero is about 1/e as common.
const SPREAD: f64 = 2.5;

/// The [`QUESTIONS`], and then what a hand does if every answer is no.
const PLAYS: [Move; 5] = [QUESTIONS[0], QUESTIONS[1], QUESTIONS[2], QUESTIONS[3], Move::Hit];

/// One step in deriving [`Indices`]: the search of one range of true counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct IndexJob {
    /// The table's rules.
    rules: Rules,
    /// The counting system.
    system: System,
    /// The ends of the range, as Hi-Lo true counts.
    ends: [i32; 2],
}

impl Indices {
    /// Takes every step at once; with no system there are none. This belongs in a worker.
    pub fn derive(rules: &Rules, system: Option<System>) -> Self {
        let steps = system.into_iter().flat_map(|system| IndexJob::all(rules, system));
        Self::assemble(&steps.map(|step| step.run()).collect::<Vec<_>>())
    }
}

impl IndexJob {
    /// The independent steps for a table.
    pub fn all(rules: &Rules, system: System) -> impl Iterator<Item = Self> + use<> {
        let rules = *rules;
        SAMPLED.array_windows().map(move |&ends| Self { rules, system, ends })
    }

    /// Finds the indices in the range, for [`Indices::assemble`]. This belongs in a worker.
    pub fn run(&self) -> Indices {
        let [low, high] = self.ends.map(|end| Sample::take(&self.rules, self.system, end));
        let (mut found, fresh) = (Vec::new(), self.system.centred_true_count(&self.rules.pack().counts()));
        let mut search = |row, up, question, others: &[Move]| {
            let span =
                CellRange { row, up, low: low.of(row, up, question), high: high.of(row, up, question) };
            found.extend(span.index(question, others, self.system, fresh));
        };
        search(None, Value::Ace, Move::Insure, &[Move::Decline]);
        for row in Row::in_chart(&self.rules) {
            for up in Value::ALL {
                for (asked, &question) in QUESTIONS.iter().enumerate() {
                    search(Some(row), up, question, &PLAYS[asked + 1..]);
                }
            }
        }
        Indices(found)
    }
}

/// One cell, at both ends of a range of true counts.
struct CellRange<'a> {
    /// The cell's row; `None` for insurance.
    row: Option<Row>,
    /// The cell's up card.
    up: Value,
    /// Its figures at the lower count.
    low: &'a Weighed,
    /// Its figures at the higher count.
    high: &'a Weighed,
}

impl CellRange<'_> {
    /// The value of a move, a fraction of the way along the range. A move that the cell lacks never wins.
    #[inline(never)]
    fn value(&self, choice: Move, along: f64) -> f64 {
        match (self.low.value(choice), self.high.value(choice)) {
            (Some(low), Some(high)) => between(low, high, along),
            _ => f64::NEG_INFINITY,
        }
    }

    /// The best of some moves, a fraction of the way along the range.
    #[inline(never)]
    fn best(&self, moves: &[Move], along: f64) -> Move {
        let better = |best, next| if self.value(next, along) > self.value(best, along) { next } else { best };
        moves.iter().copied().fold(moves[0], better)
    }

    /// The index at which `question` overtakes the best of the `others`, or falls behind it. `fresh` is the true
    /// count of a fresh deck.
    #[inline(never)]
    fn index(&self, question: Move, others: &[Move], system: System, fresh: f64) -> Option<Index> {
        let leads = |along| self.value(question, along) > self.value(self.best(others, along), along);
        let rises = leads(1.0);
        if leads(0.0) == rises {
            return None;
        }
        // The best of the others may change on the way, so the lead is not one straight line.
        let (mut along, mut step) = (0.5, 0.25);
        while step > 1e-6 {
            along += if leads(along) == rises { -step } else { step };
            step /= 2.0;
        }
        let other = self.best(others, along);
        if self.is_moot(question, along) {
            return None;
        }
        let (from, to) = (self.low.true_count(), self.high.true_count());
        let lead = |along| self.value(question, along) - self.value(other, along);
        let (crossover, slope) = (between(from, to, along), (lead(1.0) - lead(0.0)).abs() / (to - from));
        let (chance, scale) = (between(self.low.chance, self.high.chance, along), system.scale());
        let (at_or_above, below) = if rises { (question, other) } else { (other, question) };
        let usefulness = chance * slope * scale * exposure((crossover - fresh) / scale);
        Some(Index {
            row: self.row,
            up: self.up,
            crossover,
            index: nearest(crossover),
            at_or_above,
            below,
            usefulness,
        })
    }

    /// Whether the question would not come up, because the hand is a pair that is split or doubled first.
    ///
    /// Other rows also hold hands of three cards, which can only hit or stand.
    fn is_moot(&self, question: Move, along: f64) -> bool {
        let best = self.best(&PLAYS[1..], along);
        matches!(self.row, Some(Row::Pair(_)))
            && matches!(
                (question, best),
                (Move::Double, Move::Split) | (Move::Stand, Move::Split | Move::Double)
            )
    }
}

/// Roughly how much is bet at Hi-Lo true counts beyond a crossover, seen from zero.
fn exposure(crossover: f64) -> f64 {
    let typical = if nearest(crossover) < 0 { crossover - SPREAD } else { crossover + SPREAD };
    f64::from(Ramp::default().at(nearest(typical)).units) * (-crossover.abs() / SPREAD).exp()
}

/// The figure a fraction of the way from `low` to `high`.
fn between(low: f64, high: f64, along: f64) -> f64 {
    low + (high - low) * along
}

/// The nearest whole count.
#[expect(clippy::cast_possible_truncation, reason = "no crossover is far outside the counts sampled")]
pub(crate) fn nearest(true_count: f64) -> i32 {
    true_count.round() as i32
}
