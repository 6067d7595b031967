//! The chance of each of the dealer's final totals, for several decks at once.
//!
//! Nearly all of the engine's time is spent here. The loops over lanes compile to vector instructions.

use std::array::from_fn;
use std::sync::OnceLock;

use super::draws::{Draws, LONGEST, Route};
use super::lattice::count;
use crate::cards::{Counts, Total, Value};
use crate::game::Rules;

/// The draws from each up card. They depend on no deck, and on no rule but soft 17.
pub fn draws_from_each_up_card(rules: &Rules) -> &'static Draws {
    /// Compiled on first use.
    static DRAWS: [OnceLock<Draws>; 2] = [const { OnceLock::new() }; 2];
    DRAWS[rules.soft17 as usize].get_or_init(|| Draws::from_each_up_card(rules))
}

/// The draws from one total, on which the dealer must draw.
pub fn draws_from_total(rules: &Rules, total: Total) -> &'static Draws {
    /// Compiled on first use.
    static DRAWS: [[OnceLock<Draws>; Total::STATES]; 2] =
        [const { [const { OnceLock::new() }; Total::STATES] }; 2];
    DRAWS[rules.soft17 as usize][total.index()].get_or_init(|| Draws::from_total(rules, total))
}

/// Working space for dealing from `LANES` decks side by side.
#[derive(Debug)]
pub struct Dealer<const LANES: usize> {
    /// The cards of each value in each deck.
    counts: [[f64; LANES]; 10],
    /// The shared products, by slot.
    products: Vec<[f64; LANES]>,
    /// One over the size of each deck, by the cards drawn from it; zero once it is empty.
    shares: [[f64; LANES]; LONGEST],
    /// One over each number up to the largest deck yet seen, and zero for zero.
    reciprocals: Vec<f64>,
}

impl<const LANES: usize> Dealer<LANES> {
    /// Working space with no decks loaded.
    pub fn new() -> Self {
        Self {
            counts: [[0.0; LANES]; 10],
            products: Vec::new(),
            shares: [[0.0; LANES]; LONGEST],
            reciprocals: vec![0.0],
        }
    }

    /// Works out the products that `draws` shares, for each deck.
    pub fn load(&mut self, draws: &Draws, decks: &[Counts; LANES]) {
        for (lane, deck) in decks.iter().enumerate() {
            for (count, &held) in self.counts.iter_mut().zip(&deck.0) {
                count[lane] = held.into();
            }
            self.load_shares(lane, deck.size());
        }
        self.products.resize(draws.products.len() + 1, [1.0; LANES]);
        for (slot, product) in (1..).zip(&draws.products) {
            let (earlier, count) =
                (self.products[usize::from(product.earlier)], &self.counts[product.card.index()]);
            self.products[slot] = from_fn(|lane| earlier[lane] * (count[lane] - product.drawn));
        }
    }

    /// Fills one lane of the shares from a table, as dividing is slow.
    fn load_shares(&mut self, lane: usize, size: u16) {
        for number in count(&self.reciprocals)..=size {
            self.reciprocals.push(1.0 / f64::from(number));
        }
        for (drawn, shares) in self.shares.iter_mut().enumerate() {
            shares[lane] = self.reciprocals[usize::from(size).saturating_sub(drawn)];
        }
    }

    /// The chances, from each loaded deck, that the first card is `up`, and that it then makes a blackjack.
    pub fn first_cards(&self, up: Value) -> ([f64; LANES], [f64; LANES]) {
        let shown: [f64; LANES] = from_fn(|lane| self.counts[up.index()][lane] * self.shares[0][lane]);
        let partners = up.blackjack_partner().map_or([0.0; LANES], |partner| self.counts[partner.index()]);
        (shown, from_fn(|lane| shown[lane] * partners[lane] * self.shares[1][lane]))
    }

    /// The chance, from each loaded deck, that the dealer takes `route`.
    #[inline(never)]
    pub fn chance(&self, route: &Route) -> [f64; LANES] {
        let mut sum = [0.0; LANES];
        // Horner's rule: the longer a set, the more of the falling deck sizes divide it.
        for (terms, shares) in route.iter().zip(&self.shares).rev() {
            for term in terms {
                let (low, high) =
                    (&self.products[usize::from(term.low)], &self.products[usize::from(term.high)]);
                for lane in 0..LANES {
                    sum[lane] += term.orders * low[lane] * high[lane];
                }
            }
            for lane in 0..LANES {
                sum[lane] *= shares[lane];
            }
        }
        sum
    }
}
