//! The hands that a strategy leads to, which are far fewer than all, and their values for another deck.

use super::lattice::HANDS;
use super::plan::HandPlan;
use super::sweep::{Sweep, Ups};

/// The hands that follow from one hand by the moves chosen in some plans.
pub struct Reach {
    /// For each plan, the hands that it must value, in the order of the lattice.
    hands: Vec<Vec<usize>>,
    /// The up cards against which each hand of the lattice is reached, and stands.
    standing: Vec<Ups>,
}

impl Reach {
    /// Follows the moves of each plan from a hand that takes a card.
    pub fn of(sweep: &Sweep, plans: &[HandPlan], first: usize) -> Self {
        let mut standing = vec![0; HANDS.len()];
        let hands = plans.iter().map(|plan| follow(sweep, plan, first, &mut standing)).collect();
        Self { hands, standing }
    }

    /// Values the same moves for the deck that `sweep` now has, which has lost cards.
    pub fn revalue(&self, sweep: &mut Sweep, plans: &mut [HandPlan]) {
        sweep.standing.update(&sweep.deck, &self.standing);
        for (plan, hands) in plans.iter_mut().zip(&self.hands) {
            for &hand in hands.iter().rev().filter(|&&hand| sweep.deck.contains(&HANDS[hand].cards)) {
                plan.replay(sweep, hand);
            }
        }
    }
}

/// Lists the hands that one plan leads to, and marks the up cards against which they stand.
fn follow(sweep: &Sweep, plan: &HandPlan, first: usize, standing: &mut [Ups]) -> Vec<usize> {
    let (mut played, mut hands) = (vec![0; HANDS.len()], Vec::new());
    for (hand, node) in HANDS.iter().enumerate() {
        let (ups, choices) = (played[hand], plan.choices[hand]);
        // Where a double may be rescued, the hand that it makes has a move of its own.
        if ups != 0 || (standing[hand] != 0 && sweep.rules.has_rescues()) {
            hands.push(hand);
        }
        let (hits, doubles) = match ups {
            _ if hand == first => (sweep.ups, 0),
            0 => continue,
            _ => (ups & choices.hits, ups & choices.doubles),
        };
        standing[hand] |= ups & !hits & !doubles;
        for (_, next) in node.children().filter(|&(card, _)| node.cards[card] < sweep.deck[card]) {
            played[next] |= hits;
            standing[next] |= doubles;
        }
    }
    hands
}
