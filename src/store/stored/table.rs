//! A table and its rules, as stored.

use prost::Message;

use super::codes::Coded;
use super::{Opened, Unreadable, narrow};
use crate::game::{Money, Options, Rules, Table};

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
}

impl From<&Rules> for StoredRules {
    fn from(rules: &Rules) -> Self {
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
            surrender: rules.surrender,
            insurance: rules.insurance,
            min: rules.min.cents(),
            max: rules.max.map(Money::cents),
            cut: rules.cut.into(),
            below_cut: rules.below_cut.code(),
        }
    }
}

impl TryFrom<StoredRules> for Rules {
    type Error = Unreadable;

    fn try_from(rules: StoredRules) -> Opened<Self> {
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
            surrender: rules.surrender,
            insurance: rules.insurance,
            min: Money::from_cents(rules.min),
            max: rules.max.map(Money::from_cents),
            cut: narrow(rules.cut)?,
            below_cut: Coded::from_code(rules.below_cut)?,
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
