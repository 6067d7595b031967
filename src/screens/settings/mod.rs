//! The settings, starting afresh, and taking back a record that was set aside.

mod view;

use super::Screen;
use crate::game::{Game, Money};
use crate::state::link::{LinkError, Query, SETTINGS};
use crate::state::{GameRequest, GameUse, ScreenMsg, Shared, StorageMsg};
use crate::ui::{PageView, Sender};

/// The settings screen.
#[derive(Debug)]
pub struct SettingsScreen {
    /// The fresh bankroll, as typed. It is kept while the player is elsewhere.
    bankroll: String,
    /// Why it was refused.
    error: Option<String>,
    /// What the player must confirm.
    question: Option<Confirmation>,
    /// Whether a record has just been taken back.
    has_taken_back: bool,
}

/// A change to the saved game, which is asked about first.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Confirmation {
    /// Whether to start again with this bankroll.
    StartAfresh(Money),
    /// Whether to put the record set aside under this name back in use.
    TakeBack(String),
}

/// What can happen on the settings screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SettingsMsg {
    /// The fresh bankroll was edited.
    Bankroll(String),
    /// The player asked to start afresh with it.
    StartAfresh,
    /// The player asked for the record set aside under this name.
    TakeBack(String),
    /// The answer to the question.
    Confirm(bool),
}

impl ScreenMsg for SettingsMsg {}

impl Default for SettingsScreen {
    fn default() -> Self {
        Self {
            bankroll: Game::STARTING_BANKROLL.decimal(),
            error: None,
            question: None,
            has_taken_back: false,
        }
    }
}

impl Screen for SettingsScreen {
    const PATH: &'static str = SETTINGS;
    type Msg = SettingsMsg;

    fn open(&mut self, query: Query, shared: &mut Shared) -> Result<(), LinkError> {
        (self.error, self.question, self.has_taken_back) = (None, None, false);
        // What happened on another screen is not reported here.
        shared.take_back_in_use_news();
        if !shared.keeper().aside().is_empty() {
            shared.reread_storage();
        }
        query.finish()
    }

    /// A yes acts at once or not at all.
    fn update(&mut self, msg: SettingsMsg, shared: &mut Shared) {
        self.has_taken_back = false;
        match (msg, self.question.take()) {
            (SettingsMsg::Bankroll(bankroll), _) => (self.bankroll, self.error) = (bankroll, None),
            (SettingsMsg::StartAfresh, _) => match Money::parse_dollars(&self.bankroll) {
                Err(error) => self.error = Some(format!("The bankroll {error}.")),
                Ok(Money::ZERO) => self.error = Some("The bankroll must be at least $1.".to_owned()),
                Ok(bankroll) => self.question = Some(Confirmation::StartAfresh(bankroll)),
            },
            (SettingsMsg::TakeBack(name), _) => self.question = Some(Confirmation::TakeBack(name)),
            (SettingsMsg::Confirm(true), Some(Confirmation::StartAfresh(bankroll))) => {
                if shared.is_playing_tab() && !shared.games().own().is_some_and(Game::is_in_round) {
                    shared.post(GameRequest::StartAfresh(bankroll));
                }
            }
            (SettingsMsg::Confirm(true), Some(Confirmation::TakeBack(name))) => {
                shared.post(StorageMsg::TakeBack(name));
            }
            (SettingsMsg::Confirm(_), _) => {}
        }
    }

    fn view(&self, shared: &Shared, send: &Sender) -> PageView {
        view::page(self, shared, send)
    }

    fn refresh(&mut self, shared: &mut Shared) {
        self.has_taken_back |= shared.take_back_in_use_news();
    }

    fn game_use(&self) -> GameUse {
        if self.question.is_some() { GameUse::Asks } else { GameUse::None }
    }
}
