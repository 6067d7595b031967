//! The tables that the player has kept.

use crate::game::Table;

/// A table, and what the player has made of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableEdit {
    /// The table as it was.
    pub from: Table,
    /// The table as it is now.
    pub to: Table,
}

/// The player's own tables. No two have the same name, and none is ever overwritten by its name alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnTables {
    /// The tables, in the order in which they are listed.
    pub kept: Vec<Table>,
    /// Edits that the game has yet to follow, oldest first. It may be in mid-round, or in another tab.
    pub edits: Vec<TableEdit>,
}

impl OwnTables {
    /// The kept table that has this one's name.
    pub fn namesake(&self, table: &Table) -> Option<&Table> {
        let name = table.name();
        self.kept.iter().find(|kept| kept.name() == name)
    }

    /// What a table has become through the edits that the game has yet to follow.
    pub fn after_edits<'a>(&'a self, table: &'a Table) -> &'a Table {
        self.edits.iter().fold(table, |table, edit| if edit.from == *table { &edit.to } else { table })
    }

    /// A table with a name that no other has: its own, or else that with a number.
    pub fn uniquely_named(&self, table: &Table) -> Table {
        let mut named = Table { title: Some(table.name()), ..table.clone() };
        let mut number = 1;
        while self.namesake(&named).is_some() {
            number += 1;
            named = table.numbered(number);
        }
        named
    }

    /// Keeps a table at a place in the list unless it is kept already, and gives it as kept.
    pub(super) fn keep(&mut self, table: &Table, place: usize) -> Table {
        if self.kept.contains(table) {
            return table.clone();
        }
        let named = self.uniquely_named(table);
        self.kept.insert(place.min(self.kept.len()), named.clone());
        named
    }

    /// Keeps the edited table, in the place of the original if that was kept.
    pub(super) fn edit(&mut self, TableEdit { from, to }: TableEdit) {
        let place = self.forget(&from).unwrap_or(usize::MAX);
        let to = self.keep(&to, place);
        if from != to {
            self.edits.push(TableEdit { from, to });
        }
    }

    /// Forgets a table, and gives the place that it had.
    pub(super) fn forget(&mut self, table: &Table) -> Option<usize> {
        let place = self.kept.iter().position(|kept| kept == table)?;
        self.kept.remove(place);
        Some(place)
    }
}
