//! The cards in front of the player or the dealer.

use arrayvec::ArrayVec;

use super::{Card, CardSet, Total, Value};

/// Cards in the order drawn, with a running total. One may be face down.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hand {
    /// Every card adds a point or more, and drawing stops at 21.
    cards: ArrayVec<Card, 21>,
    /// The total of all the cards, a face-down one included.
    total: Total,
    /// The place of the face-down card.
    face_down: Option<usize>,
}

impl Hand {
    /// Adds a card face up.
    #[inline]
    pub fn push(&mut self, card: Card) {
        self.cards.push(card);
        self.total = self.total + card.value();
    }

    /// Adds a card face down.
    #[inline]
    pub fn push_face_down(&mut self, card: Card) {
        self.face_down = Some(self.cards.len());
        self.push(card);
    }

    /// Turns the face-down card up, and returns its place and the card.
    #[inline]
    pub fn turn_over(&mut self) -> Option<(usize, Card)> {
        self.face_down.take().map(|place| (place, self.cards[place]))
    }

    /// Removes every card.
    #[inline]
    pub fn clear(&mut self) {
        self.cards.clear();
        self.total = Total::ZERO;
        self.face_down = None;
    }

    /// Moves the last card into a hand of its own.
    pub fn split_off(&mut self) -> Self {
        let moved = self.cards.pop();
        self.total = self.cards.iter().map(|card| card.value()).collect();
        moved.into_iter().collect()
    }

    /// The total of all the cards.
    #[inline]
    pub fn total(&self) -> Total {
        self.total
    }

    /// Whether it is exactly two cards that make 21.
    #[inline]
    pub fn is_two_card_21(&self) -> bool {
        self.size() == 2 && self.total.points() == 21
    }

    /// The shared value, if it is exactly two cards of one value.
    #[inline]
    pub fn pair(&self) -> Option<Value> {
        match self.cards[..] {
            [first, second] if first.value() == second.value() => Some(first.value()),
            _ => None,
        }
    }

    /// The face-down card.
    pub fn face_down(&self) -> Option<Card> {
        self.face_down.map(|place| self.cards[place])
    }

    /// The cards as an onlooker sees them: `None` stands for the face-down one.
    #[inline]
    pub fn faces(&self) -> impl Iterator<Item = Option<Card>> {
        let face = |(place, &card)| (self.face_down != Some(place)).then_some(card);
        self.cards.iter().enumerate().map(face)
    }
}

impl CardSet for Hand {
    #[inline]
    fn cards(&self) -> &[Card] {
        &self.cards
    }

    #[inline]
    fn visible(&self) -> impl Iterator<Item = Card> {
        self.faces().flatten()
    }
}

impl FromIterator<Card> for Hand {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let mut hand = Self::default();
        for card in cards {
            hand.push(card);
        }
        hand
    }
}
