//! Which tab plays.
//!
//! The lock only tells a tab early that another is playing. What keeps a game from forking is the
//! guard on each write, so where there are no locks a tab acts as if it had one.

use super::{Keeper, Order};

/// How often the lock is asked for again, since a page that is reloading takes a moment to let go.
const LOCK_RETRIES: u8 = 3;
/// The milliseconds between those tries.
const LOCK_PAUSE: u32 = 120;
/// How many milliseconds the browser has to answer, before the tab goes on without a lock.
const LOCK_PATIENCE: u32 = 3000;

/// What a tab may do with the saved game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    /// It is reading storage for the first time.
    #[default]
    Opening,
    /// It has not yet needed to change the game.
    Watching,
    /// It is asking for the lock.
    Claiming {
        /// How many more times it may ask.
        retries: u8,
        /// Whether it is between two tries.
        is_pausing: bool,
    },
    /// It has the lock, and is reading what the last tab left.
    Resuming,
    /// It plays.
    Playing,
    /// It is replacing what is stored.
    Replacing,
    /// Another tab plays.
    Displaced,
    /// The player has left the page.
    Away,
    /// A later release has written to storage, so this one never will again.
    Outdated,
}

impl Role {
    /// Whether it may write the game, the history and the training.
    pub fn owns_game(self) -> bool {
        matches!(self, Self::Playing | Self::Replacing)
    }
}

impl Keeper {
    /// What this tab may do with the saved game.
    pub fn role(&self) -> Role {
        self.role
    }

    /// Asks to be the tab that plays.
    pub fn claim(&mut self, by_force: bool) {
        if matches!(self.role, Role::Watching | Role::Displaced | Role::Away) {
            self.ask_for_lock(by_force, LOCK_RETRIES);
        }
    }

    /// Asks the browser for the lock.
    fn ask_for_lock(&mut self, by_force: bool, retries: u8) {
        self.role = Role::Claiming { retries, is_pausing: false };
        self.orders.push(Order::Lock { by_force });
        self.lock_wait = Some(self.wait(LOCK_PATIENCE));
    }

    /// Asks again after a pause, or stops waiting for an answer.
    pub(super) fn end_lock_wait(&mut self) {
        match self.role {
            Role::Claiming { retries, is_pausing: true } => self.ask_for_lock(false, retries),
            Role::Claiming { .. } => self.take_lock(),
            _ => {}
        }
    }

    /// Reads storage again before playing. If that is already known to fail, play does not wait for it.
    pub(super) fn take_lock(&mut self) {
        match self.role {
            Role::Claiming { .. } => {
                let is_unread = self.trouble.is_some() && !self.is_current;
                self.role = if is_unread { Role::Playing } else { Role::Resuming };
                (self.needs_load, self.is_current) = (true, false);
                (self.pause, self.deadline) = (None, None);
            }
            Role::Resuming | Role::Playing | Role::Replacing => {}
            _ => self.orders.push(Order::Unlock),
        }
    }

    /// Tries again, or gives way.
    pub(super) fn miss_lock(&mut self) {
        match self.role {
            Role::Claiming { retries: left @ 1.., .. } => {
                self.role = Role::Claiming { retries: left - 1, is_pausing: true };
                self.lock_wait = Some(self.wait(LOCK_PAUSE));
            }
            _ => self.give_way(Role::Displaced),
        }
    }

    /// Stops playing, or trying to. What is unsaved waits for the tab's next turn.
    pub(super) fn give_way(&mut self, role: Role) {
        if self.role.owns_game() || matches!(self.role, Role::Claiming { .. } | Role::Resuming) {
            self.role = role;
            self.orders.push(Order::Unlock);
        }
    }
}
