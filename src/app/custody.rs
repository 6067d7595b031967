//! Loading and saving, and which tab may play the saved game.

use super::play::{self, Play};
use super::save::Record;
use super::{Effect, Model, Preferences};

/// This tab's standing towards the saved game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Custody {
    /// Storage has not been read yet.
    Loading,
    /// It has been read, but the player has not come to the table.
    Unclaimed,
    /// The game has been asked for.
    Claiming,
    /// This tab plays it.
    Held,
    /// Another tab plays it.
    Elsewhere,
}

/// What was found in storage.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stored {
    /// The game's record.
    pub game: Option<Vec<u8>>,
    /// The preferences' record.
    pub preferences: Option<Vec<u8>>,
    /// Records that were kept aside because they could not be opened.
    pub set_aside: Vec<Vec<u8>>,
}

/// Why a record was not written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveFailure {
    /// Storage is blocked or full.
    Unavailable,
    /// Another tab has changed the game since this one read it.
    Overtaken,
}

/// News from storage, and the player's answers to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StorageMsg {
    /// Storage was read; `None` if it could not be.
    Loaded(Option<Stored>),
    /// This tab now has the game, and storage was read again.
    Claimed(Option<Stored>),
    /// Another tab has the game.
    Displaced,
    /// The player wants the game in this tab.
    PlayHere,
    /// An attempt to store the game ended.
    GameSaved(Result<(), SaveFailure>),
    /// An attempt to store something else failed.
    NotSaved,
    /// Another tab stored these preferences.
    PreferencesChanged(Vec<u8>),
    /// The player wants this one of the records set aside, as a file.
    Download(usize),
    /// The player has read that a record could not be opened.
    Dismiss,
}

impl Model {
    /// Acts on news from storage.
    pub(super) fn handle_storage(&mut self, msg: StorageMsg, effects: &mut Vec<Effect>) {
        match msg {
            StorageMsg::Loaded(stored) => self.adopt(stored, Custody::Unclaimed),
            StorageMsg::Claimed(stored) => self.adopt(stored, Custody::Held),
            StorageMsg::Displaced | StorageMsg::GameSaved(Err(SaveFailure::Overtaken)) => {
                self.custody = Custody::Elsewhere;
            }
            StorageMsg::PlayHere if self.custody == Custody::Elsewhere => self.claim(true, effects),
            StorageMsg::PlayHere => {}
            StorageMsg::GameSaved(result) => {
                self.not_saving = result.is_err();
                if let Some(own) = &mut self.own {
                    own.update(play::Msg::Saved, self.preferences.speed, effects);
                }
            }
            StorageMsg::NotSaved => self.not_saving = true,
            StorageMsg::PreferencesChanged(bytes) => {
                if let Ok(preferences) = Preferences::decode(&bytes) {
                    self.preferences = preferences;
                }
            }
            StorageMsg::Download(which) => {
                let file = |bytes| Effect::Download { name: "game-of-21.save", bytes };
                effects.extend(self.set_aside.get(which).cloned().map(file));
            }
            StorageMsg::Dismiss => self.unreadable = None,
        }
    }

    /// Asks to be the tab that plays the saved game.
    pub(super) fn claim(&mut self, by_force: bool, effects: &mut Vec<Effect>) {
        self.custody = Custody::Claiming;
        effects.push(Effect::Claim { by_force });
    }

    /// Takes on what is stored. If storage cannot be read, what is in memory stays.
    fn adopt(&mut self, stored: Option<Stored>, custody: Custody) {
        self.custody = custody;
        self.not_saving = stored.is_none();
        let Some(stored) = stored else {
            if let Some(own) = &mut self.own {
                *own = Play::saved(own.game().clone());
            }
            return;
        };
        self.set_aside = stored.set_aside;
        if let Some(preferences) = self.open_record(stored.preferences) {
            self.preferences = preferences;
        }
        self.own = self.open_record(stored.game).map(Play::saved);
    }

    /// Opens a record. One that cannot be opened is announced, and offered as a download.
    fn open_record<R: Record>(&mut self, bytes: Option<Vec<u8>>) -> Option<R> {
        let bytes = bytes?;
        let record = R::decode(&bytes);
        if let Err(reason) = record {
            self.unreadable = Some(reason);
            self.set_aside.push(bytes);
        }
        record.ok()
    }
}
