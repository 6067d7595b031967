//! What happens at the table, one step at a time.

use super::{Move, Round, Rules};
use crate::cards::{Card, Deck};

/// One thing that an onlooker sees. No event gives away a face-down card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The table was cleared and the bets were placed.
    Staked,
    /// A player's hand got a card.
    PlayerCard {
        /// The hand's place, in playing order.
        hand: usize,
        /// The card.
        card: Card,
    },
    /// The hand in this place, another player's, got a card face down.
    FaceDownCard(usize),
    /// Another player's first two cards were turned face up.
    Shown {
        /// The hand's place, in playing order.
        hand: usize,
        /// The cards.
        cards: [Card; 2],
    },
    /// The dealer got a card face up.
    DealerCard(Card),
    /// The dealer got a card face down.
    HoleCard,
    /// This spot was not offered insurance, because the bankroll could not cover it.
    Uninsurable(usize),
    /// The dealer looked at the face-down card for a blackjack.
    Looked {
        /// Whether there was one.
        found: bool,
    },
    /// The face-down card was turned.
    Turned {
        /// Its place in the dealer's hand.
        place: usize,
        /// The card.
        card: Card,
    },
    /// The user made a move; any cards that it brings follow.
    Moved(Move),
    /// Another player did.
    OtherMoved {
        /// The hand's place, in playing order.
        hand: usize,
        /// The move.
        choice: Move,
    },
    /// Every stake was paid or taken.
    Settled,
    /// A fresh deck was shuffled.
    Shuffled,
}

/// Sees each event of a round as it happens. `()` sees nothing and costs nothing.
pub trait Watcher<D = Deck, R = Rules> {
    /// Called with the round and the deck as they stand just after `event`.
    fn see(&mut self, event: Event, round: &Round<R>, deck: &D);
}

impl<D, R> Watcher<D, R> for () {
    #[inline]
    fn see(&mut self, _: Event, _: &Round<R>, _: &D) {}
}

impl<D, R, A: Watcher<D, R>, B: Watcher<D, R>> Watcher<D, R> for (A, B) {
    #[inline]
    fn see(&mut self, event: Event, round: &Round<R>, deck: &D) {
        self.0.see(event, round, deck);
        self.1.see(event, round, deck);
    }
}
