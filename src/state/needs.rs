//! What the screen in view needs. A screen only describes this, and the loop acts on it.

use crate::game::Rules;
use crate::jobs::Job;
use crate::strategy::System;

/// What a screen does with the saved game, the history and the training. Only one tab at a time may change them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GameUse {
    /// It changes none of them.
    #[default]
    None,
    /// It is asking the player about a change, and can be shown while another tab has the game.
    Asks,
    /// It changes them, so it is shown only in the tab that has the game.
    Changes,
    /// It changes them too, and can restore or erase them, so it stays in view while that is being done.
    Replaces,
}

/// What the screen in view is waiting for, and what may interrupt it.
#[derive(Clone, Debug, Default)]
pub struct Needs {
    /// The jobs whose answers it shows, most urgent first.
    pub jobs: Vec<Job>,
    /// The rules and the system whose index plays it shows.
    pub indices: Option<(Rules, System)>,
    /// Whether it shows what the history's worker makes of the rounds.
    pub assessments: bool,
    /// Whether work of its own, such as an animation, is unfinished.
    pub is_working: bool,
    /// Whether the player is at a pause, where a notice interrupts nothing.
    pub is_at_pause: bool,
}

impl Needs {
    /// The needs of a screen that only shows the answers to some jobs.
    pub fn jobs(jobs: impl IntoIterator<Item = Job>) -> Self {
        Self { jobs: jobs.into_iter().collect(), ..Self::default() }
    }
}
