//! Which cards a table plays with.

use strum::VariantArray;

use super::{Card, Counts, Rank, Suit};

/// What a fresh deck or shoe is made of: some decks, each with the same ranks in all four suits.
///
/// ```
/// use game_of_21::cards::{Pack, Rank, Value};
///
/// let spanish = Pack::standard(6).without(Rank::Ten);
/// assert_eq!((spanish.per_deck(), spanish.size()), (48, 288));
/// assert_eq!(spanish.counts()[Value::Ten], 72);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pub fn size(self) -> u16 {
        self.counts().size()
    }

    /// How many times it holds a card.
    pub const fn copies(self, card: Card) -> u8 {
        if self.missing >> card.rank() as u8 & 1 == 1 { 0 } else { self.decks }
    }

    /// Every card, by rank and then by suit.
    pub fn cards(self) -> impl Iterator<Item = Card> {
        Card::all().flat_map(move |card| std::iter::repeat_n(card, self.copies(card).into()))
    }

    /// Its cards, counted by value.
    pub fn counts(self) -> Counts {
        let mut counts = Counts::default();
        for &rank in Rank::VARIANTS {
            for &suit in Suit::VARIANTS {
                counts[rank.value()] += u16::from(self.copies(Card::new(rank, suit)));
            }
        }
        counts
    }
}
