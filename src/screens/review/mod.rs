//! The review of the history, and the care of the player's data.

mod data;
mod link;
mod list;
mod view;
pub mod words;

pub use data::{DataMsg, Export};
use data::{DataPanel, DataQuestion};
use link::Place;
pub use link::{Fault, Scope, Section};
pub use list::RoundList;

use super::Screen;
use crate::state::link::{Link, LinkError, Query, REVIEW};
use crate::state::{GameUse, Needs, ScreenMsg, Shared};
use crate::ui::{PageView, Sender};

/// The review.
#[derive(Debug, Default)]
pub struct ReviewScreen {
    /// The part in view, and the rounds that it is about.
    place: Place,
    /// The rounds listed so far.
    pub list: RoundList,
    /// How many times storage had been read when they were listed. After another reading they are listed again.
    times_read: u32,
    /// What is being done with the player's data.
    data: DataPanel,
}

/// What can happen in the review.
#[derive(Clone, Debug)]
pub enum ReviewMsg {
    /// Show these rounds.
    Scope(Scope),
    /// List more rounds.
    More,
    /// Something happened to the player's data.
    Data(DataMsg),
}

impl ScreenMsg for ReviewMsg {}

impl Screen for ReviewScreen {
    const PATH: &'static str = REVIEW;
    // A file that was asked for is still made if the player has moved on.
    const RUNS_UNSEEN: bool = true;
    type Msg = ReviewMsg;

    fn open(&mut self, query: Query, _: &mut Shared) -> Result<(), LinkError> {
        let place = query.read(Place::read)?;
        // Coming back to the same rounds finds the list as long as it was.
        if place.scope == self.place.scope {
            self.list.restart();
        } else {
            self.list = RoundList::default();
        }
        (self.place, self.data) = (place, DataPanel::default());
        Ok(())
    }

    fn update(&mut self, msg: ReviewMsg, shared: &mut Shared) {
        match msg {
            ReviewMsg::Scope(scope) => (self.place.scope, self.list) = (scope, RoundList::default()),
            ReviewMsg::More => self.list.lengthen(),
            ReviewMsg::Data(msg) => self.data.update(msg, shared),
        }
    }

    fn view(&self, shared: &Shared, send: &Sender) -> PageView {
        view::page(self, shared, send)
    }

    fn link(&self) -> Option<Link> {
        Some(self.place.link())
    }

    fn refresh(&mut self, shared: &mut Shared) {
        if let Some(request) = shared.take_data_request() {
            self.data.carry_out(request, shared);
        }
        // Each line shows its round's mistakes, so the list waits for those while they can be had.
        let can_list =
            self.place.section == Section::Rounds && shared.is_playing_tab() && !is_assessing(shared);
        let times_read = shared.games().times_read();
        if std::mem::replace(&mut self.times_read, times_read) != times_read || !can_list {
            self.list.restart();
        }
        if can_list {
            self.list.fill(&self.place.scope, shared);
        }
        if shared.is_playing_tab() {
            shared.check_history();
        }
    }

    fn game_use(&self) -> GameUse {
        GameUse::Replaces
    }

    fn needs(&self, shared: &Shared) -> Needs {
        let (section, history) = (self.place.section, shared.history());
        let is_reading = (section != Section::Data && is_assessing(shared))
            || (section == Section::Rounds && self.list.is_filling())
            || history.is_unchecked();
        Needs {
            assessments: true,
            is_working: (is_reading && !history.is_stalled()) || self.data.is_waiting,
            is_at_pause: section != Section::Data,
            ..Needs::default()
        }
    }
}

/// Whether the worker has rounds still to assess.
fn is_assessing(shared: &Shared) -> bool {
    shared.history().backlog() > 0 && !shared.answers().has_failed()
}
