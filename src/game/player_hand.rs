//! A hand that is played against the dealer, with its stake.

use super::{Money, Outcome, Owner, Payout, Rules, Spot, Verdict};
use crate::cards::{Hand, Value};

/// A hand on one of the table's spots. All of it is in plain view.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayerHand {
    /// The cards.
    pub cards: Hand,
    /// The spot that it is played on, from the left.
    pub spot: usize,
    /// Who plays it.
    pub owner: Owner,
    /// The stake, with any double.
    pub stake: Money,
    /// The part of the stake that is free tokens, which win like money and cost nothing when they lose.
    pub tokens: Money,
    /// The insurance bet, which stays with a spot's first hand.
    pub insurance: Option<Money>,
    /// The value of the pair, if it came from a split.
    pub split_from: Option<Value>,
    /// Whether it was doubled.
    pub doubled: bool,
    /// How it ended, once that is known.
    pub outcome: Option<Outcome>,
}

impl PlayerHand {
    /// The first hand on the spot with this number, before any card is dealt.
    #[inline]
    pub(super) fn on(spot: usize, Spot { owner, bet }: Spot) -> Self {
        Self { spot, owner, stake: bet, ..Self::default() }
    }

    /// Whether it is the user's.
    #[inline]
    pub fn is_yours(&self) -> bool {
        self.owner == Owner::You
    }

    /// The part of the stake that its owner paid for.
    #[inline]
    pub fn money(&self) -> Money {
        self.stake - self.tokens
    }

    /// Whether it came from a split.
    #[inline]
    pub fn is_split(&self) -> bool {
        self.split_from.is_some()
    }

    /// Whether it is 21 on the first two cards of an unsplit hand.
    #[inline]
    pub fn is_blackjack(&self) -> bool {
        self.cards.is_two_card_21() && !self.is_split()
    }

    /// Whether the dealer must draw to settle it.
    #[inline]
    pub fn is_live(&self) -> bool {
        self.outcome.is_none() && !self.is_blackjack()
    }

    /// Whether the rules let it take another card.
    #[inline]
    pub fn may_draw(&self, rules: &Rules) -> bool {
        self.split_from.is_none_or(|pair| rules.split_hand_draws(pair))
    }

    /// Its owner's net win, insurance aside; zero until its outcome is known.
    #[inline]
    pub fn net(&self, rules: &Rules) -> Money {
        let payout = self.outcome.map_or(Payout::PUSH, |outcome| rules.payout(outcome));
        payout.on(self.money()) + payout.max(Payout::PUSH).on(self.tokens)
    }

    /// Whether it won, tied or lost, once that is known.
    pub fn verdict(&self, rules: &Rules) -> Option<Verdict> {
        Some(rules.payout(self.outcome?).verdict())
    }

    /// The net win on its insurance, which pays 2:1.
    #[inline]
    pub fn insurance_net(&self, dealer_blackjack: bool) -> Money {
        let bet = self.insurance.unwrap_or_default();
        if dealer_blackjack { bet + bet } else { -bet }
    }

    /// What insuring it costs.
    #[inline]
    pub fn insurance_cost(&self) -> Money {
        self.stake.tenths(5)
    }
}
