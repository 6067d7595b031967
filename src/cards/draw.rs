//! What a round takes its cards from.

use super::{Card, CardSet, Deck};

/// A source of cards: the deck itself, or a [`Preview`] of it.
pub trait Draw {
    /// Takes the top card.
    fn draw(&mut self) -> Card;

    /// How many cards are left to come.
    fn left(&self) -> usize;
}

impl Draw for Deck {
    #[inline]
    fn draw(&mut self) -> Card {
        Deck::draw(self)
    }

    #[inline]
    fn left(&self) -> usize {
        self.size()
    }
}

/// A look ahead through a deck, on which a round can be tried out. The deck is left as it was.
///
/// It never runs dry, so it needs no code to reshuffle: past the end it deals filler, and the try is void.
#[derive(Clone, Copy, Debug)]
pub struct Preview<'a> {
    /// The deck's cards to come.
    cards: &'a [Card],
    /// How many cards have been drawn, filler included.
    drawn: usize,
}

impl<'a> Preview<'a> {
    /// Starts at the top of a deck.
    #[inline]
    pub fn of(deck: &'a Deck) -> Self {
        Self { cards: deck.cards(), drawn: 0 }
    }

    /// How many cards have been drawn, filler included.
    #[inline]
    pub fn place(&self) -> usize {
        self.drawn
    }

    /// The cards that have been drawn, unless the deck did not have so many.
    #[inline]
    pub fn drawn(&self) -> Option<&'a [Card]> {
        self.cards.get(..self.drawn)
    }
}

impl Draw for Preview<'_> {
    #[inline]
    fn draw(&mut self) -> Card {
        self.drawn += 1;
        self.cards.get(self.drawn - 1).copied().unwrap_or(Card::FIRST)
    }

    #[inline]
    fn left(&self) -> usize {
        self.cards.len().saturating_sub(self.drawn)
    }
}
