//! What is asked of storage next, and how long it is waited for.

use super::{Errand, Keeper, Order, Role, Timer};
use crate::store::request::{Revision, RevisionGuard, Write};
use crate::store::{Failure, Records, StoreRequest};

/// How many milliseconds a move waits to be written before it is shown all the same.
const WRITE_DEADLINE: u32 = 1000;
/// How many milliseconds the game waits for storage to be read before it starts all the same.
const LOAD_DEADLINE: u32 = 4000;
/// How many milliseconds a request has before it is made again. Each failure doubles it.
const PATIENCE: u32 = 2500;
/// The milliseconds between a refusal and the next try. Each failure doubles it.
const PAUSE: u32 = 500;
/// The most times that those are doubled.
const DOUBLINGS: u32 = 4;
/// How many milliseconds a request has if it may go through the whole history.
const LONG_PATIENCE: u32 = 60_000;

/// A request that has been sent and not yet answered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// Its number.
    pub number: u64,
    /// What it is for.
    pub purpose: RequestPurpose,
    /// The wait after which it is given up.
    patience: Timer,
}

/// What a request is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RequestPurpose {
    /// Reading what the app starts from.
    Load,
    /// Writing what is unsaved.
    Write,
    /// An errand.
    Errand(Errand),
}

impl Keeper {
    /// Whether storage is being read.
    pub(super) fn is_loading(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| attempt.purpose == RequestPurpose::Load)
    }

    /// Whether there is something unsaved that this tab may write.
    fn has_work(&self) -> bool {
        !self.changes.is_empty() || (self.role.owns_game() && self.copy.has_work())
    }

    /// Whether the player is waiting for storage to be read.
    fn awaits_load(&self) -> bool {
        matches!(self.role, Role::Opening | Role::Resuming)
    }

    /// Sends the next request if none is pending, and sets the deadline for whatever the player awaits.
    pub(super) fn schedule(&mut self) {
        if self.role == Role::Outdated {
            return;
        }
        if self.attempt.is_none() {
            self.send_next();
        }
        if self.deadline.is_none() && self.awaits_load() {
            self.deadline = Some(self.wait(LOAD_DEADLINE));
        } else if self.deadline.is_none() && self.has_work() && (self.holds_move || self.trouble.is_none()) {
            self.deadline = Some(self.wait(WRITE_DEADLINE));
        }
    }

    /// Reads before it writes, and writes before it runs errands. During a pause only errands run.
    fn send_next(&mut self) {
        let number = self.next_serial();
        let (purpose, request) = if self.pause.is_none() && std::mem::take(&mut self.needs_load) {
            (RequestPurpose::Load, StoreRequest::Load(self.copy.page_keys()))
        } else if self.pause.is_none() && self.has_work() {
            (RequestPurpose::Write, self.write_unsaved(number))
        } else if let Some((errand, request)) = self.next_errand(number) {
            (RequestPurpose::Errand(errand), request)
        } else {
            return;
        };
        let is_long = matches!(request, StoreRequest::Read(None) | StoreRequest::Replace(..));
        self.orders.push(Order::Serve(number, request));
        let patience = self.wait(if is_long { LONG_PATIENCE } else { self.backed_off(PATIENCE) });
        self.attempt = Some(Attempt { number, purpose, patience });
    }

    /// A write of these records and no others, which any tab may make.
    pub(super) fn write_of(&self, number: u64, records: Records) -> Write {
        Write {
            number,
            created: self.created,
            guard: None,
            records,
            aside: Records::default(),
            damaged: Vec::new(),
            changes: self.changes.clone(),
            preferences: self.preferences.clone(),
        }
    }

    /// A write of all that is unsaved and that this tab may write.
    fn write_unsaved(&mut self, number: u64) -> StoreRequest {
        let mut write = self.write_of(number, Records::default());
        if self.role.owns_game() && self.copy.has_work() {
            write.guard = Some(self.guard(number));
            self.copy.fill(&mut write);
        }
        StoreRequest::Write(Box::new(write))
    }

    /// The guard for the request with this number.
    pub(super) fn guard(&self, number: u64) -> RevisionGuard {
        RevisionGuard { expected: self.copy.revisions(), next: Revision::made_by(number) }
    }

    /// A time that doubles with each failure.
    fn backed_off(&self, millis: u32) -> u32 {
        millis << self.failures.min(DOUBLINGS)
    }

    /// Acts on the end of a wait.
    pub(super) fn end_wait(&mut self, timer: Timer) {
        let ends = |wait: &mut Option<Timer>| wait.take_if(|wait| *wait == timer).is_some();
        ends(&mut self.pause);
        if ends(&mut self.lock_wait) {
            self.end_lock_wait();
        }
        if ends(&mut self.deadline) && (self.awaits_load() || self.has_work()) {
            self.go_on_without_storage(Failure::Stalled);
        }
        if let Some(attempt) = self.attempt.take_if(|attempt| attempt.patience == timer) {
            self.orders.push(Order::Abandon);
            // The request may have committed before it was abandoned, so storage must be read again.
            self.needs_load |=
                matches!(&attempt.purpose, RequestPurpose::Errand(errand) if errand.replaces());
            self.fail(attempt.purpose, Failure::Stalled);
        }
    }

    /// Acts on a request that failed or was given up. Whatever a load or a write was for is tried again.
    pub(super) fn fail(&mut self, purpose: RequestPurpose, failure: Failure) {
        if failure == Failure::Newer {
            self.give_way(Role::Outdated);
            self.role = Role::Outdated;
        }
        match purpose {
            RequestPurpose::Errand(errand) => return self.fail_errand(&errand, failure),
            RequestPurpose::Load => self.needs_load = true,
            RequestPurpose::Write => {}
        }
        if failure != Failure::Stalled {
            self.pause = Some(self.wait(self.backed_off(PAUSE)));
        }
        // A slow first read is not reported as trouble until the deadline passes.
        if failure != Failure::Stalled || !self.awaits_load() {
            self.go_on_without_storage(failure);
        }
        self.failures = self.failures.saturating_add(1);
    }

    /// Lets the game start or the move be shown, and reports why it is not saved.
    fn go_on_without_storage(&mut self, failure: Failure) {
        (self.trouble, self.holds_move, self.deadline) = (Some(failure), false, None);
        self.stop_awaiting_load();
    }

    /// Stops waiting for storage to be read, and moves to the role that follows.
    pub(super) fn stop_awaiting_load(&mut self) {
        self.role = match self.role {
            Role::Opening => Role::Watching,
            Role::Resuming => Role::Playing,
            _ => return,
        };
        self.deadline = None;
    }
}
