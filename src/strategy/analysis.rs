//! The complete analysis of a deck: its chart, and what a round is worth.

use serde::{Deserialize, Serialize};

use super::chart::Ranking;
use super::{Chart, Row};
use crate::cards::{Counts, Value};
use crate::game::{Move, Rules};
use crate::odds::{self, Decision, MoveValues, OddsError, Opening, RoundValue};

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
    /// let analysis = Analysis::of(&rules, &rules.pack().counts())?;
    /// assert_eq!(analysis.chart.cell(Row::Soft(18), Value::Three).code(), "Ds");
    /// assert!((analysis.round.play + 0.005272).abs() < 1e-6);
    /// # Ok::<(), game_of_21::odds::OddsError>(())
    /// ```
    pub fn of(rules: &Rules, deck: &Counts) -> Result<Self, OddsError> {
        let (openings, round) = odds::openings_and_value(rules, deck, None)?;
        let chart = openings.map_or_else(|| Chart::basic(rules), |openings| derive(rules, &openings, deck));
        Ok(Self { chart, round })
    }
}

impl Chart {
    /// A table's basic strategy: the chart for a fresh deck. This runs the engine, and belongs in a worker.
    pub fn basic(rules: &Rules) -> Self {
        let fresh = rules.pack().counts();
        derive(rules, &odds::survey(rules, &fresh, None), &fresh)
    }
}

/// The openings that call for a decision, each with the slot of its cell.
pub(super) fn by_cell<'a>(
    rules: &Rules,
    openings: &'a [Opening],
) -> impl Iterator<Item = (usize, &'a Opening)> {
    let played = openings.iter().filter(|opening| opening.stake > 0.0 && opening.values[Move::Hit].is_some());
    played.map(|opening| (slot_of(rules, opening), opening))
}

/// The slot of an opening's cell.
#[inline(never)]
fn slot_of(rules: &Rules, opening: &Opening) -> usize {
    Row::at(rules, Decision::new(&opening.cards, opening.up)).slot(opening.up)
}

/// Averages each move over the openings of each cell, by their chances, and ranks the moves.
fn derive(rules: &Rules, openings: &[Opening], deck: &Counts) -> Chart {
    let mut stakes = [0.0; Row::SLOTS];
    for (slot, opening) in by_cell(rules, openings) {
        stakes[slot] += opening.stake;
    }
    let mut values = vec![MoveValues::default(); Row::SLOTS];
    for (slot, opening) in by_cell(rules, openings) {
        values[slot].add(1.0 / stakes[slot], &opening.values);
    }
    // Only a pair makes these totals from two cards.
    let only_pairs = [(Row::Hard(4), Value::Two), (Row::Hard(20), Value::Ten), (Row::Soft(12), Value::Ace)];
    for (total, pair) in only_pairs.into_iter().filter(|_| rules.ever_allows(Move::Split)) {
        for up in Value::ALL {
            values[total.slot(up)] = values[Row::Pair(pair).slot(up)];
            values[total.slot(up)][Move::Split] = None;
        }
    }
    let mut rankings = vec![[Move::Stand; 5]; Row::SLOTS];
    for row in Row::all() {
        for up in Value::ALL {
            rankings[row.slot(up)] = rank(row, &values[row.slot(up)]);
        }
    }
    let blackjack = f64::from(deck[Value::Ten]) / f64::from(deck.size() - 1);
    Chart { rules: *rules, rankings, values, insurance: odds::insurance_value(blackjack) }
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
