//! One of the player's hands, with its stake.

use super::{Money, Outcome, Rules, Verdict};
use crate::cards::{CardSet, Hand};

/// A hand on one of the player's spots. All of it is in plain view.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayerHand {
    /// The cards.
    pub cards: Hand,
    /// The spot that it is played on, from the left.
    pub spot: usize,
    /// The stake, with any double.
    pub stake: Money,
    /// The insurance bet, which stays with a spot's first hand.
    pub insurance: Option<Money>,
    /// Whether it came from a split.
    pub split: bool,
    /// Whether it was doubled.
    pub doubled: bool,
    /// How it ended, once that is known.
    pub outcome: Option<Outcome>,
}

impl PlayerHand {
    /// No cards and no stake, on the first spot.
    pub(super) const EMPTY: Self = Self {
        cards: Hand::EMPTY,
        spot: 0,
        stake: Money::ZERO,
        insurance: None,
        split: false,
        doubled: false,
        outcome: None,
    };

    /// Whether it is 21 on the first two cards of an unsplit hand.
    #[inline]
    pub fn is_blackjack(&self) -> bool {
        self.cards.is_two_card_21() && !self.split
    }

    /// Whether the dealer must draw to settle it.
    #[inline]
    pub fn is_live(&self) -> bool {
        self.outcome.is_none() && !self.is_blackjack()
    }

    /// Whether the rules let it take another card.
    #[inline]
    pub fn may_draw(&self, rules: &Rules) -> bool {
        !self.split || rules.split_hand_draws(self.cards.cards()[0].value())
    }

    /// Its net win, insurance aside; zero until its outcome is known.
    #[inline]
    pub fn net(&self, rules: &Rules) -> Money {
        self.stake.tenths(self.outcome.map_or(0, |outcome| rules.payout_tenths(outcome)))
    }

    /// Whether it won, tied or lost, once that is known.
    pub fn verdict(&self, rules: &Rules) -> Option<Verdict> {
        Some(Verdict::of(rules.payout_tenths(self.outcome?).into()))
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
