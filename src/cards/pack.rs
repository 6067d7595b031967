//! Which cards a table plays with.

use serde::{Deserialize, Serialize};

use super::{Card, CardError, CardPattern, Counts, Rank, Stock};

/// What a fresh deck or shoe is made of: some decks, each with the same ranks in all four suits.
///
/// ```
/// use game_of_21::cards::{Pack, Rank, Value};
///
/// let spanish = Pack::standard(6).without(Rank::Ten);
/// assert_eq!((spanish.per_deck(), spanish.size()), (48, 288));
/// assert_eq!(spanish.counts()[Value::Ten], 72);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pack {
    /// How many decks are shuffled together.
    decks: u8,
    /// One bit for each rank that has been taken out.
    missing: u16,
}

impl Pack {
    /// This many decks of 52 cards.
    pub const fn standard(decks: u8) -> Self {
        Self { decks, missing: 0 }
    }

    /// This pack with every card of one rank taken out.
    pub const fn without(self, rank: Rank) -> Self {
        Self { missing: self.missing | 1 << rank as u8, ..self }
    }

    /// Another number of the same kind of deck.
    pub const fn with_decks(self, decks: u8) -> Self {
        Self { decks, ..self }
    }

    /// How many decks are shuffled together.
    pub const fn decks(self) -> u8 {
        self.decks
    }

    /// The number of cards in one of its decks.
    pub fn per_deck(self) -> u16 {
        self.with_decks(1).size()
    }

    /// The number of cards.
    #[inline(never)]
    pub fn size(self) -> u16 {
        self.counts().size()
    }

    /// How many times it holds a card.
    pub const fn copies(self, card: Card) -> u8 {
        if self.missing >> card.rank() as u8 & 1 == 1 { 0 } else { self.decks }
    }

    /// Every card, by rank and then by suit.
    pub fn cards(self) -> impl Iterator<Item = Card> {
        self.stock().cards()
    }

    /// A card of its own for each pattern, if it has enough of each.
    pub fn find(self, patterns: &[CardPattern]) -> Result<Vec<Card>, CardError> {
        CardPattern::take_each(patterns, &mut self.cards().collect())
    }

    /// Its cards, counted one by one.
    #[inline(never)]
    pub fn stock(self) -> Stock {
        let mut stock = Stock::default();
        for card in Card::all() {
            stock[card] = self.copies(card);
        }
        stock
    }

    /// Its cards, counted by value.
    #[inline(never)]
    pub fn counts(self) -> Counts {
        self.stock().counts()
    }
}
