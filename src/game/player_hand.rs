//! A hand that is played against the dealer, with its stake.

use super::{Money, Outcome, Owner, Payout, Rules, Spot, Suiting, Verdict};
use crate::cards::{CardSet, Hand, Value};

/// A hand on one of the table's spots.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayerHand {
    /// The cards.
    pub cards: Hand,
    /// How many of its first cards are face down. A [`RoundView`](super::RoundView) leaves them out of `cards`.
    pub face_down: u8,
    /// The spot that it is played on, from the left.
    pub spot: usize,
    /// Who plays it.
    pub owner: Owner,
    /// The stake, with any double.
    pub stake: Money,
    /// How many free tokens are in the stake. They win like money, and cost nothing when they lose.
    pub tokens: u8,
    /// The part of the stake that came back because the dealer's blackjack took only the spot's first bet.
    pub refund: Money,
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
        self.stake - self.free()
    }

    /// The part of the stake that is tokens.
    #[inline]
    pub fn free(&self) -> Money {
        match self.tokens {
            0 => Money::ZERO,
            1 => self.first_stake(),
            _ => self.stake,
        }
    }

    /// The stake before any double, which is as much as the spot's first bet.
    pub fn first_stake(&self) -> Money {
        if self.doubled { self.stake.tenths(5) } else { self.stake }
    }

    /// How its cards' suits go together.
    pub fn suiting(&self) -> Suiting {
        Suiting::of(self.cards.cards().iter().map(|card| card.suit()))
    }

    /// Whether it came from a split.
    #[inline]
    pub fn is_split(&self) -> bool {
        self.split_from.is_some()
    }

    /// Whether it is 21 on the first two cards of an unsplit hand.
    #[inline]
    pub fn is_blackjack(&self) -> bool {
        self.cards.is_two_card_21() && !self.is_split() && self.face_down == 0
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
        payout.on(self.money() - self.refund) + payout.max(Payout::PUSH).on(self.free())
    }

    /// Whether a late blackjack left all of its stake.
    pub fn is_refunded(&self) -> bool {
        self.refund > Money::ZERO && self.refund == self.stake
    }

    /// Whether it won, tied or lost, once that is known.
    pub fn verdict(&self, rules: &Rules) -> Option<Verdict> {
        Some(if self.is_refunded() { Verdict::Tied } else { rules.payout(self.outcome?).verdict() })
    }

    /// The hand as an onlooker sees it: without its face-down cards, or an outcome that would tell of them.
    pub(super) fn as_seen(&self) -> Self {
        match usize::from(self.face_down) {
            0 => self.clone(),
            hidden => Self {
                cards: self.cards.cards()[hidden..].iter().copied().collect(),
                outcome: None,
                ..self.clone()
            },
        }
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
