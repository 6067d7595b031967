//! What to simulate, before it is checked.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::game::{Money, Rules};
use crate::strategy::Ramp;

/// A way to play the hands.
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
#[strum(serialize_all = "kebab-case")]
pub enum PlayStyle {
    /// The table's chart.
    #[default]
    Basic,
    /// The chart, with every Hi-Lo index play and insurance by the count.
    Indices,
    /// Hit whenever the dealer would, and otherwise stand.
    CopyDealer,
    /// Hit whenever the dealer would, unless a card could bust the hand.
    NeverBust,
}

/// A way to size the bets.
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
#[strum(serialize_all = "kebab-case")]
pub enum Betting {
    /// One unit, always.
    #[default]
    Flat,
    /// By the Hi-Lo true count, as [`SimSettings::ramp`] says.
    Ramp,
    /// Double after a loss. Go back to one unit after a win, or when the table or the bankroll cannot
    /// take the next bet.
    Martingale,
}

/// Loose settings for a simulation. [`Setup`](super::Setup) is the checked form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SimSettings {
    /// The table. One that would end at the cut is shuffled instead.
    pub rules: Rules,
    /// How the hands are played.
    pub play: PlayStyle,
    /// How the bets are sized.
    pub betting: Betting,
    /// The bets under [`Betting::Ramp`]. Otherwise it is ignored.
    pub ramp: Ramp,
    /// The betting unit, in whole dollars.
    pub unit: Money,
    /// The money that each trip starts with.
    pub bankroll: Money,
    /// The rounds dealt in an hour, sat out or not.
    pub rounds_per_hour: i64,
    /// The hours of play in a trip.
    pub trip_hours: i64,
    /// How many rounds to deal.
    pub rounds: i64,
    /// Fixes every shuffle.
    pub seed: i64,
}

impl SimSettings {
    /// The default settings for a table: flat bets and basic strategy, on a weekend's trip.
    pub fn at(rules: Rules) -> Self {
        let unit = Money::dollars(10).min(rules.highest_bet()).max(rules.min);
        Self {
            rules,
            play: PlayStyle::default(),
            betting: Betting::default(),
            ramp: Ramp::default(),
            unit,
            bankroll: Money::from_cents(100 * unit.cents()),
            rounds_per_hour: 100,
            trip_hours: 10,
            rounds: 100_000_000,
            seed: 21,
        }
    }

    /// The table's minimum, or $1 where it has none.
    pub(super) fn least_bet(&self) -> Money {
        self.rules.min.max(Money::dollars(1))
    }

    /// Whether the player keeps the count, to bet by or to play by.
    pub fn counts_cards(&self) -> bool {
        self.play == PlayStyle::Indices || self.betting == Betting::Ramp
    }
}

impl PlayStyle {
    /// Its name in a link.
    pub fn key(self) -> &'static str {
        self.into()
    }
}

impl Betting {
    /// Its name in a link.
    pub fn key(self) -> &'static str {
        self.into()
    }
}
