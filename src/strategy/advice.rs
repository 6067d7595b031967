//! What the chart, an index and the cards each say to do.

use std::borrow::Cow;

use super::judge::loss;
use super::{Chart, Index, Indices, QUESTIONS, Reading, Row, Standard};
use crate::cards::Value;
use crate::game::{Move, Moves};
use crate::odds::{Case, Decision, Odds, Policy, Position};

/// What a player has by heart: a chart, and perhaps index plays.
#[derive(Clone, Debug)]
pub struct Book<'a> {
    /// Basic strategy, with any changes of the player's own.
    pub chart: Cow<'a, Chart>,
    /// A counter's index plays, and the count as it stands.
    pub counting: Option<(Indices, Reading)>,
}

/// Why the book makes its move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ground {
    /// The chart says so.
    Chart {
        /// The hand's row.
        row: Row,
        /// Its case, if that bears on the row.
        case: Case,
        /// The first and the last of the neighbouring up cards against which it says the same.
        ups: [Value; 2],
        /// The moves that it would prefer against some of those, if this hand could make them.
        barred: Moves,
    },
    /// The chart says so of insurance.
    Insurance,
    /// This index overrules the chart at this count.
    Index(Index, Reading),
}

/// What the book and the cards each say to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    /// The book's move.
    pub book: Move,
    /// Where in the book it comes from.
    pub ground: Ground,
    /// The best move for the cards left; the book's, if that is as good as any.
    pub cards: Move,
}

impl<'a> From<&'a Chart> for Book<'a> {
    fn from(chart: &'a Chart) -> Self {
        Self { chart: Cow::Borrowed(chart), counting: None }
    }
}

impl Book<'_> {
    /// A position as a player looks it up. A pair that should be split, and cannot be, goes by its total.
    pub fn decision(&self, position: &Position) -> Decision {
        let decision = position.decision();
        let is_open = |choice| choice == Move::Split || position.moves.contains(choice);
        let is_stuck =
            !position.moves.contains(Move::Split) && self.chart.first_legal(decision, is_open) == Move::Split;
        if is_stuck { decision.unpaired() } else { decision }
    }

    /// Its move in a position, and where that comes from.
    fn choose(&self, position: &Position) -> (Move, Ground) {
        let decision = self.decision(position);
        let by_chart = |up| self.chart.choose(Decision { up, ..decision }, position.moves);
        let (usual, row) = (by_chart(position.up), self.chart.row(decision));
        if let Some(by_index) = self.overrule(position, decision, usual) {
            return by_index;
        }
        let mut runs = Value::IN_CHARTS.split(|&up| by_chart(up) != usual);
        let Some(run) = runs.find(|run| run.contains(&position.up) && !position.is_insurance()) else {
            return (usual, Ground::Insurance);
        };
        let case = self.chart.telling_case(decision);
        let barred = run
            .iter()
            .map(|&up| self.chart.cell_of(case, row, up).best)
            .filter(|&best| best != usual)
            .collect();
        // Where longer hands are played otherwise, the rule for two cards says that it is for two.
        let is_for_two = decision.case == Case::Usual
            && run.iter().any(|&up| self.chart.is_exception(Case::Cards(3), row, up));
        let case = if is_for_two { Case::Cards(2) } else { case };
        (usual, Ground::Chart { row, case, ups: [run[0], run[run.len() - 1]], barred })
    }

    /// The move that an index makes in place of the chart's `usual` one, if any does.
    fn overrule(&self, position: &Position, decision: Decision, usual: Move) -> Option<(Move, Ground)> {
        let (indices, reading) = self.counting.as_ref()?;
        let count = reading.count();
        let choice =
            Some(indices.choose(&self.chart, decision, position.moves, count)).filter(|&it| it != usual)?;
        let row = (!position.is_insurance()).then(|| self.chart.row(decision));
        // The index that matters is for whichever of the two moves comes first among the questions.
        let question =
            QUESTIONS.into_iter().find(|asked| [choice, usual].contains(asked)).unwrap_or(Move::Insure);
        let index = indices.deciding(row, position.up, question, count)?;
        Some((choice, Ground::Index(*index, *reading)))
    }

    /// Whether it would play a hand otherwise at another count.
    pub fn turns_on_count(&self, position: &Position) -> bool {
        let (decision, (taught, _)) = (self.decision(position), self.choose(position));
        let mut plays = self.counting.iter().flat_map(move |(indices, _)| {
            let counts = indices
                .of(Some(self.chart.row(decision)), position.up)
                .flat_map(|it| [it.index - 1, it.index]);
            counts.map(move |count| indices.choose(&self.chart, decision, position.moves, count))
        });
        plays.any(|choice| choice != taught)
    }
}

impl Advice {
    /// The advice in a position, or `None` if `odds` are not that position's.
    pub fn new(book: &Book<'_>, position: &Position, odds: &Odds) -> Option<Self> {
        let (choice, ground) = book.choose(position);
        let by_book = odds.of(choice)?;
        let best = odds.best().filter(|best| loss(best, by_book) > 0.0).unwrap_or(by_book);
        Some(Self { book: choice, ground, cards: best.choice })
    }

    /// The move that a standard asks for.
    pub fn by(self, standard: &Standard) -> Move {
        match standard {
            Standard::Basic | Standard::Counting(_) => self.book,
            Standard::Perfect => self.cards,
        }
    }

    /// Whether the cards left favour another move than the book's.
    pub fn disagrees(self) -> bool {
        self.book != self.cards
    }
}
