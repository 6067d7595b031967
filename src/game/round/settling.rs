//! The dealer's turn and the payout.

use super::Round;
use crate::cards::{Deck, Draw};
use crate::game::{Charlie, Event, Money, Outcome, PlayerHand, RuleBook, Watcher};

impl<R: RuleBook> Round<R> {
    /// Finishes the round, unless it is waiting for a decision.
    pub(super) fn finish_if_due(&mut self, deck: &mut Deck, watcher: &mut impl Watcher<Deck, R>) {
        if self.turn.is_none() {
            self.finish(deck, watcher);
        }
    }

    /// Plays the dealer's hand and settles.
    #[inline]
    pub(crate) fn finish<D: Draw>(&mut self, deck: &mut D, watcher: &mut impl Watcher<D, R>) {
        if let Some((place, card)) = self.dealer.turn_over() {
            watcher.see(Event::Turned { place, card }, self, deck);
        }
        if self.hands.iter().any(PlayerHand::is_live) {
            while self.rules.get().dealer_draws(self.dealer.total()) {
                self.deal_to_dealer(deck, watcher);
            }
        } else if !self.rules.get().has_hole_card()
            && self.hands.iter().any(|hand| self.awaits_second_card(hand))
        {
            self.deal_to_dealer(deck, watcher);
        }
        if self.rules.get().pitch {
            (0..self.hands.len()).for_each(|hand| self.show(hand, deck, watcher));
        }
        self.settle(deck, watcher);
    }

    /// Whether a finished hand's money still hangs on the dealer making blackjack.
    #[inline]
    fn awaits_second_card(&self, hand: &PlayerHand) -> bool {
        let may_change = match hand.outcome {
            None | Some(Outcome::Charlie) => true,
            _ => self.rules.get().refunds_added_stakes() && (hand.is_split() || hand.doubled),
        };
        hand.insurance.is_some() || (may_change && self.up.blackjack_partner().is_some())
    }

    /// Lets a blackjack that was found late beat each Charlie, and return what it does not take.
    #[cold]
    fn find_blackjack_late(&mut self) {
        let mut last_spot = None;
        for hand in &mut self.hands {
            hand.outcome.take_if(|outcome| *outcome == Outcome::Charlie);
            let is_first = last_spot.replace(hand.spot) != Some(hand.spot);
            if self.rules.get().refunds_added_stakes() {
                hand.refund = hand.stake - if is_first { hand.first_stake() } else { Money::ZERO };
            }
        }
    }

    /// Returns the side bets' stakes to the bankroll, and gives their net win.
    fn settle_side_bets(&mut self) -> Money {
        self.bankroll += self.sides.iter().map(|side| side.stake.amount).sum();
        self.sides.iter().map(|side| side.net(&self.rules.get(), self.dealer.is_two_card_21())).sum()
    }

    /// Gives every hand its outcome, and pays the user.
    #[inline]
    fn settle<D: Draw>(&mut self, deck: &D, watcher: &mut impl Watcher<D, R>) {
        let (dealer, dealer_blackjack) = (self.dealer.total().points(), self.dealer.is_two_card_21());
        if dealer_blackjack
            && (self.rules.get().charlie != Charlie::Never || self.rules.get().refunds_added_stakes())
        {
            self.find_blackjack_late();
        }
        let mut net = if self.rules.get().side.is_empty() { Money::ZERO } else { self.settle_side_bets() };
        for hand in &mut self.hands {
            if hand.outcome.is_none() {
                hand.outcome = Some(self.rules.get().final_outcome(hand, dealer, dealer_blackjack));
            }
            if hand.is_yours() {
                net += hand.net(&self.rules.get()) + hand.insurance_net(dealer_blackjack);
                self.bankroll += hand.money() + hand.insurance.unwrap_or_default();
            }
        }
        self.bankroll += net;
        self.net = Some(net);
        watcher.see(Event::Settled, self, deck);
    }
}
