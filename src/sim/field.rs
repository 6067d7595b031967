//! The settings as text, for forms and links, and what can be wrong with each.

use strum::{IntoStaticStr, VariantArray};
use thiserror::Error;

use super::{Margin, SimSettings, parse_count};
use crate::game::{AmountError, BetError, Bets, Money, SideStake, grouped};
use crate::strategy::RampError;

/// One of the [`SimSettings`], the table aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Field {
    /// [`SimSettings::play`].
    Play,
    /// [`SimSettings::betting`].
    Betting,
    /// The ramp of [`SimSettings::profile`].
    Ramp,
    /// [`SimSettings::spots`].
    Spots,
    /// [`SimSettings::sides`].
    Sides,
    /// [`SimSettings::unit`].
    Unit,
    /// [`SimSettings::bankroll`].
    Bankroll,
    /// [`SimSettings::rounds_per_hour`].
    Pace,
    /// [`SimSettings::trip_hours`].
    Hours,
    /// [`SimSettings::precision`].
    Precision,
    /// [`SimSettings::rounds`].
    Rounds,
    /// [`SimSettings::seed`].
    Seed,
}

/// What is wrong with a field. It displays as the rest of a sentence that starts with the field's name.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum Problem {
    /// Nothing was typed.
    #[error("is empty")]
    Empty,
    /// It has a minus sign.
    #[error("cannot be negative")]
    Negative,
    /// It has a fraction.
    #[error("must be a whole number")]
    Fractional,
    /// It is not a number at all.
    #[error("must be a number, such as 250, 1,000 or 100M")]
    NotANumber,
    /// It is none of the choices.
    #[error("is not one of the choices")]
    Unknown,
    /// It is outside this range.
    #[error("must be from {} to {}", grouped(*.0), grouped(*.1))]
    Outside(i64, i64),
    /// It is outside this range of amounts.
    #[error("must be from {0} to {1}")]
    AmountOutside(Money, Money),
    /// It is not an amount.
    #[error("{0}")]
    Amount(AmountError),
    /// It is not a ramp.
    #[error("cannot be used. {0}")]
    Ramp(RampError),
    /// The ramp calls for this bet, which is outside these limits.
    #[error("calls for a bet of {0}, which is outside the table’s limits of {1} to {2}")]
    BeyondLimits(Money, Money, Money),
    /// The table does not take the bets.
    #[error("cannot be used. {0}")]
    Bet(BetError),
    /// It is wrong in this way.
    #[error("{0}")]
    Worded(String),
}

/// Why a simulation cannot run.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{}", self.under(field.name()))]
pub struct SetupError {
    /// The field to put right.
    pub field: Field,
    /// What is wrong with it.
    pub problem: Problem,
}

impl SetupError {
    /// The message, for a field that has this label.
    pub fn under(&self, label: &str) -> String {
        format!(
            "{label} {}{}",
            self.problem,
            if matches!(self.problem, Problem::Ramp(_) | Problem::Bet(_)) { "" } else { "." }
        )
    }
}

impl Field {
    /// Its name in links and files.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// Its name on screen.
    pub fn name(self) -> &'static str {
        match self {
            Self::Play => "Way to play",
            Self::Betting => "Way to bet",
            Self::Ramp => "Ramp",
            Self::Spots => "Spots",
            Self::Sides => "Side bets",
            Self::Precision => "Precision",
            Self::Unit => "Betting unit",
            Self::Bankroll => "Bankroll",
            Self::Pace => "Rounds an hour",
            Self::Hours => "Trip length in hours",
            Self::Rounds => "Rounds to simulate",
            Self::Seed => "Seed",
        }
    }

    /// Its value, as [`Self::set`] reads it.
    pub fn get(self, settings: &SimSettings) -> String {
        let number = match self {
            Self::Play => return settings.play.key().to_owned(),
            Self::Betting => return settings.betting.key().to_owned(),
            Self::Ramp => return settings.profile.ramp.as_ref().map_or_default(ToString::to_string),
            Self::Sides => return SideStake::list(&settings.sides),
            Self::Precision => return settings.precision.to_string(),
            Self::Rounds => return settings.rounds.map_or_default(|rounds| rounds.to_string()),
            Self::Spots => settings.spots.into(),
            Self::Unit => settings.unit.whole_dollars(),
            Self::Bankroll => settings.bankroll.whole_dollars(),
            Self::Pace => settings.rounds_per_hour,
            Self::Hours => settings.trip_hours,
            Self::Seed => settings.seed,
        };
        number.to_string()
    }

    /// Sets it from text. Its range is checked later, with the other fields that bear on it.
    pub fn set(self, settings: &mut SimSettings, text: &str) -> Result<(), SetupError> {
        self.read(settings, text).map_err(|problem| SetupError { field: self, problem })
    }

    /// [`Self::set`], with the field left unnamed.
    fn read(self, settings: &mut SimSettings, text: &str) -> Result<(), Problem> {
        let given = Some(text.trim()).filter(|text| !text.is_empty());
        match self {
            Self::Play => settings.play = text.parse().or(Err(Problem::Unknown))?,
            Self::Betting => settings.betting = text.parse().or(Err(Problem::Unknown))?,
            Self::Ramp => settings.profile.ramp = given.map(str::parse).transpose().map_err(Problem::Ramp)?,
            Self::Spots => {
                let spots = text
                    .trim()
                    .parse()
                    .ok()
                    .filter(|&spots| (1..=Bets::MAX_SPOTS).contains(&usize::from(spots)));
                settings.spots = spots.ok_or(Problem::Outside(1, Bets::MAX_SPOTS.try_into().unwrap_or(1)))?;
            }
            Self::Sides => {
                settings.sides = SideStake::read_list(text, 0, &settings.rules).map_err(Problem::Worded)?
            }
            Self::Precision => settings.precision = Margin::read(text)?,
            Self::Unit => settings.unit = Money::parse_dollars(text).map_err(Problem::Amount)?,
            Self::Bankroll => settings.bankroll = Money::parse_dollars(text).map_err(Problem::Amount)?,
            Self::Pace => settings.rounds_per_hour = parse_count(text)?,
            Self::Hours => settings.trip_hours = parse_count(text)?,
            Self::Rounds => settings.rounds = given.map(parse_count).transpose()?,
            Self::Seed => settings.seed = parse_count(text)?,
        }
        Ok(())
    }
}
