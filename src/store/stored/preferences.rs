//! The player's settings and tables, as stored.

use std::rc::Rc;

use prost::Message;

use super::codes::Coded;
use super::{
    Opened, StoredProfile, StoredStandard, StoredTable, Unreadable, narrow, open_all, open_system, open_unit,
    store_all,
};
use crate::preferences::{Flash, OwnTables, Preferences, Profiles, TableEdit};
use crate::review::Timestamp;
use crate::strategy::{Profile, Ramp, System};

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
    /// With `ramp` and `unit`, the one profile of a record that has no `profiles`.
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
    #[prost(message, repeated, tag = 20)]
    pub profiles: Vec<StoredProfile>,
    /// The place of the profile in use.
    #[prost(uint32, tag = 21)]
    pub chosen_profile: u32,
    #[prost(string, tag = 22)]
    pub plan: String,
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
            standard: (&live.standard).into(),
            count: live.count.code(),
            casino: live.casino,
            flash_cards: live.flash.cards.into(),
            flash_millis: live.flash.millis.map(u32::from),
            tables: store_all(&live.tables.kept),
            table_edits: store_all(&live.tables.edits),
            backed_up: live.backed_up.map(|time| time.0),
            was_cautioned: live.was_cautioned,
            training_table: live.training_table.as_ref().map(StoredTable::from),
            profiles: live.profiles.all().iter().map(|profile| profile.as_ref().into()).collect(),
            chosen_profile: live.profiles.chosen().try_into().unwrap_or(0),
            plan: live.plan.clone(),
            ..Self::default()
        }
    }
}

impl TryFrom<StoredPreferences> for Preferences {
    type Error = Unreadable;

    fn try_from(stored: StoredPreferences) -> Opened<Self> {
        let kept =
            if stored.profiles.is_empty() { stored.implied_profiles()? } else { open_all(stored.profiles)? };
        let profiles = Profiles::new(kept.into_iter().map(Rc::new).collect(), narrow(stored.chosen_profile)?)
            .ok_or(Unreadable::Damaged)?;
        Ok(Self {
            name: stored.name,
            sound: stored.sound,
            speed: Coded::from_code(stored.speed)?,
            four_colours: stored.four_colours,
            shortcuts: stored.shortcuts,
            coach: Coded::from_code(stored.coach)?,
            standard: stored.standard.open(Some(profiles.in_use()))?,
            profiles,
            count: Coded::from_code(stored.count)?,
            casino: stored.casino,
            flash: Flash {
                cards: narrow(stored.flash_cards)?,
                millis: stored.flash_millis.map(narrow).transpose()?,
            },
            tables: OwnTables { kept: open_all(stored.tables)?, edits: open_all(stored.table_edits)? },
            backed_up: stored.backed_up.map(Timestamp),
            was_cautioned: stored.was_cautioned,
            plan: stored.plan,
            training_table: stored.training_table.map(TryInto::try_into).transpose()?,
        })
    }
}

impl StoredPreferences {
    /// The profiles that a system, nine bets and a unit make. The first is in use.
    fn implied_profiles(&self) -> Opened<Vec<Profile>> {
        let (system, ramp) =
            (open_system(self.system, &[])?, Ramp::of_nine(&self.ramp).or(Err(Unreadable::Damaged))?);
        let with = |system, ramp| Profile { ramp, unit: open_unit(self.unit), ..Profile::of(system) };
        Ok(match system {
            System::HiLo | System::Ko if ramp == Ramp::default() => vec![with(system, None)],
            // Those bets go by a true count, which KO does not have.
            System::Ko => vec![with(system, None), with(System::HiLo, Some(ramp))],
            _ => vec![with(system, Some(ramp))],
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
