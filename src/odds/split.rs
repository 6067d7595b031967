//! The value of a split, from the values of single hands.
//!
//! A hand played by a fixed strategy is worth the same whichever hand draws first, so without resplits a
//! split is worth twice one hand. With them, all that matters of the other hands is which of their second
//! cards matched the pair. "Did not match" is "any card" less "matched", so every case comes down to one
//! hand with some more pair cards gone.
//!
//! The first hand may hold another stake than the rest. It draws first, so its value is simple to find by itself.

use std::array::from_fn;

use super::lattice::place_of;
use super::plan::HandPlan;
use super::reach::Reach;
use super::shoe::POINTS_FOR_A_ROUND;
use super::stakes::chance_of;
use super::sweep::{ByUp, Sweep, plus};
use super::trio::{Premiums, Suits};
use super::{Decision, Holding};
use crate::cards::{Counts, Value};
use crate::game::{Move, Moves, Rules};

/// A hand is valued with none to four more pair cards gone: up to two for each resplit.
const REMOVALS: usize = 5;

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

    /// Whether the deck lasts through one hand with those cards gone, as [`Self::hands`] needs.
    pub fn deck_lasts(&self) -> bool {
        let points = u16::from(self.pair.points());
        self.deck.points() + points >= POINTS_FOR_A_ROUND + self.most_removed() * points
    }

    /// Chooses the moves with only the other hand's card gone, and values them with each number of cards removed.
    pub fn hands(&self, sweep: &mut Sweep, plans: &mut [HandPlan], suits: &Suits) -> SplitHands {
        let (rules, cards) = (sweep.rules, Counts::from_iter([self.pair; 2]));
        let (single, pair) = (place_of(&cards.without(self.pair)), place_of(&cards));
        let plans = if rules.splits_free(self.pair) { plans } else { &mut plans[..1] };
        let dealt = sweep.deal(self.deck.with(self.pair), Some(self.pair));
        for plan in &mut *plans {
            plan.solve(sweep, &dealt, Some(self.pair), Premiums::after_split(rules, self.pair, suits));
        }
        let late_loss = plus(&sweep.stake(single), -1.0, &sweep.added_stake(single));
        let mut by_stake = vec![OneHand { resplits: self.resplits, ..OneHand::default() }; plans.len()];
        let (mut reach, mut chance) = (None, 1.0);
        for removed in 0..=usize::from(self.most_removed()) {
            if removed > 0 {
                let reach = reach.get_or_insert_with(|| Reach::of(sweep, plans, single));
                sweep.deck = sweep.deck.without(self.pair);
                reach.revalue(sweep, plans);
            }
            let another = chance_of(self.pair, &sweep.deck.without(self.pair));
            for (plan, hand) in plans.iter().zip(&mut by_stake) {
                let any = plan.net(sweep, single, &plan.hitting(sweep, single));
                let matched = plan.net(sweep, pair, &plan.played[pair]);
                hand.any[removed] = any.map(|any| chance * any);
                hand.unmatched[removed] = from_fn(|up| chance * (any[up] - another * matched[up]));
            }
            chance *= another;
        }
        SplitHands { pair: self.pair, by_stake, late_loss }
    }
}

/// What the hands of a split are worth.
pub struct SplitHands {
    /// The pair's value.
    pair: Value,
    /// A hand on money, and then one on a token if the split is free.
    by_stake: Vec<OneHand>,
    /// What a late blackjack takes of a first bet, where it leaves the added stakes.
    late_loss: ByUp,
}

impl SplitHands {
    /// The value of splitting a hand that holds `holding`, against each up card, weighted as in `sweep`.
    ///
    /// The pair is resplit always or never: as the sweep's policy says or, without one, as is better.
    pub fn value(&self, sweep: &Sweep, holding: Holding) -> ByUp {
        let added = &self.by_stake[self.by_stake.len() - 1];
        let first = if holding == Holding::Token { added } else { &self.by_stake[0] };
        let always = plus(&added.all_hands(0, 0), 1.0, &plus(&first.first_hand(), -1.0, &added.first_hand()));
        let never = plus(&first.any[0], 1.0, &added.any[0]);
        let (cards, legal) =
            (Counts::from_iter([self.pair; 2]), Moves::from_iter([Move::Split, Move::Stand]));
        let resplits = |up: Value| {
            let decision =
                || Decision::unsuited(sweep.rules, &cards, Holding::after_split(sweep.rules, self.pair), up);
            let by_policy = sweep.policy.map(|policy| policy.choose(decision(), legal) == Move::Split);
            by_policy.unwrap_or(always[up.index()] >= never[up.index()])
        };
        let value = Value::ALL.map(|up| if resplits(up) { always[up.index()] } else { never[up.index()] });
        if holding == Holding::Bet { plus(&value, -1.0, &self.late_loss) } else { value }
    }
}

/// One hand's values by how many other second cards matched, each times the chance that they all do.
#[derive(Clone, Default)]
struct OneHand {
    /// For a hand that may take any second card.
    any: [ByUp; REMOVALS],
    /// For a hand whose own second card does not match.
    unmatched: [ByUp; REMOVALS],
    /// How many resplits are allowed.
    resplits: u8,
}

impl OneHand {
    /// The value of the first hand alone, if it is always resplit.
    fn first_hand(&self) -> ByUp {
        let resplits = usize::from(self.resplits);
        self.unmatched[..resplits].iter().fold(self.any[resplits], |sum, value| plus(&sum, 1.0, value))
    }

    /// The value of always resplitting, once `matched` second cards have matched the pair and `missed` have not.
    fn all_hands(&self, matched: u8, missed: u8) -> ByUp {
        let waiting = 2 + matched - missed;
        if waiting > 0 && matched < self.resplits {
            return plus(&self.all_hands(matched + 1, missed), 1.0, &self.all_hands(matched, missed + 1));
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
