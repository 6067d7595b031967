//! What a deck and a hand have in common.

use super::{Card, Counts};

/// An ordered collection of cards, some of which may be face down.
pub trait CardSet {
    /// Every card, face down or not.
    fn cards(&self) -> &[Card];

    /// The cards that are face up.
    fn visible(&self) -> impl Iterator<Item = Card>;

    /// The number of cards.
    #[inline]
    fn size(&self) -> usize {
        self.cards().len()
    }

    /// Every card, counted by value.
    fn counts(&self) -> Counts {
        self.cards().iter().map(|card| card.value()).collect()
    }
}
