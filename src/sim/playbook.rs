//! A way to play as a table: small enough to send with every chunk, and quick to look up.

use serde::{Deserialize, Serialize};

use super::PlayStyle;
use super::setup::{COUNTS, LEVELS};
use crate::cards::{Total, Value};
use crate::game::{Move, Moves, Rules};
use crate::odds::{Case, Decision};
use crate::strategy::{Chart, Indices, QUESTIONS, Row};

/// A set of true counts, a bit for each of [`COUNTS`] from the lowest. The highest fills the bits above,
/// so that "always" is −1 and, like "never", is sent as one byte.
type When = i32;

/// The true counts at which a way to play makes each move, if it may.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Playbook {
    /// For each case, and each of its cells by slot: when each of [`QUESTIONS`] is answered yes.
    cases: Vec<(Case, Vec<[When; QUESTIONS.len()]>)>,
    /// When insurance is taken.
    insurance: When,
    /// How the other players play, if there are any.
    pub(super) others: Option<Box<Self>>,
}

impl Playbook {
    /// Works out a way to play at a table. Only [`PlayStyle::Indices`] reads the indices, which must be Hi-Lo's.
    ///
    /// This derives the table's chart, so it belongs in a worker.
    pub fn new(rules: &Rules, play: PlayStyle, indices: &Indices) -> Self {
        let chart = Chart::basic(rules);
        let others =
            (rules.others() > 0).then(|| Box::new(Self::of_chart(&chart, PlayStyle::Basic, indices)));
        Self { others, ..Self::of_chart(&chart, play, indices) }
    }

    /// Works out one player's way to play.
    fn of_chart(chart: &Chart, play: PlayStyle, indices: &Indices) -> Self {
        let (rules, no_indices) = (chart.rules(), Indices::default());
        let choose = |decision: Decision, legal: Moves, true_count| match play {
            PlayStyle::Indices => indices.choose(chart, decision, legal, true_count),
            PlayStyle::CopyDealer if rules.dealer_draws(decision.total) => Move::Hit,
            PlayStyle::CopyDealer => Move::Stand,
            PlayStyle::NeverBust if decision.total.hard() > 11 => chart.first_legal(decision, |choice| {
                legal.contains(choice) && !matches!(choice, Move::Hit | Move::Double)
            }),
            PlayStyle::Basic | PlayStyle::NeverBust => no_indices.choose(chart, decision, legal, true_count),
        };
        // When the first of these moves is made, with only the rest and `last` open besides.
        let when = |decision, open: &[Move], last| {
            let legal = open.iter().copied().chain([last]).collect();
            let bit = |true_count| When::from(choose(decision, legal, true_count) == open[0]);
            COUNTS.rev().fold(-bit(*COUNTS.end()), |when, true_count| when << 1 | bit(true_count))
        };
        let cells_of = |case| {
            let mut cells = vec![[0; QUESTIONS.len()]; Row::SLOTS];
            for decision in decisions(case) {
                for (asked, answer) in cells[Row::of(decision).slot(decision.up)].iter_mut().enumerate() {
                    *answer = when(decision, &QUESTIONS[asked..], Move::Hit);
                }
            }
            (case, cells)
        };
        let against_an_ace = Decision { total: Total::ZERO, pair: None, up: Value::Ace, case: Case::Usual };
        let insurance = when(against_an_ace, &[Move::Insure], Move::Decline);
        Self { cases: Case::all(rules).into_iter().map(cells_of).collect(), insurance, others: None }
    }
}

/// The moves wanted, by the level of the count, the up card and the [`key`] of the hand.
type Wanted = [[[Moves; Total::STATES]; Value::ALL.len()]; LEVELS];

/// A [`Playbook`] unpacked, so that a decision takes one read.
pub(super) struct MoveTable {
    /// The moves for the usual hands.
    usual: Box<Wanted>,
    /// Those for each other case.
    cases: Vec<(Case, Box<Wanted>)>,
    /// When insurance is taken.
    insurance: When,
}

impl MoveTable {
    /// Unpacks a playbook.
    #[expect(clippy::large_stack_arrays, reason = "it is 27 KB, and is made once for each chunk")]
    pub fn new(playbook: &Playbook) -> Self {
        let unpack = |case| {
            let cells =
                playbook.cases.iter().find(|(known, _)| *known == case).map_or(&[][..], |(_, cells)| cells);
            let mut wanted = Box::new([[[Moves::default(); Total::STATES]; Value::ALL.len()]; LEVELS]);
            for decision in decisions(case) {
                let cell = cells.get(Row::of(decision).slot(decision.up)).copied().unwrap_or_default();
                for (level, wanted) in wanted.iter_mut().enumerate() {
                    let answers = QUESTIONS.into_iter().zip(cell);
                    wanted[decision.up.index()][key(decision)] =
                        answers.filter_map(|(choice, when)| holds(when, level).then_some(choice)).collect();
                }
            }
            wanted
        };
        let cases = playbook.cases.iter().skip(1).map(|&(case, _)| (case, unpack(case))).collect();
        Self { usual: unpack(Case::Usual), cases, insurance: playbook.insurance }
    }

    /// The moves wanted for a hand. It makes the first of [`QUESTIONS`] that is wanted and legal, or hits.
    #[inline]
    pub fn wanted(&self, decision: Decision, level: usize) -> Moves {
        let special = || self.cases.iter().find(|(case, _)| *case == decision.case).map(|(_, wanted)| wanted);
        let wanted = if decision.case == Case::Usual { None } else { special() };
        wanted.unwrap_or(&self.usual)[level][decision.up.index()][key(decision)]
    }

    /// Whether insurance is wanted.
    pub fn insures(&self, level: usize) -> bool {
        holds(self.insurance, level)
    }
}

/// Whether a set of true counts holds the one at this place in [`COUNTS`].
fn holds(when: When, level: usize) -> bool {
    when >> level & 1 == 1
}

/// A number below [`Total::STATES`] for each kind of hand. Pairs reuse the numbers of bust totals.
#[inline]
fn key(Decision { total, pair, .. }: Decision) -> usize {
    pair.map_or(total.index(), |pair| 21 + usize::from(pair.points()))
}

/// Every decision of one case that a chart tells apart.
fn decisions(case: Case) -> Vec<Decision> {
    let mut decisions = Vec::new();
    for up in Value::ALL {
        for total in Total::all().filter(|total| !total.is_bust()) {
            decisions.push(Decision { total, pair: None, up, case });
        }
        for pair in Value::ALL {
            decisions.push(Decision { total: Total::ZERO + pair + pair, pair: Some(pair), up, case });
        }
    }
    decisions
}
