//! The game in play and the seals of its decks, as stored.

use prost::Message;

use super::bets::{StoredSideStake, open_bets, store_bets};
use super::codes::{open_codes, store_codes};
use super::{
    Opened, StoredRound, StoredTable, Unreadable, open_all, open_cards, open_seed, store_all, store_cards,
};
use crate::cards::Deck;
use crate::game::{Checkpoint, Game, Money, MoveLog, SavedGame, Tally};
use crate::review::{Origin, Seal, Seals, Timestamp};

/// The game as it stood before the round in play, and the moves made since.
#[derive(Clone, Message)]
pub struct StoredGame {
    #[prost(message, required, tag = 1)]
    pub table: StoredTable,
    #[prost(message, required, tag = 2)]
    pub deck: StoredDeck,
    #[prost(bytes, tag = 3)]
    pub seed: Vec<u8>,
    #[prost(sint64, tag = 4)]
    pub bankroll: i64,
    #[prost(sint64, repeated, tag = 5)]
    pub bets: Vec<i64>,
    #[prost(message, required, tag = 6)]
    pub tally: StoredTally,
    #[prost(bool, tag = 7)]
    pub quit: bool,
    #[prost(message, optional, tag = 8)]
    pub last_round: Option<StoredRound>,
    #[prost(bool, tag = 9)]
    pub is_in_round: bool,
    #[prost(uint32, repeated, tag = 10)]
    pub moves: Vec<u32>,
    #[prost(message, optional, tag = 11)]
    pub last_table: Option<StoredTable>,
    #[prost(message, optional, tag = 12)]
    pub earlier: Option<StoredTally>,
    #[prost(message, repeated, tag = 13)]
    pub sides: Vec<StoredSideStake>,
    #[prost(uint32, repeated, tag = 14)]
    pub others_moves: Vec<u32>,
    #[prost(bool, tag = 15)]
    pub is_sat_out: bool,
}

impl From<&Game> for StoredGame {
    fn from(game: &Game) -> Self {
        let SavedGame { checkpoint, moves, is_sat_out } = game.save();
        let (is_in_round, moves) = (moves.is_some(), moves.unwrap_or_default());
        let (bets, sides) = store_bets(&checkpoint.bets);
        Self {
            table: (&checkpoint.table).into(),
            deck: (&checkpoint.deck).into(),
            seed: checkpoint.seed.0.into(),
            bankroll: checkpoint.bankroll.cents(),
            bets,
            sides,
            tally: checkpoint.tally.into(),
            earlier: (checkpoint.earlier != Tally::default()).then(|| checkpoint.earlier.into()),
            quit: checkpoint.quit,
            last_round: checkpoint.last_round.as_ref().map(StoredRound::from),
            is_in_round,
            is_sat_out,
            moves: store_codes(&moves.yours),
            others_moves: store_codes(&moves.others),
            last_table: checkpoint.last_table.as_ref().map(StoredTable::from),
        }
    }
}

impl TryFrom<StoredGame> for Game {
    type Error = Unreadable;

    fn try_from(game: StoredGame) -> Opened<Self> {
        let checkpoint = Checkpoint {
            table: game.table.try_into()?,
            deck: game.deck.try_into()?,
            seed: open_seed(game.seed)?,
            bankroll: Money::from_cents(game.bankroll),
            bets: open_bets(game.bets, game.sides)?,
            tally: game.tally.into(),
            earlier: game.earlier.unwrap_or_default().into(),
            quit: game.quit,
            last_round: game.last_round.map(TryInto::try_into).transpose()?,
            last_table: game.last_table.map(TryInto::try_into).transpose()?,
        };
        let moves = MoveLog { yours: open_codes(game.moves)?, others: open_codes(game.others_moves)? };
        Self::restore(SavedGame {
            checkpoint,
            moves: game.is_in_round.then_some(moves),
            is_sat_out: game.is_sat_out,
        })
        .ok_or(Unreadable::Damaged)
    }
}

/// The score of a game.
#[derive(Clone, Message)]
pub struct StoredTally {
    #[prost(uint32, tag = 1)]
    pub won: u32,
    #[prost(uint32, tag = 2)]
    pub lost: u32,
    #[prost(uint32, tag = 3)]
    pub tied: u32,
    #[prost(sint64, tag = 4)]
    pub net: i64,
}

impl From<Tally> for StoredTally {
    fn from(Tally { won, lost, tied, net }: Tally) -> Self {
        Self { won, lost, tied, net: net.cents() }
    }
}

impl From<StoredTally> for Tally {
    fn from(StoredTally { won, lost, tied, net }: StoredTally) -> Self {
        Self { won, lost, tied, net: Money::from_cents(net) }
    }
}

/// Every card of a deck, top first, a byte each.
#[derive(Clone, Message)]
pub struct StoredDeck {
    #[prost(bytes, tag = 1)]
    pub discards: Vec<u8>,
    #[prost(bytes, tag = 2)]
    pub on_table: Vec<u8>,
    #[prost(bytes, tag = 3)]
    pub to_come: Vec<u8>,
    #[prost(bool, tag = 4)]
    pub is_dry: bool,
    #[prost(bytes, tag = 5)]
    pub discard_seed: Vec<u8>,
}

impl From<&Deck> for StoredDeck {
    fn from(deck: &Deck) -> Self {
        let [discards, on_table, to_come] = deck.piles().map(store_cards);
        Self {
            discards,
            on_table,
            to_come,
            is_dry: deck.is_dry(),
            discard_seed: deck.discard_seed().0.into(),
        }
    }
}

impl TryFrom<StoredDeck> for Deck {
    type Error = Unreadable;

    fn try_from(deck: StoredDeck) -> Opened<Self> {
        let [discards, on_table, to_come] = [deck.discards, deck.on_table, deck.to_come].map(open_cards);
        Ok(Self::resumed([&discards?, &on_table?, &to_come?], deck.is_dry, open_seed(deck.discard_seed)?))
    }
}

/// The seals of the latest decks, oldest first.
#[derive(Clone, Message)]
pub struct StoredSeals {
    #[prost(message, repeated, tag = 1)]
    pub seals: Vec<StoredSeal>,
}

impl From<&Seals> for StoredSeals {
    fn from(seals: &Seals) -> Self {
        Self { seals: store_all(&seals.0) }
    }
}

impl TryFrom<StoredSeals> for Seals {
    type Error = Unreadable;

    fn try_from(seals: StoredSeals) -> Opened<Self> {
        open_all(seals.seals).map(Self)
    }
}

/// What a deck's fingerprint is made from.
#[derive(Clone, Message)]
pub struct StoredSeal {
    #[prost(bytes, tag = 1)]
    pub salt: Vec<u8>,
    #[prost(bytes, tag = 2)]
    pub order: Vec<u8>,
    #[prost(message, optional, tag = 3)]
    pub origin: Option<StoredOrigin>,
}

/// When and where a deck was shuffled.
#[derive(Clone, Message)]
pub struct StoredOrigin {
    #[prost(uint64, tag = 1)]
    pub at: u64,
    #[prost(string, tag = 2)]
    pub table: String,
    #[prost(uint32, tag = 3)]
    pub rounds: u32,
}

impl From<&Seal> for StoredSeal {
    fn from(seal: &Seal) -> Self {
        let origin = |Origin { at, table, rounds }| StoredOrigin { at: at.0, table, rounds };
        Self {
            salt: seal.salt.0.into(),
            order: store_cards(&seal.order),
            origin: seal.origin.clone().map(origin),
        }
    }
}

impl TryFrom<StoredSeal> for Seal {
    type Error = Unreadable;

    fn try_from(seal: StoredSeal) -> Opened<Self> {
        let origin = |StoredOrigin { at, table, rounds }| Origin { at: Timestamp(at), table, rounds };
        Ok(Self {
            salt: open_seed(seal.salt)?,
            order: open_cards(seal.order)?,
            origin: seal.origin.map(origin),
        })
    }
}
