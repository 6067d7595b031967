//! The one policy for storage: when to write, retry, refuse and set aside.
//!
//! Nothing is written before storage has been read, and a change is kept in memory until it is
//! known to be written. Only one request is pending at a time.

mod errands;
mod replies;
mod role;
mod schedule;
mod working_copy;

use std::collections::VecDeque;

pub use errands::{Checked, Errand};
pub use role::Role;
use schedule::Attempt;
use working_copy::WorkingCopy;

use super::{Aside, Failure, Record, Records, StoreReply, StoreRequest};
use crate::game::Game;
use crate::preferences::{Preference, Preferences};

/// What the keeper asks the browser to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    /// Serve a request, and answer with its number.
    Serve(u64, StoreRequest),
    /// Abort the pending request, unless it has already committed.
    Abandon,
    /// Ask for the lock that the playing tab holds.
    Lock {
        /// Whether to take it from a tab that has it.
        by_force: bool,
    },
    /// Let go of that lock.
    Unlock,
    /// Tell the other tabs to read storage again.
    Announce,
    /// Send [`StoreEvent::Timer`] after this many milliseconds.
    Wait(u32, Timer),
}

/// The number of a wait. Its end is ignored if the wait has been cancelled or replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer(u64);

/// What the browser tells the keeper.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreEvent {
    /// The request with this number has ended.
    Served(u64, Result<StoreReply, Failure>),
    /// A wait is over.
    Timer(Timer),
    /// This tab has the lock.
    Locked,
    /// Another tab has it.
    LockRefused,
    /// Another tab has taken it.
    LockLost,
    /// Another tab has announced a change.
    Announced,
    /// The player has left the page, which the browser may keep for Back.
    Left,
    /// The player has come back to it.
    Returned,
}

/// What the keeper tells the app.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// These records take the place of all that is in memory.
    Opened(Records),
    /// A record has been set aside.
    SetAside(Aside),
    /// Storage was cleared. What is in memory is written again, but older rounds are gone.
    RoundsCleared,
    /// The page of the history with this number was read; it is `None` if it is missing or damaged.
    Page(u32, Result<Option<Vec<u8>>, Failure>),
    /// Some pages have been checked, or could not be.
    Checked(Result<Checked, Failure>),
    /// Every record; or, with the failure that kept storage from being read, those in memory.
    Everything(Records, Option<Failure>),
    /// An errand that replaces stored records has ended. If it timed out, it may still have committed.
    Replaced(Result<(), Failure>),
}

/// Stands between the app and storage.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keeper {
    /// What this tab may do.
    role: Role,
    /// The game, the history and the training.
    copy: WorkingCopy,
    /// The stored preferences, with `changes` made to them.
    preferences: Preferences,
    /// Numbered changes to the preferences that are not known to be written.
    changes: Vec<(u64, Preference)>,
    /// The records that are set aside, or about to be.
    aside: Vec<Aside>,
    /// Work that waits for its turn.
    errands: VecDeque<Errand>,
    /// The number of the first write to this storage, as last read.
    created: Option<u64>,
    /// The number of the latest request to replace what is stored, until it is known to have done so.
    replacement: Option<u64>,
    /// Whether storage must be read before anything is written.
    needs_load: bool,
    /// Whether storage has been read since the start, and since this tab last got the lock.
    is_current: bool,
    /// Whether the latest move must stay unseen until it is written.
    holds_move: bool,
    /// What has gone wrong, until storage has been read and everything is written.
    trouble: Option<Failure>,
    /// The request that has been sent and not yet answered.
    attempt: Option<Attempt>,
    /// How many requests in a row have failed.
    failures: u32,
    /// The wait before the next try.
    pause: Option<Timer>,
    /// The wait after which the app goes on without storage's answer.
    deadline: Option<Timer>,
    /// The wait for the lock, or before asking for it again.
    lock_wait: Option<Timer>,
    /// The latest number given to a request, a wait or a change.
    serial: u64,
    /// What the browser has yet to be told to do.
    orders: Vec<Order>,
    /// What the app has yet to be told.
    news: Vec<News>,
}

impl Keeper {
    /// A keeper that has yet to read storage. `random` keeps its numbers apart from other tabs'.
    pub fn new(random: u64) -> Self {
        Self { serial: random / 2, needs_load: true, ..Self::default() }
    }

    /// The preferences, with every change made in this tab.
    pub fn preferences(&self) -> &Preferences {
        &self.preferences
    }

    /// The records that are set aside.
    pub fn aside(&self) -> &[Aside] {
        &self.aside
    }

    /// Why storage is not keeping up, if it is not.
    pub fn trouble(&self) -> Option<Failure> {
        self.trouble
    }

    /// Whether storage has ever been read.
    pub fn has_read(&self) -> bool {
        self.copy.has_base()
    }

    /// Whether the game, the history or the training has changes that exist only in this tab.
    pub fn has_unsaved_play(&self) -> bool {
        self.copy.has_unsaved()
    }

    /// Whether closing the tab would lose something.
    pub fn has_unsaved(&self) -> bool {
        self.copy.has_unsaved() || !self.changes.is_empty()
    }

    /// Whether a change to the preferences is on its way to storage, with nothing wrong so far.
    pub fn is_saving_preferences(&self) -> bool {
        !self.changes.is_empty() && self.trouble.is_none() && self.role != Role::Outdated
    }

    /// Whether the latest move must not be shown yet: a reload could still undo it.
    pub fn holds_move(&self) -> bool {
        self.holds_move
    }

    /// Changes the preferences. Any tab may, at any time.
    pub fn prefer(&mut self, change: Preference) {
        let number = self.next_serial();
        self.preferences.apply(change.clone());
        self.changes.push((number, change));
        self.pause = None;
    }

    /// Stores records of the game, the history or the training, together.
    pub fn save(&mut self, records: Vec<(String, Vec<u8>)>) {
        if records.iter().any(|(key, _)| key == Game::KEY) {
            self.holds_move = self.trouble != Some(Failure::Stalled);
            self.pause = None;
        }
        self.copy.change(records);
    }

    /// Asks for storage to be read again, since something else may have changed it.
    pub fn refresh(&mut self) {
        (self.needs_load, self.pause) = (true, None);
    }

    /// Handles an event, and returns the news that the app needs.
    pub fn hear(&mut self, event: StoreEvent) -> Vec<News> {
        match event {
            StoreEvent::Served(number, reply) => self.take_reply(number, reply),
            StoreEvent::Timer(timer) => self.end_wait(timer),
            StoreEvent::Locked => self.take_lock(),
            StoreEvent::LockRefused => self.miss_lock(),
            StoreEvent::LockLost => self.give_way(Role::Displaced),
            StoreEvent::Left => self.give_way(Role::Away),
            StoreEvent::Returned if self.role == Role::Away => self.claim(false),
            StoreEvent::Returned | StoreEvent::Announced => self.refresh(),
        }
        if !self.needs_load && !self.is_loading() && !self.has_unsaved() {
            self.trouble = None;
        }
        self.end_errands_without_storage();
        std::mem::take(&mut self.news)
    }

    /// What the browser must do now.
    pub fn orders(&mut self) -> Vec<Order> {
        self.schedule();
        std::mem::take(&mut self.orders)
    }

    /// A number that no other request, wait or change has.
    fn next_serial(&mut self) -> u64 {
        self.serial += 1;
        self.serial
    }

    /// Begins a wait.
    fn wait(&mut self, millis: u32) -> Timer {
        let timer = Timer(self.next_serial());
        self.orders.push(Order::Wait(millis, timer));
        timer
    }
}
