//! The odds of side bets, counted over every three cards that a deck can deal.

use serde::{Deserialize, Serialize};

use super::stakes::{blackjack_chance, chance_of};
use crate::cards::{Card, Counts, Pack, Stock, Supply};
use crate::game::{PayLine, Pays, SideBet};

/// Each way that a side bet can end: the lines that it is paid on, and the chance. It depends on no pay.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SideOdds(Vec<(Vec<PayLine>, f64)>);

impl SideOdds {
    /// The odds of a bet on the next deal from `deck`. This belongs in a worker.
    pub fn count(bet: SideBet, pack: Pack, deck: &Supply) -> Self {
        let mut odds = Self(Vec::new());
        let all = SuitedSupply::new(pack, deck);
        for (first, one, after_one) in all.draws() {
            // The order of the two cards is no matter, so each two are counted once.
            for (second, two, after_two) in after_one.draws().filter(|&(second, ..)| second >= first) {
                let dealt = one * two * if first == second { 1.0 } else { 2.0 };
                for (up, three) in after_two.chances() {
                    let cards = [first, second, up];
                    let (usual, found) = (bet.lines_won(cards, false), bet.lines_won(cards, true));
                    let left = after_two.left.without(up.value());
                    let blackjack = if usual == found { 0.0 } else { blackjack_chance(up.value(), &left) };
                    odds.add(&usual, dealt * three * (1.0 - blackjack));
                    odds.add(&found, dealt * three * blackjack);
                }
            }
        }
        odds
    }

    /// Adds to the chance of being paid on some lines.
    fn add(&mut self, lines: &[PayLine], chance: f64) {
        match self.0.iter_mut().find(|(known, _)| known == lines) {
            Some((_, sum)) => *sum += chance,
            None => self.0.push((lines.to_vec(), chance)),
        }
    }

    /// The mean of some figure of the net win on a stake of one.
    fn mean(&self, pays: &Pays, figure: impl Fn(f64) -> f64) -> f64 {
        self.0.iter().map(|(lines, chance)| chance * figure(pays.payout(lines).per_unit())).sum()
    }

    /// The expected net win for each unit staked. The house edge is its negative.
    pub fn value(&self, pays: &Pays) -> f64 {
        self.mean(pays, |won| won)
    }

    /// The variance of that win.
    pub fn variance(&self, pays: &Pays) -> f64 {
        self.mean(pays, |won| won * won) - self.value(pays).powi(2)
    }

    /// The chance that it is paid on a line, alone or with another.
    pub fn chance(&self, line: PayLine) -> f64 {
        self.0.iter().filter(|(lines, _)| lines.contains(&line)).map(|(_, chance)| chance).sum()
    }
}

/// A deck from which cards are drawn one by one.
#[derive(Clone, Copy)]
struct SuitedSupply {
    /// The values that are left.
    left: Counts,
    /// The cards that they are among.
    stock: Stock,
}

impl SuitedSupply {
    /// The cards of a supply.
    fn new(pack: Pack, supply: &Supply) -> Self {
        Self { left: supply.counts, stock: supply.stock(pack) }
    }

    /// Each card that can come next, with its chance.
    fn chances(self) -> impl Iterator<Item = (Card, f64)> {
        let (left, among) = (self.left, self.stock.counts());
        let chance = move |card: Card| {
            chance_of(card.value(), &left) * f64::from(self.stock[card])
                / f64::from(among[card.value()].max(1))
        };
        Card::all().map(move |card| (card, chance(card))).filter(|&(_, chance)| chance > 0.0)
    }

    /// The same, with the deck that each leaves.
    fn draws(self) -> impl Iterator<Item = (Card, f64, Self)> {
        self.chances().map(move |(card, chance)| {
            (
                card,
                chance,
                Self {
                    left: self.left.without(card.value()),
                    stock: self.stock.less(&Stock::from_iter([card])),
                },
            )
        })
    }
}
