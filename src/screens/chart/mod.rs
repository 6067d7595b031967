//! The strategy chart, with a table's edge and index plays.

mod view;

use super::Screen;
use crate::cards::{Supply, Value};
use crate::game::Table;
use crate::jobs::Job;
use crate::odds::Case;
use crate::state::link::{CHART, Link, LinkError, Query};
use crate::state::{Effect, Needs, ScreenMsg, Shared};
use crate::strategy::{Row, System};
use crate::ui::{PageView, Sender};

/// Which chart is shown, and which of its cells is open.
#[derive(Debug, Default)]
pub struct ChartScreen {
    /// The table.
    table: Table,
    /// The deck before the deal, if it is not a fresh one.
    unseen: Option<Supply>,
    /// The system whose index plays are shown.
    count: Option<System>,
    /// The cell whose values are shown.
    open: Option<(Case, Row, Value)>,
}

/// What can happen at the chart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChartMsg {
    /// A cell was opened, or closed.
    OpenCell(Option<(Case, Row, Value)>),
    /// The player wants the chart on paper.
    Print,
}

impl ScreenMsg for ChartMsg {}

impl Screen for ChartScreen {
    const PATH: &'static str = CHART;
    type Msg = ChartMsg;

    fn open(&mut self, query: Query, _: &mut Shared) -> Result<(), LinkError> {
        *self = query.read(Self::read)?;
        Ok(())
    }

    fn update(&mut self, msg: ChartMsg, shared: &mut Shared) {
        match msg {
            ChartMsg::OpenCell(cell) => self.open = cell,
            ChartMsg::Print => shared.emit(Effect::Print),
        }
    }

    fn view(&self, shared: &Shared, send: &Sender) -> PageView {
        view::page(self, shared, send)
    }

    fn link(&self) -> Option<Link> {
        Some(self.link_with(self.count))
    }

    fn needs(&self, _: &Shared) -> Needs {
        let rules = &self.table.rules;
        let sides = rules.side.iter().map(|bet| Job::side_odds(rules, bet, self.unseen));
        Needs {
            indices: self.count.map(|system| (*rules, system)),
            ..Needs::jobs([self.job()].into_iter().chain(sides))
        }
    }
}

impl ChartScreen {
    /// Takes a chart's options from a link.
    fn read(query: &mut Query) -> Result<Self, LinkError> {
        let count = query.system()?;
        let table = query.table()?;
        Ok(Self { count, unseen: query.supply(&table.rules)?, table, open: None })
    }

    /// The link to this chart with a system's index plays, or with none.
    fn link_with(&self, count: Option<System>) -> Link {
        count
            .into_iter()
            .fold(Link::chart(&self.table).supply(self.table.rules.pack(), self.unseen), Link::system)
    }

    /// The analysis that it shows.
    fn job(&self) -> Job {
        let rules = self.table.rules;
        self.unseen.map_or_else(|| Job::basic_strategy(&rules), |unseen| Job::Analysis(rules, unseen))
    }
}
