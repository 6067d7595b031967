//! The sums over some rounds.

use strum::VariantArray;

use super::{Assessment, Check, Entry, Expectation, Lapses, Path, Point, SideSums, Slip};
use crate::game::{Money, Table};

/// What some rounds came to. Its size does not grow with their number.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Account {
    /// The table, if it is of one table's rounds alone.
    pub table: Option<Table>,
    /// The net win of the main game.
    pub(crate) net: Money,
    /// The number of moves made.
    pub moves: u32,
    /// The main game's result over time.
    pub path: Path,
    /// The mistakes, costliest first.
    pub habits: Vec<Habit>,
    /// The count for each [`Check`].
    pub checks: [Expectation; Check::VARIANTS.len()],
    /// Each kind of side bet that has been placed.
    pub sides: Vec<SideSums>,
    /// The errors of the rounds in which the player was held to their count.
    pub lapses: Lapses,
}

/// One mistake, and how often it has been made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Habit {
    /// The mistake, with the cost of all its times together.
    pub slip: Slip,
    /// How many times.
    pub times: u32,
}

/// A net win in three parts, which add up to the cent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    /// The net win.
    pub net: Money,
    /// What the table and the deck were worth, less what moves that were no mistake gave up.
    pub expected: Money,
    /// What mistakes gave up.
    pub mistakes: Money,
    /// The rest, which averages zero.
    pub luck: Money,
}

impl Account {
    /// An account of no rounds yet.
    pub(super) fn of(table: Option<Table>) -> Self {
        Self { table, ..Self::default() }
    }

    /// Counts one more round.
    pub(super) fn add(&mut self, entry: &Entry, assessment: &Assessment) {
        let before = self.path.latest();
        self.net += entry.round.net;
        for side in &assessment.sides {
            self.net -= side.net;
            match self.sides.iter_mut().find(|sums| sums.bet == side.bet) {
                Some(sums) => sums.add(side),
                None => self.sides.push(*side),
            }
        }
        self.moves = self.moves.saturating_add(entry.round.moves.yours.len().try_into().unwrap_or(u32::MAX));
        self.path.push(Point {
            rounds: before.rounds + 1,
            net: self.net.as_cents(),
            expected: before.expected + assessment.expected + assessment.forgone + assessment.mistakes(),
            variance: before.variance + assessment.variance,
        });
        for (sum, more) in self.checks.iter_mut().zip(assessment.checks) {
            sum.add(more);
        }
        self.lapses += assessment.lapses.unwrap_or_default();
        assessment.slips.iter().for_each(|&slip| self.add_slip(slip));
    }

    /// Counts a mistake, and keeps the habits in order.
    fn add_slip(&mut self, mut slip: Slip) {
        let is_same = |habit: &Habit| Slip { cost: slip.cost, ..habit.slip } == slip;
        let earlier = self.habits.iter().position(is_same).map(|place| self.habits.remove(place));
        slip.cost += earlier.map_or(0.0, |habit| habit.slip.cost);
        let place = self.habits.partition_point(|habit| habit.slip.cost >= slip.cost);
        self.habits.insert(place, Habit { slip, times: earlier.map_or(0, |habit| habit.times) + 1 });
    }

    /// The number of rounds.
    pub fn rounds(&self) -> u32 {
        self.path.latest().rounds
    }

    /// The number of mistakes.
    pub fn mistakes(&self) -> u32 {
        self.habits.iter().map(|habit| habit.times).sum()
    }

    /// The net win of the main game, and where it came from.
    pub fn main_split(&self) -> Split {
        let given_up: f64 = self.habits.iter().map(|habit| habit.slip.cost).sum();
        Split::new(
            self.net,
            Money::nearest(self.path.latest().expected + given_up),
            Money::nearest(-given_up),
        )
    }

    /// The whole net win, and where it came from.
    pub fn split(&self) -> Split {
        self.sides.iter().map(Split::from).fold(self.main_split(), |sum, side| {
            Split::new(sum.net + side.net, sum.expected + side.expected, sum.mistakes)
        })
    }

    /// How far from what was expected ordinary luck reaches, 19 times in 20, in cents.
    pub fn ordinary_luck(&self) -> f64 {
        let main = self.path.latest();
        Point { variance: main.variance + self.sides.iter().map(|side| side.variance).sum::<f64>(), ..main }
            .luck()
    }
}

impl Split {
    /// A net win, with luck as what the other two parts leave.
    fn new(net: Money, expected: Money, mistakes: Money) -> Self {
        Self { net, expected, mistakes, luck: net - expected - mistakes }
    }
}

impl From<&SideSums> for Split {
    fn from(side: &SideSums) -> Self {
        Self::new(side.net, Money::nearest(side.expected), Money::ZERO)
    }
}
