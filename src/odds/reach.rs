//! The hands that a strategy leads to, which are far fewer than all, and their values for another deck.

use super::lattice::HANDS;
use super::sweep::{Sweep, Ups};

/// The hands that follow from one hand by the moves chosen in a sweep.
pub struct Reach {
    /// The hands that are played, in the order of the lattice.
    hands: Vec<usize>,
    /// The up cards against which each hand of the lattice is reached, and stands.
    standing: Vec<Ups>,
}

impl Reach {
    /// Follows the moves chosen in `sweep` from a hand that takes a card.
    pub fn of(sweep: &Sweep, first: usize) -> Self {
        let (mut played, mut standing) = (vec![0; HANDS.len()], vec![0; HANDS.len()]);
        let mut hands = Vec::new();
        for (hand, node) in HANDS.iter().enumerate() {
            let (ups, choices) = (played[hand], sweep.choices[hand]);
            let (hits, doubles) = match ups {
                _ if hand == first => (sweep.ups, 0),
                0 => continue,
                _ => {
                    hands.push(hand);
                    (ups & choices.hits, ups & choices.doubles)
                }
            };
            standing[hand] |= ups & !hits & !doubles;
            for (_, next) in node.children().filter(|&(card, _)| node.cards[card] < sweep.deck[card]) {
                played[next] |= hits;
                standing[next] |= doubles;
            }
        }
        Self { hands, standing }
    }

    /// Values the same moves for the deck that `sweep` now has, which has lost cards.
    pub fn revalue(&self, sweep: &mut Sweep) {
        sweep.standing.update(&sweep.deck, &self.standing);
        for &hand in self.hands.iter().rev() {
            if sweep.deck.contains(&HANDS[hand].cards) {
                sweep.replay(hand);
            }
        }
    }
}
