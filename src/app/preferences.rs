//! The player's choices that outlast a game.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Coach, CountDisplay};
use crate::game::{Money, Table};
use crate::strategy::{Ramp, Standard, System};

/// How fast cards move.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(ascii_case_insensitive)]
pub enum Speed {
    /// Half as long again as normal.
    Slow,
    /// A card travels in 220 ms.
    #[default]
    Normal,
    /// Half as long as normal.
    Fast,
    /// No animation and no pauses.
    Instant,
}

impl Speed {
    /// How long something that normally takes `millis` takes at this speed.
    pub fn scale(self, millis: u32) -> u32 {
        match self {
            Self::Slow => millis * 3 / 2,
            Self::Normal => millis,
            Self::Fast => millis / 2,
            Self::Instant => 0,
        }
    }
}

/// How the counting drills show their cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Flash {
    /// How many at a time.
    pub cards: u8,
    /// For how many milliseconds; `None` waits for the player.
    pub millis: Option<u16>,
}

/// Everything on the settings screen, and the player's own tables.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// What it holds the player to.
    pub standard: Standard,
    /// The counting system.
    pub system: System,
    /// When the table shows the count.
    pub count: CountDisplay,
    /// Whether the table hides what a casino would not say: totals, and the cards left.
    pub casino: bool,
    /// The bet at each true count, in units.
    pub ramp: Ramp,
    /// One unit of the ramp.
    pub unit: Money,
    /// How the counting drills show their cards.
    pub flash: Flash,
    /// Tables made in the editor.
    pub tables: Vec<Table>,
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
    /// Sets [`Preferences::system`].
    System(System),
    /// Sets [`Preferences::count`].
    Count(CountDisplay),
    /// Sets [`Preferences::casino`].
    Casino(bool),
    /// Sets [`Preferences::ramp`].
    Ramp(Ramp),
    /// Sets [`Preferences::unit`].
    Unit(Money),
    /// Sets [`Preferences::flash`].
    Flash(Flash),
    /// Keeps a table, in place of any with its name.
    KeepTable(Table),
    /// Forgets the table with this one's name.
    ForgetTable(Table),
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
            Preference::System(system) => {
                self.system = system;
                self.standard = self.standard.system().map_or(self.standard, |_| Standard::Counting(system));
            }
            Preference::Count(count) => self.count = count,
            Preference::Casino(casino) => self.casino = casino,
            Preference::Ramp(ramp) => self.ramp = ramp,
            Preference::Unit(unit) => self.unit = unit,
            Preference::Flash(flash) => self.flash = flash,
            Preference::KeepTable(table) => {
                self.tables.retain(|kept| kept.title != table.title);
                self.tables.push(table);
            }
            Preference::ForgetTable(table) => self.tables.retain(|kept| kept.title != table.title),
        }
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
            system: System::HiLo,
            count: CountDisplay::Hidden,
            casino: false,
            ramp: Ramp::default(),
            unit: Money::dollars(10),
            flash: Flash { cards: 1, millis: Some(1000) },
            tables: Vec::new(),
        }
    }
}
