//! Basic strategy by total.

use serde::{Deserialize, Serialize};

use super::{CellPlay, Row};
use crate::cards::Value;
use crate::game::{Move, Moves, Round, Rules};
use crate::odds::{Case, Decision, MoveValues, Policy};

/// The moves that play a hand, best first.
pub(super) type Ranking = [Move; 5];

/// What to do with every hand against every up card. [`Analysis`](super::Analysis) derives one.
///
/// Each cell ranks all the moves, so there is a right one whichever are legal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    /// The rules that it is for.
    pub(super) rules: Rules,
    /// The cells of each of the table's cases, in the order of [`Case::all`].
    pub(super) layers: Vec<Layer>,
    /// What insurance adds to a hand's value, seeing no card but the ace.
    pub(super) insurance: f64,
}

/// The cells of one case, by slot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Layer {
    /// The case.
    pub case: Case,
    /// The ranking of each cell, apart from the values so that it stays in the cache.
    pub rankings: Vec<Ranking>,
    /// The values behind each ranking.
    pub values: Vec<MoveValues>,
    /// About how often each cell arises, among the hands of this case that were averaged.
    pub chances: Vec<f64>,
}

/// One square of a chart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    /// The move, if every one that such a hand can have is open.
    pub best: Move,
    /// The move instead, where that one is a double or surrender and is not allowed.
    pub otherwise: Option<Move>,
    /// The value of each move, averaged over the cell's hands. Empty if the deck deals none.
    pub values: MoveValues,
    /// The chance of those hands.
    pub chance: f64,
}

impl Cell {
    /// What it says to do.
    pub fn play(&self) -> CellPlay {
        CellPlay { best: self.best, otherwise: self.otherwise }
    }

    /// The cell as charts print it.
    pub fn code(&self) -> String {
        self.play().code()
    }
}

impl Chart {
    /// The usual cell for a row and an up card.
    pub fn cell(&self, row: Row, up: Value) -> Cell {
        self.cell_of(Case::Usual, row, up)
    }

    /// The cell for a case, a row and an up card.
    pub fn cell_of(&self, case: Case, row: Row, up: Value) -> Cell {
        let (layer, slot) = (self.layer(case), row.slot(up));
        let ranking = layer.rankings[slot];
        let is_plain = |choice: &Move| !matches!(choice, Move::Double | Move::Surrender);
        let otherwise = ranking.into_iter().find(is_plain).filter(|&plain| plain != ranking[0]);
        Cell { best: ranking[0], otherwise, values: layer.values[slot], chance: layer.chances[slot] }
    }

    /// The cells of a case. One that the table does not have is played as usual.
    #[inline]
    fn layer(&self, case: Case) -> &Layer {
        self.layers.iter().find(|layer| layer.case == case).unwrap_or(&self.layers[0])
    }

    /// Whether a case's hands in a cell are played otherwise than the usual cell would have them played.
    pub fn is_exception(&self, case: Case, row: Row, up: Value) -> bool {
        self.differs(case, Case::Usual, row, up)
    }

    /// Whether a cell's hands are played otherwise than another case's cell would have them played.
    pub fn differs(&self, case: Case, other: Case, row: Row, up: Value) -> bool {
        let cell = self.cell_of(case, row, up);
        let mut ranking = self.layer(other).rankings[row.slot(up)].into_iter();
        ranking.find(|&choice| cell.values[choice].is_some()).is_some_and(|choice| choice != cell.best)
    }

    /// Its cases, the usual one first.
    pub fn cases(&self) -> impl Iterator<Item = Case> {
        self.layers.iter().map(|layer| layer.case)
    }

    /// Every row that a player must learn, with its case: the usual ones, and then the special.
    pub fn rows(&self) -> Vec<(Case, Row)> {
        Row::in_chart(&self.rules).map(|row| (Case::Usual, row)).chain(self.special_rows()).collect()
    }

    /// The rows of unusual cases that a player must learn besides the usual ones.
    ///
    /// Those are the rows that differ from the simpler case's, and the totals on which a double is rescued.
    fn special_rows(&self) -> Vec<(Case, Row)> {
        let is_special = |case: Case, row, up| match case {
            Case::Doubled => matches!(row, Row::Hard(12..=17)),
            _ => self.differs(case, case.simpler(), row, up),
        };
        let rows = || Row::all().flat_map(|row| self.cases().map(move |case| (case, row)));
        rows().filter(|&(case, row)| Value::ALL.into_iter().any(|up| is_special(case, row, up))).collect()
    }

    /// The case of a decision, if a player must heed it: that is, if its row has any exception.
    pub fn telling_case(&self, decision: Decision) -> Case {
        let (case, row) = (decision.case, self.row(decision));
        let tells =
            case == Case::Doubled || Value::ALL.into_iter().any(|up| self.is_exception(case, row, up));
        if tells { case } else { Case::Usual }
    }

    /// Whether index plays, which are found for the usual hands, hold for a decision.
    pub fn heeds_indices(&self, decision: Decision) -> bool {
        decision.case.has_indices(&self.rules)
            && !self.is_exception(decision.case, self.row(decision), decision.up)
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
        Some(self.first_legal(
            Decision::at_table(&self.rules, &round.hands()[turn.hand], round.up_card()),
            is_legal,
        ))
    }

    /// The best way to play a hand that `is_legal` passes. Standing is always legal.
    #[inline]
    pub fn first_legal(&self, decision: Decision, is_legal: impl Fn(Move) -> bool) -> Move {
        let ranking = &self.layer(decision.case).rankings[self.row(decision).slot(decision.up)];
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
