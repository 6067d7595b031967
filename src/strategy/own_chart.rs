//! A player's changes to a chart.

use serde::{Deserialize, Serialize};

use super::{Chart, Row};
use crate::cards::Value;
use crate::game::{Move, Rules};
use crate::odds::{self, Case};

/// What a cell of a chart says to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CellPlay {
    /// The move, if every one that such a hand can have is open.
    pub best: Move,
    /// The move instead, where that one is a double or surrender and is not allowed.
    pub otherwise: Option<Move>,
}

/// A cell that is played otherwise than the table's chart has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CellEdit {
    /// The hands.
    pub row: Row,
    /// The dealer's up card.
    pub up: Value,
    /// What is done.
    pub play: CellPlay,
}

impl CellPlay {
    /// Every play that a row can have.
    pub fn all(row: Row) -> impl Iterator<Item = Self> {
        let plain = [Move::Hit, Move::Stand, Move::Split].into_iter();
        let plain = plain.filter(move |&choice| choice != Move::Split || matches!(row, Row::Pair(_)));
        [None, Some(Move::Double), Some(Move::Surrender)].into_iter().flat_map(move |first| {
            plain
                .clone()
                .map(move |plain| Self { best: first.unwrap_or(plain), otherwise: first.and(Some(plain)) })
        })
    }

    /// The play of a row that has this code, in any letter case.
    pub fn from_code(row: Row, code: &str) -> Option<Self> {
        Self::all(row).find(|play| play.code().eq_ignore_ascii_case(code))
    }

    /// The play as charts print it: `H`, `S` or `P`, and `Dh`, `Ds`, `Rh`, `Rs` or `Rp` with a fallback.
    pub fn code(self) -> String {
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
    /// The chart with some cells changed. A move that the table lacks is passed over, and the hands that are
    /// exceptions to a cell stay so.
    pub fn edited(&self, edits: &[CellEdit]) -> Self {
        let mut chart = self.clone();
        for &CellEdit { row, up, play } in edits {
            let follows = |case| case != Case::Doubled && !self.is_exception(case, row, up);
            for layer in chart.layers.iter_mut().filter(|layer| follows(layer.case)) {
                let ranking = &mut layer.rankings[row.slot(up)];
                for choice in
                    play.otherwise.into_iter().chain([play.best]).filter(|&it| self.rules.ever_allows(it))
                {
                    let place =
                        ranking.iter().position(|&ranked| ranked == choice).unwrap_or(ranking.len() - 1);
                    ranking[..=place].rotate_right(1);
                    ranking[0] = choice;
                }
            }
        }
        chart
    }

    /// What some changes to a table's chart cost in a round from a fresh deck, for each unit bet. This belongs in a
    /// worker.
    pub fn cost_of(rules: &Rules, edits: &[CellEdit]) -> Option<f64> {
        let basic = Self::basic(rules);
        let value =
            |chart: &Self| Some(odds::round_value_under(rules, &rules.pack().counts(), chart).ok()?.total());
        Some(value(&basic)? - value(&basic.edited(edits))?)
    }
}
