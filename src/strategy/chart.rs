//! Basic strategy by total.

use serde::{Deserialize, Serialize};

use super::Row;
use crate::cards::Value;
use crate::game::{Move, Moves, Round, Rules};
use crate::odds::{Decision, MoveValues, Policy};

/// The moves that play a hand, best first.
pub(super) type Ranking = [Move; 5];

/// What to do with every hand against every up card. [`Analysis`](super::Analysis) derives one.
///
/// Each cell ranks all the moves, so there is a right one whichever are legal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    /// The rules that it is for.
    pub(super) rules: Rules,
    /// The ranking of each row and up card, apart from the values so that it stays in the cache.
    pub(super) rankings: Vec<Ranking>,
    /// The values behind each ranking.
    pub(super) values: Vec<MoveValues>,
    /// What insurance adds to a hand's value, seeing no card but the ace.
    pub(super) insurance: f64,
}

/// One square of a chart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    /// The move on the first two cards.
    pub best: Move,
    /// The move instead, where that one is a double or surrender and is not allowed.
    pub otherwise: Option<Move>,
    /// The value of each move, averaged over the row's two-card hands. Empty if the deck deals none.
    pub values: MoveValues,
}

impl Cell {
    /// The cell as charts print it: `H`, `S` or `P`, and `Dh`, `Ds`, `Rh`, `Rs` or `Rp` with a fallback.
    pub fn code(&self) -> String {
        let letter = |choice| match choice {
            Move::Hit => 'H',
            Move::Double => 'D',
            Move::Split => 'P',
            Move::Surrender => 'R',
            _ => 'S',
        };
        let fallback = self.otherwise.map(|choice| letter(choice).to_ascii_lowercase());
        std::iter::once(letter(self.best)).chain(fallback).collect()
    }
}

impl Chart {
    /// The cell for a row and an up card.
    pub fn cell(&self, row: Row, up: Value) -> Cell {
        let ranking = self.rankings[row.slot(up)];
        let is_plain = |choice: &Move| !matches!(choice, Move::Double | Move::Surrender);
        let otherwise = ranking.into_iter().find(is_plain).filter(|&plain| plain != ranking[0]);
        Cell { best: ranking[0], otherwise, values: self.values[row.slot(up)] }
    }

    /// The rules that it is for.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The row that a decision falls in.
    pub fn row(&self, decision: Decision) -> Row {
        Row::at(&self.rules, decision)
    }

    /// What insurance adds to a hand's value. The chart takes it only if this is above zero.
    pub fn insurance(&self) -> f64 {
        self.insurance
    }

    /// The move for the decision that a round is waiting for, if any.
    #[inline]
    pub fn play(&self, round: &Round) -> Option<Move> {
        let turn = round.turn()?;
        let is_legal = |choice| round.check(choice).is_ok();
        if turn.insurance {
            return Some(answer_insurance(self.insurance > 0.0, is_legal));
        }
        let cards = &round.hands()[turn.hand].cards;
        Some(self.first_legal(
            Decision { total: cards.total(), pair: cards.pair(), up: round.up_card() },
            is_legal,
        ))
    }

    /// The best way to play a hand that `is_legal` passes. Standing is always legal.
    #[inline]
    pub fn first_legal(&self, decision: Decision, is_legal: impl Fn(Move) -> bool) -> Move {
        let ranking = &self.rankings[self.row(decision).slot(decision.up)];
        ranking
            .iter()
            .copied()
            .find(|&choice| choice == Move::Stand || is_legal(choice))
            .unwrap_or(Move::Stand)
    }
}

/// The move that takes insurance, in whichever form it is offered, or declines it.
pub(crate) fn answer_insurance(wanted: bool, is_legal: impl Fn(Move) -> bool) -> Move {
    let taken = |&choice: &Move| wanted && is_legal(choice);
    [Move::Insure, Move::EvenMoney].into_iter().find(taken).unwrap_or(Move::Decline)
}

impl Policy for Chart {
    fn choose(&self, decision: Decision, legal: Moves) -> Move {
        let is_legal = |choice| legal.contains(choice);
        if is_legal(Move::Decline) {
            answer_insurance(self.insurance > 0.0, is_legal)
        } else {
            self.first_legal(decision, is_legal)
        }
    }
}
