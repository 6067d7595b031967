//! Proof that a deck's order was fixed before the bets.

use sha2::{Digest, Sha256};

use super::Timestamp;
use crate::cards::{Card, CardSet, Deck, Seed};

/// A fresh deck's order, with a secret salt. The salt is also the seed of any reshuffle of its discards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seal {
    /// The salt.
    pub(crate) salt: Seed,
    /// The cards, top first.
    pub(crate) order: Vec<Card>,
    /// When and where it was shuffled, if that is known.
    pub origin: Option<Origin>,
}

/// What tells one deck from another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    /// When it was shuffled.
    pub at: Timestamp,
    /// The name of its table.
    pub table: String,
    /// How many rounds had been played before it.
    pub rounds: u32,
}

impl Seal {
    /// Seals the cards that a deck has still to deal.
    pub fn new(deck: &Deck, origin: Origin) -> Self {
        Self { salt: deck.discard_seed(), order: deck.cards().to_vec(), origin: Some(origin) }
    }

    /// Whether it is the seal of this deck, however far that has been dealt.
    pub fn is_of(&self, deck: &Deck) -> bool {
        self.salt == deck.discard_seed()
    }

    /// The cards, top first. Like [`Self::secret`], they wait until the deck is done.
    pub fn order(&self) -> &[Card] {
        &self.order
    }

    /// The salt and the order: `9f…:KC,9C,…`. It gives away every card, so it waits until the deck is done.
    pub fn secret(&self) -> String {
        let codes: Vec<_> = self.order.iter().map(|card| card.code()).collect();
        format!("{}:{}", hex(&self.salt.0), codes.join(","))
    }

    /// The SHA-256 of the secret, which gives nothing away.
    pub fn fingerprint(&self) -> String {
        hex_digest([self.secret().as_bytes()])
    }
}

/// The seals of the latest decks, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seals(pub(crate) Vec<Seal>);

impl Seals {
    /// How many finished decks keep their seals.
    const KEPT: usize = 20;

    /// Seals a deck if it is a new one, and says whether it was.
    pub fn add(&mut self, deck: &Deck, origin: Origin) -> bool {
        let is_new = !self.0.iter().any(|seal| seal.is_of(deck));
        if is_new {
            self.0.drain(..self.0.len().saturating_sub(Self::KEPT));
            self.0.push(Seal::new(deck, origin));
        }
        is_new
    }

    /// Adds those of `others` that are not here yet.
    pub fn join(&mut self, mut others: Self) {
        others.0.retain(|seal| self.0.iter().all(|here| here.salt != seal.salt));
        self.0.append(&mut others.0);
    }

    /// The seal of the deck in play, which must stay closed, and those of the decks that are done.
    pub fn split(&self, in_play: Option<&Deck>) -> (Option<&Seal>, Vec<&Seal>) {
        let is_in_play = |seal: &&Seal| in_play.is_some_and(|deck| seal.is_of(deck));
        (self.0.iter().find(is_in_play), self.0.iter().filter(|seal| !is_in_play(seal)).collect())
    }
}

/// The SHA-256 of some bytes run together, in hexadecimal.
pub fn hex_digest<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> String {
    hex(&parts.into_iter().fold(Sha256::new(), Digest::chain_update).finalize())
}

/// Bytes in hexadecimal.
fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect::<Vec<_>>().concat()
}
