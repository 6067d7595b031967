//! The strategy chart's screen.

use super::link::{LinkError, Query, QueryWriter};
use crate::cards::{Counts, Value};
use crate::game::Table;
use crate::jobs::Job;
use crate::strategy::{Row, System};

/// Which chart is shown, and which of its cells is open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChartScreen {
    /// The table.
    pub table: Table,
    /// The deck before the deal, if it is not a fresh one.
    pub unseen: Option<Counts>,
    /// The system whose index plays are shown.
    pub count: Option<System>,
    /// The cell whose values are shown.
    pub open: Option<(Row, Value)>,
}

impl From<Table> for ChartScreen {
    fn from(table: Table) -> Self {
        Self { table, unseen: None, count: None, open: None }
    }
}

impl ChartScreen {
    /// Takes a chart's options from a link.
    pub(super) fn read(query: &mut Query) -> Result<Self, LinkError> {
        let balanced = |text: &str| text.parse().ok().filter(|system: &System| system.is_balanced());
        let count =
            query.value("count", |text| balanced(text).ok_or("must be a balanced system, such as hi-lo"))?;
        Ok(Self { count, unseen: query.unseen()?, ..query.table()?.into() })
    }

    /// Adds its options to a link.
    pub(super) fn write(&self, link: QueryWriter) -> QueryWriter {
        link.table(&self.table).unseen(self.unseen).maybe("count", self.count.map(System::key))
    }

    /// The same chart for another table. The cards left carry over only to as many decks.
    pub fn at(&self, table: Table) -> Self {
        let unseen = self.unseen.filter(|_| table.rules.decks == self.table.rules.decks);
        Self { table, unseen, count: self.count, open: None }
    }

    /// The analysis that it shows.
    pub fn job(&self) -> Job {
        let rules = self.table.rules;
        self.unseen.map_or_else(|| Job::basic_strategy(&rules), |unseen| Job::Analysis(rules, unseen))
    }
}
