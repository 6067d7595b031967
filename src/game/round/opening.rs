//! The first cards, insurance, and the dealer's look for blackjack.

use super::{Round, Turn};
use crate::cards::{CardSet, Deck};
use crate::game::{BetError, Bets, Dealing, Event, Money, Outcome, PlayerHand, Watcher};

impl Round {
    /// Clears the table, stakes `bets` out of `bankroll`, and plays on to the first decision.
    #[inline]
    pub fn deal(
        &mut self,
        bets: &Bets,
        bankroll: Money,
        deck: &mut Deck,
        watcher: &mut impl Watcher,
    ) -> Result<(), BetError> {
        if self.turn.is_some() {
            return Err(BetError::RoundInPlay);
        }
        bets.check(&self.rules, bankroll)?;
        deck.clear_table();
        self.dealer.clear();
        self.hands.clear();
        for (spot, &stake) in bets.0.iter().enumerate() {
            self.hands.push(PlayerHand { spot, stake, ..PlayerHand::default() });
        }
        self.bankroll = bankroll - bets.total();
        self.net = None;
        watcher.see(Event::Staked, self, deck);

        self.deal_first_cards(deck, watcher);
        if self.dealer.size() == 0 {
            self.settle(deck, watcher);
        } else if self.rules.offers_insurance(self.up) {
            self.offer_insurance_from(0, deck, watcher);
        } else {
            self.begin_play(deck, watcher);
        }
        Ok(())
    }

    /// Deals in the table's order.
    #[inline]
    fn deal_first_cards(&mut self, deck: &mut Deck, watcher: &mut impl Watcher) {
        self.deal_to_spots(deck, watcher);
        match self.rules.dealing {
            Dealing::HoleFirst => {
                self.deal_hole_card(deck, watcher);
                self.deal_to_spots(deck, watcher);
                self.up = self.deal_to_dealer(deck, watcher);
            }
            Dealing::American | Dealing::European => {
                self.up = self.deal_to_dealer(deck, watcher);
                self.deal_to_spots(deck, watcher);
                if self.rules.has_hole_card() {
                    self.deal_hole_card(deck, watcher);
                }
            }
            Dealing::PlayerFirst => {
                self.deal_to_spots(deck, watcher);
                for hand in self.hands.iter_mut().filter(|hand| hand.is_blackjack()) {
                    hand.outcome = Some(Outcome::Blackjack);
                }
                if self.hands.iter().any(PlayerHand::is_live) {
                    self.up = self.deal_to_dealer(deck, watcher);
                    self.deal_hole_card(deck, watcher);
                }
            }
        }
    }

    /// Deals one card to each spot.
    #[inline]
    fn deal_to_spots(&mut self, deck: &mut Deck, watcher: &mut impl Watcher) {
        for hand in 0..self.hands.len() {
            self.deal_to_hand(hand, deck, watcher);
        }
    }

    /// Deals the dealer's face-down card.
    #[inline]
    fn deal_hole_card(&mut self, deck: &mut Deck, watcher: &mut impl Watcher) {
        self.hole_from_discards = deck.size() == 0;
        self.dealer.push_face_down(deck.draw());
        watcher.see(Event::HoleCard, self, deck);
    }

    /// Waits on the first spot from `first` on that can take insurance or even money.
    pub(super) fn offer_insurance_from(&mut self, first: usize, deck: &mut Deck, watcher: &mut impl Watcher) {
        let can_take = |hand: &PlayerHand| {
            hand.outcome.is_none()
                && (self.is_offered_even_money(hand) || hand.insurance_cost() <= self.bankroll)
        };
        match (first..self.hands.len()).find(|&hand| can_take(&self.hands[hand])) {
            Some(hand) => self.turn = Some(Turn { hand, insurance: true }),
            None => self.begin_play(deck, watcher),
        }
    }

    /// Looks for blackjack where the dealer does, and otherwise passes to the first hand.
    #[inline]
    fn begin_play(&mut self, deck: &mut Deck, watcher: &mut impl Watcher) {
        if self.rules.dealer_looks() && self.up.blackjack_partner().is_some() {
            let found = self.dealer.is_two_card_21();
            watcher.see(Event::Looked { found }, self, deck);
            if found {
                return self.finish(deck, watcher);
            }
        }
        self.play_from(0, deck, watcher);
    }
}
