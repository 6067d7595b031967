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
    /// use game_of_21::cards::{Counts, Value};
    /// use game_of_21::game::Preset;
    /// use game_of_21::strategy::{Analysis, Row};
    ///
    /// let analysis = Analysis::of(&Preset::Vegas.rules(), &Counts::full(6))?;
    /// assert_eq!(analysis.chart.cell(Row::Soft(18), Value::Three).code(), "Ds");
    /// assert!((analysis.round.play + 0.005272).abs() < 1e-6);
    /// # Ok::<(), game_of_21::odds::OddsError>(())
    /// ```
    pub fn of(rules: &Rules, deck: &Counts) -> Result<Self, OddsError> {
        let (openings, round) = odds::openings_and_value(rules, deck, None)?;
        let chart = if let Some(openings) = openings {
            derive(&openings, deck)
        } else {
            let fresh = Counts::full(rules.decks);
            derive(&odds::survey(rules, &fresh, None), &fresh)
        };
        Ok(Self { chart, round })
    }
}

/// Averages each move over the openings of each cell, by their chances, and ranks the moves.
fn derive(openings: &[Opening], deck: &Counts) -> Chart {
    let mut values = vec![[MoveValues::default(); 10]; Row::SLOTS];
    let mut stakes = [[0.0; 10]; Row::SLOTS];
    let mut add = |row: Row, opening: &Opening| {
        let (row, up) = (row.index(), opening.up.index());
        stakes[row][up] += opening.stake;
        for (choice, value) in opening.values.iter() {
            *values[row][up][choice].get_or_insert(0.0) += value;
        }
    };
    for opening in openings.iter().filter(|opening| opening.stake > 0.0) {
        match Row::of(Decision::new(&opening.cards, opening.up)) {
            Row::Soft(21) => {}
            // Two tens are the only two cards that make a hard 20.
            row @ Row::Pair(Value::Ten) => {
                let mut unsplit = *opening;
                unsplit.values[Move::Split] = None;
                add(Row::Hard(20), &unsplit);
                add(row, opening);
            }
            row => add(row, opening),
        }
    }
    for (sums, stake) in values.as_flattened_mut().iter_mut().zip(stakes.as_flattened()) {
        for (choice, sum) in { *sums }.iter() {
            sums[choice] = Some(sum / stake);
        }
    }
    let mut rankings = vec![[rank(Row::Hard(21), MoveValues::default()); 10]; Row::SLOTS];
    for row in Row::all() {
        rankings[row.index()] = values[row.index()].map(|values| rank(row, values));
    }
    let blackjack = f64::from(deck[Value::Ten]) / f64::from(deck.size() - 1);
    Chart { rankings, values, insurance: odds::insurance_value(blackjack) }
}

/// The moves in order of value. Standing fills the places left, as nothing after it is reached.
fn rank(row: Row, mut values: MoveValues) -> Ranking {
    let mut ranking = [Move::Stand; 5];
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
