//! How to play at the current table.

mod view;
pub mod words;

use super::Screen;
use crate::state::link::{HELP, LinkError, Query};
use crate::state::{ScreenMsg, Shared};
use crate::ui::{PageView, Sender};

/// The help, which has no state of its own.
#[derive(Debug, Default)]
pub struct HelpScreen;

/// Nothing can happen in the help.
#[derive(Clone, Debug)]
pub enum HelpMsg {}

impl ScreenMsg for HelpMsg {}

impl Screen for HelpScreen {
    const PATH: &'static str = HELP;
    type Msg = HelpMsg;

    fn open(&mut self, query: Query, _: &mut Shared) -> Result<(), LinkError> {
        query.finish()
    }

    fn update(&mut self, msg: HelpMsg, _: &mut Shared) {
        match msg {}
    }

    fn view(&self, shared: &Shared, send: &Sender) -> PageView {
        view::page(shared, send)
    }
}
