//! The part of the settings screen that is not a preference: starting afresh.

use super::{Effect, Model, Screen, play};
use crate::game::{Game, Money};

/// The settings screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The fresh bankroll, as typed.
    pub bankroll: String,
    /// Why it was refused.
    pub error: Option<String>,
}

/// What can happen on the settings screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Msg {
    /// The fresh bankroll was edited.
    Bankroll(String),
    /// The player asked to start afresh with it.
    StartAfresh,
}

impl From<Msg> for super::Msg {
    fn from(msg: Msg) -> Self {
        Self::Settings(msg)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self { bankroll: Game::STARTING_BANKROLL.decimal(), error: None }
    }
}

impl Model {
    /// Acts on the settings screen.
    pub(super) fn change_settings(&mut self, msg: Msg, effects: &mut Vec<Effect>) {
        let Screen::Settings(settings) = &mut self.screen else { return };
        match msg {
            Msg::Bankroll(bankroll) => *settings = Settings { bankroll, error: None },
            Msg::StartAfresh => match Money::parse_dollars(&settings.bankroll) {
                Err(error) => settings.error = Some(format!("The bankroll {error}.")),
                Ok(Money::ZERO) => settings.error = Some("The bankroll must be at least $1.".to_owned()),
                Ok(bankroll) => self.ask_own_game(play::Msg::StartAfresh(bankroll), effects),
            },
        }
    }
}
