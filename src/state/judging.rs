//! Advising on a move and judging it from the worker's answers, at the table and in a replay.

use super::Answers;
use crate::cards::Supply;
use crate::game::{Bets, DeckView, Money, Move, Rules, SideBet};
use crate::odds::Position;
use crate::strategy::{Advice, Book, Standard};
use crate::words::{self, MoveFigure, Remark, SideEdge};

/// What the coach shows for a decision.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// The value of each move.
    pub values: Vec<MoveFigure>,
    /// The move to make and why, once the chart is known too.
    pub advice: Option<(Move, Remark)>,
}

/// The hint for a decision, once the worker has its odds.
pub(super) fn hint(
    position: &Position,
    deck: &DeckView,
    answers: &Answers,
    standard: &Standard,
) -> Option<Hint> {
    let odds = answers.odds(position)?;
    let advice = answers.book(&position.rules, standard, deck).and_then(|book| {
        let advice = Advice::new(&book, position, odds)?;
        Some((advice.by(standard), words::advice(advice, standard, position, odds)?))
    });
    Some(Hint { values: odds.moves.iter().map(MoveFigure::from).collect(), advice })
}

/// A move that the player has made, with what they could see at the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MadeMove {
    /// The decision.
    pub position: Position,
    /// The deck, for its count.
    pub deck: DeckView,
    /// The move.
    pub choice: Move,
    /// The hand's stake before it.
    pub stake: Money,
}

impl MadeMove {
    /// Its correction, if it was a mistake and the worker has answered.
    pub fn correction(&self, answers: &Answers, standard: &Standard) -> Option<Remark> {
        let Self { position, deck, choice, stake } = *self;
        let (book, odds) = (answers.book(&position.rules, standard, &deck)?, answers.odds(&position)?);
        words::correction(&standard.judge(&book, &position, odds, choice)?, stake)
    }
}

/// Bets that the player has made, with what they had to go by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MadeBet {
    /// The deck before the deal.
    pub deck: DeckView,
    /// The bankroll before the bets.
    pub bankroll: Money,
    /// The bets.
    pub bets: Bets,
}

impl MadeBet {
    /// Its correction, if the player is held to a ramp and it was off that.
    pub fn correction(&self, rules: &Rules, standard: &Standard) -> Option<Remark> {
        words::off_ramp(
            &standard.profile()?.bet_at(rules, &self.deck, self.bankroll, &self.bets)?,
            &self.bets,
        )
    }
}

impl Answers {
    /// A side bet's edge for some cards or a fresh deck, once the worker has answered.
    pub fn side_edge(&self, rules: &Rules, bet: SideBet, deck: Option<Supply>) -> Option<SideEdge> {
        Some(SideEdge::of(self.side_odds(rules, bet, deck)?.value(&rules.pays)))
    }

    /// The chart and the index plays that a standard goes by, once the worker has derived them.
    fn book(&self, rules: &Rules, standard: &Standard, deck: &DeckView) -> Option<Book<'_>> {
        Some(standard.book(self.chart(rules)?, self.derived(rules, standard.needs_indices())?, deck))
    }
}
