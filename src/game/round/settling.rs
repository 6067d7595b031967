//! The dealer's turn and the payout.

use super::Round;
use crate::cards::{Deck, Draw};
use crate::game::{Event, Money, PlayerHand, Watcher};

impl Round {
    /// Finishes the round, unless it is waiting for a decision.
    pub(super) fn finish_if_due(&mut self, deck: &mut Deck, watcher: &mut impl Watcher) {
        if self.turn.is_none() {
            self.finish(deck, watcher);
        }
    }

    /// Plays the dealer's hand and settles.
    #[inline]
    pub(crate) fn finish<D: Draw>(&mut self, deck: &mut D, watcher: &mut impl Watcher<D>) {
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
    #[inline]
    fn awaits_second_card(&self, hand: &PlayerHand) -> bool {
        hand.insurance.is_some() || (hand.outcome.is_none() && self.up.blackjack_partner().is_some())
    }

    /// Gives every hand its outcome, and pays the user.
    #[inline]
    fn settle<D: Draw>(&mut self, deck: &D, watcher: &mut impl Watcher<D>) {
        let (dealer, dealer_blackjack) = (self.dealer.total().points(), self.dealer.is_two_card_21());
        let mut net = Money::ZERO;
        for hand in &mut self.hands {
            if hand.outcome.is_none() {
                hand.outcome = Some(self.rules.final_outcome(hand, dealer, dealer_blackjack));
            }
            if hand.is_yours() {
                net += hand.net(&self.rules) + hand.insurance_net(dealer_blackjack);
                self.bankroll += hand.money() + hand.insurance.unwrap_or_default();
            }
        }
        self.bankroll += net;
        self.net = Some(net);
        watcher.see(Event::Settled, self, deck);
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::{Card, Deck, Rank, Suit};
    use crate::game::{Bets, Money, Move, Preset, Round};

    #[test]
    fn a_token_is_not_paid_back_and_splitting_its_hand_costs_money() {
        use Rank::{Eight, Nine, Ten, Two};
        let cards = [Eight, Nine, Eight, Ten, Two, Two].map(|rank| Card::new(rank, Suit::Clubs));
        let (mut round, mut deck) = (Round::new(Preset::Vegas.rules()), Deck::in_order(&[], &cards));
        round.deal(&Bets::default(), Money::dollars(100), &mut deck, &mut ()).unwrap();
        // Exchange the $10 bet for a token.
        (round.hands[0].tokens, round.bankroll) = (Money::dollars(10), Money::dollars(100));
        for choice in [Move::Split, Move::Stand, Move::Stand] {
            round.play(choice, &mut deck, &mut ()).unwrap();
        }
        assert_eq!((round.net(), round.bankroll()), (Some(Money::dollars(-10)), Money::dollars(90)));
    }
}
