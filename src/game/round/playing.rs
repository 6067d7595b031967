//! The players' turns.

use super::{Round, Turn};
use crate::cards::{CardSet, Deck, Draw};
use crate::game::{Event, Move, Outcome, PlayerHand, Refusal, RuleBook, Watcher};

impl<R: RuleBook> Round<R> {
    /// Makes a move, and plays on to the next decision or the end of the round.
    pub fn play(
        &mut self,
        choice: Move,
        deck: &mut Deck,
        watcher: &mut impl Watcher<Deck, R>,
    ) -> Result<(), Refusal> {
        self.make(choice, deck, watcher)?;
        self.finish_if_due(deck, watcher);
        Ok(())
    }

    /// Makes a move, and plays on as far as the next decision or the dealer's turn.
    #[inline(always)]
    pub(crate) fn make<D: Draw>(
        &mut self,
        choice: Move,
        deck: &mut D,
        watcher: &mut impl Watcher<D, R>,
    ) -> Result<(), Refusal> {
        let place = self.check(choice)?;
        self.turn = None;
        if matches!(choice, Move::Double | Move::Split | Move::Surrender) {
            self.show(place, deck, watcher);
        }
        self.commit_to(choice, place);
        let is_yours = self.hands[place].is_yours();
        let event = if is_yours { Event::Moved(choice) } else { Event::OtherMoved { hand: place, choice } };
        watcher.see(event, self, deck);
        match choice {
            Move::Insure | Move::EvenMoney | Move::Decline => {
                self.offer_insurance_from(place + 1, deck, watcher);
            }
            Move::Hit | Move::Double => {
                self.deal_to_hand(place, deck, watcher);
                self.play_from(place, deck, watcher);
            }
            Move::Split => self.play_from(place, deck, watcher),
            Move::Stand | Move::Surrender => self.play_from(place + 1, deck, watcher),
        }
        Ok(())
    }

    /// Does what a move does before any card is drawn.
    #[inline]
    fn commit_to(&mut self, choice: Move, place: usize) {
        let hand = &mut self.hands[place];
        match choice {
            Move::Hit | Move::Stand | Move::Decline => {}
            Move::Surrender => hand.outcome = Some(Outcome::Surrendered),
            Move::EvenMoney => hand.outcome = Some(Outcome::EvenMoney),
            Move::Insure => {
                let cost = hand.insurance_cost();
                hand.insurance = Some(cost);
                self.charge(place, cost);
            }
            Move::Double => {
                let (added, is_free) = (hand.stake, self.rules.get().is_free(choice, &hand.cards));
                hand.stake += added;
                hand.doubled = true;
                if is_free { hand.tokens += 1 } else { self.charge(place, added) }
            }
            Move::Split => self.split(place),
        }
    }

    /// Moves a pair's second card to a new hand, which plays next.
    fn split(&mut self, place: usize) {
        let hand = &mut self.hands[place];
        let tokens = self.rules.get().is_free(Move::Split, &hand.cards).into();
        hand.split_from = hand.cards.pair();
        let cards = hand.cards.split_off();
        let second = PlayerHand { cards, tokens, insurance: None, ..hand.clone() };
        self.charge(place, second.money());
        self.hands.insert(place + 1, second);
    }

    /// Waits on the first hand from `first` on that has a choice, if any has.
    #[inline(always)]
    pub(super) fn play_from<D: Draw>(
        &mut self,
        first: usize,
        deck: &mut D,
        watcher: &mut impl Watcher<D, R>,
    ) {
        for place in first..self.hands.len() {
            if self.hands[place].cards.size() == 1 {
                self.deal_to_hand(place, deck, watcher);
            }
            let hand = &self.hands[place];
            if let Some(outcome) = self.rules.get().early_outcome(hand) {
                self.hands[place].outcome = Some(outcome);
                if outcome == Outcome::Bust {
                    self.show(place, deck, watcher);
                }
            } else if self.has_choice(hand) {
                self.turn = Some(Turn { hand: place, insurance: false });
                return;
            }
            // Passing over a face-down hand in silence would tell that it is 21.
            if self.rules.get().pitch && self.hands[place].face_down > 0 {
                watcher.see(Event::OtherMoved { hand: place, choice: Move::Stand }, self, deck);
            }
        }
    }

    /// Whether a hand can do anything but stand.
    #[inline]
    fn has_choice(&self, hand: &PlayerHand) -> bool {
        !self.rules.get().stands_by_itself(hand, self.up)
            && (hand.may_draw(&self.rules.get()) || self.check_split(hand).is_ok())
    }
}
