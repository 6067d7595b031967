//! Backing up, restoring and erasing.

use super::Review;
use crate::app::link::Link;
use crate::app::storage::Replacement;
use crate::app::{Effect, File, Model, Screen, StorageNotice, words};
use crate::preferences::Preference;
use crate::review::Page;
use crate::store::backup::{Backup, BackupError};
use crate::store::{Errand, Failure, Record, Records};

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
pub enum Question {
    /// Whether to replace everything with this backup.
    Restore(Backup),
    /// Whether to erase everything.
    Erase,
}

impl Model {
    /// Changes the review, if it is in view. What was asked for still happens if the player has moved on.
    pub(in crate::app) fn with_review(&mut self, change: impl FnOnce(&mut Review)) {
        if let Screen::Review(review) = &mut self.screen {
            change(review);
        }
    }

    /// Begins to wait for storage, a file or the clipboard.
    pub(super) fn wait_for_data(&mut self) {
        self.with_review(|review| (review.is_waiting, review.question, review.outcome) = (true, None, None));
    }

    /// Ends the wait.
    fn report(&mut self, outcome: Result<&'static str, String>) {
        self.with_review(|review| (review.is_waiting, review.outcome) = (false, Some(outcome)));
    }

    /// Asks storage for all that it has.
    pub(in crate::app) fn begin_export(&mut self, export: Export, effects: &mut Vec<Effect>) {
        self.wait_for_data();
        effects.extend((export == Export::Clipboard).then_some(Effect::BeginCopy));
        // One reading serves every export that is waiting.
        if self.exports.is_empty() {
            self.keeper.ask(Errand::ReadAll);
        }
        self.exports.push(export);
    }

    /// Hands over what was asked for. With a failure, the records are only those in memory.
    pub(in crate::app) fn finish_export(
        &mut self,
        mut records: Records,
        failure: Option<Failure>,
        effects: &mut Vec<Effect>,
    ) {
        let gap = match failure {
            Some(_) => Some(
                "The file is with your downloads, but holds only what is in this tab: storage could not be read.",
            ),
            None if records.has_gaps() => {
                Some("The file is with your downloads, but lacks the rounds that are damaged or missing.")
            }
            None => None,
        };
        for export in std::mem::take(&mut self.exports) {
            if export == Export::Backup && failure.is_none() {
                self.keeper.prefer(Preference::BackedUp(self.now));
                records.extend([self.preferences().keyed()]);
            }
            effects.push(match export {
                Export::Backup => Effect::Download(File::Backup, Backup::write(&records).into_bytes()),
                Export::Csv => Effect::Download(File::Rounds, history_csv(&records)),
                Export::Clipboard => Effect::FinishCopy(failure.is_none().then(|| Backup::write(&records))),
            });
            match gap {
                _ if export == Export::Clipboard => {}
                None => self.report(Ok("The file is with your downloads.")),
                Some(gap) if matches!(self.screen, Screen::Review(_)) && !self.awaits_game() => {
                    self.report(Err(gap.to_owned()))
                }
                Some(gap) => self.storage_notices.insert(0, StorageNotice::PartialFile(gap)),
            }
        }
    }

    /// Says whether the game is on the clipboard.
    pub(super) fn report_copied(&mut self, is_copied: bool) {
        self.report(match is_copied {
            true => Ok("Your game is copied. Open the installed app, and press “Bring my game”."),
            false => {
                Err("Your game could not be copied. Back it up here, and restore it in the app.".to_owned())
            }
        });
    }

    /// Checks a file, and asks whether to restore it.
    pub(super) fn offer_restore(&mut self, backup: Result<Backup, BackupError>) {
        match backup {
            Ok(backup) => self.with_review(|review| {
                (review.is_waiting, review.question) = (false, Some(Question::Restore(backup)))
            }),
            Err(error) => self.report(Err(format!("{error} Nothing has changed."))),
        }
    }

    /// Takes a game from the clipboard. It asks first only if there is something to replace.
    pub(super) fn take_pasted(&mut self, text: Option<&str>) {
        let is_empty = self.own.is_none() && !self.has_something_to_lose() && self.history.rounds() == 0;
        match text.map(Backup::read) {
            None | Some(Err(BackupError::Foreign)) => self.report(Err(NOTHING_PASTED.to_owned())),
            Some(Ok(backup)) if is_empty && self.is_playing_tab() => {
                self.replace(Replacement::CarryOver, Errand::Restore(backup.records));
            }
            Some(backup) => self.offer_restore(backup),
        }
    }

    /// Does what the player has agreed to.
    pub(super) fn confirm(&mut self, question: Question) {
        self.wait_for_data();
        match question {
            Question::Restore(backup) => self.replace(Replacement::Restore, Errand::Restore(backup.records)),
            Question::Erase => self.replace(Replacement::Erase, Errand::Erase),
        }
    }

    /// Tells the player how a restore or an erasing went.
    pub(in crate::app) fn report_replacement(
        &mut self,
        replacement: Replacement,
        outcome: Result<(), Failure>,
        effects: &mut Vec<Effect>,
    ) {
        match (replacement, outcome) {
            (_, Err(failure)) => return self.report(Err(words::not_replaced(failure).to_owned())),
            (Replacement::Erase, _) => return self.report(Ok("Everything has been erased.")),
            (Replacement::CarryOver, _) => self.go(&Link::Play(None), effects),
            _ => self.report(Ok("The backup has been restored.")),
        }
        effects.push(Effect::Persist);
    }
}

/// What is said when the clipboard has no game, or cannot be read.
const NOTHING_PASTED: &str = "No game was pasted. In the browser where you played, open Review, then Your data, \
                              and press “Copy my game”. Or restore a backup here.";

/// Every round among these records, as CSV.
fn history_csv(records: &Records) -> Vec<u8> {
    crate::review::history_csv(
        records.pages().flat_map(|(number, bytes)| {
            (number * Page::FULL..).zip(Page::decode(bytes).unwrap_or_default().0)
        }),
    )
}
