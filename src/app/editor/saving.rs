//! Keeping the table that the editor has made.

use super::link::fingerprint;
use super::{Editor, Status};
use crate::app::{Effect, Model, Msg, Screen};
use crate::game::Table;
use crate::preferences::{Preference, TableEdit};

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

impl Model {
    /// The table that the editor is changing: one that is kept, or the custom one being played.
    pub fn edited_table(&self, editor: &Editor) -> Option<&Table> {
        let played = self.own_table().filter(|table| **table != table.preset.into());
        self.preferences()
            .tables
            .kept
            .iter()
            .chain(played)
            .find(|table| fingerprint(table) == editor.original)
    }

    /// Keeps the editor's table. If another has its name, the player is asked first.
    pub(super) fn keep_table(
        &mut self,
        table: Table,
        purpose: Purpose,
        clash: Option<Clash>,
        effects: &mut Vec<Effect>,
    ) {
        let Screen::Editor(editor) = &self.screen else { return };
        let original = self.edited_table(editor).filter(|_| purpose != Purpose::Copy).cloned();
        let tables = &self.preferences().tables;
        let namesake = tables.namesake(&table).filter(|&kept| Some(kept) != original.as_ref());
        let (table, namesake) = match clash {
            Some(Clash::KeepBoth) => (tables.uniquely_named(&table), None),
            _ => (table, namesake.cloned()),
        };
        let is_played = self.own_table().is_some_and(|own| {
            own.rules != table.rules
                && [&original, &namesake].iter().any(|edited| edited.as_ref() == Some(own))
        });
        let Screen::Editor(editor) = &mut self.screen else { return };
        if namesake.is_some() && clash.is_none() {
            return editor.question = Some(purpose);
        }
        (editor.title, editor.original) = (table.name(), fingerprint(&table));
        let old_name = original
            .as_ref()
            .and_then(|original| original.title.clone())
            .filter(|name| *name != editor.title);
        (editor.status, self.draft) = (Some(Status::Kept { old_name, is_played }), None);
        for from in [namesake, original].into_iter().flatten() {
            self.keeper.prefer(Preference::EditTable(TableEdit { from, to: table.clone() }));
        }
        self.keeper.prefer(Preference::KeepTable(table.clone(), usize::MAX));
        if purpose == Purpose::Sit {
            self.show_form_in_link(effects);
            self.handle(Msg::Sit(table), effects);
        }
    }
}
