//! What to simulate, before it is checked.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Margin;
use crate::game::{Bets, Money, Rules, SideStake};
use crate::strategy::{Profile, System};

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
    /// The chart, with the profile's index plays.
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
    /// By the count, as the profile's ramp says.
    Ramp,
    /// Double after a loss. Go back to one unit after a win, or when the table or the bankroll cannot
    /// take the next bet.
    Martingale,
}

/// Loose settings for a simulation. [`Setup`](super::Setup) is the checked form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SimSettings {
    /// The table. One that would end at the cut is shuffled instead.
    pub rules: Rules,
    /// How the hands are played.
    pub play: PlayStyle,
    /// How the bets are sized.
    pub betting: Betting,
    /// The count, the index plays, the ramp and any changes to the chart. Its own unit is not used.
    pub profile: Profile,
    /// How many spots are played, unless the ramp says.
    pub spots: u8,
    /// The side bets on each spot.
    pub sides: Vec<SideStake>,
    /// The betting unit, in whole dollars.
    pub unit: Money,
    /// The money that each trip starts with.
    pub bankroll: Money,
    /// The rounds dealt in an hour, sat out or not.
    pub rounds_per_hour: i64,
    /// The hours of play in a trip.
    pub trip_hours: i64,
    /// The margin of the edge at which to stop, unless the rounds are given.
    pub precision: Margin,
    /// How many rounds to deal, however precise the edge.
    pub rounds: Option<i64>,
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
            profile: Profile::default(),
            spots: 1,
            sides: Vec::new(),
            unit,
            bankroll: Money::from_cents(100 * unit.cents()),
            rounds_per_hour: 100,
            trip_hours: 10,
            precision: Margin::default(),
            rounds: None,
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

    /// The system whose index plays must be derived before it can run, if any.
    pub fn needs_indices(&self) -> Option<System> {
        self.profile.needs_indices().filter(|_| self.play == PlayStyle::Indices)
    }

    /// One bet on so many spots, each with the side bets.
    pub(super) fn bets(&self, bet: Money, spots: u8) -> Bets {
        let on_spot = |spot| self.sides.iter().map(move |&side| SideStake { spot, ..side });
        Bets { main: vec![bet; spots.into()], sides: (0..spots.into()).flat_map(on_spot).collect() }
    }
}

/// The table's maximum, or $1,000,000 where it has none.
pub(super) fn largest_bet(rules: &Rules) -> Money {
    rules.max.unwrap_or(Money::dollars(1_000_000))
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
