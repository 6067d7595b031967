//! The cards in front of the player or the dealer.

use super::{Card, CardSet, Total, Value};

/// Room for any hand: every card adds a point or more, and drawing stops at 21.
const ROOM: usize = 21;

/// Cards in the order drawn, with a running total. One may be face down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    /// Filler, then the cards. Each comes in at the end, so play never picks a place by a variable, and
    /// the compiler can keep a simulated hand in registers.
    cards: [Card; ROOM],
    /// How many there are.
    size: u8,
    /// The total of all the cards, a face-down one included.
    total: Total,
    /// The total before the latest card.
    earlier_total: Total,
    /// The face-down card, with its place.
    face_down: Option<(u8, Card)>,
}

impl Default for Hand {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl Hand {
    /// No cards.
    pub const EMPTY: Self = Self {
        cards: [Card::FIRST; ROOM],
        size: 0,
        total: Total::ZERO,
        earlier_total: Total::ZERO,
        face_down: None,
    };

    /// Adds a card face up.
    #[inline]
    pub fn push(&mut self, card: Card) {
        let held = self.cards;
        self.cards = std::array::from_fn(|place| held.get(place + 1).copied().unwrap_or(card));
        self.size += 1;
        (self.earlier_total, self.total) = (self.total, self.total + card.value());
    }

    /// Adds a card face down.
    #[inline]
    pub fn push_face_down(&mut self, card: Card) {
        self.face_down = Some((self.size, card));
        self.push(card);
    }

    /// Turns the face-down card up, and returns its place and the card.
    #[inline]
    pub fn turn_over(&mut self) -> Option<(usize, Card)> {
        self.face_down.take().map(|(place, card)| (place.into(), card))
    }

    /// Removes every card.
    #[inline]
    pub fn clear(&mut self) {
        *self = Self::EMPTY;
    }

    /// Moves the last card into a hand of its own.
    pub fn split_off(&mut self) -> Self {
        let (kept, moved) = self.cards().split_at(self.size().saturating_sub(1));
        let moved = moved.iter().copied().collect();
        *self = kept.iter().copied().collect();
        moved
    }

    /// The total of all the cards.
    #[inline]
    pub fn total(&self) -> Total {
        self.total
    }

    /// The total before the latest card.
    #[inline]
    pub fn earlier_total(&self) -> Total {
        self.earlier_total
    }

    /// Whether it is exactly two cards that make 21.
    #[inline]
    pub fn is_two_card_21(&self) -> bool {
        self.size == 2 && self.total == Total::ACE_AND_TEN
    }

    /// The latest two cards. There must be two.
    #[inline]
    pub(crate) fn last_two(&self) -> [Card; 2] {
        let [.., first, second] = self.cards;
        [first, second]
    }

    /// The shared value, if it is exactly two cards of one value.
    #[inline]
    pub fn pair(&self) -> Option<Value> {
        let [first, second] = self.last_two();
        ((self.size == 2) & (first.value() == second.value())).then_some(first.value())
    }

    /// The face-down card.
    pub fn face_down(&self) -> Option<Card> {
        self.face_down.map(|(_, card)| card)
    }

    /// The cards as an onlooker sees them: `None` stands for the face-down one.
    #[inline]
    pub fn faces(&self) -> impl Iterator<Item = Option<Card>> {
        let face = |(place, &card)| (self.face_down != Some((place, card))).then_some(card);
        (0..).zip(self.cards()).map(face)
    }
}

impl CardSet for Hand {
    #[inline]
    fn cards(&self) -> &[Card] {
        &self.cards[ROOM - self.size()..]
    }

    #[inline]
    fn size(&self) -> usize {
        self.size.into()
    }

    #[inline]
    fn visible(&self) -> impl Iterator<Item = Card> {
        self.faces().flatten()
    }
}

impl FromIterator<Card> for Hand {
    #[inline(never)]
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let mut hand = Self::default();
        for card in cards {
            hand.push(card);
        }
        hand
    }
}
