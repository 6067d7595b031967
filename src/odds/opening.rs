//! A hand against an up card, with the value of each of its moves.

use super::lattice::HANDS;
use super::stakes::chance_of;
use super::{Case, Decision, MoveValues};
use crate::cards::{Counts, Value};

/// Some cards against an up card. Its figures are weighted by the chance that it is dealt and played.
#[derive(Clone, Copy, Debug)]
pub struct Opening {
    /// The player's cards: the first two, except where a survey shows later hands.
    pub cards: Counts,
    /// The dealer's up card.
    pub up: Value,
    /// What else bears on the play.
    pub case: Case,
    /// Its share of the deals of these values, which is less than all where suits part them.
    pub share: f64,
    /// The weight itself.
    pub stake: f64,
    /// The value of each legal move. A blackjack's is not to be used.
    pub values: MoveValues,
}

impl Opening {
    /// What a chart is told of it.
    pub fn decision(&self) -> Decision {
        Decision { case: self.case, ..Decision::new(&self.cards, self.up) }
    }
}

/// The place of each hand of so many cards that `deck` can deal, with its chance.
pub fn hands_of(size: u16, deck: &Counts) -> impl Iterator<Item = (usize, f64)> {
    let hands =
        HANDS.iter().enumerate().filter(move |(_, hand)| hand.size == size && deck.contains(&hand.cards));
    hands.map(|(place, hand)| (place, chance_of_cards(&hand.cards, deck)))
}

/// The chance that the next cards are these, in any order.
pub fn chance_of_cards(cards: &Counts, deck: &Counts) -> f64 {
    let (mut chance, mut drawn) = (1.0, Counts::default());
    for card in cards.values() {
        chance *= chance_of(card, &deck.less(&drawn));
        drawn = drawn.with(card);
        // The number of orders grows by this much with each card.
        chance *= f64::from(drawn.size()) / f64::from(drawn[card]);
    }
    chance
}
