//! The screens. Each is one folder, with its state, messages, update, link, words, view and styles.
//!
//! A screen sees itself and the [shared state](crate::state), and never another screen.

pub mod calculator;
pub mod chart;
pub mod editor;
pub mod help;
pub mod planner;
pub mod play;
pub mod profile;
pub mod replay;
pub mod review;
pub mod seats;
pub mod settings;
pub mod shoe;
pub mod simulator;
pub mod tables;
pub mod train;
pub mod which_table;

use crate::state::link::{Link, LinkError, Query};
use crate::state::{GameUse, Key, Needs, ScreenMsg, Shared};
use crate::ui::{PageView, Sender};

/// One screen. There is one of each for as long as the page is open, so it decides for itself what to keep
/// while the player is elsewhere.
pub trait Screen: Default + 'static {
    /// What follows `#/` in its link.
    const PATH: &'static str;

    /// Whether it gets its messages even while it is not in view.
    const RUNS_UNSEEN: bool = false;

    /// What can happen on it.
    type Msg: ScreenMsg + Clone;

    /// Comes into view with the options of a link, or refuses them.
    fn open(&mut self, query: Query, shared: &mut Shared) -> Result<(), LinkError>;

    /// Applies one of its messages.
    fn update(&mut self, msg: Self::Msg, shared: &mut Shared);

    /// Draws it.
    fn view(&self, shared: &Shared, send: &Sender) -> PageView;

    /// The link to it as it now is. If a message changes this, the address follows.
    fn link(&self) -> Option<Link> {
        None
    }

    /// Goes out of view.
    fn leave(&mut self, _shared: &mut Shared) {}

    /// Catches up with the shared state. This follows every message while it is in view.
    fn refresh(&mut self, _shared: &mut Shared) {}

    /// The message that a key stands for.
    fn key(&self, _key: Key, _shared: &Shared) -> Option<Self::Msg> {
        None
    }

    /// The message for a tap that came too soon to press anything.
    fn ignored_tap(&self) -> Option<Self::Msg> {
        None
    }

    /// What it does with the saved game.
    fn game_use(&self) -> GameUse {
        GameUse::None
    }

    /// What it is waiting for.
    fn needs(&self, _shared: &Shared) -> Needs {
        Needs::default()
    }

    /// Whether it is in the middle of something that an update to a new release should wait for.
    fn is_mid_round(&self, _shared: &Shared) -> bool {
        false
    }
}
