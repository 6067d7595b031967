//! Loading and saving, and which tab may play the saved game.

use super::history::History;
use super::play::{self, Change, Play};
use super::save::{self, Page, Record, Records};
use super::{Effect, Model, Preferences, Request, Screen};
use crate::review::Entry;

/// How many rounds pass between requests that the browser keep the storage. Some browsers ask the player.
const PERSIST_EVERY: u32 = 1000;

/// This tab's standing towards the saved game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Custody {
    /// Storage has not been read yet.
    Loading,
    /// It has been read, but the player has not come to a screen that changes it.
    Unclaimed,
    /// The game has been asked for.
    Claiming,
    /// This tab plays it.
    Held,
    /// This tab is replacing all that is stored.
    Replacing,
    /// Another tab plays it.
    Elsewhere,
}

/// What is read from storage at the start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stored {
    /// Those of [`save::KEYS`] that are there, and the last page of the history, in the order of their keys.
    pub records: Records,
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
    /// All that was stored has been replaced with this; `None` if it could not be, and is as it was.
    Replaced(Option<Stored>),
    /// The record with this key was read.
    Read(String, Result<Option<Vec<u8>>, SaveFailure>),
    /// Another tab has the game.
    Displaced,
    /// The player wants the game in this tab.
    PlayHere,
    /// An attempt to store the game ended.
    GameSaved(Result<(), SaveFailure>),
    /// An attempt to store something else failed.
    NotSaved(SaveFailure),
    /// Another tab stored these preferences.
    PreferencesChanged(Vec<u8>),
    /// The player wants this one of the records set aside, as a file.
    Download(usize),
    /// The player has read that a record could not be opened.
    Dismiss,
}

impl Model {
    /// Whether this tab may change what is stored.
    pub(super) fn has_custody(&self) -> bool {
        self.custody == Custody::Held
    }

    /// Acts on news from storage.
    pub(super) fn handle_storage(&mut self, msg: StorageMsg, effects: &mut Vec<Effect>) {
        match msg {
            StorageMsg::Loaded(stored) => self.adopt(stored, Custody::Unclaimed),
            StorageMsg::Claimed(stored) => self.adopt(stored, Custody::Held),
            StorageMsg::Replaced(stored) => self.adopt_replacement(stored, effects),
            StorageMsg::Read(key, bytes) => self.history.receive(&key, bytes),
            StorageMsg::Displaced
            | StorageMsg::GameSaved(Err(SaveFailure::Overtaken))
            | StorageMsg::NotSaved(SaveFailure::Overtaken) => self.custody = Custody::Elsewhere,
            StorageMsg::PlayHere if self.custody == Custody::Elsewhere => self.claim(true, effects),
            StorageMsg::PlayHere => {}
            StorageMsg::GameSaved(result) => {
                self.not_saving = result.is_err();
                let manner = self.manner();
                if let Some(own) = &mut self.own {
                    own.update(play::Msg::Saved, manner, effects);
                }
            }
            StorageMsg::NotSaved(SaveFailure::Unavailable) => self.not_saving = true,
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

    /// Writes a change to the game, in one transaction with the round and the deck that it brought.
    pub(super) fn save_game(&mut self, effects: &mut Vec<Effect>) {
        let Some(own) = &mut self.own else { return };
        let Some(Change { settled }) = own.change.take() else { return };
        let mut records = vec![own.game().keyed()];
        records.extend(self.seals.add(own.game().deck()).then(|| self.seals.keyed()));
        if let Some(round) = settled {
            if self.history.rounds().is_multiple_of(PERSIST_EVERY) {
                effects.push(Effect::Persist);
            }
            let (table, standard) = (own.game().table().clone(), self.preferences.standard);
            records.push(self.history.add(Entry { at: self.now, table, standard, round, mark: None }));
        }
        effects.push(Effect::Store(Request::SaveGame(records)));
    }

    /// Takes on what is stored. If storage cannot be read, what is in memory stays.
    fn adopt(&mut self, stored: Option<Stored>, custody: Custody) {
        self.custody = custody;
        self.not_saving = stored.is_none();
        let Some(Stored { records, set_aside }) = stored else {
            if let Some(own) = &mut self.own {
                *own = Play::saved(own.game().clone());
            }
            return;
        };
        (self.set_aside, self.unreadable) = (set_aside, None);
        self.preferences = self.open_record(&records).unwrap_or_default();
        self.own = self.open_record(&records).map(Play::saved);
        self.progress = self.open_record(&records).unwrap_or_default();
        self.indices = self.open_record(&records).unwrap_or_default();
        let last_number = records.iter().rev().find_map(|(key, _)| save::page_number(key)).unwrap_or(0);
        let last = (last_number, self.open_record::<Page>(&records).unwrap_or_default());
        self.seals = self.open_record(&records).unwrap_or_default();
        self.history = History::new(last, self.open_record(&records).unwrap_or_default());
    }

    /// Takes on a restored backup or an erased storage, and tells the player how it went.
    fn adopt_replacement(&mut self, stored: Option<Stored>, effects: &mut Vec<Effect>) {
        let outcome = match &stored {
            Some(stored) if stored.records.is_empty() => Ok("Everything has been erased."),
            Some(_) => Ok("The backup has been restored."),
            None => Err("The browser’s storage is blocked or full. Nothing has changed.".to_owned()),
        };
        self.adopt(stored, if self.custody == Custody::Replacing { Custody::Held } else { self.custody });
        effects.push(Effect::SharePreferences(self.preferences.encode()));
        if let Screen::Review(review) = &mut self.screen {
            review.report(outcome);
        }
    }

    /// Opens a record. One that cannot be opened is announced, and offered as a download.
    fn open_record<R: Record>(&mut self, records: &Records) -> Option<R> {
        let (_, bytes) = records.iter().rfind(|(key, _)| key.starts_with(R::KEY))?;
        let record = R::decode(bytes);
        if let Err(reason) = record {
            self.unreadable = Some(reason);
            self.set_aside.push(bytes.clone());
        }
        record.ok()
    }
}
