//! The value of a split, from the values of single hands.
//!
//! A hand played by a fixed strategy is worth the same whichever hand draws first, so without resplits a
//! split is worth twice one hand. With them, all that matters of the other hands is which of their second
//! cards matched the pair. "Did not match" is "any card" less "matched", so every case comes down to one
//! hand with some more pair cards gone.

use arrayvec::ArrayVec;

use super::stakes::chance_of;
use super::{Decision, Policy};
use crate::cards::{Counts, Value};
use crate::game::{Move, Rules};

/// The values of one split hand that is not split again.
#[derive(Clone, Copy, Debug, Default)]
pub struct SplitHand {
    /// Before its second card.
    pub any: f64,
    /// Once its second card has matched the pair.
    pub matched: f64,
}

/// A pair about to be split.
#[derive(Clone, Copy, Debug)]
pub struct Split {
    /// The pair's value.
    pub pair: Value,
    /// How many more times it may be split after this.
    resplits: u8,
    /// The cards left, without the pair.
    deck: Counts,
}

impl Split {
    /// The most values that [`Self::value`] needs: two resplits, each with two second cards, and none.
    pub const CASES: usize = 5;

    /// The split of `pair` on a spot that has `hands` hands so far.
    pub fn new(rules: &Rules, pair: Value, hands: u8, deck: Counts) -> Self {
        Self { pair, resplits: rules.most_hands(pair).saturating_sub(hands.max(1)).saturating_sub(1), deck }
    }

    /// The most further pair cards whose removal bears on the value.
    pub fn most_removed(&self) -> u16 {
        self.deck[self.pair].min(u16::from(2 * self.resplits))
    }

    /// The points of the pair cards that one hand is valued without.
    pub fn points_set_aside(&self) -> u16 {
        (1 + self.most_removed()) * u16::from(self.pair.points())
    }

    /// The value of the split, given a hand's values with no more pair cards gone, then one more, and so on.
    ///
    /// Given only the first, it is never resplit. Otherwise it is resplit always or never, whichever the
    /// policy does or, without one, whichever is better.
    pub fn value(&self, hands: &[SplitHand], up: Value, policy: Option<&dyn Policy>) -> f64 {
        let never = 2.0 * hands[0].any;
        if hands.len() == 1 {
            return never;
        }
        let (mut any, mut unmatched) = ([0.0; Self::CASES], [0.0; Self::CASES]);
        let (mut deck, mut chance) = (self.deck, 1.0);
        for (removed, hand) in hands.iter().enumerate() {
            let matches = chance_of(self.pair, &deck);
            any[removed] = chance * hand.any;
            unmatched[removed] = chance * (hand.any - matches * hand.matched);
            (deck, chance) = (deck.without(self.pair), chance * matches);
        }
        let always = Cases { any, unmatched, resplits: self.resplits }.value(0, 0);
        let decision = Decision::new(&Counts::from_iter([self.pair; 2]), up);
        match policy.map(|policy| policy.choose(decision, [Move::Split, Move::Stand].into_iter().collect())) {
            Some(Move::Split) => always,
            Some(_) => never,
            None => always.max(never),
        }
    }
}

/// A hand's values for each number of further pair cards gone.
pub type SplitHands<T> = ArrayVec<T, { Split::CASES }>;

/// A hand's values by the other second cards that matched, each times the chance that they all do.
struct Cases {
    /// For a hand that may take any second card.
    any: [f64; Split::CASES],
    /// For a hand whose own second card does not match.
    unmatched: [f64; Split::CASES],
    /// How many resplits are allowed.
    resplits: u8,
}

impl Cases {
    /// The value of all the ways to go on from second cards of which so many matched and so many missed.
    fn value(&self, matched: u8, missed: u8) -> f64 {
        let waiting = 2 + matched - missed;
        if waiting > 0 && matched < self.resplits {
            return self.value(matched + 1, missed) + self.value(matched, missed + 1);
        }
        let mut sum = 0.0;
        if waiting > 0 {
            sum += f64::from(waiting) * given(&self.any, matched, missed);
        }
        if missed > 0 {
            sum += f64::from(missed) * given(&self.unmatched, matched, missed - 1);
        }
        sum
    }
}

/// A value, times the chance that so many other second cards matched and so many missed.
fn given(values: &[f64], matched: u8, missed: u8) -> f64 {
    match missed {
        0 => values[usize::from(matched)],
        _ => given(values, matched, missed - 1) - given(values, matched + 1, missed - 1),
    }
}
