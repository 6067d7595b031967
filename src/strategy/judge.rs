//! Whether a move was a mistake, and what it cost.

use serde::{Deserialize, Serialize};

use super::{Chart, Indices, Reason, System};
use crate::game::Move;
use crate::odds::{Decision, MoveOdds, Odds, Policy, Position, Precision};

/// Values closer than this differ only by rounding.
pub(super) const ROUNDING: f64 = 1e-12;

/// What the player wants to be held to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Standard {
    /// The chart.
    #[default]
    Basic,
    /// The best move for the very cards left.
    Perfect,
    /// The chart, with this system's index plays.
    Counting(System),
}

/// What a player has by heart: a chart, and perhaps index plays.
#[derive(Clone, Copy, Debug)]
pub struct Book<'a> {
    /// Basic strategy.
    pub chart: &'a Chart,
    /// A counting system, with its indices.
    pub counting: Option<(System, &'a Indices)>,
}

impl<'a> From<&'a Chart> for Book<'a> {
    fn from(chart: &'a Chart) -> Self {
        Self { chart, counting: None }
    }
}

impl Book<'_> {
    /// Its move in a position.
    fn choose(&self, position: &Position) -> Move {
        let decision = Decision::new(&position.hand, position.up);
        match self
            .counting
            .and_then(|(system, indices)| Some((system.true_count(&position.unseen)?, indices)))
        {
            Some((count, indices)) => indices.choose(self.chart, decision, position.moves, count),
            None => self.chart.choose(decision, position.moves),
        }
    }
}

/// What the chart and the cards each say to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    /// The chart's move.
    pub chart: Move,
    /// The best move for the cards left; the chart's, if that is as good as any.
    pub cards: Move,
}

impl Advice {
    /// The advice in a position, or `None` if `odds` are not that position's.
    pub fn new(book: Book<'_>, position: &Position, odds: &Odds) -> Option<Self> {
        let by_chart = odds.of(book.choose(position))?;
        let best = odds.best().filter(|best| loss(best, by_chart) > 0.0).unwrap_or(by_chart);
        Some(Self { chart: by_chart.choice, cards: best.choice })
    }

    /// The move that a standard asks for.
    pub fn by(self, standard: Standard) -> Move {
        match standard {
            Standard::Basic | Standard::Counting(_) => self.chart,
            Standard::Perfect => self.cards,
        }
    }

    /// Whether the cards left favour another move than the chart's.
    pub fn disagrees(self) -> bool {
        self.chart != self.cards
    }
}

/// A move that departs from the standard, and is also worse for the cards left.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// The move that the standard asks for.
    pub better: Move,
    /// How much more that move is worth, for each unit of the hand's stake.
    pub cost: f64,
    /// How far the cost can be trusted.
    pub precision: Precision,
    /// Why it is better.
    pub reason: Reason,
}

/// The verdict on one move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    /// What the chart and the cards said.
    pub advice: Advice,
    /// What the move gave up against the best for the cards left, mistake or not, for each unit staked.
    pub given_up: f64,
    /// The mistake, if it was one.
    pub mistake: Option<Mistake>,
}

impl Standard {
    /// Its name in a link: `basic`, `perfect` or a system's.
    pub fn key(self) -> &'static str {
        match self {
            Self::Basic => "basic",
            Self::Perfect => "perfect",
            Self::Counting(system) => system.key(),
        }
    }

    /// Reads its name in a link.
    pub fn from_key(key: &str) -> Option<Self> {
        [Self::Basic, Self::Perfect]
            .into_iter()
            .find(|plain| plain.key() == key)
            .or_else(|| key.parse().ok().map(Self::Counting))
    }

    /// The system whose indices it judges by.
    pub fn system(self) -> Option<System> {
        match self {
            Self::Counting(system) => Some(system),
            Self::Basic | Self::Perfect => None,
        }
    }

    /// Judges a move, or gives `None` if it is not legal or `odds` are not the position's.
    pub fn judge(self, book: Book<'_>, position: &Position, odds: &Odds, played: Move) -> Option<Judgement> {
        let advice = Advice::new(book, position, odds)?;
        let (played, better) = (odds.of(played)?, odds.of(advice.by(self))?);
        let cost = loss(better, played);
        let mistake = (cost > 0.0).then(|| Mistake {
            better: better.choice,
            cost,
            precision: better.precision.max(played.precision),
            reason: Reason::new(odds, better, played),
        });
        Some(Judgement { advice, given_up: loss(odds.best()?, played), mistake })
    }
}

/// How much less `played` is worth than `better`; zero if it is as good.
fn loss(better: &MoveOdds, played: &MoveOdds) -> f64 {
    let gap = better.value - played.value;
    if gap > ROUNDING { gap } else { 0.0 }
}
