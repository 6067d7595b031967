//! What is done with storage's replies.

use super::schedule::Purpose;
use super::working_copy::Standing;
use super::{Keeper, News, Order, Role};
use crate::game::Game;
use crate::preferences::Preferences;
use crate::store::request::{Snapshot, Write};
use crate::store::{Aside, Failure, Record, Records, Reply};

impl Keeper {
    /// Takes the reply to the request that is out. One to a request that was given up is ignored.
    pub(super) fn take_reply(&mut self, number: u64, reply: Result<Reply, Failure>) {
        let Some(attempt) = self.attempt.take_if(|attempt| attempt.number == number) else { return };
        match (attempt.purpose, reply) {
            (purpose, Err(failure)) => self.fail(purpose, failure),
            (_, Ok(Reply::Written(write, damaged))) => self.confirm(*write, damaged),
            (Purpose::Errand(errand), Ok(reply)) => self.finish_errand(&errand, number, reply),
            (_, Ok(Reply::Loaded(snapshot))) => self.catch_up(snapshot),
            (_, Ok(Reply::Moved | Reply::Read(_))) => self.needs_load = true,
        }
    }

    /// Notes what has been written.
    fn confirm(&mut self, write: Write, damaged: Records) {
        if !write.changes.is_empty() {
            self.orders.push(Order::Announce);
        }
        self.copy.confirm(&write, &damaged);
        self.rebase_preferences(Some(write.preferences), write.changes.last().map(|(number, _)| *number));
        self.holds_move &= self.copy.is_unsaved(Game::KEY);
        (self.failures, self.deadline) = (0, None);
        self.set_aside(damaged, true);
    }

    /// Makes the changes that are still unsaved to the preferences that are stored.
    fn rebase_preferences(&mut self, stored: Option<Preferences>, last_made: Option<u64>) {
        if let Some(last) = self.changes.iter().position(|(number, _)| Some(*number) == last_made) {
            self.changes.drain(..=last);
        }
        if let Some(stored) = stored {
            self.preferences = stored;
            self.changes.iter().for_each(|(_, change)| self.preferences.apply(change.clone()));
        }
    }

    /// Brings what is in memory and what is stored together, losing neither.
    pub(super) fn catch_up(&mut self, snapshot: Snapshot) {
        let Snapshot { revision, last_change, mut found, aside } = snapshot;
        self.rebase_preferences(found.sound.open(), last_change);
        found.sound.remove(Preferences::KEY);
        let announced = std::mem::replace(&mut self.aside, aside);
        // The lock came after this read began, so the last tab may have written since.
        if self.needs_load && !self.is_current && self.role != Role::Opening {
            return self.aside = announced;
        }
        match self.copy.standing(&revision) {
            _ if matches!(self.role, Role::Displaced | Role::Away) => {}
            Standing::Cleared if self.role.owns_game() || self.role == Role::Resuming => {
                self.news.extend(self.copy.start_again().then_some(News::RoundsCleared));
            }
            Standing::Same | Standing::Cleared => {}
            Standing::Overtaken if self.role.owns_game() && self.is_current => self.give_way(Role::Displaced),
            Standing::Overtaken => {
                // Without trouble, a move that is unsaved has not been shown, and so was never made.
                let displaced = self.copy.merge(revision, found.sound, self.trouble.is_some());
                self.holds_move = false;
                self.news.push(News::Opened(self.copy.all()));
                self.news.extend(displaced.into_iter().map(News::SetAside));
            }
        }
        (self.is_current, self.failures) = (true, 0);
        self.stop_awaiting_load();
        for record in self.copy.displaced() {
            self.list_aside(record);
        }
        // Damage that is known stays listed until it has been moved.
        for record in announced {
            if record.key.as_ref().is_some_and(|key| self.copy.suspects(key)) {
                self.list_aside(record);
            }
        }
        self.set_aside(found.damaged, false);
    }

    /// Announces damaged records, and has them moved aside and made again from memory where that can be.
    pub(super) fn set_aside(&mut self, damaged: Records, are_moved: bool) {
        for (key, bytes) in damaged {
            if !are_moved {
                self.copy.suspect(&key);
            }
            if self.role.owns_game() {
                self.copy.write_again(&key);
            }
            let record = Aside::of(&key, bytes);
            if self.list_aside(record.clone()) {
                self.news.push(News::SetAside(record));
            }
        }
    }

    /// Lists a record as set aside, and says whether it is new.
    fn list_aside(&mut self, record: Aside) -> bool {
        let is_new = !self.aside.contains(&record);
        self.aside.extend(is_new.then_some(record));
        is_new
    }
}
