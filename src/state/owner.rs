//! What only the loop may do with the shared state.

use std::ops::{Deref, DerefMut};

use super::link::Link;
use super::{Analyst, Effect, GameUse, Msg, Needs, Shared, SharedMsg};
use crate::cards::Seed;
use crate::review::Timestamp;
use crate::store::Role;

/// Holds the shared state for the loop. A screen is lent only the [`Shared`] inside, so it cannot call these methods.
#[derive(Debug)]
pub struct SharedOwner(Shared);

impl Deref for SharedOwner {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

impl DerefMut for SharedOwner {
    fn deref_mut(&mut self) -> &mut Shared {
        &mut self.0
    }
}

impl SharedOwner {
    /// The state before storage or the address has been read.
    pub fn new(entropy: Seed, cores: usize) -> Self {
        Self(Shared::new(entropy, cores))
    }

    /// Sets the clock.
    pub fn set_time(&mut self, now: Timestamp) {
        self.0.now = now;
    }

    /// Takes the analyst, or with `None` the news that it could not be fetched. If an answer is waited for,
    /// that is as if the worker had failed.
    pub fn set_analyst(&mut self, analyst: Option<Analyst>) {
        self.0.analyst = analyst;
        self.0.answers.has_failed = analyst.is_none() && self.0.answers.is_any_missing;
    }

    /// Takes the oldest message that has been posted.
    pub fn next_msg(&mut self) -> Option<Msg> {
        self.0.inbox.pop_front()
    }

    /// Applies a message.
    pub fn update(&mut self, msg: SharedMsg) {
        self.0.update(msg);
    }

    /// Whether the address has changed since this was last asked.
    pub fn take_address_change(&mut self) -> bool {
        self.0.address.take_change()
    }

    /// Notes that a screen has opened at this link.
    pub fn remember_link(&mut self, link: Link) {
        self.0.address.remember(link);
    }

    /// Notes that the link in the address is wrong, so that it counts as being at no screen.
    pub fn refuse_link(&mut self) {
        self.0.address.is_refused = true;
    }

    /// Makes the address describe the screen as it now is.
    pub fn show_link(&mut self, link: Link) {
        self.0.show_link(link);
    }

    /// Starts whatever the screen in view needs, and gives all that the browser must now do.
    pub fn supply(&mut self, game_use: GameUse, needs: &Needs) -> Vec<Effect> {
        let shared = &mut self.0;
        match shared.keeper.role() {
            Role::Watching if game_use != GameUse::None => shared.keeper.claim(false),
            Role::Displaced | Role::Outdated if game_use == GameUse::Changes => shared.games.drop_request(),
            _ => {}
        }
        match shared.analyst {
            Some(analyst) => (analyst.start_work)(shared, needs),
            None => shared.answers.is_any_missing = !needs.jobs.is_empty(),
        }
        shared.look_after_storage(needs.is_at_pause);
        shared.effects.extend(shared.keeper.orders().into_iter().map(Effect::Store));
        std::mem::take(&mut shared.effects)
    }
}
