//! A table and its rules, as stored.

use prost::Message;
use strum::VariantArray;

use super::codes::{Coded, open_codes};
use super::{Opened, Unreadable, narrow};
use crate::game::{Money, Options, PayLine, Pays, Rules, Surrender, Table};

/// A table's options. Money is in cents, here as in every record.
#[derive(Clone, Message)]
pub struct StoredRules {
    #[prost(uint32, tag = 1)]
    pub decks: u32,
    #[prost(uint32, tag = 2)]
    pub dealing: u32,
    #[prost(uint32, tag = 3)]
    pub soft17: u32,
    #[prost(uint32, tag = 4)]
    pub ties: u32,
    #[prost(uint32, tag = 5)]
    pub blackjack: u32,
    #[prost(uint32, tag = 6)]
    pub double: u32,
    #[prost(bool, tag = 7)]
    pub double_after_split: bool,
    #[prost(uint32, tag = 8)]
    pub hands: u32,
    #[prost(bool, tag = 9)]
    pub resplit_aces: bool,
    #[prost(bool, tag = 10)]
    pub hit_split_aces: bool,
    #[prost(bool, tag = 11)]
    pub surrender: bool,
    #[prost(bool, tag = 12)]
    pub insurance: bool,
    #[prost(sint64, tag = 13)]
    pub min: i64,
    #[prost(sint64, optional, tag = 14)]
    pub max: Option<i64>,
    #[prost(uint32, tag = 15)]
    pub cut: u32,
    #[prost(uint32, tag = 16)]
    pub below_cut: u32,
    #[prost(uint32, tag = 17)]
    pub game: u32,
    #[prost(uint32, tag = 18)]
    pub double_cards: u32,
    /// Whether there is no surrender against an ace, although `surrender` is set.
    #[prost(bool, tag = 19)]
    pub no_ace: bool,
    #[prost(uint32, tag = 20)]
    pub late_loss: u32,
    #[prost(uint32, tag = 21)]
    pub charlie: u32,
    #[prost(uint32, repeated, tag = 22)]
    pub side: Vec<u32>,
    /// Only those that differ from [`Pays::USUAL`], which therefore never changes.
    #[prost(message, repeated, tag = 23)]
    pub pays: Vec<StoredPay>,
    #[prost(uint32, tag = 24)]
    pub before: u32,
    #[prost(uint32, tag = 25)]
    pub after: u32,
    #[prost(bool, tag = 26)]
    pub pitch: bool,
}

/// What one line of a side bet pays.
#[derive(Clone, Message)]
pub struct StoredPay {
    #[prost(uint32, tag = 1)]
    pub line: u32,
    #[prost(uint32, tag = 2)]
    pub pay: u32,
}

impl From<&Rules> for StoredRules {
    fn from(rules: &Rules) -> Self {
        let changed = PayLine::VARIANTS.iter().filter(|&&line| rules.pays.of(line) != Pays::USUAL.of(line));
        Self {
            decks: rules.decks.into(),
            dealing: rules.dealing.code(),
            soft17: rules.soft17.code(),
            ties: rules.ties.code(),
            blackjack: rules.blackjack.code(),
            double: rules.double.code(),
            double_after_split: rules.double_after_split,
            hands: rules.hands.into(),
            resplit_aces: rules.resplit_aces,
            hit_split_aces: rules.hit_split_aces,
            surrender: rules.surrender != Surrender::No,
            insurance: rules.insurance,
            min: rules.min.cents(),
            max: rules.max.map(Money::cents),
            cut: rules.cut.into(),
            below_cut: rules.below_cut.code(),
            game: rules.game.code(),
            double_cards: rules.double_cards.code(),
            no_ace: rules.surrender == Surrender::NoAce,
            late_loss: rules.late_loss.code(),
            charlie: rules.charlie.code(),
            side: rules.side.iter().map(Coded::code).collect(),
            pays: changed
                .map(|&line| StoredPay { line: line.code(), pay: rules.pays.of(line).into() })
                .collect(),
            before: rules.before.into(),
            after: rules.after.into(),
            pitch: rules.pitch,
        }
    }
}

impl TryFrom<StoredRules> for Rules {
    type Error = Unreadable;

    fn try_from(rules: StoredRules) -> Opened<Self> {
        let mut pays = Pays::USUAL;
        for StoredPay { line, pay } in rules.pays {
            pays.0[PayLine::from_code(line)? as usize] = narrow(pay)?;
        }
        narrow(Options {
            decks: narrow(rules.decks)?,
            dealing: Coded::from_code(rules.dealing)?,
            soft17: Coded::from_code(rules.soft17)?,
            ties: Coded::from_code(rules.ties)?,
            blackjack: Coded::from_code(rules.blackjack)?,
            double: Coded::from_code(rules.double)?,
            double_after_split: rules.double_after_split,
            hands: narrow(rules.hands)?,
            resplit_aces: rules.resplit_aces,
            hit_split_aces: rules.hit_split_aces,
            surrender: match (rules.surrender, rules.no_ace) {
                (true, false) => Surrender::Yes,
                (true, true) => Surrender::NoAce,
                (false, _) => Surrender::No,
            },
            insurance: rules.insurance,
            min: Money::from_cents(rules.min),
            max: rules.max.map(Money::from_cents),
            cut: narrow(rules.cut)?,
            below_cut: Coded::from_code(rules.below_cut)?,
            game: Coded::from_code(rules.game)?,
            double_cards: Coded::from_code(rules.double_cards)?,
            late_loss: Coded::from_code(rules.late_loss)?,
            charlie: Coded::from_code(rules.charlie)?,
            side: open_codes(rules.side)?.into_iter().collect(),
            pays,
            before: narrow(rules.before)?,
            after: narrow(rules.after)?,
            pitch: rules.pitch,
        })
    }
}

/// A table.
#[derive(Clone, Message)]
pub struct StoredTable {
    #[prost(uint32, tag = 1)]
    pub preset: u32,
    #[prost(message, required, tag = 2)]
    pub rules: StoredRules,
    #[prost(string, optional, tag = 3)]
    pub title: Option<String>,
}

impl From<&Table> for StoredTable {
    fn from(table: &Table) -> Self {
        Self { preset: table.preset.code(), rules: (&table.rules).into(), title: table.title.clone() }
    }
}

impl TryFrom<StoredTable> for Table {
    type Error = Unreadable;

    fn try_from(table: StoredTable) -> Opened<Self> {
        Ok(Self {
            preset: Coded::from_code(table.preset)?,
            rules: table.rules.try_into()?,
            title: table.title,
        })
    }
}
