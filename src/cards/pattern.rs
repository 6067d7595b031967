//! Cards as people type them.

use std::str::FromStr;

use thiserror::Error;

use super::{Card, Rank, Suit};

/// A rank with an optional suit: `K`, `kc`, `10h`, `A♠`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardPattern {
    /// The rank asked for.
    pub rank: Rank,
    /// The suit asked for, if it matters.
    pub suit: Option<Suit>,
}

/// Why typed cards cannot be used.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum CardError {
    /// The text is no card.
    #[error("“{0}” is not a card. Write a rank and, if you like, a suit: K, 10h or A♠.")]
    Unknown(String),
    /// The deck has no card of this rank.
    #[error("This table’s decks have no {0}s. Use a Jack, Queen or King.")]
    NotInPack(Rank),
    /// The deck has too few of a card.
    #[error("There are too many of one card ({}): this deck holds {held}.", pattern.name())]
    TooMany {
        /// The card that ran out.
        pattern: CardPattern,
        /// How many such cards the whole deck has.
        held: usize,
    },
}

/// The items of a typed list, of cards or of anything else. Commas or spaces separate them.
///
/// ```
/// use game_of_21::cards::split_list;
///
/// assert!(split_list(" hit,stand,\tsplit  hit,").eq(["hit", "stand", "split", "hit"]));
/// ```
pub fn split_list(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c == ',' || c.is_whitespace()).filter(|item| !item.is_empty())
}

impl CardPattern {
    /// Reads cards separated by commas or spaces.
    pub fn parse_list(text: &str) -> Result<Vec<Self>, CardError> {
        split_list(text).map(str::parse).collect()
    }

    /// Takes the first match of each pattern out of some cards, and gives them in the patterns' order.
    pub(super) fn take_each(patterns: &[Self], cards: &mut Vec<Card>) -> Result<Vec<Card>, CardError> {
        let (all, mut chosen) = (cards.clone(), vec![None; patterns.len()]);
        let too_many = |pattern: Self| match all.iter().filter(|&&card| pattern.matches(card)).count() {
            0 => CardError::NotInPack(pattern.rank),
            held => CardError::TooMany { pattern, held },
        };
        // Named suits choose first, or a bare rank could take their card.
        for suited in [true, false] {
            for (&pattern, slot) in patterns.iter().zip(&mut chosen) {
                if pattern.suit.is_some() == suited {
                    let place = cards.iter().position(|&card| pattern.matches(card));
                    *slot = Some(cards.remove(place.ok_or_else(|| too_many(pattern))?));
                }
            }
        }
        Ok(chosen.into_iter().flatten().collect())
    }

    /// The very card, if it has a suit.
    pub fn card(self) -> Option<Card> {
        Some(Card::new(self.rank, self.suit?))
    }

    /// Whether `card` is such a card.
    pub fn matches(self, card: Card) -> bool {
        card.rank() == self.rank && self.suit.is_none_or(|suit| suit == card.suit())
    }

    /// The card as links write it: `A` or `AS`.
    pub fn code(self) -> String {
        std::iter::once(self.rank.letter()).chain(self.suit.map(Suit::letter)).collect()
    }

    /// "Ace", or "Ace of Spades".
    pub fn name(self) -> String {
        self.card().map_or_else(|| self.rank.to_string(), |card| card.to_string())
    }
}

impl From<Card> for CardPattern {
    fn from(card: Card) -> Self {
        Self { rank: card.rank(), suit: Some(card.suit()) }
    }
}

impl FromStr for CardPattern {
    type Err = CardError;

    fn from_str(word: &str) -> Result<Self, CardError> {
        // Phone keyboards follow a suit symbol with a variation selector.
        let text = word.trim_end_matches(['\u{fe0e}', '\u{fe0f}']);
        let mut rest = text.chars();
        let suit = rest.next_back().and_then(Suit::from_char);
        let rank = Rank::from_text(if suit.is_some() { rest.as_str() } else { text });
        rank.map(|rank| Self { rank, suit }).ok_or_else(|| CardError::Unknown(word.to_owned()))
    }
}
