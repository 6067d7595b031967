//! What standing returns, for many hands against every up card.

use std::array::from_fn;

use super::DealerTotals;
use super::dealer::{Dealer, draws_from_each_up_card};
use super::lattice::HANDS;
use super::stakes::payout;
use super::sweep::{ByUp, Ups};
use crate::cards::{Counts, Value};
use crate::game::{Outcome, Rules};

/// How many hands face the dealer side by side. More would not fit the vector registers.
const LANES: usize = 8;

/// The returns of standing, by each hand's place in the lattice.
pub struct Standing {
    /// The dealer that the hands face.
    dealer: Dealer<LANES>,
    /// What a win returns.
    win: f64,
    /// How much less each of the dealer's totals returns, by the player's points.
    costs: [[f64; 5]; 22],
    /// The returns last worked out.
    pub returns: Vec<ByUp>,
}

impl Standing {
    /// A table in which no hand is valued yet.
    pub fn new(rules: &Rules) -> Self {
        let win = payout(rules, Outcome::DealerBust);
        let mut costs = [[0.0; 5]; 22];
        for (points, costs) in (0..).zip(&mut costs) {
            *costs = DealerTotals::FINALS.map(|total| win - payout(rules, rules.showdown(points, total)));
        }
        let dealer = Dealer::new(draws_from_each_up_card(rules));
        Self { dealer, win: 1.0 + win, costs, returns: vec![[0.0; 10]; HANDS.len()] }
    }

    /// Values each hand, dealt from `deck`, against the up cards that `wanted` lists for it.
    ///
    /// Hands that differ only in their aces are a *family*, and share most of the dealer's work.
    pub fn update(&mut self, deck: &Counts, wanted: &[Ups]) {
        let mut ups_by_family = vec![0; HANDS.len()];
        for (hand, ups) in HANDS.iter().zip(wanted) {
            ups_by_family[usize::from(hand.family)] |= ups;
        }
        let mut families = Vec::new();
        for (family, &ups) in ups_by_family.iter().enumerate() {
            if ups != 0 && deck.contains(&HANDS[family].cards) {
                // Families are valued in batches, which waste least when they want the same up cards. The
                // sort is by the low up cards first, since those take the most work.
                let key = ups.reverse_bits();
                families.insert(families.partition_point(|&(other, _)| other <= key), (key, family));
            }
        }
        for batch in families.chunks(LANES) {
            let mut hands: [_; LANES] = from_fn(|lane| batch.get(lane).map(|&(_, head)| head));
            self.dealer.set_decks(hands.map(|hand| deck.less(&HANDS[hand.unwrap_or_default()].cards)));
            for aces in (0..=deck[Value::Ace]).rev() {
                self.update_batch(hands.map(|hand| hand.filter(|&hand| wanted[hand] != 0)), aces, wanted);
                hands = hands.map(|hand| HANDS[hand?].with(Value::Ace));
                if hands == [None; LANES] {
                    break;
                }
            }
        }
    }

    /// Values one hand from each family in the batch: the one that leaves this many aces in the deck.
    fn update_batch(&mut self, hands: [Option<usize>; LANES], aces: u16, wanted: &[Ups]) {
        let (mut costs, mut ups) = ([[0.0; LANES]; 5], 0);
        for (lane, hand) in hands.iter().enumerate() {
            let Some(hand) = *hand else { continue };
            ups |= wanted[hand];
            for (costs, cost) in costs.iter_mut().zip(self.costs[usize::from(HANDS[hand].total.points())]) {
                costs[lane] = cost;
            }
        }
        if ups == 0 {
            return;
        }
        self.dealer.set_aces(aces);
        let beaten = costs.iter().take_while(|costs| costs.iter().all(|&cost| cost == 0.0)).count();
        for up in Value::ALL.into_iter().filter(|up| ups >> up.index() & 1 == 1) {
            // A hand is taken to win, and then gives back what each of the dealer's totals costs it.
            // Blackjacks return nothing, and are not to be charged again as a total of 21.
            let (shown, blackjack) = self.dealer.first_cards(up);
            let mut returns: [f64; LANES] =
                from_fn(|lane| self.win * (shown[lane] - blackjack[lane]) + costs[4][lane] * blackjack[lane]);
            for (total, costs) in costs.iter().enumerate().skip(beaten) {
                let chance = self.dealer.chance(up.index(), total);
                returns = from_fn(|lane| returns[lane] - costs[lane] * chance[lane]);
            }
            for (hand, returned) in hands.iter().zip(returns) {
                if let Some(hand) = *hand {
                    self.returns[hand][up.index()] = returned;
                }
            }
        }
    }
}
