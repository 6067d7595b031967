//! Keeping the table that the editor has made.

use super::link::fingerprint;
use super::{EditorScreen, Status};
use crate::game::Table;
use crate::preferences::{Preference, TableEdit};
use crate::state::{GameRequest, Shared};

/// Why a table is being kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// To take the place of the one being edited, if there is one.
    Save,
    /// To stand beside it.
    Copy,
    /// As for [`Self::Save`], and then to be played at.
    Sit,
}

/// What to do about another table with the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    /// This one takes its place.
    Replace,
    /// This one gets a number.
    KeepBoth,
}

impl EditorScreen {
    /// The table that the editor is changing: one that is kept, or the custom one being played.
    pub fn edited_table<'a>(&self, shared: &'a Shared) -> Option<&'a Table> {
        let played = shared.own_table().filter(|table| **table != table.preset.into());
        shared
            .preferences()
            .tables
            .kept
            .iter()
            .chain(played)
            .find(|table| fingerprint(table) == self.form.original)
    }

    /// Keeps the editor's table. If another has its name, the player is asked first.
    pub(super) fn keep(&mut self, table: Table, purpose: Purpose, clash: Option<Clash>, shared: &mut Shared) {
        let original = self.edited_table(shared).filter(|_| purpose != Purpose::Copy).cloned();
        let tables = &shared.preferences().tables;
        let namesake = tables.namesake(&table).filter(|&kept| Some(kept) != original.as_ref()).cloned();
        let (table, namesake) = match (clash, namesake) {
            (None, Some(_)) => return self.question = Some(purpose),
            (Some(Clash::KeepBoth), _) => (tables.uniquely_named(&table), None),
            (_, namesake) => (table, namesake),
        };
        let old_name =
            original.as_ref().and_then(|old| old.title.clone()).filter(|name| *name != table.name());
        let replaced: Vec<_> = [namesake, original].into_iter().flatten().collect();
        let is_played =
            shared.own_table().is_some_and(|own| own.rules != table.rules && replaced.contains(own));
        (self.form.title, self.form.original) = (table.name(), fingerprint(&table));
        self.status = Some(Status::Kept { old_name, is_played });
        shared.set_draft(None);
        for from in replaced {
            shared.prefer(Preference::EditTable(Box::new(TableEdit { from, to: table.clone() })));
        }
        shared.prefer(Preference::KeepTable(table.clone(), usize::MAX));
        if purpose == Purpose::Sit {
            shared.post(GameRequest::Sit(table));
        }
    }
}
