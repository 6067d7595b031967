//! The complete analysis of a deck: its chart, and what a round is worth.

use serde::{Deserialize, Serialize};

use super::chart::{Layer, Ranking};
use super::{Chart, Row};
use crate::cards::{Counts, Supply, Value};
use crate::game::{Move, Rules};
use crate::odds::{self, Case, MoveValues, OddsError, Opening, RoundValue};

/// All that the engine says of a deck before the deal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    /// Basic strategy for the deck; for a fresh one, if this one could run dry.
    pub chart: Chart,
    /// The value of a round under best play.
    pub round: RoundValue,
}

impl Analysis {
    /// Analyses a deck. The rest of the table's cards are the discards.
    ///
    /// ```
    /// use game_of_21::cards::Value;
    /// use game_of_21::game::Preset;
    /// use game_of_21::strategy::{Analysis, Row};
    ///
    /// let rules = Preset::Vegas.rules();
    /// let analysis = Analysis::of(&rules, rules.pack().counts())?;
    /// assert_eq!(analysis.chart.cell(Row::Soft(18), Value::Three).code(), "Ds");
    /// assert!((analysis.round.play + 0.005272).abs() < 1e-6);
    /// # Ok::<(), game_of_21::odds::OddsError>(())
    /// ```
    pub fn of(rules: &Rules, deck: impl Into<Supply>) -> Result<Self, OddsError> {
        let (deck, mut layers) = (deck.into(), Layer::for_each_case(rules));
        let has_cases = layers.len() > 1;
        let mut add_later = |hand: &Opening| add_later_hand(rules, &mut layers, hand);
        let visit = has_cases.then_some::<&mut dyn FnMut(&Opening)>(&mut add_later);
        let (openings, round) = odds::openings_and_value(rules, &deck, None, visit)?;
        let chart = openings
            .map_or_else(|| Chart::basic(rules), |openings| derive(rules, layers, &openings, &deck.counts));
        Ok(Self { chart, round })
    }
}

impl Chart {
    /// A table's basic strategy: the chart for a fresh deck. This runs the engine, and belongs in a worker.
    pub fn basic(rules: &Rules) -> Self {
        let (fresh, mut layers) = (rules.pack().counts(), Layer::for_each_case(rules));
        let openings =
            odds::survey(rules, &fresh.into(), &mut |hand| add_later_hand(rules, &mut layers, hand));
        derive(rules, layers, &openings, &fresh)
    }
}

impl Layer {
    /// The cells of each of a table's cases, before any hand is added.
    fn for_each_case(rules: &Rules) -> Vec<Self> {
        let (values, chances) = (vec![MoveValues::default(); Row::SLOTS], vec![0.0; Row::SLOTS]);
        let empty = Self { case: Case::Usual, rankings: Vec::new(), values, chances };
        Case::all(rules).into_iter().map(|case| Self { case, ..empty.clone() }).collect()
    }

    /// Turns each cell's sums into averages.
    fn average(&mut self, rules: &Rules) {
        for (values, &chance) in
            self.values.iter_mut().zip(&self.chances).filter(|(_, chance)| **chance > 0.0)
        {
            let sums = std::mem::take(values);
            values.add(1.0 / chance, &sums);
        }
        // Only a pair makes these totals from two cards.
        let only_pairs =
            [(Row::Hard(4), Value::Two), (Row::Hard(20), Value::Ten), (Row::Soft(12), Value::Ace)];
        let has_pairs = rules.ever_allows(Move::Split) && matches!(self.case, Case::Usual | Case::Token);
        for (total, pair) in only_pairs.into_iter().filter(|_| has_pairs) {
            for up in Value::ALL {
                self.values[total.slot(up)] = self.values[Row::Pair(pair).slot(up)];
                self.values[total.slot(up)][Move::Split] = None;
            }
        }
    }
}

/// The slot of a hand's cell, if the hand calls for a decision.
#[inline(never)]
pub(super) fn slot_of(rules: &Rules, hand: &Opening) -> Option<usize> {
    let has_choice = || hand.values.iter().nth(1).is_some();
    (hand.stake > 0.0 && has_choice()).then(|| Row::at(rules, hand.decision()).slot(hand.up))
}

/// Adds a hand to the sums of its cell, if its case is among these.
fn add(rules: &Rules, layers: &mut [Layer], hand: &Opening) {
    if let Some(layer) = layers.iter_mut().find(|layer| layer.case == hand.case)
        && let Some(slot) = slot_of(rules, hand)
    {
        layer.chances[slot] += hand.stake;
        layer.values[slot].add(1.0, &hand.values);
    }
}

/// Adds a hand that comes after the first two cards. A usual one is left out, since those go by the first two
/// cards alone, as in a printed chart.
fn add_later_hand(rules: &Rules, layers: &mut [Layer], hand: &Opening) {
    add(rules, &mut layers[1..], hand);
}

/// Averages each move over the hands of each cell, by their chances, and ranks the moves.
fn derive(rules: &Rules, mut layers: Vec<Layer>, openings: &[Opening], deck: &Counts) -> Chart {
    for opening in openings {
        add(rules, &mut layers, opening);
    }
    for place in 0..layers.len() {
        let (earlier, [layer, ..]) = layers.split_at_mut(place) else { break };
        let simpler = earlier.iter().find(|other| other.case == layer.case.simpler());
        layer.average(rules);
        layer.rankings =
            simpler.map_or_else(|| vec![[Move::Stand; 5]; Row::SLOTS], |layer| layer.rankings.clone());
        for row in Row::all() {
            for slot in Value::ALL.map(|up| row.slot(up)) {
                if simpler.is_none() || layer.case == Case::Doubled || layer.values[slot].best().is_some() {
                    layer.rankings[slot] = rank(row, &layer.values[slot]);
                }
            }
        }
    }
    let blackjack = f64::from(deck[Value::Ten]) / f64::from(deck.size() - 1);
    Chart { rules: *rules, layers, insurance: odds::insurance_value(blackjack) }
}

/// The moves in order of value. Standing fills the places left, as nothing after it is reached.
#[inline(never)]
fn rank(row: Row, values: &MoveValues) -> Ranking {
    let (mut ranking, mut values) = ([Move::Stand; 5], *values);
    // A depleted deck may deal no two cards of this row, though longer hands reach it.
    if matches!(row, Row::Hard(..17) | Row::Soft(..18)) {
        ranking[0] = Move::Hit;
    }
    for place in &mut ranking {
        if let Some(best) = values.best() {
            (*place, values[best]) = (best, None);
        }
    }
    ranking
}
