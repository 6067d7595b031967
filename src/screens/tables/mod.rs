//! The choice of tables.

mod view;

use strum::VariantArray;

use super::Screen;
use crate::game::{Preset, Table};
use crate::jobs::Job;
use crate::preferences::{Preference, TableEdit};
use crate::state::link::{LinkError, Query, TABLES};
use crate::state::{Needs, ScreenMsg, Shared};
use crate::ui::{PageView, Sender};

/// The screen that lists the tables.
#[derive(Debug, Default)]
pub struct TablesScreen {
    /// The tables deleted since it opened, with their places. Each stays listed in its place, so that a second
    /// tap cannot land on another table.
    deleted: Vec<(usize, Table)>,
}

/// Why a table is listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    /// It comes with the game.
    Preset,
    /// The player has kept it.
    Kept,
    /// The player has just deleted it.
    Deleted,
    /// The player sits at it, and has not kept it.
    Visited,
}

/// What can happen to a listed table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TablesMsg {
    /// Keep the one being visited.
    Keep(Table),
    /// Delete it.
    Delete(Table),
    /// Undo that.
    Undo(Table),
}

impl ScreenMsg for TablesMsg {}

impl Screen for TablesScreen {
    const PATH: &'static str = TABLES;
    type Msg = TablesMsg;

    fn open(&mut self, query: Query, _: &mut Shared) -> Result<(), LinkError> {
        self.deleted.clear();
        query.finish()
    }

    fn update(&mut self, msg: TablesMsg, shared: &mut Shared) {
        let (TablesMsg::Keep(table) | TablesMsg::Delete(table) | TablesMsg::Undo(table)) = &msg;
        let listings = self.listings(shared);
        let Some(place) = listings.iter().position(|(listed, _)| listed == table) else { return };
        let change = match (msg, listings[place].1) {
            (TablesMsg::Keep(table), Listing::Visited) => {
                Preference::EditTable(Box::new(TableEdit { from: table.clone(), to: table }))
            }
            (TablesMsg::Delete(table), Listing::Kept) => {
                let later = self.deleted.partition_point(|(other, _)| *other < place);
                self.deleted.insert(later, (place, table.clone()));
                Preference::ForgetTable(table)
            }
            (TablesMsg::Undo(table), Listing::Deleted) => {
                self.deleted.retain(|(_, deleted)| *deleted != table);
                let kept_before = listings[..place].iter().filter(|(_, listing)| *listing == Listing::Kept);
                Preference::KeepTable(table, kept_before.count())
            }
            _ => return,
        };
        shared.prefer(change);
    }

    fn view(&self, shared: &Shared, send: &Sender) -> PageView {
        view::page(self, shared, send)
    }

    fn needs(&self, shared: &Shared) -> Needs {
        Needs::jobs(self.listings(shared).iter().map(|(table, _)| Job::RoundValue(table.rules)))
    }
}

impl TablesScreen {
    /// The tables that are listed, and why each is.
    pub fn listings(&self, shared: &Shared) -> Vec<(Table, Listing)> {
        let kept = &shared.preferences().tables.kept;
        let is_deleted =
            |table: &Table| !kept.contains(table) && self.deleted.iter().any(|(_, deleted)| deleted == table);
        let listing = |(place, table): (usize, Table)| match place.checked_sub(Preset::VARIANTS.len()) {
            None => Some((table, Listing::Preset)),
            Some(_) if is_deleted(&table) => None,
            Some(own) => Some((table, if own < kept.len() { Listing::Kept } else { Listing::Visited })),
        };
        let mut listings: Vec<_> =
            shared.known_tables().into_iter().enumerate().filter_map(listing).collect();
        for (place, table) in self.deleted.iter().filter(|(_, table)| is_deleted(table)) {
            listings.insert(listings.len().min(*place), (table.clone(), Listing::Deleted));
        }
        listings
    }
}
