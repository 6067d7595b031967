//! The values of the settings that have a type of their own.

use strum::{EnumString, IntoStaticStr, VariantArray};

/// How fast cards move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(ascii_case_insensitive, serialize_all = "kebab-case")]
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

/// How much the coach says without being asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(ascii_case_insensitive, serialize_all = "kebab-case")]
pub enum Coach {
    /// Nothing.
    #[default]
    Off,
    /// It corrects mistakes.
    Mistakes,
    /// It also shows the odds before each move.
    Odds,
}

/// When the table shows the count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CountDisplay {
    /// Never.
    #[default]
    Hidden,
    /// Always.
    Shown,
    /// It asks for it now and then.
    Asked,
}

/// How the counting drills show their cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flash {
    /// How many at a time.
    pub cards: u8,
    /// For how many milliseconds; `None` waits for the player.
    pub millis: Option<u16>,
}
