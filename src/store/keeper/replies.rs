//! What is done with storage's replies.

use super::schedule::RequestPurpose;
use super::working_copy::{Comparison, WorkingCopy};
use super::{Errand, Keeper, News, Order, Role};
use crate::game::Game;
use crate::preferences::Preferences;
use crate::store::request::{Revision, Snapshot, Write, still_to_make};
use crate::store::{Aside, Failure, Record, Records, StoreReply};

impl Keeper {
    /// Handles the reply to the pending request. A reply to an abandoned request is ignored.
    pub(super) fn take_reply(&mut self, number: u64, reply: Result<StoreReply, Failure>) {
        let Some(attempt) = self.attempt.take_if(|attempt| attempt.number == number) else { return };
        match (attempt.purpose, reply) {
            (purpose, Err(failure)) => self.fail(purpose, failure),
            (_, Ok(StoreReply::Written(write, damaged))) => self.confirm(*write, damaged),
            (_, Ok(StoreReply::Loaded(snapshot))) => self.take_snapshot(snapshot),
            (RequestPurpose::Errand(errand), Ok(StoreReply::Read(found))) => {
                self.finish_reading(&errand, found)
            }
            (purpose, Ok(StoreReply::Moved | StoreReply::Read(_))) => {
                self.needs_load = true;
                if let RequestPurpose::Errand(errand) = purpose {
                    self.fail_errand(&errand, Failure::Refused);
                }
            }
        }
    }

    /// Notes what has been written.
    fn confirm(&mut self, write: Write, damaged: Records) {
        if !write.changes.is_empty() {
            self.orders.push(Order::Announce);
        }
        self.copy.confirm(&write, &damaged);
        self.holds_move &= self.copy.is_unsaved(Game::KEY);
        (self.failures, self.deadline, self.created) = (0, None, write.created);
        for (key, bytes) in damaged {
            if write.records.get(&key).is_none() {
                self.copy.write_again(&key);
            }
            self.announce(Aside::of(&key, bytes));
        }
        self.rebase_preferences(Some(write.preferences), write.changes.last().map(|(number, _)| *number));
    }

    /// Makes the changes that are still unsaved to the preferences that are stored.
    fn rebase_preferences(&mut self, stored: Option<Preferences>, last_made: Option<u64>) {
        self.changes = still_to_make(&self.changes, last_made).to_vec();
        if let Some(stored) = stored {
            self.preferences = stored;
            self.changes.iter().for_each(|(_, change)| self.preferences.apply(change.clone()));
        }
    }

    /// Brings what is in memory and what is stored together, losing neither.
    fn take_snapshot(&mut self, mut snapshot: Snapshot) {
        let replaced = self.replacement.take_if(|number| Revision::made_by(*number) == snapshot.revision);
        if let Some(number) = replaced {
            self.changes.retain(|&(change, _)| change > number);
            self.copy = WorkingCopy::default();
        }
        self.take_preferences(&mut snapshot);
        // The lock came after this read began, so the last tab may have written since.
        if self.needs_load && !self.is_current && self.role != Role::Opening && replaced.is_none() {
            return;
        }
        self.catch_up(snapshot.revision, snapshot.found.sound);
        (self.is_current, self.failures) = (true, 0);
        self.stop_awaiting_load();
        self.relist_aside(snapshot.aside);
        self.note_damage(snapshot.found.damaged);
        if replaced.is_some() {
            self.orders.push(Order::Announce);
            self.end_replacing(Ok(()));
        }
        // The playing tab makes an empty write, since any write stops the first release using these records.
        if self.created.is_none() && self.role == Role::Playing && !self.copy.all().is_empty() {
            self.ask(Errand::Cache(Records::default()));
        }
    }

    /// Adopts the stored preferences. If storage was cleared and then written again, this tab's are set aside.
    fn take_preferences(&mut self, snapshot: &mut Snapshot) {
        let (before, stored) = (self.preferences.clone(), snapshot.found.sound.open());
        snapshot.found.sound.remove(Preferences::KEY);
        self.rebase_preferences(stored, snapshot.last_change);
        let created = std::mem::replace(&mut self.created, snapshot.created);
        if created.is_some() && created != self.created && self.role != Role::Watching {
            self.copy.note_cleared();
            if before != self.preferences && before != Preferences::default() {
                self.copy.put_aside(Preferences::KEY, before.encode());
            }
        }
    }

    /// Acts on how the stored game, history and training compare with this tab's.
    fn catch_up(&mut self, revision: Revision, stored: Records) {
        match self.copy.compare(&revision) {
            Comparison::Same => {}
            // A tab that has stopped playing keeps its own copy until the player returns to it.
            _ if matches!(self.role, Role::Displaced | Role::Away) && self.copy.has_base() => {}
            Comparison::Cleared if self.role.owns_game() || self.role == Role::Resuming => {
                self.news.extend(self.copy.start_again().then_some(News::RoundsCleared));
            }
            Comparison::Cleared => {}
            Comparison::Overtaken if self.role.owns_game() && self.is_current && self.copy.has_base() => {
                self.give_way(Role::Displaced);
            }
            Comparison::Overtaken => {
                // A move is shown before it is written only when there is trouble.
                self.copy.merge(revision, stored, self.trouble.is_some());
                self.holds_move = false;
                self.news.push(News::Opened(self.copy.all()));
            }
        }
    }

    /// Lists what is stored aside, and what is on its way there.
    fn relist_aside(&mut self, stored: Vec<Aside>) {
        let unstored = self.copy.unstored_aside();
        let mut earlier = std::mem::replace(&mut self.aside, stored);
        earlier.retain(|record| {
            let is_unmoved = record.key.as_ref().is_some_and(|key| self.copy.is_damaged(key));
            (is_unmoved || unstored.contains(record)) && !self.aside.contains(record)
        });
        self.aside.append(&mut earlier);
        for record in unstored {
            self.announce(record);
        }
    }

    /// Reports damaged records, and arranges to move them aside and to rewrite any that are in memory.
    pub(super) fn note_damage(&mut self, damaged: Records) {
        for (key, bytes) in damaged {
            self.copy.note_damage(&key);
            if self.role.owns_game() {
                self.copy.write_again(&key);
            }
            self.announce(Aside::of(&key, bytes));
        }
    }

    /// Lists a record as set aside and says so, unless it is listed already.
    fn announce(&mut self, record: Aside) {
        if !self.aside.contains(&record) {
            self.aside.push(record.clone());
            self.news.push(News::SetAside(record));
        }
    }
}
