//! The cards that can yet be drawn, from a deck that may run dry.

use std::array::from_fn;

use super::DealerTotals;
use super::dealer::{Dealer, draws_from_total};
use super::draws::ROUTES;
use super::stakes::{blackjack_chance, chance_of};
use crate::cards::{Counts, Total, Value};
use crate::game::Rules;

/// Cards worth this many points are always enough to finish one hand and the dealer's.
///
/// The worst case is a hit on 20, against a ten with a ten face down.
pub const POINTS_FOR_A_ROUND: u16 = 41;

/// The most points that one more hand can use: 20 and a ten.
pub const POINTS_FOR_A_HAND: u16 = 30;

/// The unseen cards, and the discards behind them.
#[derive(Clone, Copy, Debug)]
pub struct Shoe {
    /// The cards that come first. Any face-down card is one of them.
    unseen: Counts,
    /// The cards that come when those have gone.
    discards: Counts,
}

impl Shoe {
    /// A shoe of these cards. If none is unseen, the discards become the unseen cards.
    pub fn new(unseen: Counts, discards: Counts) -> Self {
        if unseen.size() == 0 {
            Self { unseen: discards, discards: unseen }
        } else {
            Self { unseen, discards }
        }
    }

    /// The cards that the dealer's second is one of.
    pub fn unseen(&self) -> &Counts {
        &self.unseen
    }

    /// The face-down card, once it is the only one unseen.
    pub fn known_hole(&self, rules: &Rules) -> Option<Value> {
        if rules.has_hole_card() && self.unseen.size() == 1 { self.unseen.values().next() } else { None }
    }

    /// The shoe without one of its unseen cards.
    pub fn without(&self, card: Value) -> Self {
        Self::new(self.unseen.without(card), self.discards)
    }

    /// The chance that the player's next card is `card`, and the shoe after it; `None` if it cannot be.
    pub fn draw(&self, rules: &Rules, card: Value) -> Option<(f64, Self)> {
        if self.known_hole(rules).is_some() {
            let after = || Self { discards: self.discards.without(card), ..*self };
            (self.discards[card] > 0).then(|| (chance_of(card, &self.discards), after()))
        } else {
            (self.unseen[card] > 0).then(|| (chance_of(card, &self.unseen), self.without(card)))
        }
    }

    /// How the dealer ends from `up`, before any look for blackjack.
    pub fn dealer_totals(&self, rules: &Rules, up: Value, dealers: &mut Dealers) -> DealerTotals {
        let start = Total::ZERO + up;
        let mut totals = dealers.chances(rules, start, &self.unseen);
        if u16::from(up.points()) + self.unseen.points() < 17 {
            let dry = chance_of_running_dry(rules, start, &self.unseen);
            if dry > 0.0 {
                let after = dealers.chances(rules, self.unseen.with(up).total(), &self.discards);
                totals = from_fn(|total| totals[total] + dry * after[total]);
            }
        }
        let bust = (1.0 - totals.iter().sum::<f64>()).max(0.0);
        let blackjack = blackjack_chance(up, &self.unseen);
        totals[4] = (totals[4] - blackjack).max(0.0);
        let [totals @ .., pushing_22] = totals;
        DealerTotals { totals, blackjack, pushing_22, bust }
    }
}

/// A dealer for each total that has been drawn from, kept because a hand's decks are much alike.
#[derive(Debug, Default)]
pub struct Dealers(Vec<(Total, Dealer<1>)>);

impl Dealers {
    /// The chances of 17 to 21, and of a 22 that pushes, from `total`, on the cards of `deck` alone.
    fn chances(&mut self, rules: &Rules, total: Total, deck: &Counts) -> [f64; ROUTES] {
        let place = self.0.iter().position(|(start, _)| *start == total).unwrap_or_else(|| {
            self.0.push((total, Dealer::new(draws_from_total(rules, total))));
            self.0.len() - 1
        });
        let dealer = &mut self.0[place].1;
        dealer.set_decks([*deck]);
        dealer.set_aces(deck[Value::Ace]);
        from_fn(|total| dealer.chance(0, total)[0])
    }
}

/// The chance that a dealer on `total` draws all of `deck`, and must still draw.
fn chance_of_running_dry(rules: &Rules, total: Total, deck: &Counts) -> f64 {
    if !rules.dealer_draws(total) {
        return 0.0;
    }
    // Past a soft 21 the order no longer matters: the total is hard, and stays under 17.
    if deck.size() == 0 || total.hard() > 11 {
        return 1.0;
    }
    let after =
        |card| chance_of(card, deck) * chance_of_running_dry(rules, total + card, &deck.without(card));
    Value::ALL.into_iter().filter(|&card| deck[card] > 0).map(after).sum()
}
