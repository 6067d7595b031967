//! The player's settings and tables, as stored.

use prost::Message;

use super::codes::Coded;
use super::{Opened, StoredStandard, StoredTable, Unreadable, narrow, open_all, open_array, store_all};
use crate::game::Money;
use crate::preferences::{Flash, OwnTables, Preferences, TableEdit};
use crate::review::Timestamp;
use crate::strategy::Ramp;

/// The settings, and the player's own tables.
#[derive(Clone, Message)]
pub struct StoredPreferences {
    #[prost(string, tag = 1)]
    pub name: String,
    #[prost(bool, tag = 2)]
    pub sound: bool,
    #[prost(uint32, tag = 3)]
    pub speed: u32,
    #[prost(bool, tag = 4)]
    pub four_colours: bool,
    #[prost(bool, tag = 5)]
    pub shortcuts: bool,
    #[prost(uint32, tag = 6)]
    pub coach: u32,
    #[prost(message, required, tag = 7)]
    pub standard: StoredStandard,
    #[prost(uint32, tag = 8)]
    pub system: u32,
    #[prost(uint32, tag = 9)]
    pub count: u32,
    #[prost(bool, tag = 10)]
    pub casino: bool,
    #[prost(uint32, repeated, tag = 11)]
    pub ramp: Vec<u32>,
    #[prost(sint64, tag = 12)]
    pub unit: i64,
    #[prost(uint32, tag = 13)]
    pub flash_cards: u32,
    #[prost(uint32, optional, tag = 14)]
    pub flash_millis: Option<u32>,
    #[prost(message, repeated, tag = 15)]
    pub tables: Vec<StoredTable>,
    #[prost(message, repeated, tag = 16)]
    pub table_edits: Vec<StoredTableEdit>,
    #[prost(uint64, optional, tag = 17)]
    pub backed_up: Option<u64>,
    #[prost(bool, tag = 18)]
    pub was_cautioned: bool,
    #[prost(message, optional, tag = 19)]
    pub training_table: Option<StoredTable>,
}

impl From<&Preferences> for StoredPreferences {
    fn from(live: &Preferences) -> Self {
        Self {
            name: live.name.clone(),
            sound: live.sound,
            speed: live.speed.code(),
            four_colours: live.four_colours,
            shortcuts: live.shortcuts,
            coach: live.coach.code(),
            standard: live.standard.into(),
            system: live.system.code(),
            count: live.count.code(),
            casino: live.casino,
            ramp: live.ramp.0.map(u32::from).into(),
            unit: live.unit.cents(),
            flash_cards: live.flash.cards.into(),
            flash_millis: live.flash.millis.map(u32::from),
            tables: store_all(&live.tables.kept),
            table_edits: store_all(&live.tables.edits),
            backed_up: live.backed_up.map(|time| time.0),
            was_cautioned: live.was_cautioned,
            training_table: live.training_table.as_ref().map(StoredTable::from),
        }
    }
}

impl TryFrom<StoredPreferences> for Preferences {
    type Error = Unreadable;

    fn try_from(stored: StoredPreferences) -> Opened<Self> {
        Ok(Self {
            name: stored.name,
            sound: stored.sound,
            speed: Coded::from_code(stored.speed)?,
            four_colours: stored.four_colours,
            shortcuts: stored.shortcuts,
            coach: Coded::from_code(stored.coach)?,
            standard: stored.standard.try_into()?,
            system: Coded::from_code(stored.system)?,
            count: Coded::from_code(stored.count)?,
            casino: stored.casino,
            ramp: Ramp(open_array(stored.ramp)?),
            unit: Money::from_cents(stored.unit),
            flash: Flash {
                cards: narrow(stored.flash_cards)?,
                millis: stored.flash_millis.map(narrow).transpose()?,
            },
            tables: OwnTables { kept: open_all(stored.tables)?, edits: open_all(stored.table_edits)? },
            backed_up: stored.backed_up.map(Timestamp),
            was_cautioned: stored.was_cautioned,
            training_table: stored.training_table.map(TryInto::try_into).transpose()?,
        })
    }
}

/// An edit that the game has yet to follow.
#[derive(Clone, Message)]
pub struct StoredTableEdit {
    #[prost(message, required, tag = 1)]
    pub from: StoredTable,
    #[prost(message, required, tag = 2)]
    pub to: StoredTable,
}

impl From<&TableEdit> for StoredTableEdit {
    fn from(edit: &TableEdit) -> Self {
        Self { from: (&edit.from).into(), to: (&edit.to).into() }
    }
}

impl TryFrom<StoredTableEdit> for TableEdit {
    type Error = Unreadable;

    fn try_from(edit: StoredTableEdit) -> Opened<Self> {
        Ok(Self { from: edit.from.try_into()?, to: edit.to.try_into()? })
    }
}
