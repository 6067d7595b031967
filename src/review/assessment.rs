//! What the odds say of one round.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Lapses;
use crate::cards::Value;
use crate::game::{Money, Move, SideBet};
use crate::odds::Case;
use crate::strategy::Row;

/// A round's worth. Amounts are in cents, unrounded.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    /// The spots' bets times the deck's value under best play.
    pub expected: f64,
    /// What moves that were no mistake gave up against best play, as a loss. In a thin deck, following the
    /// chart can give up more than the stake.
    pub forgone: f64,
    /// The variance of the net win that is usual for such bets.
    pub variance: f64,
    /// Each mistake.
    pub slips: Vec<Slip>,
    /// What happened against what was to be expected, for each [`Check`].
    pub checks: [Expectation; Check::VARIANTS.len()],
    /// Each side bet. None of the figures above includes them.
    pub sides: Vec<SideSums>,
    /// A counter's errors, if the player was held to their count. Those of moves may be among the mistakes too.
    pub lapses: Option<Lapses>,
}

/// What one or more side bets of one kind came to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SideSums {
    /// The kind.
    pub bet: SideBet,
    /// How many were placed.
    pub times: u32,
    /// Their stakes.
    pub staked: Money,
    /// Their net win.
    pub net: Money,
    /// What they were worth before the deal, in cents.
    pub expected: f64,
    /// The variance of their net win.
    pub variance: f64,
}

impl SideSums {
    /// Adds more of the same kind.
    pub(super) fn add(&mut self, more: &Self) {
        self.times = self.times.saturating_add(more.times);
        self.staked += more.staked;
        self.net += more.net;
        self.expected += more.expected;
        self.variance += more.variance;
    }
}

impl Assessment {
    /// What the mistakes gave up, as a loss.
    pub fn mistakes(&self) -> f64 {
        -self.slips.iter().map(|slip| slip.cost).sum::<f64>()
    }
}

/// A move that the coach would correct.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slip {
    /// The hand; `None` if the question was insurance.
    pub row: Option<Row>,
    /// Its case, if that bears on its row.
    pub case: Case,
    /// The dealer's up card.
    pub up: Value,
    /// The move made.
    pub played: Move,
    /// What it gave up against the best move, in cents.
    pub cost: f64,
}

/// Something whose count would show a crooked deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Check {
    /// Hands won, of those that the dealer played against.
    Wins,
    /// Hands pushed, of the same.
    Pushes,
    /// The player's blackjacks.
    Blackjacks,
    /// Hits that bust the player.
    Busts,
    /// The dealer's busts.
    DealerBusts,
}

/// How often something happened, and how often the cards left said that it would.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Expectation {
    /// The count.
    pub seen: u32,
    /// Its mean.
    pub mean: f64,
    /// Its variance.
    pub variance: f64,
}

impl Expectation {
    /// One trial with this chance.
    pub fn trial(chance: f64, happened: bool) -> Self {
        Self { seen: happened.into(), mean: chance, variance: chance * (1.0 - chance) }
    }

    /// Adds further trials.
    pub fn add(&mut self, more: Self) {
        self.seen = self.seen.saturating_add(more.seen);
        self.mean += more.mean;
        self.variance += more.variance;
    }

    /// The whole numbers between which a fair count falls at least 19 times in 20.
    pub fn range(&self) -> (f64, f64) {
        let spread = 2.0 * self.variance.max(0.0).sqrt();
        ((self.mean - spread).floor().max(0.0), (self.mean + spread).ceil())
    }
}
