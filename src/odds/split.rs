//! The value of a split, from the values of single hands.
//!
//! A hand played by a fixed strategy is worth the same whichever hand draws first, so without resplits a
//! split is worth twice one hand. With them, all that matters of the other hands is which of their second
//! cards matched the pair. "Did not match" is "any card" less "matched", so every case comes down to one
//! hand with some more pair cards gone.

use std::array::from_fn;

use super::Decision;
use super::lattice::place_of;
use super::reach::Reach;
use super::shoe::POINTS_FOR_A_ROUND;
use super::stakes::chance_of;
use super::sweep::{ByUp, Sweep, plus};
use crate::cards::{Counts, Value};
use crate::game::{Move, Moves, Rules};

/// A hand is valued with none to four more pair cards gone: up to two for each resplit.
const CASES: usize = 5;

/// A pair about to be split.
#[derive(Clone, Copy, Debug)]
pub struct PairSplit {
    /// The pair's value.
    pub pair: Value,
    /// How many more times it may be split after this.
    resplits: u8,
    /// The cards left without the pair, the up card among them.
    deck: Counts,
}

impl PairSplit {
    /// The split of `pair` on a spot that has `hands` hands so far.
    pub fn new(rules: &Rules, pair: Value, hands: u8, deck: Counts) -> Self {
        Self { pair, resplits: rules.most_hands(pair).saturating_sub(hands.max(1)).saturating_sub(1), deck }
    }

    /// The most further pair cards whose removal bears on the value.
    pub fn most_removed(&self) -> u16 {
        self.deck[self.pair].min(u16::from(2 * self.resplits))
    }

    /// Whether the deck lasts through one hand with those cards gone, as [`Self::value`] needs.
    pub fn deck_lasts(&self) -> bool {
        let points = u16::from(self.pair.points());
        self.deck.points() + points >= POINTS_FOR_A_ROUND + self.most_removed() * points
    }

    /// The value against each up card, weighted as in `sweep`.
    ///
    /// The pair is resplit always or never: as the sweep's policy says or, without one, as is better.
    pub fn value(&self, sweep: &mut Sweep) -> ByUp {
        let cases = self.cases(sweep);
        let (pair, legal) = (self.cards(), Moves::from_iter([Move::Split, Move::Stand]));
        let mut values = cases.value(0, 0);
        for (up, value) in Value::ALL.into_iter().zip(&mut values) {
            let never = 2.0 * cases.any[0][up.index()];
            let by_policy = sweep.policy.map(|policy| policy.choose(Decision::new(&pair, up), legal));
            if by_policy.map_or(never > *value, |choice| choice != Move::Split) {
                *value = never;
            }
        }
        values
    }

    /// The pair as a hand.
    fn cards(&self) -> Counts {
        Counts::from_iter([self.pair; 2])
    }

    /// Chooses the moves with only the other hand's card gone, and values them in each case.
    fn cases(&self, sweep: &mut Sweep) -> Cases {
        let (single, pair) = (place_of(&Counts::from_iter([self.pair])), place_of(&self.cards()));
        let mut cases = Cases { resplits: self.resplits, ..Cases::default() };
        sweep.deck = self.deck.with(self.pair);
        sweep.solve(Some(self.pair));
        let (mut reach, mut chance) = (None, 1.0);
        for removed in 0..=usize::from(self.most_removed()) {
            if removed > 0 {
                let reach = reach.get_or_insert_with(|| Reach::of(sweep, single));
                sweep.deck = sweep.deck.without(self.pair);
                reach.revalue(sweep);
            }
            let any = sweep.net(single, &sweep.drawing(single, &sweep.played));
            let matched = sweep.net(pair, &sweep.played[pair]);
            let another = chance_of(self.pair, &sweep.deck.without(self.pair));
            cases.any[removed] = any.map(|any| chance * any);
            cases.unmatched[removed] = from_fn(|up| chance * (any[up] - another * matched[up]));
            chance *= another;
        }
        cases
    }
}

/// One hand's values by how many other second cards matched, each times the chance that they all do.
#[derive(Default)]
struct Cases {
    /// For a hand that may take any second card.
    any: [ByUp; CASES],
    /// For a hand whose own second card does not match.
    unmatched: [ByUp; CASES],
    /// How many resplits are allowed.
    resplits: u8,
}

impl Cases {
    /// The value of always resplitting, once `matched` second cards have matched the pair and `missed` have not.
    fn value(&self, matched: u8, missed: u8) -> ByUp {
        let waiting = 2 + matched - missed;
        if waiting > 0 && matched < self.resplits {
            return plus(&self.value(matched + 1, missed), 1.0, &self.value(matched, missed + 1));
        }
        let mut sum = ByUp::default();
        if waiting > 0 {
            sum = plus(&sum, waiting.into(), &given(&self.any, matched, missed));
        }
        if missed > 0 {
            sum = plus(&sum, missed.into(), &given(&self.unmatched, matched, missed - 1));
        }
        sum
    }
}

/// A value, times the chance that so many other second cards matched and so many missed.
fn given(values: &[ByUp], matched: u8, missed: u8) -> ByUp {
    match missed {
        0 => values[usize::from(matched)],
        _ => plus(&given(values, matched, missed - 1), -1.0, &given(values, matched + 1, missed - 1)),
    }
}
