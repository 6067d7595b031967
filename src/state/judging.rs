//! Advising on a move and judging it from the worker's answers, at the table and in a replay.

use super::Answers;
use crate::cards::Supply;
use crate::game::{Money, Move, Rules, SideBet};
use crate::odds::Position;
use crate::strategy::{Advice, Book, Standard};
use crate::words::{self, MoveFigure, Remark, SideEdge};

/// What the coach shows for a decision.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The value of each move.
    pub values: Vec<MoveFigure>,
    /// The move to make and why, once the chart is known too.
    pub advice: Option<(Move, Remark)>,
}

/// The hint for a decision, once the worker has its odds.
pub(super) fn hint(position: &Position, answers: &Answers, standard: Standard) -> Option<Hint> {
    let odds = answers.odds(position)?;
    let advice = answers.book(&position.rules, standard).and_then(|book| {
        let advice = Advice::new(book, position, odds)?;
        Some((advice.by(standard), words::advice(advice, standard, position, odds)?))
    });
    Some(Hint { values: odds.moves.iter().map(MoveFigure::from).collect(), advice })
}

/// A move that the player has made, with what they could see at the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MadeMove {
    /// The decision.
    pub position: Position,
    /// The move.
    pub choice: Move,
    /// The hand's stake before it.
    pub stake: Money,
}

impl MadeMove {
    /// Its correction, if it was a mistake and the worker has answered.
    pub fn correction(&self, answers: &Answers, standard: Standard) -> Option<Remark> {
        let Self { position, choice, stake } = *self;
        let (book, odds) = (answers.book(&position.rules, standard)?, answers.odds(&position)?);
        words::correction(&standard.judge(book, &position, odds, choice)?, stake)
    }
}

impl Answers {
    /// A side bet's edge for some cards or a fresh deck, once the worker has answered.
    pub fn side_edge(&self, rules: &Rules, bet: SideBet, deck: Option<Supply>) -> Option<SideEdge> {
        Some(SideEdge::of(self.side_odds(rules, bet, deck)?.value(&rules.pays)))
    }

    /// The chart and the index plays that a standard goes by, once the worker has derived them.
    fn book(&self, rules: &Rules, standard: Standard) -> Option<Book<'_>> {
        let counting = match standard.system() {
            Some(system) => Some((system, self.indices(rules, system)?)),
            None => None,
        };
        Some(Book { chart: self.chart(rules)?, counting })
    }
}
