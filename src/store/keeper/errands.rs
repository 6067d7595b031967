//! Work that is tried once: it is done now or not at all.

use super::{Keeper, News, Role};
use crate::store::request::Found;
use crate::store::{Failure, Record, Records, StoreRequest, page_key};

/// How many pages are checked in one request: few enough to take less than a frame.
const PAGES_CHECKED: u32 = 40;

/// Something asked of storage, besides keeping the player's changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Errand {
    /// Read this page of the history.
    ReadPage(u32),
    /// Look for damage in some of the pages before this one.
    CheckBefore(u32),
    /// Read every record.
    ReadAll,
    /// Store records that can be made again, so a failure is not reported.
    Cache(Records),
    /// Replace every record with a backup's.
    Restore(Records),
    /// Erase everything.
    Erase,
    /// Put the record set aside under this name back in use.
    TakeBack(String),
}

/// What a look for damage came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checked {
    /// The first of the pages that it went through.
    pub first: u32,
    /// Whether any of them is damaged or missing.
    pub has_gaps: bool,
}

impl Errand {
    /// Whether it changes the game, the history or the training.
    pub(super) fn replaces(&self) -> bool {
        matches!(self, Self::Restore(_) | Self::Erase | Self::TakeBack(_))
    }
}

impl Keeper {
    /// Takes on an errand. Its outcome comes as [`News`].
    pub fn ask(&mut self, errand: Errand) {
        if errand.replaces() && self.role == Role::Playing {
            (self.role, self.pause) = (Role::Replacing, None);
        }
        // These errands act on every record, so storage is read first in case it has been cleared.
        self.needs_load |= errand.replaces() || errand == Errand::ReadAll;
        if self.is_in_memory(&errand) || self.obstacle(&errand).is_some() {
            // The keeper reports news only in answer to an event, so a timer of no length provides one.
            self.wait(0);
        }
        self.errands.push_back(errand);
    }

    /// Whether an errand needs only what is in memory.
    fn is_in_memory(&self, errand: &Errand) -> bool {
        matches!(errand, Errand::ReadPage(number) if self.copy.get(&page_key(*number)).is_some())
    }

    /// Why an errand cannot be run now, and should not wait.
    fn obstacle(&self, errand: &Errand) -> Option<Failure> {
        match (errand, self.trouble) {
            _ if self.role == Role::Outdated => Some(Failure::Newer),
            (_, Some(failure)) if failure == Failure::Stalled || !self.is_current => Some(failure),
            // What is unsaved would be lost in the swap.
            (Errand::TakeBack(_), Some(failure)) if self.pause.is_some() => Some(failure),
            _ => (errand.replaces() && self.role != Role::Replacing).then_some(Failure::Refused),
        }
    }

    /// Ends the errands that need no storage, or cannot have it.
    pub(super) fn end_errands_without_storage(&mut self) {
        for errand in std::mem::take(&mut self.errands) {
            match (&errand, self.obstacle(&errand)) {
                (&Errand::ReadPage(number), _) if let Some(page) = self.copy.get(&page_key(number)) => {
                    self.news.push(News::Page(number, Ok(Some(page.into()))));
                }
                (_, Some(failure)) => self.fail_errand(&errand, failure),
                (_, None) => self.errands.push_back(errand),
            }
        }
    }

    /// The next errand that storage can serve, and its request.
    pub(super) fn next_errand(&mut self, number: u64) -> Option<(Errand, StoreRequest)> {
        let is_ready = |errand| !self.is_in_memory(errand) && self.obstacle(errand).is_none();
        let place = self.errands.iter().position(is_ready).filter(|_| self.is_current)?;
        let mut errand = self.errands.remove(place)?;
        if errand.replaces() {
            self.replacement = Some(number);
        }
        let request = match &mut errand {
            &mut Errand::ReadPage(page) => StoreRequest::Read(Some(page..=page)),
            &mut Errand::CheckBefore(end) => {
                StoreRequest::Read(Some(first_checked(end)..=end.saturating_sub(1)))
            }
            Errand::ReadAll => StoreRequest::Read(None),
            Errand::Cache(records) => {
                StoreRequest::Write(Box::new(self.write_of(number, std::mem::take(records))))
            }
            Errand::Restore(records) => {
                StoreRequest::Replace(self.guard(number), Some(std::mem::take(records)))
            }
            Errand::Erase => StoreRequest::Replace(self.guard(number), None),
            Errand::TakeBack(name) => StoreRequest::TakeBack(self.guard(number), name.clone()),
        };
        Some((errand, request))
    }

    /// Takes the records that an errand asked for.
    pub(super) fn finish_reading(&mut self, errand: &Errand, Found { mut sound, damaged }: Found) {
        self.note_damage(damaged);
        self.news.push(match *errand {
            Errand::ReadPage(page) => News::Page(page, Ok(sound.remove(&page_key(page)))),
            Errand::CheckBefore(end) => {
                let is_lost = |key: String| sound.get(&key).or(self.copy.get(&key)).is_none();
                let first = first_checked(end);
                News::Checked(Ok(Checked { first, has_gaps: (first..end).map(page_key).any(is_lost) }))
            }
            _ => News::Everything(self.with_memory(sound), None),
        });
    }

    /// Tells the app that an errand was not done.
    pub(super) fn fail_errand(&mut self, errand: &Errand, failure: Failure) {
        match *errand {
            Errand::ReadPage(page) => self.news.push(News::Page(page, Err(failure))),
            Errand::CheckBefore(_) => self.news.push(News::Checked(Err(failure))),
            Errand::ReadAll => {
                self.news.push(News::Everything(self.with_memory(Records::default()), Some(failure)))
            }
            Errand::Cache(_) => {}
            Errand::Restore(_) | Errand::Erase | Errand::TakeBack(_) => self.end_replacing(Err(failure)),
        }
    }

    /// Goes back to playing.
    pub(super) fn end_replacing(&mut self, outcome: Result<(), Failure>) {
        if self.role == Role::Replacing {
            self.role = Role::Playing;
        }
        self.news.push(News::Replaced(outcome));
    }

    /// Stored records, together with all that is in memory.
    fn with_memory(&self, stored: Records) -> Records {
        let mut records = self.copy.around(stored);
        records.extend([self.preferences.keyed()]);
        records
    }
}

/// The first of the pages that are checked together, up to this one.
fn first_checked(end: u32) -> u32 {
    end.saturating_sub(PAGES_CHECKED)
}
