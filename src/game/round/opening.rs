//! The first cards, insurance, and the dealer's look for blackjack.

use super::{Round, Turn};
use crate::cards::{CardSet, Deck, Draw};
use crate::game::{
    BetError, Bets, Dealing, Event, Money, Outcome, PlayerHand, RuleBook, SideHand, SideStake, Spot, Watcher,
};

impl<R: RuleBook> Round<R> {
    /// Clears the table, stakes the user's `bets` out of `bankroll`, and plays on to the first decision.
    ///
    /// The round waits for another player's decision as it does for the user's, and the caller makes it.
    pub fn deal(
        &mut self,
        bets: &Bets,
        bankroll: Money,
        deck: &mut Deck,
        watcher: &mut impl Watcher<Deck, R>,
    ) -> Result<(), BetError> {
        if self.turn.is_some() {
            return Err(BetError::RoundInPlay);
        }
        bets.check(&self.rules.get(), bankroll)?;
        deck.clear_table();
        self.open(&Spot::all(&self.rules.get(), &bets.main), &bets.sides, bankroll, deck, watcher);
        self.finish_if_due(deck, watcher);
        Ok(())
    }

    /// Stakes bets that are known to be allowed, and deals as far as the first decision or the dealer's turn.
    #[inline]
    pub(crate) fn open<D: Draw>(
        &mut self,
        spots: &[Spot],
        sides: &[SideStake],
        bankroll: Money,
        deck: &mut D,
        watcher: &mut impl Watcher<D, R>,
    ) {
        self.dealer.clear();
        self.hands.clear();
        for (number, &spot) in spots.iter().enumerate() {
            self.hands.push(PlayerHand::on(number, spot));
        }
        self.bankroll = bankroll - Spot::your_total(spots);
        self.sides.clear();
        for &stake in sides {
            self.sides.push(SideHand { stake, cards: None });
            self.bankroll -= stake.amount;
        }
        (self.turn, self.net) = (None, None);
        watcher.see(Event::Staked, self, deck);

        self.deal_first_cards(deck, watcher);
        if self.rules.get().has_bonuses() {
            self.pay_blackjacks();
        }
        if !self.rules.get().side.is_empty() {
            self.decide_side_bets();
        }
        if self.dealer.size() > 0 && self.rules.get().offers_insurance(self.up) {
            self.offer_insurance_from(0, deck, watcher);
        } else {
            self.begin_play(deck, watcher);
        }
    }

    /// Deals in the table's order.
    #[inline]
    fn deal_first_cards<D: Draw>(&mut self, deck: &mut D, watcher: &mut impl Watcher<D, R>) {
        self.deal_to_spots(0, deck, watcher);
        match self.rules.get().dealing {
            Dealing::HoleFirst => {
                self.deal_hole_card(deck, watcher);
                self.deal_to_spots(1, deck, watcher);
                self.up = self.deal_to_dealer(deck, watcher);
            }
            Dealing::American | Dealing::European => {
                self.up = self.deal_to_dealer(deck, watcher);
                self.deal_to_spots(1, deck, watcher);
                if self.rules.get().has_hole_card() {
                    self.deal_hole_card(deck, watcher);
                }
            }
            Dealing::PlayerFirst => {
                self.deal_to_spots(1, deck, watcher);
                self.pay_blackjacks();
                if self.hands.iter().any(PlayerHand::is_live) {
                    self.up = self.deal_to_dealer(deck, watcher);
                    self.deal_hole_card(deck, watcher);
                }
            }
        }
    }

    /// Deals each spot its first card or its second, counted from zero.
    #[inline(always)]
    fn deal_to_spots<D: Draw>(&mut self, card: usize, deck: &mut D, watcher: &mut impl Watcher<D, R>) {
        self.left_at_deal[card] = deck.left();
        for hand in 0..self.hands.len() {
            if self.rules.get().pitch && !self.hands[hand].is_yours() {
                self.deal_face_down(hand, deck, watcher);
            } else {
                self.deal_to_hand(hand, deck, watcher);
            }
        }
    }

    /// Deals another player a card face down. A blackjack is turned up at once.
    fn deal_face_down<D: Draw>(&mut self, place: usize, deck: &mut D, watcher: &mut impl Watcher<D, R>) {
        let hand = &mut self.hands[place];
        hand.cards.push(deck.draw());
        hand.face_down += 1;
        watcher.see(Event::FaceDownCard(place), self, deck);
        if self.hands[place].cards.is_two_card_21() {
            self.show(place, deck, watcher);
        }
    }

    /// Lets each blackjack win, whatever the dealer holds.
    #[inline]
    fn pay_blackjacks(&mut self) {
        for hand in self.hands.iter_mut().filter(|hand| hand.is_blackjack()) {
            hand.outcome = Some(Outcome::Blackjack);
        }
    }

    /// Gives each side bet the cards that decide it, before a split can part them.
    fn decide_side_bets(&mut self) {
        for side in &mut self.sides {
            let held = self.hands[usize::from(self.rules.get().before) + side.stake.spot].cards.cards();
            side.cards = self.dealer.visible().next().map(|up| [held[0], held[1], up]);
        }
    }

    /// Deals the dealer's face-down card.
    #[inline]
    fn deal_hole_card<D: Draw>(&mut self, deck: &mut D, watcher: &mut impl Watcher<D, R>) {
        self.left_at_hole = deck.left();
        self.dealer.push_face_down(deck.draw());
        watcher.see(Event::HoleCard, self, deck);
    }

    /// Waits on the first of the user's spots, from `first` on, that can take insurance or even money.
    #[inline(always)]
    pub(super) fn offer_insurance_from<D: Draw>(
        &mut self,
        first: usize,
        deck: &mut D,
        watcher: &mut impl Watcher<D, R>,
    ) {
        for place in first..self.hands.len() {
            let hand = &self.hands[place];
            if !hand.is_yours() || hand.outcome.is_some() {
                continue;
            }
            if self.is_offered_even_money(hand) || self.can_afford(hand, hand.insurance_cost()) {
                self.turn = Some(Turn { hand: place, insurance: true });
                return;
            }
            watcher.see(Event::Uninsurable(place), self, deck);
        }
        self.begin_play(deck, watcher);
    }

    /// Looks for blackjack where the dealer does, and otherwise passes to the first hand.
    #[inline(always)]
    fn begin_play<D: Draw>(&mut self, deck: &mut D, watcher: &mut impl Watcher<D, R>) {
        if self.rules.get().dealer_looks() {
            // Only an ace or a ten is looked under, but no other up card can make a blackjack.
            let found = self.dealer.is_two_card_21();
            if self.up.blackjack_partner().is_some() {
                watcher.see(Event::Looked { found }, self, deck);
            }
            if found {
                return;
            }
        }
        self.play_from(0, deck, watcher);
    }
}
