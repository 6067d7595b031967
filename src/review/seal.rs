//! Proof that a deck's order was fixed before the bets.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::cards::{Card, CardSet, Deck, Seed};

/// A fresh deck's order, with a secret salt. The salt is also the seed of any reshuffle of its discards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seal {
    /// The salt.
    salt: Seed,
    /// The cards, top first.
    order: Vec<Card>,
}

impl Seal {
    /// Seals the cards that a deck has still to deal.
    pub fn new(deck: &Deck) -> Self {
        Self { salt: deck.discard_seed(), order: deck.cards().to_vec() }
    }

    /// Whether it is the seal of this deck, however far that has been dealt.
    pub fn is_of(&self, deck: &Deck) -> bool {
        self.salt == deck.discard_seed()
    }

    /// The salt and the order: `9f…:KC,9C,…`. It gives away every card, so it waits until the deck is done.
    pub fn secret(&self) -> String {
        let codes: Vec<_> = self.order.iter().map(|card| card.code()).collect();
        format!("{}:{}", hex(&self.salt.0), codes.join(","))
    }

    /// The SHA-256 of the secret, which gives nothing away.
    pub fn fingerprint(&self) -> String {
        hex_digest([self.secret().as_str()])
    }
}

/// The SHA-256 of some texts run together, in hexadecimal.
pub fn hex_digest<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    hex(&texts.into_iter().fold(Sha256::new(), Digest::chain_update).finalize())
}

/// Bytes in hexadecimal.
fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect::<Vec<_>>().concat()
}
