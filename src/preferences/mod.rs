//! The player's choices that outlast a game.

mod choices;
mod own_tables;
mod profiles;

pub use choices::{Coach, CountDisplay, Flash, Speed};
pub use own_tables::{OwnTables, TableEdit};
pub use profiles::{ProfileChange, Profiles};

use std::rc::Rc;

use crate::game::Table;
use crate::review::Timestamp;
use crate::strategy::{Profile, Standard};

/// Everything on the settings screen, and the player's own tables.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Preferences {
    /// The name as typed.
    pub name: String,
    /// Whether sounds play.
    pub sound: bool,
    /// How fast cards move.
    pub speed: Speed,
    /// Whether each suit has a colour of its own.
    pub four_colours: bool,
    /// Whether single keys make moves.
    pub shortcuts: bool,
    /// How much the coach says.
    pub coach: Coach,
    /// What it holds the player to. For counting, that is always the profile in use.
    pub standard: Standard,
    /// The ways in which the player counts.
    pub profiles: Profiles,
    /// When the table shows the count.
    pub count: CountDisplay,
    /// Whether the table hides what a casino would not say: totals, and the cards left.
    pub casino: bool,
    /// How the counting drills show their cards.
    pub flash: Flash,
    /// The table last trained for, if that was not the one being played.
    pub training_table: Option<Table>,
    /// The options of the link to the planner's latest games and aims.
    pub plan: String,
    /// Tables made in the editor.
    pub tables: OwnTables,
    /// When the latest backup was made.
    pub backed_up: Option<Timestamp>,
    /// Whether the player has been told that the browser may delete what is stored.
    pub was_cautioned: bool,
}

/// A change to one of the [`Preferences`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Preference {
    /// Sets [`Preferences::name`].
    Name(String),
    /// Sets [`Preferences::sound`].
    Sound(bool),
    /// Sets [`Preferences::speed`].
    Speed(Speed),
    /// Sets [`Preferences::four_colours`].
    FourColours(bool),
    /// Sets [`Preferences::shortcuts`].
    Shortcuts(bool),
    /// Sets [`Preferences::coach`].
    Coach(Coach),
    /// Sets [`Preferences::standard`].
    Standard(Standard),
    /// Changes [`Preferences::profiles`].
    Profile(ProfileChange),
    /// Sets [`Preferences::count`].
    Count(CountDisplay),
    /// Sets [`Preferences::casino`].
    Casino(bool),
    /// Sets [`Preferences::flash`].
    Flash(Flash),
    /// Sets [`Preferences::training_table`].
    TrainingTable(Option<Table>),
    /// Sets [`Preferences::plan`].
    Plan(String),
    /// Keeps a table at this place in the list, or else at its end.
    KeepTable(Table, usize),
    /// Keeps a table in the place of another, and has the game follow if it is at that one.
    EditTable(Box<TableEdit>),
    /// Forgets a table.
    ForgetTable(Table),
    /// Notes that the game has followed these edits.
    EditsFollowed(Vec<TableEdit>),
    /// Sets [`Preferences::backed_up`].
    BackedUp(Timestamp),
    /// Sets [`Preferences::was_cautioned`].
    Cautioned,
}

impl Preferences {
    /// Makes a change.
    pub fn apply(&mut self, change: Preference) {
        match change {
            Preference::Name(name) => self.name = name,
            Preference::Sound(on) => self.sound = on,
            Preference::Speed(speed) => self.speed = speed,
            Preference::FourColours(on) => self.four_colours = on,
            Preference::Shortcuts(on) => self.shortcuts = on,
            Preference::Coach(coach) => self.coach = coach,
            Preference::Standard(standard) => self.standard = standard,
            Preference::Profile(change) => self.profiles.apply(change),
            Preference::Count(count) => self.count = count,
            Preference::Casino(casino) => self.casino = casino,
            Preference::Flash(flash) => self.flash = flash,
            Preference::TrainingTable(table) => self.training_table = table,
            Preference::Plan(plan) => self.plan = plan,
            Preference::KeepTable(table, place) => _ = self.tables.keep(&table, place),
            Preference::EditTable(edit) => {
                if self.training_table.as_ref() == Some(&edit.from) {
                    self.training_table = Some(edit.to.clone());
                }
                self.tables.edit(*edit);
            }
            Preference::ForgetTable(table) => {
                self.training_table.take_if(|trained| *trained == table);
                self.tables.forget(&table);
            }
            Preference::EditsFollowed(edits) => self.tables.edits.retain(|edit| !edits.contains(edit)),
            Preference::BackedUp(time) => self.backed_up = Some(time),
            Preference::Cautioned => self.was_cautioned = true,
        }
        if let Standard::Counting(profile) = &mut self.standard {
            profile.clone_from(self.profiles.in_use());
        }
    }

    /// The counting profile in use.
    pub fn profile(&self) -> &Rc<Profile> {
        self.profiles.in_use()
    }
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            name: String::new(),
            sound: true,
            speed: Speed::Normal,
            four_colours: false,
            shortcuts: true,
            coach: Coach::Off,
            standard: Standard::Basic,
            profiles: Profiles::default(),
            count: CountDisplay::Hidden,
            casino: false,
            flash: Flash { cards: 1, millis: Some(1000) },
            training_table: None,
            plan: String::new(),
            tables: OwnTables::default(),
            backed_up: None,
            was_cautioned: false,
        }
    }
}
