//! The ways in which the dealer can reach 17 to 21, compiled into sums of products.
//!
//! The chance of drawing a set of cards in any one order is a product of falling counts over a falling
//! deck size, whatever the order. So each set is listed once, with the number of orders that the rules
//! allow. Its product is that of its low cards times that of its high cards, which many sets share.

use super::lattice::{EMPTY, HANDS, count, place_of};
use crate::cards::{Total, Value};
use crate::game::Rules;

/// The totals on which the dealer stands.
pub const FINALS: [u8; 5] = [17, 18, 19, 20, 21];

/// More than the most cards in a dealer's hand.
pub const LONGEST: usize = 16;

/// The highest of the low cards. It makes the fewest shared products.
const HIGHEST_LOW: Value = Value::Three;

/// A shared product: an earlier one, times the cards of one value that are then left.
#[derive(Clone, Copy, Debug)]
pub struct Product {
    /// The slot of the earlier product. Slot 0 holds 1, and each product fills the next.
    pub earlier: u16,
    /// The card drawn.
    pub card: Value,
    /// How many cards of that value the earlier product drew.
    pub drawn: f64,
}

/// One set of cards that ends the dealer's hand.
#[derive(Clone, Copy, Debug)]
pub struct Term {
    /// The slot of the product of its low cards.
    pub low: u16,
    /// The slot of the product of its high cards.
    pub high: u16,
    /// How many orders of them the dealer could draw.
    pub orders: f64,
}

/// The sets of cards that lead from one start to one final total, by size from one card up.
pub type Route = Vec<Vec<Term>>;

/// The routes from one or more starts, and the products that they share.
#[derive(Debug)]
pub struct Draws {
    /// The shared products, each after the one that it extends.
    pub products: Vec<Product>,
    /// For each start, the route to each of [`FINALS`]. A blackjack counts as 21.
    pub routes: Vec<[Route; 5]>,
    /// The slot of each hand's product, where it has one.
    slots: Vec<u16>,
}

impl Draws {
    /// The draws of a dealer who holds `total`.
    pub fn from_total(rules: &Rules, total: Total) -> Self {
        Self::compile(rules, &[(total, EMPTY)])
    }

    /// The draws that begin with each up card, which is itself still in the deck.
    pub fn from_each_up_card(rules: &Rules) -> Self {
        Self::compile(rules, &Value::ALL.map(|up| (Total::ZERO + up, place_of([up]))))
    }

    /// Each start is the dealer's total, and the hand of those of its cards that count as drawn.
    fn compile(rules: &Rules, starts: &[(Total, usize)]) -> Self {
        let mut draws = Self { products: Vec::new(), routes: Vec::new(), slots: vec![0; HANDS.len()] };
        for &(total, drawn) in starts {
            let routes = draws.routes_from(rules, total, drawn);
            draws.routes.push(routes);
        }
        draws
    }

    /// Counts the orders that reach each set of cards, and files those on which the dealer stands.
    fn routes_from(&mut self, rules: &Rules, start: Total, drawn: usize) -> [Route; 5] {
        let mut routes: [Route; 5] = Default::default();
        let mut reached = vec![(0.0, start); HANDS.len()];
        reached[drawn].0 = 1.0;
        for (place, hand) in HANDS.iter().enumerate() {
            let (orders, total) = reached[place];
            if orders == 0.0 || total.is_bust() {
                continue;
            }
            if rules.dealer_draws(total) {
                for (card, next) in hand.children() {
                    reached[next] = (reached[next].0 + orders, total + card);
                }
            } else {
                let low = self.slot(place_of(hand.cards.values().filter(|&card| card <= HIGHEST_LOW)));
                let high = self.slot(place_of(hand.cards.values().filter(|&card| card > HIGHEST_LOW)));
                let route = &mut routes[usize::from(total.points() - FINALS[0])];
                route.resize(route.len().max(hand.size.into()), Vec::new());
                route[usize::from(hand.size) - 1].push(Term { low, high, orders });
            }
        }
        routes
    }

    /// The slot of a hand's product, which is added if it is new.
    fn slot(&mut self, place: usize) -> u16 {
        if let (0, Some((parent, card))) = (self.slots[place], HANDS[place].parent) {
            let earlier = self.slot(parent.into());
            self.products.push(Product { earlier, card, drawn: f64::from(HANDS[place].cards[card] - 1) });
            self.slots[place] = count(&self.products);
        }
        self.slots[place]
    }
}
