//! The facts of a settled round.

use serde::{Deserialize, Serialize};

use super::{Bets, Money, MoveLog, Round, Rules, Scene, View};
use crate::cards::{Card, Deck, Supply};

/// A settled round as it happened. It holds no seed, so no change of shuffle can rewrite it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundRecord {
    /// The cards that were still to come before the deal, in no order.
    pub deck: Supply,
    /// The bankroll before the bets.
    pub bankroll: Money,
    /// The first bets.
    pub bets: Bets,
    /// Every card, in the order drawn.
    pub cards: Vec<Card>,
    /// The moves.
    pub moves: MoveLog,
    /// The net win.
    pub net: Money,
}

impl RoundRecord {
    /// What the user saw before each of their moves, and then at the end.
    ///
    /// It is `None` if the facts do not make one whole round under these rules.
    pub fn replay(&self, rules: &Rules) -> Option<Vec<View>> {
        // A spare card, so that a record with too few is found out.
        let mut deck = Deck::in_order(&[Card::all().next()?], &self.cards);
        // The page has `Round` compiled for this watcher already.
        let (mut round, mut scenes, mut views) = (Round::new(*rules), Vec::<Scene>::new(), Vec::new());
        round.deal(&self.bets, self.bankroll, &mut deck, &mut scenes).ok()?;
        self.moves
            .replay(&mut round, &mut deck, &mut scenes, |round, deck| views.push(self.view(round, deck)))?;
        views.push(self.view(&round, &deck));
        (deck.on_table() == self.cards && round.net().is_some()).then_some(views)
    }

    /// The view of a replayed round, with the deck as it really was.
    fn view(&self, round: &Round, replayed: &Deck) -> View {
        let (size, drawn) = (usize::from(self.deck.counts.size()), replayed.on_table());
        let mut view = View::of(round, replayed);
        view.deck.left = size.saturating_sub(drawn.len());
        view.deck.discards = usize::from(round.rules().deck_size()).saturating_sub(size);
        view.deck.unseen = self.deck.less(&drawn[..size.min(drawn.len())]);
        // The replayed deck holds just the round's cards, so what it had left says how many had been drawn.
        for (card, _) in round.face_down_cards().filter(|&(_, left)| self.cards.len() - left < size) {
            view.deck.unseen.add(card);
        }
        view
    }
}
