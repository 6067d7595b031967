//! Whether a move was a mistake, and what it cost.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Advice, Book, Chart, Indices, Profile, Reason, System};
use crate::game::{DeckView, Move};
use crate::odds::{MoveOdds, Odds, Position, Precision};

/// Values closer than this differ only by rounding.
pub(super) const ROUNDING: f64 = 1e-12;

/// What the player wants to be held to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standard {
    /// The chart.
    #[default]
    Basic,
    /// The best move for the very cards left.
    Perfect,
    /// A counter's own chart, index plays and ramp.
    Counting(Rc<Profile>),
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
    /// If the count decides the move or the insurance and it went against the count, what it gave up. It is
    /// nothing where the very cards left forgave it.
    pub off_count: Option<f64>,
}

impl Standard {
    /// The profile that it judges by.
    pub fn profile(&self) -> Option<&Rc<Profile>> {
        match self {
            Self::Counting(profile) => Some(profile),
            Self::Basic | Self::Perfect => None,
        }
    }

    /// The system whose index plays must be derived before it can judge.
    pub fn needs_indices(&self) -> Option<System> {
        self.profile()?.needs_indices()
    }

    /// What it has a player know at a table, given its chart and the index plays `derived` for it.
    pub fn book<'a>(&self, basic: &'a Chart, derived: &Indices, deck: &DeckView) -> Book<'a> {
        let (Some(profile), rules) = (self.profile(), basic.rules()) else { return basic.into() };
        Book {
            chart: profile.chart_at(basic),
            counting: Some((profile.indices_at(rules, derived), profile.read(rules, deck))),
        }
    }

    /// Judges a move, or gives `None` if it is not legal or `odds` are not the position's.
    pub fn judge(
        &self,
        book: &Book<'_>,
        position: &Position,
        odds: &Odds,
        played: Move,
    ) -> Option<Judgement> {
        let advice = Advice::new(book, position, odds)?;
        let (played, best) = (odds.of(played)?, odds.of(advice.cards)?);
        let shortfall = loss(odds.of(advice.by(self))?, played);
        let is_by_count =
            self.profile().is_some() && (position.is_insurance() || book.turns_on_count(position));
        let mistake = (shortfall > 0.0).then(|| Mistake {
            taught: advice.by(self),
            precision: best.precision.max(played.precision),
            reason: Reason::new(odds, best, played),
        });
        Some(Judgement {
            advice,
            given_up: loss(best, played),
            mistake,
            off_count: (is_by_count && played.choice != advice.book).then_some(shortfall),
        })
    }
}

/// How much less `played` is worth than `better`; zero if it is as good.
pub(super) fn loss(better: &MoveOdds, played: &MoveOdds) -> f64 {
    let gap = better.value - played.value;
    if gap > ROUNDING { gap } else { 0.0 }
}
