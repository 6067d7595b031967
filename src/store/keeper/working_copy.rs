//! A tab's own copy of the game, the history and the training.

use crate::game::{Game, Tally};
use crate::review::{Entry, Page, Seals};
use crate::store::request::{Revision, Write};
use crate::store::{Aside, Record, Records, page_key, page_number};
use crate::train::Progress;

/// How many of the latest pages stay in memory once written, to be written again if storage is cleared.
const PAGES_KEPT: u32 = 20;

/// How storage stands to a working copy.
pub enum Standing {
    /// It is as this tab left it.
    Same,
    /// It has been emptied.
    Cleared,
    /// It has changes that this tab has not seen.
    Overtaken,
}

/// What a tab has read and written, and what it has yet to write.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WorkingCopy {
    /// The revision last read or written, then those of writes whose outcome is not known.
    revisions: Vec<Revision>,
    /// Records as they are stored.
    saved: Records,
    /// Records that have changed since.
    unsaved: Records,
    /// This tab's records that gave way to another's, by name, until they are stored aside.
    displaced: Records,
    /// The keys of stored records that are damaged, until they are moved aside.
    suspects: Vec<String>,
}

impl WorkingCopy {
    /// The latest bytes of a record.
    pub fn get(&self, key: &str) -> Option<&[u8]> {
        self.unsaved.get(key).or_else(|| self.saved.get(key))
    }

    /// The latest bytes of every record in memory.
    pub fn all(&self) -> Records {
        let mut all = self.saved.clone();
        all.extend(self.unsaved.clone());
        all
    }

    /// The records that have changed.
    pub fn unsaved(&self) -> &Records {
        &self.unsaved
    }

    /// The keys of the pages among them.
    pub fn unsaved_pages(&self) -> Vec<String> {
        self.unsaved.pages().map(|(number, _)| page_key(number)).collect()
    }

    /// Whether the record with this key has changed.
    pub fn is_unsaved(&self, key: &str) -> bool {
        self.unsaved.get(key).is_some()
    }

    /// Whether it began from what is stored.
    pub fn has_base(&self) -> bool {
        !self.revisions.is_empty()
    }

    /// Whether something exists only here.
    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty() || !self.displaced.is_empty()
    }

    /// Whether there is anything to write or to move aside.
    pub fn has_work(&self) -> bool {
        self.has_unsaved() || !self.suspects.is_empty()
    }

    /// The records that gave way, and are not yet stored aside.
    pub fn displaced(&self) -> Vec<Aside> {
        self.displaced.iter().map(|(name, bytes)| Aside::read(name.to_owned(), bytes.into())).collect()
    }

    /// The revisions that storage may be at without another tab having written.
    pub fn revisions(&self) -> Vec<Revision> {
        self.revisions.clone()
    }

    /// Takes changed records.
    pub fn change(&mut self, records: Vec<(String, Vec<u8>)>) {
        self.unsaved.extend(records);
    }

    /// Whether the stored record with this key is known to be damaged.
    pub fn suspects(&self, key: &str) -> bool {
        self.suspects.iter().any(|suspect| suspect == key)
    }

    /// Notes that the stored record with this key is damaged.
    pub fn suspect(&mut self, key: &str) {
        if !self.suspects(key) {
            self.suspects.push(key.to_owned());
        }
    }

    /// Has a record written again, if it is in memory.
    pub fn write_again(&mut self, key: &str) {
        if let Some(bytes) = self.get(key) {
            self.unsaved.set(key.to_owned(), bytes.into());
        }
    }

    /// Puts its work in a write. Until that is confirmed, storage may be at either revision.
    pub fn fill(&mut self, write: &mut Write) {
        self.revisions.extend(write.guard.iter().map(|guard| guard.next.clone()));
        (write.records, write.aside) = (self.unsaved.clone(), self.displaced.clone());
        write.suspects.clone_from(&self.suspects);
    }

    /// Notes that a write was made, and moved these records aside. What has changed again stays unsaved.
    pub fn confirm(&mut self, write: &Write, moved: &Records) {
        let Some(guard) = &write.guard else { return };
        self.revisions = vec![guard.next.clone()];
        self.unsaved.retain(&|key, bytes| write.records.get(key) != Some(bytes));
        self.displaced.retain(&|name, _| write.aside.get(name).is_none());
        self.suspects.retain(|key| !write.suspects.contains(key) && moved.get(key).is_none());
        self.saved.extend(write.records.clone());
        let last = self.saved.pages().next_back().map_or(0, |(number, _)| number);
        self.saved.retain(&|key, _| page_number(key).is_none_or(|number| number + PAGES_KEPT > last));
    }

    /// How storage stands, given its revision.
    pub fn standing(&self, revision: &Revision) -> Standing {
        if self.revisions.contains(revision) {
            Standing::Same
        } else if *revision == Revision::default() && self.has_base() {
            Standing::Cleared
        } else {
            Standing::Overtaken
        }
    }

    /// Has everything written to an empty storage, and says whether any rounds are no longer to be had.
    pub fn start_again(&mut self) -> bool {
        let (unsaved, displaced) = (self.all(), std::mem::take(&mut self.displaced));
        *self = Self { revisions: vec![Revision::default()], unsaved, displaced, ..Self::default() };
        self.unsaved.has_gaps()
    }

    /// Starts from what is stored, and adds this tab's unsaved work. Gives what had to be set aside.
    ///
    /// Rounds and seals are added to the stored ones. A game or training stays in use unless the stored
    /// one has changed too. With `has_played` false, all but the training is dropped.
    pub fn merge(&mut self, revision: Revision, stored: Records, has_played: bool) -> Vec<Aside> {
        let (base, mut mine) =
            (std::mem::replace(&mut self.saved, stored), std::mem::take(&mut self.unsaved));
        mine.retain(&|key, _| has_played || key == Progress::KEY);
        self.revisions = vec![revision];
        self.add_rounds(&mine, &base);
        if let Some(seals) = mine.open::<Seals>() {
            let mut all: Seals = self.saved.open().unwrap_or_default();
            all.join(seals);
            self.unsaved.extend([all.keyed()]);
        }
        let is_game_unplayed =
            mine.open().is_some_and(|game: Game| game.tally() == Tally::default() && !game.is_in_round());
        let mut displaced = Vec::new();
        for key in [Game::KEY, Progress::KEY] {
            let (Some(bytes), stored) = (mine.remove(key), self.saved.get(key)) else { continue };
            if stored == base.get(key) {
                self.unsaved.set(key.to_owned(), bytes);
            } else if stored != Some(&bytes)
                && !(key == Game::KEY && is_game_unplayed && base.get(key).is_none())
            {
                displaced.push(Aside::of(key, bytes));
            }
        }
        self.displaced.extend(displaced.iter().map(|record| (record.name.clone(), record.bytes.clone())));
        displaced
    }

    /// Adds the rounds of `mine` that are in neither `base` nor storage to the end of the history.
    fn add_rounds(&mut self, mine: &Records, base: &Records) {
        let open =
            |bytes: Option<&[u8]>| bytes.and_then(|bytes| Page::decode(bytes).ok()).unwrap_or_default().0;
        let (base_number, base_page) = base.last_page();
        let known = base_number * Page::FULL + base_page.rounds();
        let (mut last_number, mut last) = self.saved.last_page();
        for (number, bytes) in mine.pages() {
            // A write that was given up may have been made after all.
            let stored = open(self.saved.get(&page_key(number)));
            let is_stored = |entry: &Entry| {
                stored.iter().any(|other| (other.at, &other.round) == (entry.at, &entry.round))
            };
            let fresh =
                open(Some(bytes)).into_iter().skip(known.saturating_sub(number * Page::FULL) as usize);
            for entry in fresh.filter(|entry| !is_stored(entry)) {
                if last.rounds() == Page::FULL {
                    (last_number, last) = (last_number + 1, Page::default());
                }
                last.0.push(Entry { mark: None, ..entry });
                self.unsaved.set(page_key(last_number), last.encode());
            }
        }
    }
}
