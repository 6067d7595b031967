//! A way to play as a table: small enough to send with every chunk, and quick to look up.

use serde::{Deserialize, Serialize};

use super::counter::counts_of;
use super::{PlayStyle, Setup};
use crate::cards::{Total, Value};
use crate::game::{Move, Moves};
use crate::odds::{Case, Decision};
use crate::strategy::{Chart, Indices, QUESTIONS};

/// How a set-up's hands are played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Playbook {
    /// The counts that are told apart: see [`counts_of`].
    pub(super) counts: Vec<i32>,
    /// The player's moves.
    pub(super) own: MoveList,
    /// The other players', if there are any.
    pub(super) others: Option<MoveList>,
}

/// The moves that one player wants to make, if they may.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct MoveList {
    /// Those of each case, the usual one first.
    cases: Vec<CaseMoves>,
    /// Whether insurance is taken at each level.
    insurance: Vec<bool>,
}

/// The moves wanted for the [`decisions`] of one case.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct CaseMoves {
    /// The case.
    case: Case,
    /// Those for each decision at the lowest level.
    lowest: Vec<Moves>,
    /// Where they change: the decision's place, the level, and the moves from there up.
    changes: Vec<(usize, usize, Moves)>,
}

impl Playbook {
    /// Works out a set-up's way to play, given the index plays that have been `derived` for its system and table.
    ///
    /// This derives the table's chart, so it belongs in a worker.
    pub fn new(setup: &Setup, derived: &Indices) -> Self {
        let (basic, none) = (Chart::basic(&setup.rules), Indices::default());
        let indices =
            (setup.play == PlayStyle::Indices).then(|| setup.profile.indices_at(&setup.rules, derived));
        let indices = indices.as_ref().unwrap_or(&none);
        let counts = counts_of(setup, indices);
        Self {
            own: MoveList::new(&setup.profile.chart_at(&basic), setup.play, indices, &counts),
            others: (setup.rules.others() > 0).then(|| MoveList::new(&basic, PlayStyle::Basic, &none, &[0])),
            counts,
        }
    }
}

impl MoveList {
    /// Works out one player's moves at each of some counts.
    fn new(chart: &Chart, play: PlayStyle, indices: &Indices, counts: &[i32]) -> Self {
        let rules = chart.rules();
        let choose = |indices: &Indices, decision: Decision, legal: Moves, count| match play {
            PlayStyle::CopyDealer if rules.dealer_draws(decision.total) => Move::Hit,
            PlayStyle::CopyDealer => Move::Stand,
            PlayStyle::NeverBust if decision.total.hard() > 11 => chart.first_legal(decision, |choice| {
                legal.contains(choice) && !matches!(choice, Move::Hit | Move::Double)
            }),
            _ => indices.choose(chart, decision, legal, count),
        };
        // A move is wanted if it is made when only it, the later questions and hitting are open.
        let wanted = |indices: &Indices, decision, count| -> Moves {
            let is_made = |asked: usize| {
                let legal = QUESTIONS[asked..].iter().copied().chain([Move::Hit]).collect();
                choose(indices, decision, legal, count) == QUESTIONS[asked]
            };
            (0..QUESTIONS.len()).filter(|&asked| is_made(asked)).map(|asked| QUESTIONS[asked]).collect()
        };
        let of_case = |case| {
            let mut moves = CaseMoves { case, lowest: Vec::new(), changes: Vec::new() };
            for (place, decision) in decisions(case).enumerate() {
                let indices = indices.only(Some(chart.row(decision)), decision.up);
                let mut latest = wanted(&indices, decision, counts[0]);
                moves.lowest.push(latest);
                for (level, &count) in counts.iter().enumerate().filter(|_| !indices.all().is_empty()) {
                    let now = wanted(&indices, decision, count);
                    moves
                        .changes
                        .extend((std::mem::replace(&mut latest, now) != now).then_some((place, level, now)));
                }
            }
            moves
        };
        let against_an_ace = Decision { total: Total::ZERO, pair: None, up: Value::Ace, case: Case::Usual };
        let answers = [Move::Insure, Move::Decline].into_iter().collect();
        Self {
            cases: Case::all(rules).into_iter().map(of_case).collect(),
            insurance: counts
                .iter()
                .map(|&count| choose(indices, against_an_ace, answers, count) == Move::Insure)
                .collect(),
        }
    }
}

/// The moves wanted, by the level of the count, the up card and the [`key`] of the hand.
type Wanted = Vec<[[Moves; Total::STATES]; Value::ALL.len()]>;

/// A [`MoveList`] unpacked, so that a decision takes one read.
pub(super) struct MoveTable {
    /// The moves for the usual hands.
    usual: Wanted,
    /// Those for each other case.
    cases: Vec<(Case, Wanted)>,
    /// Whether insurance is taken at each level.
    insurance: Vec<bool>,
}

impl MoveTable {
    /// Unpacks a list.
    pub fn new(list: &MoveList) -> Self {
        let unpack = |moves: &CaseMoves| {
            let decisions: Vec<_> = decisions(moves.case).collect();
            let mut wanted =
                vec![[[Moves::default(); Total::STATES]; Value::ALL.len()]; list.insurance.len()];
            let lowest = moves.lowest.iter().enumerate().map(|(place, &moves)| (place, 0, moves));
            for (place, from, moves) in lowest.chain(moves.changes.iter().copied()) {
                let Decision { total, pair, up, .. } = decisions[place];
                wanted[from..].iter_mut().for_each(|wanted| wanted[up.index()][key(total, pair)] = moves);
            }
            (moves.case, wanted)
        };
        let mut cases: Vec<_> = list.cases.iter().map(unpack).collect();
        Self { usual: cases.remove(0).1, cases, insurance: list.insurance.clone() }
    }

    /// The moves wanted for a hand, among which [`first_move`] chooses.
    #[inline]
    pub fn wanted(&self, Decision { total, pair, up, case }: Decision, level: usize) -> Moves {
        let special = || self.cases.iter().find(|(known, _)| *known == case).map(|(_, wanted)| wanted);
        let wanted = if case == Case::Usual { None } else { special() };
        wanted.unwrap_or(&self.usual)[level][up.index()][key(total, pair)]
    }

    /// Whether insurance is wanted.
    #[inline]
    pub fn insures(&self, level: usize) -> bool {
        self.insurance[level]
    }
}

/// The first of [`QUESTIONS`] that is wanted and legal, or else a hit.
pub(super) fn first_move(wanted: Moves, is_legal: impl Fn(Move) -> bool) -> Move {
    // A hand that may not hit is asked only because it is an ace that may be split again, or may be rescued.
    let mut moves =
        QUESTIONS.into_iter().filter(|&choice| wanted.contains(choice)).chain([Move::Hit, Move::Split]);
    moves.find(|&choice| is_legal(choice)).unwrap_or(Move::Stand)
}

/// A number below [`Total::STATES`] for each kind of hand. Pairs reuse the numbers of bust totals.
#[inline]
pub(super) fn key(total: Total, pair: Option<Value>) -> usize {
    pair.map_or(total.index(), |pair| 21 + usize::from(pair.points()))
}

/// Every decision of one case that a chart tells apart.
fn decisions(case: Case) -> impl Iterator<Item = Decision> {
    Value::ALL.into_iter().flat_map(move |up| {
        let totals = Total::all().filter(|total| !total.is_bust()).map(|total| (total, None));
        let pairs = Value::ALL.map(|pair| (Total::ZERO + pair + pair, Some(pair)));
        totals.chain(pairs).map(move |(total, pair)| Decision { total, pair, up, case })
    })
}
