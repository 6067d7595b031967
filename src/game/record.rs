//! The facts of a settled round.

use serde::{Deserialize, Serialize};

use super::view::red_sevens_in;
use super::{Bets, DeckView, Money, MoveLog, Round, Rules, Scene, View};
use crate::cards::{Card, Deck, Supply};

/// A settled round as it happened. It holds no seed, so no change of shuffle can rewrite it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundRecord {
    /// The cards that were still to come before the deal, in no order.
    pub deck: Supply,
    /// How many of those were red sevens, if that is known.
    pub red_sevens: Option<u8>,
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

    /// The deck once so many of the round's cards had been drawn and shown.
    pub fn deck_after(&self, rules: &Rules, drawn: usize) -> DeckView {
        let size = usize::from(self.deck.counts.size());
        let drawn = &self.cards[..drawn.min(size).min(self.cards.len())];
        DeckView {
            left: size - drawn.len(),
            discards: usize::from(rules.deck_size()).saturating_sub(size),
            unseen: self.deck.less(drawn),
            red_sevens: self.red_sevens.map(|red| red.saturating_sub(red_sevens_in(drawn))),
        }
    }

    /// The view of a replayed round, with the deck as it really was.
    fn view(&self, round: &Round, replayed: &Deck) -> View {
        let size = usize::from(self.deck.counts.size());
        let mut view = View {
            deck: self.deck_after(round.rules(), replayed.on_table().len()),
            ..View::of(round, replayed)
        };
        // The replayed deck holds just the round's cards, so what it had left says how many had been drawn.
        for (card, _) in round.face_down_cards().filter(|&(_, left)| self.cards.len() - left < size) {
            view.deck.add_unseen(card);
        }
        view
    }
}
