//! A tab's own copy of the game, the history and the training.

use crate::game::Game;
use crate::review::{Entry, Page, Seals};
use crate::store::request::{Revision, Write};
use crate::store::{Aside, Record, Records, page_key, page_number, page_record};
use crate::train::Progress;

/// How many of the latest pages stay in memory once written, to be written again if storage is cleared.
const PAGES_IN_MEMORY: u32 = 20;

/// How storage compares with a working copy.
pub enum Comparison {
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
    /// This tab's records that another tab's replaced, by name, until they are stored aside.
    aside: Records,
    /// The keys of stored records that are damaged, until they are moved aside.
    damaged: Vec<String>,
    /// Whether storage has been cleared since `saved` was stored, so that it too exists only here.
    was_cleared: bool,
}

impl WorkingCopy {
    /// The latest bytes of a record.
    pub fn get(&self, key: &str) -> Option<&[u8]> {
        self.unsaved.get(key).or_else(|| self.saved.get(key))
    }

    /// The latest bytes of every record in memory.
    pub fn all(&self) -> Records {
        self.around(Records::default())
    }

    /// Completes the stored records from memory: missing ones are filled in, and unsaved ones replace theirs.
    pub fn around(&self, mut stored: Records) -> Records {
        let mut lacking = self.saved.clone();
        lacking.retain(&|key, _| stored.get(key).is_none());
        stored.extend(lacking.into_iter().chain(self.unsaved.clone()));
        stored
    }

    /// The keys of the pages in memory.
    pub fn page_keys(&self) -> Vec<String> {
        self.saved.pages().chain(self.unsaved.pages()).map(|(number, _)| page_key(number)).collect()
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
        !self.unsaved.is_empty() || !self.aside.is_empty()
    }

    /// Whether there is anything to write or to move aside.
    pub fn has_work(&self) -> bool {
        self.has_unsaved() || !self.damaged.is_empty()
    }

    /// The records that another tab's replaced, and that are not yet stored aside.
    pub fn unstored_aside(&self) -> Vec<Aside> {
        self.aside.iter().map(|(name, bytes)| Aside::read(name.to_owned(), bytes.into())).collect()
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
    pub fn is_damaged(&self, key: &str) -> bool {
        self.damaged.iter().any(|damaged| damaged == key)
    }

    /// Notes that the stored record with this key is damaged.
    pub fn note_damage(&mut self, key: &str) {
        if !self.is_damaged(key) {
            self.damaged.push(key.to_owned());
        }
    }

    /// Notes that storage has been cleared.
    pub fn note_cleared(&mut self) {
        self.was_cleared = true;
    }

    /// Has a record of this tab's stored aside.
    pub fn put_aside(&mut self, key: &str, bytes: Vec<u8>) {
        self.aside.set(Aside::name_for(key, &bytes), bytes);
    }

    /// Marks a record as unsaved, if it is in memory, so that it is written again.
    pub fn write_again(&mut self, key: &str) {
        if let Some(bytes) = self.get(key) {
            self.unsaved.set(key.to_owned(), bytes.into());
        }
    }

    /// Adds the unsaved records to a write. Until that is confirmed, storage may be at the old revision or
    /// the new one.
    pub fn fill(&mut self, write: &mut Write) {
        self.revisions.extend(write.guard.iter().map(|guard| guard.next.clone()));
        (write.records, write.aside) = (self.unsaved.clone(), self.aside.clone());
        write.damaged.clone_from(&self.damaged);
    }

    /// Notes that a write was made, and moved these records aside. What has changed again stays unsaved.
    pub fn confirm(&mut self, write: &Write, moved: &Records) {
        let Some(guard) = &write.guard else { return };
        (self.revisions, self.was_cleared) = (vec![guard.next.clone()], false);
        self.unsaved.retain(&|key, bytes| write.records.get(key) != Some(bytes));
        self.aside.retain(&|name, _| write.aside.get(name).is_none());
        self.damaged.retain(|key| !write.damaged.contains(key) && moved.get(key).is_none());
        self.saved.extend(write.records.clone());
        let last = self.saved.last_page_number().unwrap_or(0);
        self.saved.retain(&|key, _| page_number(key).is_none_or(|number| number + PAGES_IN_MEMORY > last));
    }

    /// How storage compares, given its revision.
    pub fn compare(&self, revision: &Revision) -> Comparison {
        if self.revisions.contains(revision) {
            Comparison::Same
        } else if *revision == Revision::default() && self.has_base() {
            Comparison::Cleared
        } else {
            Comparison::Overtaken
        }
    }

    /// Marks everything in memory as unsaved, after storage was cleared. Returns whether any rounds were lost.
    pub fn start_again(&mut self) -> bool {
        let (unsaved, aside) = (self.all(), std::mem::take(&mut self.aside));
        *self = Self { revisions: vec![Revision::default()], unsaved, aside, ..Self::default() };
        self.unsaved.has_gaps()
    }

    /// Starts from what is stored, and adds this tab's unsaved work.
    ///
    /// Rounds and seals are added to the stored ones. A game or training stays in use unless the stored one
    /// has changed too, and then it is set aside. An unsaved move that the player has not seen is dropped.
    pub fn merge(&mut self, revision: Revision, stored: Records, were_moves_shown: bool) {
        let was_cleared = self.was_cleared;
        if was_cleared {
            self.start_again();
        }
        let (base, mut mine) =
            (std::mem::replace(&mut self.saved, stored), std::mem::take(&mut self.unsaved));
        mine.retain(&|key, _| were_moves_shown || was_cleared || key == Progress::KEY);
        self.revisions = vec![revision];
        self.add_rounds(&mine, &base);
        if let Some(seals) = mine.open::<Seals>() {
            let mut all: Seals = self.saved.open().unwrap_or_default();
            all.join(seals);
            self.unsaved.extend([all.keyed()]);
        }
        // A newcomer who has only sat down has nothing to set aside.
        let is_unplayed = base.is_empty()
            && mine.last_page_number().is_none()
            && mine.open().is_some_and(|game: Game| !game.is_in_round());
        for key in [Game::KEY, Progress::KEY] {
            let (Some(bytes), stored) = (mine.remove(key), self.saved.get(key)) else { continue };
            if stored.is_none() || stored == base.get(key) {
                self.unsaved.set(key.to_owned(), bytes);
            } else if stored != Some(&bytes) && !(key == Game::KEY && is_unplayed) {
                self.put_aside(key, bytes);
            }
        }
    }

    /// Adds the rounds of `mine` that are in neither `base` nor storage to the end of the history.
    fn add_rounds(&mut self, mine: &Records, base: &Records) {
        let open = |bytes| Page::decode(bytes).unwrap_or_default().0;
        let (base_number, base_page) = base.last_page();
        let known = base_number * Page::FULL + base_page.rounds();
        let (mut last_number, mut last) = self.saved.last_page();
        // An abandoned write may have committed all the same.
        let stored: Vec<_> = self.saved.pages().flat_map(|(_, bytes)| open(bytes)).collect();
        let is_stored =
            |entry: &Entry| stored.iter().any(|other| (other.at, &other.round) == (entry.at, &entry.round));
        for (number, bytes) in mine.pages() {
            let fresh = open(bytes).into_iter().skip(known.saturating_sub(number * Page::FULL) as usize);
            for entry in fresh.filter(|entry| !is_stored(entry)) {
                if last.rounds() == Page::FULL {
                    (last_number, last) = (last_number + 1, Page::default());
                }
                last.0.push(Entry { mark: None, ..entry });
                self.unsaved.extend([page_record(last_number, &last)]);
            }
        }
    }
}
