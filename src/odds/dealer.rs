//! The chance of each of the dealer's final totals, for several decks at once.
//!
//! Most of the engine's time is spent here. The loops over lanes compile to vector instructions.

use std::array::from_fn;
use std::sync::OnceLock;

use super::draws::{Draws, Group, LONGEST, ROUTES};
use crate::cards::{Counts, Total, Value};
use crate::game::Rules;

/// A power of two above the number of products, so that a slot needs no bounds check.
const SLOTS: usize = 1024;

/// How many kinds of dealer there are.
const KINDS: usize = 4;

/// A number for all that the draws depend on: the rule for soft 17, and whether 22 pushes.
fn kind(rules: &Rules) -> usize {
    2 * usize::from(rules.has_tokens()) + rules.soft17 as usize
}

/// The draws from each up card.
pub fn draws_from_each_up_card(rules: &Rules) -> &'static Draws {
    /// Compiled on first use.
    static DRAWS: [OnceLock<Draws>; KINDS] = [const { OnceLock::new() }; KINDS];
    DRAWS[kind(rules)].get_or_init(|| Draws::from_each_up_card(rules))
}

/// The draws from one total, on which the dealer must draw.
pub fn draws_from_total(rules: &Rules, total: Total) -> &'static Draws {
    /// Compiled on first use.
    static DRAWS: [[OnceLock<Draws>; Total::STATES]; KINDS] =
        [const { [const { OnceLock::new() }; Total::STATES] }; KINDS];
    DRAWS[kind(rules)][total.index()].get_or_init(|| Draws::from_total(rules, total))
}

/// A figure for each of several decks, aligned as vectors are.
#[derive(Clone, Copy, Debug)]
#[repr(align(16))]
struct Lanes<const LANES: usize>([f64; LANES]);

/// Deals from `LANES` decks side by side.
///
/// Most of the work holds for any number of aces, so it is kept for as long as only the aces change.
#[derive(Debug)]
pub struct Dealer<const LANES: usize> {
    /// The ways to draw.
    draws: &'static Draws,
    /// The decks, without their aces.
    decks: [Counts; LANES],
    /// The cards of each value in each deck.
    counts: [Lanes<LANES>; 10],
    /// The shared products, by slot.
    products: Box<[Lanes<LANES>; SLOTS]>,
    /// The sum over each group, aces aside.
    sums: Vec<Lanes<LANES>>,
    /// For each route, the most aces of the groups that have been summed, if any have.
    summed: [[Option<u16>; ROUTES]; 10],
    /// The aces in every deck.
    aces: u16,
    /// For each shape of group, the ways to draw its aces in order, times the share for its number of cards.
    weights: Vec<Lanes<LANES>>,
    /// The most cards that are ever drawn, counting at least the two of a blackjack.
    longest: usize,
    /// The chance of any one order of each number of cards.
    shares: [[f64; LANES]; LONGEST],
}

impl<const LANES: usize> Dealer<LANES> {
    /// A dealer with empty decks.
    pub fn new(draws: &'static Draws) -> Self {
        let mut products = Box::new([Lanes([0.0; LANES]); SLOTS]);
        products[0].0 = [1.0; LANES];
        Self {
            draws,
            decks: [Counts::default(); LANES],
            counts: [Lanes([0.0; LANES]); 10],
            products,
            sums: vec![Lanes([0.0; LANES]); draws.groups.len()],
            summed: Default::default(),
            aces: 0,
            weights: vec![Lanes([0.0; LANES]); draws.shapes.len()],
            longest: draws.shapes.iter().map(|&(_, size)| size.into()).fold(2, usize::max),
            shares: [[1.0; LANES]; LONGEST],
        }
    }

    /// Sets the decks, ignoring their aces. [`Self::set_aces`] must be called next.
    pub fn set_decks(&mut self, mut decks: [Counts; LANES]) {
        for deck in &mut decks {
            deck[Value::Ace] = 0;
        }
        if decks == self.decks {
            return;
        }
        (self.decks, self.summed) = (decks, Default::default());
        self.counts = from_fn(|value| Lanes(from_fn(|lane| decks[lane].0[value].into())));
        for (slot, product) in (1..).zip(&self.draws.products) {
            let earlier = self.products[usize::from(product.earlier) % SLOTS].0;
            let count = &self.counts[product.card.index()].0;
            self.products[slot].0 = from_fn(|lane| earlier[lane] * (count[lane] - product.drawn));
        }
    }

    /// Gives every deck this many aces.
    pub fn set_aces(&mut self, aces: u16) {
        self.aces = aces;
        self.counts[Value::Ace.index()].0 = [aces.into(); LANES];
        let mut sizes: [f64; LANES] = from_fn(|lane| self.counts.iter().map(|count| count.0[lane]).sum());
        let (mut aces, mut ace_orders) = (f64::from(aces), [1.0; LONGEST]);
        for drawn in 1..=self.longest {
            ace_orders[drawn] = ace_orders[drawn - 1] * aces;
            // A deck that has run out gives a product of zero, so any share will do.
            let sizes_or_one = sizes.map(|size| if size < 1.0 { 1.0 } else { size });
            self.shares[drawn] = from_fn(|lane| self.shares[drawn - 1][lane] / sizes_or_one[lane]);
            (aces, sizes) = (aces - 1.0, sizes.map(|size| size - 1.0));
        }
        for (weight, &(aces, size)) in self.weights.iter_mut().zip(&self.draws.shapes) {
            let orders = ace_orders[usize::from(aces) % LONGEST];
            weight.0 = self.shares[usize::from(size) % LONGEST].map(|share| orders * share);
        }
    }

    /// The chances, from each deck, that the first card is `up`, and that it is and makes a blackjack.
    pub fn first_cards(&self, up: Value) -> ([f64; LANES], [f64; LANES]) {
        let ups = &self.counts[up.index()].0;
        let partners = up.blackjack_partner().map_or([0.0; LANES], |partner| self.counts[partner.index()].0);
        (
            from_fn(|lane| ups[lane] * self.shares[1][lane]),
            from_fn(|lane| ups[lane] * partners[lane] * self.shares[2][lane]),
        )
    }

    /// The chance, from each deck, of going from a start of the draws to a final total, counted from 17.
    #[inline(never)]
    pub fn chance(&mut self, start: usize, total: usize) -> [f64; LANES] {
        if self.summed[start][total] < Some(self.aces) {
            self.sum_groups(start, total);
        }
        let route = &self.draws.routes[start][total];
        let mut chance = [0.0; LANES];
        for (group, sum) in self.possible(&self.draws.groups[route.clone()]).zip(&self.sums[route.clone()]) {
            let weight = &self.weights[group.shape].0;
            chance = from_fn(|lane| chance[lane] + weight[lane] * sum.0[lane]);
        }
        chance
    }

    /// Sums the groups of one route.
    #[inline(never)]
    fn sum_groups(&mut self, start: usize, total: usize) {
        let route = &self.draws.routes[start][total];
        for (group, sum) in
            self.possible(&self.draws.groups[route.clone()]).zip(&mut self.sums[route.clone()])
        {
            sum.0 = group.terms.iter().fold([0.0; LANES], |sum, term| {
                let product = &self.products[usize::from(term.product) % SLOTS].0;
                from_fn(|lane| sum[lane] + term.orders * product[lane])
            });
        }
        self.summed[start][total] = Some(self.aces);
    }

    /// The groups of a route for which there are enough aces.
    fn possible(&self, route: &'static [Group]) -> impl Iterator<Item = &'static Group> + use<LANES> {
        let aces = self.aces;
        route.iter().take_while(move |group| group.aces <= aces)
    }
}
