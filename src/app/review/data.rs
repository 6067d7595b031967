//! Backing up, restoring and erasing.

use super::Review;
use crate::app::backup::{Backup, BackupError};
use crate::app::history::PAGE;
use crate::app::save::{self, Page, Record, Records};
use crate::app::{Effect, Request};
use crate::review::{CSV_HEADER, csv_row};

/// A file that can be made of what is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    /// Everything, to be restored.
    Backup,
    /// The rounds, for a spreadsheet.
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

impl Review {
    /// Begins to wait for storage or a file.
    pub(super) fn wait(&mut self) {
        (self.is_waiting, self.question, self.outcome) = (true, None, None);
    }

    /// Ends the wait.
    pub(in crate::app) fn report(&mut self, outcome: Result<&'static str, String>) {
        (self.is_waiting, self.outcome) = (false, Some(outcome));
    }

    /// Asks storage for all that it has.
    pub(super) fn begin_export(&mut self, export: Export, effects: &mut Vec<Effect>) {
        self.wait();
        effects.push(Effect::Store(Request::ReadAll(export)));
    }

    /// Offers the file.
    pub(super) fn finish_export(
        &mut self,
        export: Export,
        records: Option<Records>,
        effects: &mut Vec<Effect>,
    ) {
        let Some(records) = records else {
            return self.report(Err("The browser’s storage could not be read.".to_owned()));
        };
        effects.push(match export {
            Export::Backup => {
                Effect::Download { name: "game-of-21-backup.json", bytes: Backup::write(&records) }
            }
            Export::Csv => Effect::Download { name: "game-of-21-rounds.csv", bytes: history_csv(&records) },
        });
        self.report(match records.iter().all(|(key, bytes)| save::check(key, bytes).is_ok()) {
            true => Ok("The file is with your downloads."),
            false => Err("The file is with your downloads, but it lacks some records that cannot be opened."
                .to_owned()),
        });
    }

    /// Checks a file, and asks whether to restore it.
    pub(super) fn offer_restore(&mut self, text: Result<String, BackupError>) {
        match text.and_then(|text| Backup::read(&text)) {
            Ok(backup) => (self.is_waiting, self.question) = (false, Some(Question::Restore(backup))),
            Err(error) => self.report(Err(format!("{error} Nothing has changed."))),
        }
    }

    /// Does what the player has agreed to.
    pub(super) fn confirm(&mut self, question: Question, effects: &mut Vec<Effect>) {
        self.wait();
        effects.extend(match question {
            Question::Restore(backup) => {
                vec![Effect::Store(Request::Replace(Some(backup.records))), Effect::Persist]
            }
            Question::Erase => vec![Effect::Store(Request::Replace(None))],
        });
    }
}

/// Every round among these records, as CSV.
fn history_csv(records: &Records) -> Vec<u8> {
    let mut csv = CSV_HEADER.to_owned();
    for (key, bytes) in records {
        if let Some((number, Ok(Page(entries)))) =
            save::page_number(key).map(|number| (number, Page::decode(bytes)))
        {
            csv.extend((number * PAGE..).zip(&entries).map(|(number, entry)| csv_row(number, entry)));
        }
    }
    csv.into_bytes()
}
