//! Backing up, restoring and erasing.

use super::ReviewMsg;
use crate::review::{Entry, Page, history_csv};
use crate::state::link::{Link, REVIEW};
use crate::state::{AllRecords, DataRequest, Download, Effect, Msg, Shared, StorageMsg, StorageNotice, Then};
use crate::store::backup::{Backup, BackupError};
use crate::store::{Errand, Failure, Record, Records};
use crate::words;

/// What is said when the clipboard has no game, or cannot be read.
const NOTHING_PASTED: &str = "No game was pasted. In the browser where you played, open Review, then Your data, \
                              and press “Copy my game”. Or restore a backup here.";

/// Something that can be made of what is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    /// A file of everything, to be restored.
    Backup,
    /// The same on the clipboard, to be pasted into the installed app.
    Clipboard,
    /// A file of the rounds, for a spreadsheet.
    Csv,
}

/// Something that cannot be undone, and so is asked first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DataQuestion {
    /// Whether to replace everything with this backup.
    Restore(Backup),
    /// Whether to erase everything.
    Erase,
}

/// Why all that is stored is being replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replacement {
    /// A backup is being restored.
    Restore,
    /// A game is being brought into the installed app.
    CarryOver,
    /// Everything is being erased.
    Erase,
}

/// What can happen to the player's data.
#[derive(Clone, Debug)]
pub enum DataMsg {
    /// Make a file or a copy.
    Export(Export),
    /// Storage has been read for it.
    Read(Export, AllRecords),
    /// Whether the copy reached the clipboard.
    Copied(bool),
    /// The player chose a file to restore, and it is being read.
    FileChosen,
    /// Its text.
    FileRead(Result<String, BackupError>),
    /// Ask whether to erase everything.
    Erase,
    /// The answer to the question.
    Confirm(bool),
    /// What is stored has been replaced, or could not be.
    Replaced(Replacement, Result<(), Failure>),
}

impl From<DataMsg> for Msg {
    fn from(msg: DataMsg) -> Self {
        ReviewMsg::Data(msg).into()
    }
}

/// What is being done with the player's data.
#[derive(Debug, Default)]
pub struct DataPanel {
    /// Whether the player came to see how to install the game.
    pub came_to_install: bool,
    /// What the player must confirm.
    pub question: Option<DataQuestion>,
    /// Whether storage, a file or the clipboard is being waited for.
    pub is_waiting: bool,
    /// What became of the last thing done, or why it failed.
    pub outcome: Option<Result<&'static str, String>>,
}

impl DataPanel {
    /// Applies a message.
    pub fn update(&mut self, msg: DataMsg, shared: &mut Shared) {
        match msg {
            DataMsg::Export(export) => {
                self.wait();
                if export == Export::Clipboard {
                    shared.emit(Effect::BeginCopy(Then::new(DataMsg::Copied)));
                }
                shared.read_all(Then::new(move |all| DataMsg::Read(export, all)));
            }
            DataMsg::Read(export, all) => self.export(export, all, shared),
            DataMsg::Copied(true) => {
                self.report(Ok("Your game is copied. Open the installed app, and press “Bring my game”."))
            }
            DataMsg::Copied(false) => self.report(Err(
                "Your game could not be copied. Back it up here, and restore it in the app.".to_owned(),
            )),
            DataMsg::FileChosen => self.wait(),
            DataMsg::FileRead(text) => self.offer_restore(text.and_then(|text| Backup::read(&text))),
            DataMsg::Erase => (self.question, self.outcome) = (Some(DataQuestion::Erase), None),
            DataMsg::Confirm(yes) => match self.question.take().filter(|_| yes && shared.is_playing_tab()) {
                Some(DataQuestion::Restore(backup)) => {
                    self.replace(Replacement::Restore, Errand::Restore(backup.records), shared)
                }
                Some(DataQuestion::Erase) => self.replace(Replacement::Erase, Errand::Erase, shared),
                None => {}
            },
            DataMsg::Replaced(_, Err(failure)) => self.report(Err(words::not_replaced(failure).to_owned())),
            DataMsg::Replaced(Replacement::Erase, Ok(())) => self.report(Ok("Everything has been erased.")),
            DataMsg::Replaced(replacement, Ok(())) => {
                self.report(Ok("The backup has been restored."));
                shared.emit(Effect::Persist);
                if replacement == Replacement::CarryOver {
                    shared.post(Link::play());
                }
            }
        }
    }

    /// Does what the player was brought here for. A pasted game asks first only if it would replace something.
    pub fn carry_out(&mut self, request: DataRequest, shared: &mut Shared) {
        let is_empty = shared.games().own().is_none()
            && !shared.has_something_to_lose()
            && shared.history().rounds() == 0;
        match request {
            DataRequest::HowToInstall => self.came_to_install = true,
            DataRequest::Pasting => self.wait(),
            DataRequest::Pasted(text) => match text.as_deref().map(Backup::read) {
                None | Some(Err(BackupError::Foreign)) => self.report(Err(NOTHING_PASTED.to_owned())),
                Some(Ok(backup)) if is_empty && shared.is_playing_tab() => {
                    self.replace(Replacement::CarryOver, Errand::Restore(backup.records), shared)
                }
                Some(backup) => self.offer_restore(backup),
            },
        }
    }

    /// Begins to wait for storage, a file or the clipboard.
    fn wait(&mut self) {
        (self.is_waiting, self.question, self.outcome) = (true, None, None);
    }

    /// Ends the wait.
    fn report(&mut self, outcome: Result<&'static str, String>) {
        (self.is_waiting, self.outcome) = (false, Some(outcome));
    }

    /// Hands over what was asked for, and says if it lacks anything.
    fn export(&mut self, export: Export, all: AllRecords, shared: &mut Shared) {
        let shortfall = all.shortfall();
        match export {
            Export::Clipboard => {
                return shared
                    .emit(Effect::FinishCopy(all.failure.is_none().then(|| Backup::write(&all.records))));
            }
            Export::Backup => shared.download_backup(all),
            Export::Csv => {
                let bytes = history_csv(rounds(&all.records));
                shared.emit(Effect::Download(Download {
                    name: "game-of-21-rounds.csv",
                    mime_type: "text/csv",
                    bytes,
                }));
            }
        }
        match shortfall {
            None => self.report(Ok("The file is with your downloads.")),
            Some(shortfall) if shared.address().is_at(REVIEW) && shared.is_playing_tab() => {
                self.report(Err(shortfall.to_owned()))
            }
            Some(shortfall) => {
                self.is_waiting = false;
                shared.post(StorageMsg::Notify(StorageNotice::PartialFile(shortfall)));
            }
        }
    }

    /// Asks whether to restore a backup, or says why it cannot be.
    fn offer_restore(&mut self, backup: Result<Backup, BackupError>) {
        match backup {
            Ok(backup) => (self.is_waiting, self.question) = (false, Some(DataQuestion::Restore(backup))),
            Err(error) => self.report(Err(format!("{error} Nothing has changed."))),
        }
    }

    /// Has all that is stored replaced.
    fn replace(&mut self, replacement: Replacement, errand: Errand, shared: &mut Shared) {
        self.wait();
        shared.replace_stored(errand, Then::new(move |outcome| DataMsg::Replaced(replacement, outcome)));
    }
}

/// Every round among these records, with its number.
fn rounds(records: &Records) -> impl Iterator<Item = (u32, Entry)> {
    records
        .pages()
        .flat_map(|(number, bytes)| (number * Page::FULL..).zip(Page::decode(bytes).unwrap_or_default().0))
}
