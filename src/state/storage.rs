//! Joins the shared state to the [`Keeper`](crate::store::Keeper): what it is asked, and what it reports.

use std::collections::VecDeque;

use super::{Download, Effect, GameUse, History, Shared, StorageNotice, Then};
use crate::preferences::Preference;
use crate::store::backup::Backup;
use crate::store::{Errand, Failure, News, Record, Records, Role, StoreEvent};

/// Everything that is stored.
#[derive(Clone, Debug)]
pub struct AllRecords {
    /// The records.
    pub records: Records,
    /// Why storage could not be read. The records are then only those in memory.
    pub failure: Option<Failure>,
}

impl AllRecords {
    /// What a file made of them lacks, if anything.
    pub fn shortfall(&self) -> Option<&'static str> {
        match self.failure {
            Some(_) => Some(
                "The file is with your downloads, but holds only what is in this tab: storage could not be read.",
            ),
            None => (self.records.has_gaps()).then_some(
                "The file is with your downloads, but lacks the rounds that are damaged or missing.",
            ),
        }
    }
}

/// News from storage, and the player's answers to it.
#[derive(Clone, Debug)]
pub enum StorageMsg {
    /// Something for the keeper.
    Event(StoreEvent),
    /// The player wants the game in this tab.
    PlayHere,
    /// The player wants a backup.
    BackUp,
    /// Everything has been read for that.
    BackupRead(AllRecords),
    /// The player wants the record set aside under this name, as a file.
    Download(String),
    /// The player wants it back in use.
    TakeBack(String),
    /// That has been done, or has failed.
    TakenBack(Result<(), Failure>),
    /// There is something new to tell the player.
    Notify(StorageNotice),
    /// The player has read the first notice.
    Dismiss,
}

/// Notices about storage, and who is waiting for it.
#[derive(Debug, Default)]
pub(super) struct StorageState {
    /// What the player has yet to read.
    notices: Vec<StorageNotice>,
    /// Those who have asked for every record, in order.
    readers: VecDeque<Then<AllRecords>>,
    /// Whether a record that was set aside has been put back in use, and no screen has yet asked.
    is_back_in_use: bool,
    /// Whoever last asked for records to be replaced. They may hear twice: that storage did not answer in time, and
    /// then that it did the work after all.
    replacer: Option<Then<Result<(), Failure>>>,
}

impl Shared {
    /// Whether this tab may change the game, the history and the training.
    pub fn is_playing_tab(&self) -> bool {
        self.keeper.role() == Role::Playing
    }

    /// Whether a screen that uses the game in this way can be shown. None can until storage has been read.
    pub fn allows(&self, game_use: GameUse) -> bool {
        match self.keeper.role() {
            Role::Opening => false,
            Role::Playing => true,
            Role::Replacing => game_use != GameUse::Changes,
            _ => matches!(game_use, GameUse::None | GameUse::Asks),
        }
    }

    /// What the player has yet to read about storage.
    pub fn storage_notices(&self) -> &[StorageNotice] {
        &self.storage.notices
    }

    /// Whether a record that was set aside has been put back in use since this was last asked.
    pub fn take_back_in_use_news(&mut self) -> bool {
        std::mem::take(&mut self.storage.is_back_in_use)
    }

    /// Has storage read again, in case a record that was set aside can be opened by now.
    pub fn reread_storage(&mut self) {
        self.keeper.refresh();
    }

    /// Asks for every record.
    pub fn read_all(&mut self, then: Then<AllRecords>) {
        self.storage.readers.push_back(then);
        self.keeper.ask(Errand::ReadAll);
    }

    /// Has stored records replaced by a restore, an erasing or a taking back, if this tab may do that now.
    pub fn replace_stored(&mut self, errand: Errand, then: Then<Result<(), Failure>>) {
        if self.is_playing_tab() {
            self.storage.replacer = Some(then);
            self.keeper.ask(errand);
        }
    }

    /// Offers a backup as a file, and notes when that was.
    pub fn download_backup(&mut self, AllRecords { mut records, failure }: AllRecords) {
        if failure.is_none() {
            self.prefer(Preference::BackedUp(self.now()));
            records.extend([self.preferences().keyed()]);
        }
        let bytes = Backup::write(&records).into_bytes();
        self.emit(Effect::Download(Download {
            name: "game-of-21-backup.json",
            mime_type: "application/json",
            bytes,
        }));
    }

    /// Acts on a message about storage.
    pub(super) fn update_storage(&mut self, msg: StorageMsg) {
        match msg {
            StorageMsg::Event(event) => self.hear(event),
            StorageMsg::PlayHere => self.keeper.claim(true),
            StorageMsg::BackUp => self.read_all(Then::new(StorageMsg::BackupRead)),
            StorageMsg::BackupRead(all) => {
                if let Some(shortfall) = all.shortfall() {
                    self.post(StorageMsg::Notify(StorageNotice::PartialFile(shortfall)));
                }
                self.download_backup(all);
            }
            StorageMsg::Download(name) => {
                if let Some(record) = self.keeper.aside().iter().find(|record| record.name == name) {
                    let (name, mime_type) = ("game-of-21.save", "application/octet-stream");
                    self.emit(Effect::Download(Download { name, mime_type, bytes: record.bytes.clone() }));
                }
            }
            StorageMsg::TakeBack(name) => {
                self.replace_stored(Errand::TakeBack(name), Then::new(StorageMsg::TakenBack))
            }
            StorageMsg::TakenBack(Ok(())) => self.storage.is_back_in_use = true,
            StorageMsg::TakenBack(Err(failure)) => {
                self.post(StorageMsg::Notify(StorageNotice::NotTakenBack(failure)))
            }
            StorageMsg::Notify(notice) => self.storage.notices.insert(0, notice),
            StorageMsg::Dismiss => {
                if let Some(read) = self.storage.notices.first().cloned() {
                    self.storage.notices.retain(|notice| !read.covers(notice));
                }
            }
        }
    }

    /// Passes an event to the keeper, and acts on its news.
    fn hear(&mut self, event: StoreEvent) {
        let had_trouble = self.keeper.trouble().is_some();
        let news = self.keeper.hear(event);
        if had_trouble && self.keeper.trouble().is_none() {
            self.history.is_stalled = false;
        }
        for news in news {
            match news {
                News::Opened(records) => self.adopt(&records),
                News::SetAside(record) => self.storage.notices.push(StorageNotice::SetAside(record)),
                News::RoundsCleared => self.storage.notices.push(StorageNotice::RoundsCleared),
                News::Page(number, bytes) => self.history.receive(number, bytes),
                News::Checked(checked) => self.history.note_checked(checked),
                News::Everything(records, failure) => {
                    if let Some(reader) = self.storage.readers.pop_front() {
                        self.post(reader.msg(AllRecords { records, failure }));
                    }
                }
                News::Replaced(outcome) => {
                    if outcome.is_ok() {
                        self.storage.notices.clear();
                    }
                    if let Some(replacer) = &self.storage.replacer {
                        self.post(replacer.msg(outcome));
                    }
                }
            }
        }
    }

    /// Takes on what is stored.
    fn adopt(&mut self, records: &Records) {
        self.games.read(records);
        self.progress = records.open().unwrap_or_default();
        self.answers.indices = records.open().unwrap_or_default();
        self.history = History::new(records.last_page(), records.open().unwrap_or_default());
    }
}
