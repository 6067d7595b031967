//! The parts of the settings screen that are not preferences: starting afresh, and taking a record back.

use super::{Effect, Model, Screen, StorageMsg, play};
use crate::game::{Game, Money};

/// The settings screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The fresh bankroll, as typed.
    pub bankroll: String,
    /// Why it was refused.
    pub error: Option<String>,
    /// What the player must confirm.
    pub question: Option<Question>,
    /// Whether a record has just been taken back.
    pub has_taken_back: bool,
}

/// A change to the saved game, which is asked about first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// Whether to start again with this bankroll.
    StartAfresh(Money),
    /// Whether to put the record set aside under this name back in use.
    TakeBack(String),
}

/// What can happen on the settings screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Msg {
    /// The fresh bankroll was edited.
    Bankroll(String),
    /// The player asked to start afresh with it.
    StartAfresh,
    /// The player asked for the record set aside under this name.
    TakeBack(String),
    /// The answer to the question.
    Confirm(bool),
}

impl From<Msg> for super::Msg {
    fn from(msg: Msg) -> Self {
        Self::Settings(msg)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            bankroll: Game::STARTING_BANKROLL.decimal(),
            error: None,
            question: None,
            has_taken_back: false,
        }
    }
}

impl Model {
    /// Whether the settings screen is asking about the saved game, and so needs to hold it.
    pub(super) fn asks_about_game(&self) -> bool {
        matches!(&self.screen, Screen::Settings(settings) if settings.question.is_some())
    }

    /// Whether the player's own game is in the middle of a round, so that its bankroll cannot be replaced.
    pub fn has_stake_on_table(&self) -> bool {
        self.own.as_ref().is_some_and(|own| own.game().is_in_round())
    }

    /// Acts on the settings screen. A yes acts at once or not at all.
    pub(super) fn change_settings(&mut self, msg: Msg, effects: &mut Vec<Effect>) {
        let (is_playing_tab, has_stake) = (self.is_playing_tab(), self.has_stake_on_table());
        let Screen::Settings(settings) = &mut self.screen else { return };
        settings.has_taken_back = false;
        match (msg, settings.question.take()) {
            (Msg::Bankroll(bankroll), _) => (settings.bankroll, settings.error) = (bankroll, None),
            (Msg::StartAfresh, _) => match Money::parse_dollars(&settings.bankroll) {
                Err(error) => settings.error = Some(format!("The bankroll {error}.")),
                Ok(Money::ZERO) => settings.error = Some("The bankroll must be at least $1.".to_owned()),
                Ok(bankroll) => settings.question = Some(Question::StartAfresh(bankroll)),
            },
            (Msg::TakeBack(name), _) => settings.question = Some(Question::TakeBack(name)),
            (Msg::Confirm(true), Some(Question::StartAfresh(bankroll))) if is_playing_tab && !has_stake => {
                self.ask_own_game(play::Msg::StartAfresh(bankroll), effects);
            }
            (Msg::Confirm(true), Some(Question::TakeBack(name))) => {
                self.handle_storage(StorageMsg::TakeBack(name), effects);
            }
            (Msg::Confirm(_), _) => {}
        }
    }

    /// Says that a record is back in use, if the player is still where they asked for it.
    pub(super) fn report_taken_back(&mut self) {
        if let Screen::Settings(settings) = &mut self.screen {
            settings.has_taken_back = true;
        }
    }
}
