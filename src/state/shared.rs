//! The shared state, and what any screen may do with it.

use std::collections::VecDeque;

use rand_core::Rng;

use super::link::{self, Link};
use super::storage::StorageState;
use super::{
    Address, Analyst, Answers, Effect, GameRequest, GameUse, Games, History, Key, Msg, Needs, Safekeeping,
    SharedMsg,
};
use crate::cards::Seed;
use crate::preferences::{Preference, Preferences};
use crate::review::Timestamp;
use crate::store::{Keeper, Record, Role};
use crate::train::Progress;

/// The state that outlasts any one screen.
#[derive(Debug)]
pub struct Shared {
    /// Where the player is.
    pub(super) address: Address,
    /// Decides what is stored and when, and holds the preferences.
    pub(super) keeper: Keeper,
    /// Notices about storage, and who is waiting for it.
    pub(super) storage: StorageState,
    /// How safe the stored game is from the browser.
    pub(super) safekeeping: Safekeeping,
    /// The saved game, and the practice deal.
    pub(super) games: Games,
    /// The rounds played, as far as they are in memory.
    pub(super) history: History,
    /// What the player has learnt.
    pub(super) progress: Progress,
    /// Figures from the worker.
    pub(super) answers: Answers,
    /// The code that asks for those and reads them, once it has loaded.
    analyst: Option<Analyst>,
    /// The link to the table editor's form, while it has edits that are not saved.
    draft: Option<Link>,
    /// How many cores the machine has.
    cores: usize,
    /// The time of the latest message.
    now: Timestamp,
    /// The source of every seed.
    entropy: Seed,
    /// The messages that are waiting to be handled.
    inbox: VecDeque<Msg>,
    /// What the browser has yet to be asked to do.
    pub(super) effects: Vec<Effect>,
}

/// What screens use.
impl Shared {
    /// Where the player is.
    pub fn address(&self) -> &Address {
        &self.address
    }

    /// The state of storage.
    pub fn keeper(&self) -> &Keeper {
        &self.keeper
    }

    /// The player's choices.
    pub fn preferences(&self) -> &Preferences {
        self.keeper.preferences()
    }

    /// How safe the stored game is from the browser.
    pub fn safekeeping(&self) -> &Safekeeping {
        &self.safekeeping
    }

    /// The saved game, and the practice deal.
    pub fn games(&self) -> &Games {
        &self.games
    }

    /// The rounds played.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// What the player has learnt.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Figures from the worker.
    pub fn answers(&self) -> &Answers {
        &self.answers
    }

    /// The link to the table editor's form, while it has edits that are not saved.
    pub fn draft(&self) -> Option<&Link> {
        self.draft.as_ref()
    }

    /// The code that reads the worker's answers, once it has loaded.
    pub fn analyst(&self) -> Option<Analyst> {
        self.analyst
    }

    /// How many cores the machine has.
    pub fn cores(&self) -> usize {
        self.cores
    }

    /// The time of the latest message.
    pub fn now(&self) -> Timestamp {
        self.now
    }

    /// The shortcut that a key stands for, unless shortcuts are turned off.
    pub fn shortcut(&self, key: Key) -> Option<char> {
        key.shortcut().filter(|_| self.preferences().shortcuts)
    }

    /// A new random seed.
    pub fn seed(&mut self) -> Seed {
        self.entropy.fork()
    }

    /// Changes a preference.
    pub fn prefer(&mut self, change: Preference) {
        self.keeper.prefer(change);
    }

    /// What the player has learnt, to be changed. [`Self::save_progress`] stores it.
    pub fn progress_mut(&mut self) -> &mut Progress {
        &mut self.progress
    }

    /// Stores what the player has learnt.
    pub fn save_progress(&mut self) {
        self.keeper.save(vec![self.progress.keyed()]);
    }

    /// Notes the link to the table editor's unsaved form, or that there is none.
    pub fn set_draft(&mut self, draft: Option<Link>) {
        self.draft = draft;
    }

    /// Asks the browser to do something. A sound is dropped if the player has muted the game.
    pub fn emit(&mut self, effect: Effect) {
        if self.preferences().sound || !matches!(effect, Effect::Sound(_)) {
            self.effects.push(effect);
        }
    }

    /// Queues a message, to be handled as soon as the present one has been.
    pub fn post(&mut self, msg: impl Into<Msg>) {
        self.inbox.push_back(msg.into());
    }
}

/// What the loop uses.
impl Shared {
    /// The state before storage or the address has been read.
    pub fn new(mut entropy: Seed, cores: usize) -> Self {
        Self {
            address: Address::default(),
            keeper: Keeper::new(entropy.fork().generator().next_u64()),
            storage: StorageState::default(),
            safekeeping: Safekeeping::default(),
            games: Games::default(),
            history: History::default(),
            progress: Progress::default(),
            answers: Answers::default(),
            analyst: None,
            draft: None,
            cores,
            now: Timestamp::default(),
            entropy,
            inbox: VecDeque::new(),
            effects: Vec::new(),
        }
    }

    /// Sets the clock.
    pub fn set_time(&mut self, now: Timestamp) {
        self.now = now;
    }

    /// Takes the analyst, or with `None` the news that it could not be fetched. If an answer is waited for,
    /// that is as if the worker had failed.
    pub fn set_analyst(&mut self, analyst: Option<Analyst>) {
        (self.analyst, self.answers.has_failed) = (analyst, analyst.is_none() && self.answers.is_any_missing);
    }

    /// Takes the oldest message that has been posted.
    pub fn next_msg(&mut self) -> Option<Msg> {
        self.inbox.pop_front()
    }

    /// Applies a message.
    pub fn update(&mut self, msg: SharedMsg) {
        match msg {
            SharedMsg::Navigated(hash) => self.navigate(hash),
            SharedMsg::Go(link) => self.go(&link),
            SharedMsg::CopyLink => self.emit(Effect::CopyLink(self.address.hash().to_owned())),
            SharedMsg::LinkCopied => self.address.is_copied = true,
            SharedMsg::Prefer(change) => self.prefer(change),
            SharedMsg::Offer(table) => {
                if self.is_at_own_table() {
                    self.show_link(Link::play().table_if_any(table.as_ref()));
                }
                self.games.offer = table;
            }
            SharedMsg::Request(request) => self.request(request),
            SharedMsg::DiscardDraft => self.draft = None,
            SharedMsg::Storage(msg) => self.update_storage(msg),
            SharedMsg::Safekeeping(msg) => self.update_safekeeping(msg),
            SharedMsg::Worker(msg) => {
                if let Some(analyst) = self.analyst {
                    (analyst.hear)(self, msg);
                }
            }
            SharedMsg::RetryWorker => self.answers.has_failed = false,
        }
    }

    /// Whether the address has changed since this was last asked.
    pub fn take_address_change(&mut self) -> bool {
        self.address.take_change()
    }

    /// Notes that a screen has opened at this link.
    pub fn remember_link(&mut self, link: Link) {
        self.address.remember(link);
    }

    /// Makes the address describe the screen as it now is.
    pub fn show_link(&mut self, link: Link) {
        self.effects.push(self.address.replace(link));
    }

    /// Starts whatever the screen in view needs, and gives all that the browser must now do.
    pub fn supply(&mut self, game_use: GameUse, needs: &Needs) -> Vec<Effect> {
        match self.keeper.role() {
            Role::Watching if game_use != GameUse::None => self.keeper.claim(false),
            Role::Displaced | Role::Outdated if game_use == GameUse::Changes => self.games.drop_request(),
            _ => {}
        }
        match self.analyst {
            Some(analyst) => (analyst.start_work)(self, needs),
            None => self.answers.is_any_missing = !needs.jobs.is_empty(),
        }
        self.look_after_storage(needs.is_at_pause);
        self.effects.extend(self.keeper.orders().into_iter().map(Effect::Store));
        std::mem::take(&mut self.effects)
    }

    /// Takes a new address. Whatever was asked of the last screen lapses.
    fn navigate(&mut self, hash: String) {
        if hash != self.address.hash() {
            self.effects.push(self.address.move_to(hash));
            (self.games.request, self.safekeeping.request) = (None, None);
            self.history.look_again();
        }
    }

    /// Follows a link on the player's behalf, unless they are there already.
    pub(super) fn go(&mut self, link: &Link) {
        if self.address.link().as_ref() != Ok(link) {
            self.navigate(link.to_string());
            self.effects.push(Effect::PushLink(link.to_string()));
        }
    }

    /// Whether the address is that of the player's own game.
    fn is_at_own_table(&self) -> bool {
        self.address.is_at(link::PLAY) && self.games.practice.is_none()
    }

    /// Brings the table into view, and leaves a request for it.
    fn request(&mut self, request: GameRequest) {
        match request {
            GameRequest::NewDeck | GameRequest::Quit if self.address.is_at(link::PLAY) => {}
            GameRequest::NewDeck | GameRequest::Quit => self.go(&self.games.link()),
            // An offer that has been answered leaves the address, so that a reload does not make it again.
            GameRequest::Sit(_) | GameRequest::StartAfresh(_) if self.is_at_own_table() => {
                self.update(SharedMsg::Offer(None))
            }
            GameRequest::Sit(_) | GameRequest::StartAfresh(_) => {
                self.games.offer = None;
                self.go(&Link::play());
            }
        }
        self.games.request = Some(request);
    }
}
