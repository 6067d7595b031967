//! Joins the model to the [`Keeper`](crate::store::Keeper): what it is given to store, and what it reports.

use super::history::History;
use super::play::{self, Change, Play};
use super::{Effect, File, Model, Screen};
use crate::review::{Entry, Origin};
use crate::store::{Aside, Errand, Failure, News, Record, Records, Role, StoreEvent};

/// Something about storage that the player has yet to read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StorageNotice {
    /// This record has been set aside.
    SetAside(Aside),
    /// Storage was cleared, and older rounds went with it.
    RoundsCleared,
    /// A record could not be taken back.
    NotTakenBack(Failure),
    /// A file that was just made lacks something, which this says.
    PartialFile(&'static str),
}

impl StorageNotice {
    /// Whether reading this makes another needless. Pages are damaged in numbers, and one stands for all.
    fn speaks_for(&self, other: &Self) -> bool {
        let is_page = |notice: &Self| matches!(notice, Self::SetAside(record) if record.page().is_some());
        self == other || (is_page(self) && is_page(other))
    }
}

/// Why all that is stored is being replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Replacement {
    /// A backup is being restored.
    Restore,
    /// A game is being brought into the installed app.
    CarryOver,
    /// Everything is being erased.
    Erase,
    /// A record that was set aside is being put back.
    TakeBack,
}

/// News from storage, and the player's answers to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StorageMsg {
    /// Something for the keeper.
    Event(StoreEvent),
    /// The player wants the game in this tab.
    PlayHere,
    /// The player wants the record set aside under this name, as a file.
    Download(String),
    /// The player wants it back in use.
    TakeBack(String),
    /// The player has read the first notice.
    Dismiss,
}

impl Model {
    /// Whether this tab may change the game, the history and the training.
    pub fn is_playing_tab(&self) -> bool {
        self.keeper.role() == Role::Playing
    }

    /// Acts on a message about storage.
    pub(super) fn handle_storage(&mut self, msg: StorageMsg, effects: &mut Vec<Effect>) {
        match msg {
            StorageMsg::Event(event) => self.hear(event, effects),
            StorageMsg::PlayHere => self.keeper.claim(true),
            StorageMsg::Download(name) => {
                let record = self.keeper.aside().iter().find(|record| record.name == name);
                effects.extend(record.map(|record| Effect::Download(File::SetAside, record.bytes.clone())));
            }
            StorageMsg::TakeBack(name) => self.replace(Replacement::TakeBack, Errand::TakeBack(name)),
            StorageMsg::Dismiss => {
                if let Some(read) = self.storage_notices.first().cloned() {
                    self.storage_notices.retain(|notice| !read.speaks_for(notice));
                }
            }
        }
    }

    /// Passes an event to the keeper, and acts on its news.
    fn hear(&mut self, event: StoreEvent, effects: &mut Vec<Effect>) {
        let state = |model: &Self| {
            let keeper = &model.keeper;
            (
                keeper.role(),
                keeper.trouble(),
                keeper.holds_move(),
                model.history.is_unchecked(),
                model.history.has_gaps(),
            )
        };
        let (before, had_trouble) = (state(self), self.keeper.trouble().is_some());
        let is_timer = matches!(event, StoreEvent::Timer(_));
        let news = self.keeper.hear(event);
        // Most waits end with nothing left to wait for, and most checks find nothing.
        let is_routine = matches!(news[..], [News::Checked(Ok(_))]) || (is_timer && news.is_empty());
        if had_trouble && self.keeper.trouble().is_none() {
            self.history.is_stalled = false;
        }
        for news in news {
            match news {
                News::Opened(records) => self.adopt(&records),
                News::SetAside(record) => self.storage_notices.push(StorageNotice::SetAside(record)),
                News::RoundsCleared => self.storage_notices.push(StorageNotice::RoundsCleared),
                News::Page(number, bytes) => self.history.receive(number, bytes),
                News::Checked(checked) => self.history.note_checked(checked),
                News::Everything(records, failure) => self.finish_export(records, failure, effects),
                News::Replaced(outcome) => self.finish_replacing(outcome, effects),
            }
        }
        self.is_unchanged = is_routine && state(self) == before;
        self.show_saved_move(effects);
    }

    /// Takes on what is stored.
    fn adopt(&mut self, records: &Records) {
        self.own = records.open().map(Play::saved);
        self.progress = records.open().unwrap_or_default();
        self.indices = records.open().unwrap_or_default();
        self.seals = records.open().unwrap_or_default();
        self.history = History::new(records.last_page(), records.open().unwrap_or_default());
        if let Screen::Review(review) = &mut self.screen {
            review.list.restart();
        }
    }

    /// Hands a change to the game to the keeper, with the round and the deck that it brought.
    pub(super) fn save_game(&mut self, effects: &mut Vec<Effect>) {
        let Some(own) = &mut self.own else { return };
        let Some(Change { settled }) = own.change.take() else { return };
        let mut records = vec![own.game().keyed()];
        let (table, standard) = (own.game().table(), self.keeper.preferences().standard);
        if let Some(round) = settled {
            records.push(self.history.add(Entry {
                at: self.now,
                table: table.clone(),
                standard,
                round,
                mark: None,
            }));
        }
        let origin = Origin { at: self.now, table: table.name(), rounds: self.history.rounds() };
        records.extend(self.seals.add(own.game().deck(), origin).then(|| self.seals.keyed()));
        self.keeper.save(records);
        self.show_saved_move(effects);
    }

    /// Shows the latest move once it is written, or once it is plain that it cannot be.
    fn show_saved_move(&mut self, effects: &mut Vec<Effect>) {
        let manner = self.manner();
        if let Some(own) = self.own.as_mut().filter(|_| !self.keeper.holds_move()) {
            own.update(play::Msg::Saved, manner, effects);
        }
    }

    /// Replaces what is stored, if this tab may do so now.
    pub(super) fn replace(&mut self, replacement: Replacement, errand: Errand) {
        if self.is_playing_tab() {
            self.replacement = Some(replacement);
            self.keeper.ask(errand);
        }
    }

    /// Tells the player how a replacement went.
    fn finish_replacing(&mut self, outcome: Result<(), Failure>, effects: &mut Vec<Effect>) {
        let Some(replacement) = self.replacement else { return };
        if outcome.is_ok() {
            self.storage_notices.clear();
        }
        match (replacement, outcome) {
            (Replacement::TakeBack, Err(failure)) => {
                self.storage_notices.insert(0, StorageNotice::NotTakenBack(failure));
            }
            (Replacement::TakeBack, Ok(())) => self.report_taken_back(),
            _ => self.report_replacement(replacement, outcome, effects),
        }
    }

    /// Claims the game for a screen that needs it, and passes on the keeper's orders.
    pub(super) fn tend_storage(&mut self, effects: &mut Vec<Effect>) {
        if self.keeper.role() == Role::Watching && (self.needs_game() || self.asks_about_game()) {
            self.keeper.claim(false);
        }
        effects.extend(self.keeper.orders().into_iter().map(Effect::Store));
    }
}
