//! The dealer's turn and the payout.

use super::Round;
use crate::cards::Deck;
use crate::game::{Event, Money, Outcome, PlayerHand, Watcher};

impl Round {
    /// Plays the dealer's hand and settles.
    #[inline]
    pub(super) fn finish(&mut self, deck: &mut Deck, watcher: &mut impl Watcher) {
        if let Some((place, card)) = self.dealer.turn_over() {
            watcher.see(Event::Turned { place, card }, self, deck);
        }
        if self.hands.iter().any(PlayerHand::is_live) {
            while self.rules.dealer_draws(self.dealer.total()) {
                self.deal_to_dealer(deck, watcher);
            }
        } else if !self.rules.has_hole_card() && self.hands.iter().any(|hand| self.awaits_second_card(hand)) {
            self.deal_to_dealer(deck, watcher);
        }
        self.settle(deck, watcher);
    }

    /// Whether a finished hand's money still hangs on the dealer making blackjack.
    fn awaits_second_card(&self, hand: &PlayerHand) -> bool {
        hand.insurance.is_some() || (hand.outcome.is_none() && self.up.blackjack_partner().is_some())
    }

    /// Gives every hand its outcome, and pays.
    #[inline]
    pub(super) fn settle(&mut self, deck: &Deck, watcher: &mut impl Watcher) {
        let (rules, dealer) = (&self.rules, self.dealer.total().points());
        let dealer_blackjack = self.dealer.is_two_card_21();
        let mut net = Money::ZERO;
        for hand in &mut self.hands {
            if hand.outcome.is_none() {
                hand.outcome = Some(match (hand.is_blackjack(), dealer_blackjack) {
                    (false, false) => rules.showdown(hand.cards.total().points(), dealer),
                    (true, false) => Outcome::Blackjack,
                    (false, true) => Outcome::DealerBlackjack,
                    (true, true) => rules.tie(21),
                });
            }
            net += hand.net(rules) + hand.insurance_net(dealer_blackjack);
            self.bankroll += hand.stake + hand.insurance.unwrap_or_default();
        }
        self.bankroll += net;
        self.net = Some(net);
        watcher.see(Event::Settled, self, deck);
    }
}
