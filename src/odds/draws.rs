//! The ways in which the dealer can reach 17 to 21, and 22 where that pushes, compiled into sums of products.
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

/// How many totals are followed: 17 to 22.
pub const ROUTES: usize = 6;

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
    /// The place of those two among the [`Draws::shapes`].
    pub shape: usize,
    /// The sets.
    pub terms: Vec<Term>,
}

/// The dealer's draws from one or more starts.
#[derive(Debug, Default)]
pub struct Draws {
    /// The shared products, each after the one that it extends.
    pub products: Vec<Product>,
    /// The groups, route after route, and within a route by their aces.
    pub groups: Vec<Group>,
    /// For each start, the groups that lead to each total from 17. A blackjack counts as 21. There are none for 22
    /// unless it pushes.
    pub routes: Vec<[Range<usize>; ROUTES]>,
    /// Each number of aces and of cards that some group has.
    pub shapes: Vec<(u16, u16)>,
    /// The slot of each hand's product, where it has one.
    slots: Vec<u16>,
    /// The same for sets of 22 points, by the place of the rest, since that fixes their highest card.
    bust_slots: Vec<u16>,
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
        let mut draws =
            Self { slots: vec![0; HANDS.len()], bust_slots: vec![0; HANDS.len()], ..Self::default() };
        for &(total, drawn) in starts {
            let reached = orders_from(rules, total, drawn);
            let mut routes: [Range<usize>; ROUTES] = Default::default();
            for (route, points) in routes.iter_mut().zip(DealerTotals::FINALS) {
                let first = draws.groups.len();
                for (place, &(orders, total)) in reached.iter().enumerate() {
                    if orders > 0.0 && total.points() == points && !rules.dealer_draws(total) {
                        let product = draws.slot(HANDS[place].family.into());
                        draws.file(&HANDS[place].cards, Term { product, orders }, first);
                    }
                }
                *route = first..draws.groups.len();
            }
            if rules.has_tokens() {
                routes[ROUTES - 1] = draws.route_to_22(rules, &reached);
            }
            draws.routes.push(routes);
        }
        draws
    }

    /// Adds the sets that end on 22. They are beyond the lattice, so each is known by all but its highest card.
    fn route_to_22(&mut self, rules: &Rules, reached: &[(f64, Total)]) -> Range<usize> {
        let mut sets = vec![(0.0, Value::Ace); HANDS.len()];
        for (hand, &(orders, total)) in HANDS.iter().zip(reached) {
            let last = Value::ALL.into_iter().find(|card| total.hard() + card.points() == 22);
            if let Some(last) = last.filter(|_| orders > 0.0 && rules.dealer_draws(total)) {
                let highest = hand.parent.map_or(last, |(_, highest)| highest.max(last));
                let rest = place_of(&hand.cards.with(last).without(highest));
                sets[rest] = (sets[rest].0 + orders, highest);
            }
        }
        let first = self.groups.len();
        for (rest, &(orders, highest)) in HANDS.iter().zip(&sets).filter(|(_, (orders, _))| *orders > 0.0) {
            let product = self.slot_with(rest.family.into(), highest);
            self.file(&rest.cards.with(highest), Term { product, orders }, first);
        }
        first..self.groups.len()
    }

    /// Adds a set of cards to the route whose groups begin at `first`.
    fn file(&mut self, cards: &Counts, term: Term, first: usize) {
        let (aces, size) = (cards[Value::Ace], cards.size());
        let at =
            first + self.groups[first..].partition_point(|group| (group.aces, group.size) < (aces, size));
        if self.groups.get(at).is_none_or(|group| (group.aces, group.size) != (aces, size)) {
            let shape = self.shapes.iter().position(|&shape| shape == (aces, size)).unwrap_or_else(|| {
                self.shapes.push((aces, size));
                self.shapes.len() - 1
            });
            self.groups.insert(at, Group { aces, size, shape, terms: Vec::new() });
        }
        self.groups[at].terms.push(term);
    }

    /// The slot of a hand's product, which is added if it is new.
    fn slot(&mut self, place: usize) -> u16 {
        if let (0, Some((parent, card))) = (self.slots[place], HANDS[place].parent) {
            self.slots[place] = self.extend(parent.into(), card);
        }
        self.slots[place]
    }

    /// The slot of the product of a hand and one more card, which may make 22.
    fn slot_with(&mut self, place: usize, card: Value) -> u16 {
        if let Some(next) = HANDS[place].with(card) {
            return self.slot(next);
        }
        if self.bust_slots[place] == 0 {
            self.bust_slots[place] = self.extend(place, card);
        }
        self.bust_slots[place]
    }

    /// Adds the product of a hand and one more card, and gives its slot.
    fn extend(&mut self, place: usize, card: Value) -> u16 {
        let earlier = self.slot(place);
        self.products.push(Product { earlier, card, drawn: HANDS[place].cards[card].into() });
        count(&self.products)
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
