//! Whether a move was a mistake, and what it cost.

use serde::{Deserialize, Serialize};

use super::{Advice, Book, Reason, System};
use crate::game::Move;
use crate::odds::{MoveOdds, Odds, Position, Precision};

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

/// A move that departs from the standard, and is also worse for the cards left than the standard's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    /// The move that the standard asks for.
    pub taught: Move,
    /// How far its cost, [`Judgement::given_up`], can be trusted.
    pub precision: Precision,
    /// Why [`Advice::cards`], the best move for the cards left, is better than the move made.
    pub reason: Reason,
}

/// The verdict on one move.
#[derive(Clone, Copy, Debug, PartialEq)]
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
        let (played, best) = (odds.of(played)?, odds.of(advice.cards)?);
        let mistake = (loss(odds.of(advice.by(self))?, played) > 0.0).then(|| Mistake {
            taught: advice.by(self),
            precision: best.precision.max(played.precision),
            reason: Reason::new(odds, best, played),
        });
        Some(Judgement { advice, given_up: loss(best, played), mistake })
    }
}

/// How much less `played` is worth than `better`; zero if it is as good.
pub(super) fn loss(better: &MoveOdds, played: &MoveOdds) -> f64 {
    let gap = better.value - played.value;
    if gap > ROUNDING { gap } else { 0.0 }
}
