//! The ways in which the dealer can reach 17 to 21, compiled into sums of products.
//!
//! The chance of drawing a set of cards in any one order is a product of falling counts over a falling
//! deck size, whatever the order. So each set is listed once, with the number of orders that the rules
//! allow. Sets of like size and aces are grouped, as the rest of their sum holds for any number of aces
//! in the deck.

use std::ops::Range;

use super::DealerTotals;
use super::lattice::{EMPTY, HANDS, count, place_of};
use crate::cards::{Counts, Total, Value};
use crate::game::Rules;

/// More than the most cards in a dealer's hand.
pub const LONGEST: usize = 16;

/// A shared product of falling counts: an earlier one, times the cards of one value that are then left.
#[derive(Clone, Copy, Debug)]
pub struct Product {
    /// The slot of the earlier product. Slot 0 holds 1, and each product fills the next.
    pub earlier: u16,
    /// The card drawn, never an ace.
    pub card: Value,
    /// How many cards of that value the earlier product drew.
    pub drawn: f64,
}

/// One set of cards that ends the dealer's hand.
#[derive(Clone, Copy, Debug)]
pub struct Term {
    /// The slot of the product of its cards, aces aside.
    pub product: u16,
    /// How many orders of them the dealer could draw.
    pub orders: f64,
}

/// The sets of one size and number of aces that lead from one start to one final total.
#[derive(Clone, Debug)]
pub struct Group {
    /// The aces in each set.
    pub aces: u16,
    /// The cards in each set.
    pub size: u16,
    /// The sets.
    pub terms: Vec<Term>,
}

/// The dealer's draws from one or more starts.
#[derive(Debug)]
pub struct Draws {
    /// The shared products, each after the one that it extends.
    pub products: Vec<Product>,
    /// The groups, route after route, and within a route by their aces.
    pub groups: Vec<Group>,
    /// For each start, the groups that lead to 17, 18, 19, 20 and 21. A blackjack counts as 21.
    pub routes: Vec<[Range<usize>; 5]>,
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
        Self::compile(rules, &Value::ALL.map(|up| (Total::ZERO + up, place_of(&Counts::default().with(up)))))
    }

    /// Each start is the dealer's total, and the hand of those of its cards that count as drawn.
    fn compile(rules: &Rules, starts: &[(Total, usize)]) -> Self {
        let slots = vec![0; HANDS.len()];
        let mut draws = Self { products: Vec::new(), groups: Vec::new(), routes: Vec::new(), slots };
        for &(total, drawn) in starts {
            let reached = orders_from(rules, total, drawn);
            let mut routes: [Range<usize>; 5] = Default::default();
            for (route, points) in routes.iter_mut().zip(DealerTotals::FINALS) {
                let first = draws.groups.len();
                for (place, &(orders, total)) in reached.iter().enumerate() {
                    if orders > 0.0 && total.points() == points && !rules.dealer_draws(total) {
                        draws.file(place, orders, first);
                    }
                }
                *route = first..draws.groups.len();
            }
            draws.routes.push(routes);
        }
        draws
    }

    /// Adds a set of cards to the route whose groups begin at `first`.
    fn file(&mut self, place: usize, orders: f64, first: usize) {
        let hand = &HANDS[place];
        let (aces, size) = (hand.cards[Value::Ace], hand.size);
        let product = self.slot(hand.family.into());
        let at =
            first + self.groups[first..].partition_point(|group| (group.aces, group.size) < (aces, size));
        if self.groups.get(at).is_none_or(|group| (group.aces, group.size) != (aces, size)) {
            self.groups.insert(at, Group { aces, size, terms: Vec::new() });
        }
        self.groups[at].terms.push(Term { product, orders });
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

/// For each set of cards, the number of orders in which the dealer could draw it, and the total then.
fn orders_from(rules: &Rules, start: Total, drawn: usize) -> Vec<(f64, Total)> {
    let mut reached = vec![(0.0, start); HANDS.len()];
    reached[drawn].0 = 1.0;
    for (place, hand) in HANDS.iter().enumerate() {
        let (orders, total) = reached[place];
        if orders > 0.0 && rules.dealer_draws(total) {
            for (card, next) in hand.children() {
                reached[next] = (reached[next].0 + orders, total + card);
            }
        }
    }
    reached
}
