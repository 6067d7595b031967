//! The choice of other players, and of a seat among them.

mod view;

use super::Screen;
use crate::game::{Options, Rules, Table};
use crate::state::link::{Link, LinkError, Query, SEATS};
use crate::state::{ScreenMsg, Shared};
use crate::ui::{PageView, Sender};

/// A table whose company is being chosen.
#[derive(Debug, Default)]
pub struct SeatsScreen {
    /// The table, with the company chosen so far.
    pub table: Table,
}

/// What can be chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SeatsMsg {
    /// So many other players. The user keeps about the same place among them.
    Others(u8),
    /// So many of them act before the user.
    Before(u8),
    /// Whether their cards are dealt face down.
    Pitch(bool),
}

impl ScreenMsg for SeatsMsg {}

impl Screen for SeatsScreen {
    const PATH: &'static str = SEATS;
    type Msg = SeatsMsg;

    fn open(&mut self, query: Query, shared: &mut Shared) -> Result<(), LinkError> {
        self.table = query.read(Query::table_if_any)?.unwrap_or_else(|| shared.games().table());
        Ok(())
    }

    fn update(&mut self, msg: SeatsMsg, _: &mut Shared) {
        let now = *self.table.rules;
        let (others, before, pitch) = match msg {
            SeatsMsg::Others(others) if now.others() == 0 => (others, others / 2, now.pitch),
            SeatsMsg::Others(others) => {
                (others, (now.before * others + now.others() / 2) / now.others(), now.pitch && others > 0)
            }
            SeatsMsg::Before(before) => (now.others(), before.min(now.others()), now.pitch),
            SeatsMsg::Pitch(pitch) => (now.others(), now.before, pitch),
        };
        if let Ok(rules) = Rules::try_from(Options { before, after: others - before, pitch, ..now }) {
            self.table.rules = rules;
        }
    }

    fn view(&self, shared: &Shared, send: &Sender) -> PageView {
        view::page(self, shared, send)
    }

    fn link(&self) -> Option<Link> {
        Some(Link::to(SEATS).table(&self.table))
    }
}
