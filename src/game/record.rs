//! The facts of a settled round.

use serde::{Deserialize, Serialize};

use super::{Bets, Event, Money, Move, Round, Rules, Scene, View};
use crate::cards::{Card, Counts, Deck};

/// A settled round as it happened. It holds no seed, so no change of shuffle can rewrite it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundRecord {
    /// The cards that were still to come before the deal, in no order.
    pub deck: Counts,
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
    /// What the player saw before each move, and then at the end.
    ///
    /// It is `None` if the facts do not make one whole round under these rules.
    pub fn replay(&self, rules: &Rules) -> Option<Vec<View>> {
        // Spare cards, so that a record with too few is found out and cannot exhaust the deck.
        let spare: Vec<Card> = Card::all().chain(Card::all()).collect();
        let mut deck = Deck::in_order(&spare, &self.cards);
        let (mut round, mut scenes) = (Round::new(*rules), Vec::<Scene>::new());
        round.deal(&self.bets, self.bankroll, &mut deck, &mut scenes).ok()?;
        // The replayed deck holds just the round's cards, so what it has left says how many were drawn.
        let hole = scenes.iter().find(|scene| scene.event == Event::HoleCard);
        let drawn_with_hole = hole.map_or(0, |scene| self.cards.len() - scene.view.deck.left);
        let mut views = vec![self.view(&round, &deck, drawn_with_hole)];
        for &choice in &self.moves {
            round.play(choice, &mut deck, &mut scenes).ok()?;
            views.push(self.view(&round, &deck, drawn_with_hole));
        }
        (deck.on_table() == self.cards && round.net().is_some()).then_some(views)
    }

    /// The view of a replayed round, with the deck as it really was.
    fn view(&self, round: &Round, replayed: &Deck, drawn_with_hole: usize) -> View {
        let (size, drawn) = (usize::from(self.deck.size()), replayed.on_table());
        let mut view = View::of(round, replayed);
        view.deck.left = size.saturating_sub(drawn.len());
        view.deck.discards = usize::from(round.rules().deck_size()).saturating_sub(size);
        view.deck.unseen = self.deck.less(&drawn.iter().take(size).map(|card| card.value()).collect());
        if let Some(hole) = round.dealer().face_down().filter(|_| drawn_with_hole <= size) {
            view.deck.unseen[hole.value()] += 1;
        }
        view
    }
}
