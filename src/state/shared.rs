//! The shared state, and what any screen may do with it.

use std::collections::VecDeque;

use rand_core::Rng;

use super::link::Link;
use super::storage::StorageState;
use super::{Address, Analyst, Answers, Effect, Games, History, Key, Msg, Safekeeping};
use crate::cards::Seed;
use crate::preferences::{Preference, Preferences};
use crate::review::Timestamp;
use crate::store::{Keeper, Record};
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
    pub(super) analyst: Option<Analyst>,
    /// The link to the table editor's form, while it has edits that are not saved.
    pub(super) draft: Option<Link>,
    /// How many cores the machine has.
    cores: usize,
    /// The time of the latest message.
    pub(super) now: Timestamp,
    /// The source of every seed.
    entropy: Seed,
    /// The messages that are waiting to be handled.
    pub(super) inbox: VecDeque<Msg>,
    /// What the browser has yet to be asked to do.
    pub(super) effects: Vec<Effect>,
}

impl Shared {
    /// The state before storage or the address has been read.
    pub(super) fn new(mut entropy: Seed, cores: usize) -> Self {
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
