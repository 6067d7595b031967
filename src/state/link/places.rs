//! The screens that are linked to from elsewhere: their paths, and the usual links to them.

use super::Link;
use crate::game::Table;

/// The path of the table.
pub const PLAY: &str = "play";
/// The path of the choice of tables.
pub const TABLES: &str = "tables";
/// The path of the tables and side bets, ranked by their cost.
pub const WHICH_TABLE: &str = "which-table";
/// The path of the choice of other players and of a seat.
pub const SEATS: &str = "seats";
/// The path of the table editor.
pub const EDITOR: &str = "editor";
/// The path of the strategy chart.
pub const CHART: &str = "chart";
/// The path of the hand calculator.
pub const CALCULATOR: &str = "odds";
/// The path of the review.
pub const REVIEW: &str = "review";
/// The path of a round's replay.
pub const REPLAY: &str = "round";
/// The path of the drills.
pub const TRAIN: &str = "train";
/// The path of the simulator.
pub const SIMULATOR: &str = "simulate";
/// The path of the counter's profile.
pub const PROFILE: &str = "profile";
/// The path of the bet planner.
pub const PLANNER: &str = "plan";
/// The path of a counter's practice shoes and test.
pub const SHOE: &str = "shoe";
/// The path of the settings.
pub const SETTINGS: &str = "settings";
/// The path of the help.
pub const HELP: &str = "help";

impl Link {
    /// The player's own game.
    pub fn play() -> Self {
        Self::to(PLAY)
    }

    /// The editor, filled in with a table.
    pub fn editor(table: &Table) -> Self {
        Self::to(EDITOR).table(table)
    }

    /// A table's strategy chart.
    pub fn chart(table: &Table) -> Self {
        Self::to(CHART).table(table)
    }

    /// The part of the review that backs up, restores and erases.
    pub fn your_data() -> Self {
        Self::to(REVIEW).with("show", "data")
    }
}
