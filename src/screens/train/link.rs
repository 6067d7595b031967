//! What is being trained. The training screen's link holds it all.

use crate::game::Table;
use crate::state::link::{Link, LinkError, Query, TRAIN};
use crate::train::{Drill, Filter};

/// The list of drills, or one of them, for a table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Exercise {
    /// The table; `None` is the one last trained for, or else the one being played.
    pub table: Option<Table>,
    /// The drill; `None` is the list.
    pub drill: Option<Drill>,
    /// The hands that the strategy drill asks about.
    pub filter: Filter,
}

impl Exercise {
    /// Takes an exercise from a link.
    pub fn read(query: &mut Query) -> Result<Self, LinkError> {
        let drills = "must be strategy, running, countdown, tray, true-count, betting or indices";
        let filter =
            query.value("only", |text| text.parse().or(Err("must be hard, soft, pairs or surrender")))?;
        Ok(Self {
            table: query.table_if_any()?,
            drill: query.value("drill", |text| text.parse().or(Err(drills)))?,
            filter: filter.unwrap_or_default(),
        })
    }

    /// The link to it.
    pub fn link(&self) -> Link {
        let only = (self.filter != Filter::All).then(|| self.filter.into());
        Link::to(TRAIN)
            .table_if_any(self.table.as_ref())
            .maybe("drill", self.drill.map(<&str>::from))
            .maybe("only", only)
    }
}
