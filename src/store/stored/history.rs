//! The rounds of the history, as stored.

use std::rc::Rc;

use prost::Message;

use super::bets::{StoredSideStake, open_bets, store_bets};
use super::codes::{open_codes, store_codes};
use super::ledger::{open_lapses, store_lapses};
use super::{
    Opened, StoredProfile, StoredStandard, StoredTable, Unreadable, narrow, open_all, open_array, open_cards,
    store_cards,
};
use crate::cards::{Card, Counts, Stock, Supply};
use crate::game::{Money, MoveLog, RoundRecord, Table};
use crate::review::{Entry, Mark, Page, SideMark, Timestamp};
use crate::strategy::{Count, Profile};

/// Consecutive rounds. A table or a profile is stored once for each run of rounds that has it.
#[derive(Clone, Message)]
pub struct StoredPage {
    #[prost(message, repeated, tag = 1)]
    pub tables: Vec<StoredTable>,
    #[prost(message, repeated, tag = 2)]
    pub entries: Vec<StoredEntry>,
    #[prost(message, repeated, tag = 3)]
    pub profiles: Vec<StoredProfile>,
}

impl From<&Page> for StoredPage {
    fn from(page: &Page) -> Self {
        let mut stored = Self::default();
        for (table, run) in (0..).zip(page.0.chunk_by(|entry, next| entry.table == next.table)) {
            stored.tables.push((&run[0].table).into());
            stored.entries.extend(run.iter().map(|entry| StoredEntry::new(entry, table)));
        }
        let mut latest = None;
        for (entry, stored_entry) in page.0.iter().zip(&mut stored.entries) {
            let Some(profile) = entry.standard.profile() else { continue };
            if latest.replace(profile) != Some(profile) {
                stored.profiles.push(profile.as_ref().into());
            }
            stored_entry.profile = (stored.profiles.len() - 1).try_into().ok();
        }
        stored
    }
}

impl TryFrom<StoredPage> for Page {
    type Error = Unreadable;

    fn try_from(page: StoredPage) -> Opened<Self> {
        let tables = open_all(page.tables)?;
        let profiles: Vec<_> = open_all::<_, Profile>(page.profiles)?.into_iter().map(Rc::new).collect();
        let page = Self(
            page.entries.into_iter().map(|entry| entry.open(&tables, &profiles)).collect::<Opened<_>>()?,
        );
        if page.rounds() <= Self::FULL { Ok(page) } else { Err(Unreadable::Damaged) }
    }
}

/// A settled round, and where and when it was played.
#[derive(Clone, Message)]
pub struct StoredEntry {
    #[prost(uint64, tag = 1)]
    pub at: u64,
    /// Its place among the page's tables.
    #[prost(uint32, tag = 2)]
    pub table: u32,
    #[prost(message, required, tag = 3)]
    pub standard: StoredStandard,
    #[prost(message, required, tag = 4)]
    pub round: StoredRound,
    #[prost(message, optional, tag = 5)]
    pub mark: Option<StoredMark>,
    /// Its place among the page's profiles, if it was counted by one.
    #[prost(uint32, optional, tag = 6)]
    pub profile: Option<u32>,
    /// The count that was given after it, in halves.
    #[prost(sint64, optional, tag = 7)]
    pub counted: Option<i64>,
}

impl StoredEntry {
    fn new(entry: &Entry, table: u32) -> Self {
        let mark = entry.mark.map(|mark| StoredMark {
            expected: mark.expected.cents(),
            forgone: mark.forgone.map(Money::cents),
            mistakes: mark.mistakes.map(Money::cents),
            previous_mistake: mark.previous_mistake,
            side_net: mark.sides.map(|sides| sides.net.cents()),
            side_expected: mark.sides.map_or(0, |sides| sides.expected.cents()),
            lapses: mark.lapses.as_ref().map_or_default(store_lapses),
        });
        Self {
            at: entry.at.0,
            table,
            standard: (&entry.standard).into(),
            round: (&entry.round).into(),
            mark,
            profile: None,
            counted: entry.counted.map(|count| count.halves().into()),
        }
    }

    fn open(self, tables: &[Table], profiles: &[Rc<Profile>]) -> Opened<Entry> {
        let profile =
            self.profile.map(|place| profiles.get(narrow::<_, usize>(place)?).ok_or(Unreadable::Damaged));
        Ok(Entry {
            at: Timestamp(self.at),
            table: tables.get(narrow::<_, usize>(self.table)?).ok_or(Unreadable::Damaged)?.clone(),
            standard: self.standard.open(profile.transpose()?)?,
            counted: self
                .counted
                .map(narrow::<_, i16>)
                .transpose()?
                .map(|halves| Count::from_halves(halves.into())),
            round: self.round.try_into()?,
            mark: self.mark.map(|mark| Mark {
                expected: Money::from_cents(mark.expected),
                forgone: mark.forgone.map(Money::from_cents),
                mistakes: mark.mistakes.map(Money::from_cents),
                previous_mistake: mark.previous_mistake,
                sides: mark.side_net.map(|net| SideMark {
                    net: Money::from_cents(net),
                    expected: Money::from_cents(mark.side_expected),
                }),
                lapses: (!mark.lapses.is_empty()).then(|| open_lapses(&mark.lapses)),
            }),
        })
    }
}

/// What the odds made of a round.
#[derive(Clone, Message)]
pub struct StoredMark {
    #[prost(sint64, tag = 1)]
    pub expected: i64,
    #[prost(sint64, optional, tag = 2)]
    pub mistakes: Option<i64>,
    #[prost(uint32, optional, tag = 3)]
    pub previous_mistake: Option<u32>,
    #[prost(sint64, optional, tag = 4)]
    pub forgone: Option<i64>,
    #[prost(sint64, optional, tag = 5)]
    pub side_net: Option<i64>,
    #[prost(sint64, tag = 6)]
    pub side_expected: i64,
    #[prost(sint64, repeated, tag = 7)]
    pub lapses: Vec<i64>,
}

/// The facts of a settled round.
#[derive(Clone, Message)]
pub struct StoredRound {
    #[prost(uint32, repeated, tag = 1)]
    pub deck: Vec<u32>,
    #[prost(sint64, tag = 2)]
    pub bankroll: i64,
    #[prost(sint64, repeated, tag = 3)]
    pub bets: Vec<i64>,
    #[prost(bytes, tag = 4)]
    pub cards: Vec<u8>,
    #[prost(uint32, repeated, tag = 5)]
    pub moves: Vec<u32>,
    #[prost(sint64, tag = 6)]
    pub net: i64,
    /// How many of each of the 52 cards the deck was among, a byte each. It is empty where that is no matter.
    #[prost(bytes, tag = 7)]
    pub stock: Vec<u8>,
    #[prost(message, repeated, tag = 8)]
    pub sides: Vec<StoredSideStake>,
    #[prost(uint32, repeated, tag = 9)]
    pub others_moves: Vec<u32>,
    #[prost(uint32, optional, tag = 10)]
    pub red_sevens: Option<u32>,
}

impl From<&RoundRecord> for StoredRound {
    fn from(round: &RoundRecord) -> Self {
        let (bets, sides) = store_bets(&round.bets);
        Self {
            deck: round.deck.counts.0.map(u32::from).into(),
            bankroll: round.bankroll.cents(),
            bets,
            cards: store_cards(&round.cards),
            moves: store_codes(&round.moves.yours),
            net: round.net.cents(),
            stock: round.deck.among.map_or_default(|stock| Card::all().map(|card| stock[card]).collect()),
            sides,
            others_moves: store_codes(&round.moves.others),
            red_sevens: round.red_sevens.map(u32::from),
        }
    }
}

impl TryFrom<StoredRound> for RoundRecord {
    type Error = Unreadable;

    fn try_from(round: StoredRound) -> Opened<Self> {
        let mut stock = Stock::default();
        for (card, &count) in Card::all().zip(&round.stock) {
            stock[card] = count;
        }
        Ok(Self {
            deck: Supply {
                counts: Counts(open_array(round.deck)?),
                among: (!round.stock.is_empty()).then_some(stock),
            },
            red_sevens: round.red_sevens.map(narrow).transpose()?,
            bankroll: Money::from_cents(round.bankroll),
            bets: open_bets(round.bets, round.sides)?,
            cards: open_cards(round.cards)?,
            moves: MoveLog { yours: open_codes(round.moves)?, others: open_codes(round.others_moves)? },
            net: Money::from_cents(round.net),
        })
    }
}
