//! A counter's profile, as stored.

use prost::Message;

use super::codes::Coded;
use super::{Opened, StoredCell, Unreadable, narrow};
use crate::game::Money;
use crate::odds::Case;
use crate::strategy::{
    CellEdit, CellPlay, Count, IndexChoice, IndexKey, IndexSet, IndexUse, Profile, Ramp, System, Wager,
};

/// The named systems, in the order of their numbers. The number after them stands for one's own tags.
const SYSTEMS: [System; 7] =
    [System::HiLo, System::Ko, System::HiOpt2, System::Omega2, System::Zen, System::WongHalves, System::Red7];

/// A system's number and, for one's own, its ten tags and then its start, all in halves.
pub(super) fn store_system(system: System) -> (u32, Vec<i32>) {
    match (0..).zip(SYSTEMS).find(|(_, named)| *named == system) {
        Some((code, _)) => (code, Vec::new()),
        None => (7, system.tags().into_iter().chain([system.own_start()]).map(Count::halves).collect()),
    }
}

pub(super) fn open_system(code: u32, halves: &[i32]) -> Opened<System> {
    let counts: Vec<_> =
        halves.iter().map(|&halves| open_count(halves).map(Count::from_halves)).collect::<Opened<_>>()?;
    match (code, counts.split_last()) {
        (7, Some((&start, tags))) => System::own(tags, start).or(Err(Unreadable::Damaged)),
        _ => SYSTEMS.get(narrow::<_, usize>(code)?).copied().ok_or(Unreadable::Newer),
    }
}

/// A betting unit, if it is one that can be bet.
pub(super) fn open_unit(cents: i64) -> Option<Money> {
    Some(Money::from_cents(cents)).filter(|unit| (Money::dollars(1)..=Money::LIMIT).contains(unit))
}

/// A count, or its halves. No real one is beyond 16 bits.
fn open_count(count: impl Into<i64>) -> Opened<i32> {
    narrow::<_, i16>(count.into()).map(i32::from)
}

/// A counter's way to count, bet and play.
#[derive(Clone, Message)]
pub struct StoredProfile {
    #[prost(string, tag = 1)]
    pub name: String,
    #[prost(uint32, tag = 2)]
    pub system: u32,
    #[prost(sint32, repeated, tag = 3)]
    pub tags: Vec<i32>,
    #[prost(uint32, tag = 4)]
    pub estimate: u32,
    #[prost(uint32, tag = 5)]
    pub rounding: u32,
    /// Every index 0, the Illustrious 18 and Fab 4 1, the best so many 2.
    #[prost(uint32, tag = 6)]
    pub index_set: u32,
    #[prost(uint32, tag = 7)]
    pub best: u32,
    #[prost(message, repeated, tag = 8)]
    pub index_edits: Vec<StoredEdit>,
    /// The count from which each step of the ramp holds.
    #[prost(sint32, repeated, tag = 9)]
    pub ramp_counts: Vec<i32>,
    /// The units below the first step, and then at each. It is empty for the usual ramp.
    #[prost(uint32, repeated, tag = 10)]
    pub ramp_units: Vec<u32>,
    /// The spots likewise.
    #[prost(uint32, repeated, tag = 11)]
    pub ramp_spots: Vec<u32>,
    #[prost(sint64, optional, tag = 12)]
    pub unit: Option<i64>,
    #[prost(message, repeated, tag = 13)]
    pub chart_edits: Vec<StoredEdit>,
}

/// A change to an index play, or to a cell of the chart.
#[derive(Clone, Message)]
pub struct StoredEdit {
    #[prost(message, required, tag = 1)]
    pub cell: StoredCell,
    /// The move that the index is about, or that the cell makes.
    #[prost(uint32, tag = 2)]
    pub choice: u32,
    /// The cell's move instead.
    #[prost(uint32, optional, tag = 3)]
    pub otherwise: Option<u32>,
    /// Whether the index is in use.
    #[prost(bool, tag = 4)]
    pub is_on: bool,
    /// The player's own count for it.
    #[prost(sint64, optional, tag = 5)]
    pub count: Option<i64>,
}

impl From<&Profile> for StoredProfile {
    fn from(live: &Profile) -> Self {
        let (system, tags) = store_system(live.system);
        let (index_set, best) = match live.indices.set {
            IndexSet::All => (0, 0),
            IndexSet::Illustrious => (1, 0),
            IndexSet::Best(most) => (2, most.into()),
        };
        let mut stored = Self {
            name: live.name.clone(),
            system,
            tags,
            estimate: live.estimate.code(),
            rounding: live.rounding.code(),
            index_set,
            best,
            unit: live.unit.map(Money::cents),
            ..Self::default()
        };
        for &(IndexKey { row, up, question }, edit) in &live.indices.edits {
            let count = if let IndexUse::At(count) = edit { Some(count.into()) } else { None };
            let (cell, choice) = (StoredCell::new(row, Case::Usual, up), question.code());
            stored.index_edits.push(StoredEdit {
                cell,
                choice,
                otherwise: None,
                is_on: edit != IndexUse::Off,
                count,
            });
        }
        for &CellEdit { row, up, play } in &live.chart {
            let (cell, otherwise) =
                (StoredCell::new(Some(row), Case::Usual, up), play.otherwise.map(Coded::code));
            stored.chart_edits.push(StoredEdit {
                cell,
                choice: play.best.code(),
                otherwise,
                is_on: false,
                count: None,
            });
        }
        if let Some(ramp) = &live.ramp {
            stored.ramp_counts = ramp.steps().iter().map(|step| step.0).collect();
            for wager in ramp.wagers() {
                stored.ramp_units.push(wager.units);
                stored.ramp_spots.push(wager.spots.into());
            }
        }
        stored
    }
}

impl TryFrom<StoredProfile> for Profile {
    type Error = Unreadable;

    fn try_from(stored: StoredProfile) -> Opened<Self> {
        let set = match stored.index_set {
            0 => IndexSet::All,
            1 => IndexSet::Illustrious,
            2 => IndexSet::Best(narrow(stored.best)?),
            _ => return Err(Unreadable::Newer),
        };
        let mut profile = Self {
            name: stored.name,
            system: open_system(stored.system, &stored.tags)?,
            estimate: Coded::from_code(stored.estimate)?,
            rounding: Coded::from_code(stored.rounding)?,
            indices: IndexChoice { set, edits: Vec::new() },
            unit: stored.unit.and_then(open_unit),
            ..Self::default()
        };
        for StoredEdit { cell, choice, is_on, count, .. } in stored.index_edits {
            let (row, _, up) = cell.open()?;
            let edit = match count {
                Some(count) => IndexUse::At(open_count(count)?),
                None if is_on => IndexUse::On,
                None => IndexUse::Off,
            };
            profile.indices.edits.push((IndexKey { row, up, question: Coded::from_code(choice)? }, edit));
        }
        for StoredEdit { cell, choice, otherwise, .. } in stored.chart_edits {
            let (row, _, up) = cell.open()?;
            let play = CellPlay {
                best: Coded::from_code(choice)?,
                otherwise: otherwise.map(Coded::from_code).transpose()?,
            };
            profile.chart.push(CellEdit { row: row.ok_or(Unreadable::Damaged)?, up, play });
        }
        let wager = |(&units, &spots): (&u32, &u32)| Wager { units, spots: spots.try_into().unwrap_or(0) };
        let mut wagers = stored.ramp_units.iter().zip(&stored.ramp_spots).map(wager);
        if let Some(floor) = wagers.next() {
            let counts: Vec<_> = stored.ramp_counts.into_iter().map(open_count).collect::<Opened<_>>()?;
            profile.ramp =
                Some(Ramp::new(floor, counts.into_iter().zip(wagers)).or(Err(Unreadable::Damaged))?);
        }
        Ok(profile)
    }
}
