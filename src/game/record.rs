//! The facts of a settled round.

use serde::{Deserialize, Serialize};

use super::{Bets, Money, Move, Round, Rules, Watcher};
use crate::cards::{Card, Deck};

/// A settled round as it happened. It holds no seed, so no change of shuffle can rewrite it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundRecord {
    /// The bankroll before the bets.
    pub bankroll: Money,
    /// The first bets.
    pub bets: Bets,
    /// Every card, in the order drawn.
    pub cards: Vec<Card>,
    /// The player's moves, in order.
    pub moves: Vec<Move>,
    /// The net win.
    pub net: Money,
}

impl RoundRecord {
    /// Plays the round again, unless the facts do not make a round under these rules.
    pub fn replay(&self, rules: Rules, watcher: &mut impl Watcher) -> Option<Round> {
        // Spare cards, so that a record with too few is found out and cannot exhaust the deck.
        let spare: Vec<Card> = Card::all().chain(Card::all()).collect();
        let mut deck = Deck::in_order(&spare, &self.cards);
        let mut round = Round::new(rules);
        round.deal(&self.bets, self.bankroll, &mut deck, watcher).ok()?;
        for &choice in &self.moves {
            round.play(choice, &mut deck, watcher).ok()?;
        }
        (deck.on_table() == self.cards && round.net() == Some(self.net)).then_some(round)
    }
}
