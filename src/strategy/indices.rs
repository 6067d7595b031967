//! Index plays: the counts at which the chart's moves change.

use serde::{Deserialize, Serialize};

use super::chart::answer_insurance;
use super::{Chart, IndexKey, Row, System};
use crate::cards::Value;
use crate::game::{Move, Moves, Rules};
use crate::odds::Decision;

/// What a counter asks of a hand, in order: whether to make this move, or one of those after it.
/// A hand that makes none of them hits.
pub(crate) const QUESTIONS: [Move; 4] = [Move::Surrender, Move::Split, Move::Double, Move::Stand];

/// One change of play.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Index {
    /// The hands that it is for; `None` for insurance, which is for any hand.
    pub row: Option<Row>,
    /// The dealer's up card.
    pub up: Value,
    /// The count, unrounded, at which the two moves are worth the same.
    pub crossover: f64,
    /// The whole count that a player learns for the crossover.
    pub index: i32,
    /// The move at a count of `index` or more.
    pub at_or_above: Move,
    /// The move at a lower one.
    pub below: Move,
    /// Roughly what knowing it gains a player who bets by the count. It serves only to rank.
    pub usefulness: f64,
}

impl Index {
    /// The move at a count.
    pub fn at(&self, count: i32) -> Move {
        if count >= self.index { self.at_or_above } else { self.below }
    }

    /// The move that it says whether to make: insure, surrender, split, double or stand.
    pub fn question(&self) -> Move {
        let is_either = |&choice: &Move| choice == self.at_or_above || choice == self.below;
        QUESTIONS.into_iter().find(is_either).unwrap_or(Move::Insure)
    }

    /// What it is about.
    pub fn key(&self) -> IndexKey {
        IndexKey { row: self.row, up: self.up, question: self.question() }
    }
}

/// Some index plays, the most useful first. As derived they go by a system's centred true count, and
/// [`Profile::indices_at`](super::Profile::indices_at) gives them by the count that a player keeps.
///
/// ```
/// use game_of_21::game::{Move, Preset};
/// use game_of_21::strategy::{IndexJob, Indices, System};
///
/// let found: Vec<_> = IndexJob::all(&Preset::Vegas.rules(), System::HiLo).map(|job| job.run()).collect();
/// let first = Indices::assemble(&found).all()[0];
/// assert_eq!((first.at_or_above, first.index), (Move::Insure, 3));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Indices(pub(crate) Vec<Index>);

impl Indices {
    /// Joins what each [`IndexJob`](super::IndexJob) found, in any order.
    pub fn assemble<'a>(parts: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut ranked: Vec<Index> = Vec::new();
        for index in parts.into_iter().flat_map(Self::all) {
            let place = ranked.iter().take_while(|other| other.usefulness >= index.usefulness).count();
            ranked.insert(place, *index);
        }
        Self(ranked)
    }

    /// The indices, the most useful first.
    pub fn all(&self) -> &[Index] {
        &self.0
    }

    /// Only those of one cell, or of insurance.
    pub fn only(&self, row: Option<Row>, up: Value) -> Self {
        Self(self.of(row, up).copied().collect())
    }

    /// The indices of one cell of the chart, or of insurance.
    pub fn of(&self, row: Option<Row>, up: Value) -> impl Iterator<Item = &Index> {
        self.0.iter().filter(move |index| index.row == row && index.up == up)
    }

    /// One cell's indices, in the order that their questions are asked, and then from the lowest count up.
    pub fn in_order(&self, row: Option<Row>, up: Value) -> Vec<&Index> {
        let mut ordered = Vec::new();
        for question in [Move::Insure].into_iter().chain(QUESTIONS) {
            let asked = || self.of(row, up).filter(|index| index.question() == question);
            let lower = asked().min_by_key(|index| index.index);
            ordered.extend(lower);
            ordered.extend(asked().find(|&index| Some(index) != lower));
        }
        ordered
    }

    /// The index that answers a question at a count. A move that is right only between two counts has
    /// two, and the nearer one decides.
    pub fn deciding(&self, row: Option<Row>, up: Value, question: Move, count: i32) -> Option<&Index> {
        let asked = self.of(row, up).filter(|index| index.question() == question);
        asked.min_by_key(|index| (2 * (count - index.index) + 1).abs())
    }

    /// One of the `legal` moves: the chart's, unless an index says otherwise at this count.
    pub fn choose(&self, chart: &Chart, decision: Decision, legal: Moves, count: i32) -> Move {
        let says = |row, question| {
            self.deciding(row, decision.up, question, count).map(|index| index.at(count) == question)
        };
        if legal.contains(Move::Decline) {
            return answer_insurance(says(None, Move::Insure) == Some(true), |choice| legal.contains(choice));
        }
        // Indices compare with hitting, so they say nothing to a hand that may not.
        if !legal.contains(Move::Hit) || !chart.heeds_indices(decision) {
            return chart.first_legal(decision, |choice| legal.contains(choice));
        }
        for (asked, question) in QUESTIONS.into_iter().enumerate() {
            let is_open = |choice| legal.contains(choice) && !QUESTIONS[..asked].contains(&choice);
            let by_chart = || chart.first_legal(decision, is_open) == question;
            if legal.contains(question) && says(Some(chart.row(decision)), question).unwrap_or_else(by_chart)
            {
                return question;
            }
        }
        Move::Hit
    }
}

/// The sets of indices derived most lately, each with its rules, its system and the number of its method.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct KeptIndices(pub(crate) Vec<(Rules, System, Indices, u32)>);

impl KeptIndices {
    /// How many sets are kept.
    const MOST: usize = 8;
    /// The method in use. Method 0 gave the same for Hi-Lo, other figures for the rest, and nothing for KO.
    const METHOD: u32 = 1;

    /// The set for some rules and a system, if it is what would be derived today.
    pub fn get(&self, rules: &Rules, system: System) -> Option<&Indices> {
        let (.., indices, method) =
            self.0.iter().find(|kept| kept.0.plays_like(rules) && kept.1 == system)?;
        let has_pairs = || indices.0.iter().any(|index| matches!(index.row, Some(Row::Pair(_))));
        let is_current = *method == Self::METHOD || system == System::HiLo;
        (is_current && (rules.ever_allows(Move::Split) || !has_pairs())).then_some(indices)
    }

    /// Keeps a set, in place of the same one or else of the oldest.
    pub fn add(&mut self, rules: Rules, system: System, indices: Indices) {
        self.0.retain(|kept| !(kept.0.plays_like(&rules) && kept.1 == system));
        self.0.truncate(Self::MOST - 1);
        self.0.insert(0, (rules, system, indices, Self::METHOD));
    }
}
