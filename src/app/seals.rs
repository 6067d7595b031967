//! The seals of the latest decks.

use serde::{Deserialize, Serialize};

use super::Model;
use super::play::Play;
use crate::cards::Deck;
use crate::review::Seal;

/// How many finished decks keep their seals.
const KEPT: usize = 20;

/// The seals of the latest decks, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seals(Vec<Seal>);

impl Seals {
    /// Seals a deck if it is a new one, and says whether it was.
    pub(super) fn add(&mut self, deck: &Deck) -> bool {
        let is_new = self.0.last().is_none_or(|seal| !seal.is_of(deck));
        if is_new {
            self.0.drain(..self.0.len().saturating_sub(KEPT));
            self.0.push(Seal::new(deck));
        }
        is_new
    }
}

impl Model {
    /// The seal of the deck in play, which must stay closed, and those of the decks that are done.
    pub fn decks(&self) -> (Option<&Seal>, &[Seal]) {
        let game = self.own.as_ref().map(Play::game).filter(|game| game.ending().is_none());
        match self.seals.0.split_last() {
            Some((latest, done)) if game.is_some_and(|game| latest.is_of(game.deck())) => {
                (Some(latest), done)
            }
            _ => (None, &self.seals.0),
        }
    }
}
