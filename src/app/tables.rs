//! The choice of tables.

use strum::VariantArray;

use super::{Model, Screen};
use crate::game::{Preset, Table};
use crate::preferences::{Preference, TableEdit};

/// The screen that lists the tables.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tables {
    /// Those deleted since it opened, by their place in the list. They keep it, so that nothing slides
    /// under a second tap.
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
pub enum Msg {
    /// Keep the one being visited.
    Keep(Table),
    /// Delete it.
    Delete(Table),
    /// Undo that.
    Undo(Table),
}

impl From<Msg> for super::Msg {
    fn from(msg: Msg) -> Self {
        Self::Tables(msg)
    }
}

impl Model {
    /// The table of the player's own game, as last edited.
    pub fn own_table(&self) -> Option<&Table> {
        Some(self.preferences().tables.after_edits(self.own.as_ref()?.game().table()))
    }

    /// The table that is proposed, unless the player is at it already.
    pub fn offered_table(&self) -> Option<&Table> {
        self.offer.as_ref().filter(|&table| Some(table) != self.own_table())
    }

    /// The presets, the player's own tables, and the one that they sit at if it is none of those.
    pub fn listings(&self) -> Vec<(Table, Listing)> {
        let mut listings: Vec<_> =
            Preset::VARIANTS.iter().map(|&preset| (preset.into(), Listing::Preset)).collect();
        listings.extend(self.preferences().tables.kept.iter().map(|table| (table.clone(), Listing::Kept)));
        let deleted = if let Screen::Tables(tables) = &self.screen { &tables.deleted[..] } else { &[] };
        let others = deleted.iter().map(|(place, table)| (*place, table, Listing::Deleted));
        for (place, table, listing) in
            others.chain(self.own_table().map(|own| (usize::MAX, own, Listing::Visited)))
        {
            if listings.iter().all(|(listed, _)| listed != table) {
                listings.insert(place.min(listings.len()), (table.clone(), listing));
            }
        }
        listings
    }

    /// The tables that are listed.
    pub fn listed_tables(&self) -> impl Iterator<Item = Table> {
        self.listings().into_iter().map(|(table, _)| table)
    }

    /// Acts on a listed table.
    pub(super) fn change_tables(&mut self, msg: Msg) {
        let (Msg::Keep(table) | Msg::Delete(table) | Msg::Undo(table)) = &msg;
        let listings = self.listings();
        let (Screen::Tables(screen), Some(place)) =
            (&mut self.screen, listings.iter().position(|(listed, _)| listed == table))
        else {
            return;
        };
        let change = match (msg, listings[place].1) {
            (Msg::Keep(table), Listing::Visited) => {
                Preference::EditTable(TableEdit { from: table.clone(), to: table })
            }
            (Msg::Delete(table), Listing::Kept) => {
                let later = screen.deleted.partition_point(|(other, _)| *other < place);
                screen.deleted.insert(later, (place, table.clone()));
                Preference::ForgetTable(table)
            }
            (Msg::Undo(table), Listing::Deleted) => {
                screen.deleted.retain(|(_, deleted)| *deleted != table);
                let kept_before = listings[..place].iter().filter(|(_, listing)| *listing == Listing::Kept);
                Preference::KeepTable(table, kept_before.count())
            }
            _ => return,
        };
        self.keeper.prefer(change);
    }
}
