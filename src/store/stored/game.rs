//! The game in play and the seals of its decks, as stored.

use prost::Message;

use super::codes::{open_codes, store_codes};
use super::{
    Opened, Round, Table, Unreadable, open_all, open_bets, open_cards, open_seed, store_all, store_bets,
    store_cards,
};
use crate::cards;
use crate::game::{self, Checkpoint, Money, SavedGame};
use crate::review;

/// The game as it stood before the round in play, and the moves made since.
#[derive(Clone, Message)]
pub struct Game {
    #[prost(message, required, tag = 1)]
    pub table: Table,
    #[prost(message, required, tag = 2)]
    pub deck: Deck,
    #[prost(bytes, tag = 3)]
    pub seed: Vec<u8>,
    #[prost(sint64, tag = 4)]
    pub bankroll: i64,
    #[prost(sint64, repeated, tag = 5)]
    pub bets: Vec<i64>,
    #[prost(message, required, tag = 6)]
    pub tally: Tally,
    #[prost(bool, tag = 7)]
    pub quit: bool,
    #[prost(message, optional, tag = 8)]
    pub last_round: Option<Round>,
    #[prost(bool, tag = 9)]
    pub is_in_round: bool,
    #[prost(uint32, repeated, tag = 10)]
    pub moves: Vec<u32>,
    #[prost(message, optional, tag = 11)]
    pub last_table: Option<Table>,
    #[prost(message, optional, tag = 12)]
    pub earlier: Option<Tally>,
}

impl From<&game::Game> for Game {
    fn from(game: &game::Game) -> Self {
        let SavedGame { checkpoint, moves } = game.save();
        Self {
            table: (&checkpoint.table).into(),
            deck: (&checkpoint.deck).into(),
            seed: checkpoint.seed.0.into(),
            bankroll: checkpoint.bankroll.cents(),
            bets: store_bets(&checkpoint.bets),
            tally: checkpoint.tally.into(),
            earlier: (checkpoint.earlier != game::Tally::default()).then(|| checkpoint.earlier.into()),
            quit: checkpoint.quit,
            last_round: checkpoint.last_round.as_ref().map(Round::from),
            is_in_round: moves.is_some(),
            moves: store_codes(&moves.unwrap_or_default()),
            last_table: checkpoint.last_table.as_ref().map(Table::from),
        }
    }
}

impl TryFrom<Game> for game::Game {
    type Error = Unreadable;

    fn try_from(game: Game) -> Opened<Self> {
        let checkpoint = Checkpoint {
            table: game.table.try_into()?,
            deck: game.deck.try_into()?,
            seed: open_seed(game.seed)?,
            bankroll: Money::from_cents(game.bankroll),
            bets: open_bets(game.bets),
            tally: game.tally.into(),
            earlier: game.earlier.unwrap_or_default().into(),
            quit: game.quit,
            last_round: game.last_round.map(TryInto::try_into).transpose()?,
            last_table: game.last_table.map(TryInto::try_into).transpose()?,
        };
        let moves = game.is_in_round.then_some(open_codes(game.moves)?);
        Self::restore(SavedGame { checkpoint, moves }).ok_or(Unreadable::Damaged)
    }
}

/// The score of a game.
#[derive(Clone, Message)]
pub struct Tally {
    #[prost(uint32, tag = 1)]
    pub won: u32,
    #[prost(uint32, tag = 2)]
    pub lost: u32,
    #[prost(uint32, tag = 3)]
    pub tied: u32,
    #[prost(sint64, tag = 4)]
    pub net: i64,
}

impl From<game::Tally> for Tally {
    fn from(game::Tally { won, lost, tied, net }: game::Tally) -> Self {
        Self { won, lost, tied, net: net.cents() }
    }
}

impl From<Tally> for game::Tally {
    fn from(Tally { won, lost, tied, net }: Tally) -> Self {
        Self { won, lost, tied, net: Money::from_cents(net) }
    }
}

/// Every card of a deck, top first, a byte each.
#[derive(Clone, Message)]
pub struct Deck {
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

impl From<&cards::Deck> for Deck {
    fn from(deck: &cards::Deck) -> Self {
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

impl TryFrom<Deck> for cards::Deck {
    type Error = Unreadable;

    fn try_from(deck: Deck) -> Opened<Self> {
        let [discards, on_table, to_come] = [deck.discards, deck.on_table, deck.to_come].map(open_cards);
        Ok(Self::resumed([&discards?, &on_table?, &to_come?], deck.is_dry, open_seed(deck.discard_seed)?))
    }
}

/// The seals of the latest decks, oldest first.
#[derive(Clone, Message)]
pub struct Seals {
    #[prost(message, repeated, tag = 1)]
    pub seals: Vec<Seal>,
}

impl From<&review::Seals> for Seals {
    fn from(seals: &review::Seals) -> Self {
        Self { seals: store_all(&seals.0) }
    }
}

impl TryFrom<Seals> for review::Seals {
    type Error = Unreadable;

    fn try_from(seals: Seals) -> Opened<Self> {
        open_all(seals.seals).map(Self)
    }
}

/// What a deck's fingerprint is made from.
#[derive(Clone, Message)]
pub struct Seal {
    #[prost(bytes, tag = 1)]
    pub salt: Vec<u8>,
    #[prost(bytes, tag = 2)]
    pub order: Vec<u8>,
    #[prost(message, optional, tag = 3)]
    pub origin: Option<Origin>,
}

/// When and where a deck was shuffled.
#[derive(Clone, Message)]
pub struct Origin {
    #[prost(uint64, tag = 1)]
    pub at: u64,
    #[prost(string, tag = 2)]
    pub table: String,
    #[prost(uint32, tag = 3)]
    pub rounds: u32,
}

impl From<&review::Seal> for Seal {
    fn from(seal: &review::Seal) -> Self {
        let origin = |review::Origin { at, table, rounds }| Origin { at: at.0, table, rounds };
        Self {
            salt: seal.salt.0.into(),
            order: store_cards(&seal.order),
            origin: seal.origin.clone().map(origin),
        }
    }
}

impl TryFrom<Seal> for review::Seal {
    type Error = Unreadable;

    fn try_from(seal: Seal) -> Opened<Self> {
        let origin =
            |Origin { at, table, rounds }| review::Origin { at: review::Timestamp(at), table, rounds };
        Ok(Self {
            salt: open_seed(seal.salt)?,
            order: open_cards(seal.order)?,
            origin: seal.origin.map(origin),
        })
    }
}
