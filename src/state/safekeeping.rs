//! Keeping the game beyond this visit: the browser's promise to keep storage, installing, offline use and updates.

use super::link::Link;
use super::{Effect, Install, Offline, Shared, StorageMsg, Then};
use crate::preferences::Preference;

/// How many rounds or answers make a game worth a warning that it could be lost. Fewer would crowd the first minute.
const WORTH_KEEPING: u32 = 20;

/// How many rounds that warning stays for if it is ignored.
const CAUTION_ROUNDS: u32 = 5;

/// How many rounds pass between requests that the browser keep the storage. Some browsers ask the player.
const PERSIST_EVERY: u32 = 1000;

/// Why the player was brought to the review's "Your data".
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DataRequest {
    /// To see how to install the game.
    HowToInstall,
    /// To bring in the game on the clipboard, which is being read.
    Pasting,
    /// The same, once it has been read; `None` if it could not be.
    Pasted(Option<String>),
}

/// What is known of how safe the stored game is.
#[derive(Debug, Default)]
pub struct Safekeeping {
    /// Whether the browser has promised to keep the storage, once it has been asked.
    pub is_promised: Option<bool>,
    /// Whether the site works without a connection.
    pub offline: Offline,
    /// How the game can be installed.
    pub install: Install,
    /// Whether a new release is waiting to be offered.
    pub has_new_release: bool,
    /// What the review has been asked to do.
    pub(super) request: Option<DataRequest>,
    /// The length of the history when the browser was last asked for its promise.
    asked_at: Option<u32>,
    /// The length of the history at which the warning lapses, while it stands.
    caution_until: Option<u32>,
}

/// News from the browser, and the player's answers to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SafekeepingMsg {
    /// Whether the browser will keep the storage.
    Promised(bool),
    /// Offline use has changed.
    Offline(Offline),
    /// The way to install has changed.
    Installable(Install),
    /// A new release is ready, or the player has put it off.
    NewRelease(bool),
    /// The player wants the new release.
    Upgrade,
    /// Install the game, or show how.
    Install,
    /// Answer the warning with a backup.
    BackUp,
    /// Dismiss the warning.
    Dismiss,
    /// Bring in the game that is on the clipboard.
    Paste,
    /// The clipboard's text, if it could be read.
    Pasted(Option<String>),
}

impl Shared {
    /// Whether the player has made enough to miss.
    pub fn has_something_to_lose(&self) -> bool {
        let answers = self.progress.scores.iter().map(|score| score.asked).fold(0, u32::saturating_add);
        self.history.rounds().max(answers) >= WORTH_KEEPING || !self.preferences().tables.kept.is_empty()
    }

    /// Whether to warn that the browser may delete the game, given that the player is at a pause.
    pub fn is_caution_due(&self) -> bool {
        self.safekeeping.caution_until.is_some_and(|until| self.history.rounds() < until)
            && self.is_storage_calm()
    }

    /// Takes what the review has been asked to do.
    pub fn take_data_request(&mut self) -> Option<DataRequest> {
        self.safekeeping.request.take()
    }

    /// Acts on news from the browser, or on the player's answer.
    pub(super) fn update_safekeeping(&mut self, msg: SafekeepingMsg) {
        if matches!(msg, SafekeepingMsg::Install | SafekeepingMsg::BackUp | SafekeepingMsg::Dismiss) {
            self.safekeeping.caution_until = None;
        }
        match msg {
            SafekeepingMsg::Promised(is_promised) => self.safekeeping.is_promised = Some(is_promised),
            SafekeepingMsg::Offline(offline) => self.safekeeping.offline = offline,
            SafekeepingMsg::Installable(install) => self.safekeeping.install = install,
            SafekeepingMsg::NewRelease(is_offered) => self.safekeeping.has_new_release = is_offered,
            SafekeepingMsg::Upgrade => self.emit(Effect::Upgrade),
            SafekeepingMsg::Install if self.safekeeping.install == Install::OnOffer => {
                self.emit(Effect::Install)
            }
            SafekeepingMsg::Install => self.go_to_data(DataRequest::HowToInstall),
            SafekeepingMsg::BackUp => self.post(StorageMsg::BackUp),
            SafekeepingMsg::Dismiss => {}
            SafekeepingMsg::Paste => {
                // A browser lets the clipboard be read only during a tap, so this cannot wait for the review.
                self.emit(Effect::Paste(Then::new(SafekeepingMsg::Pasted)));
                self.go_to_data(DataRequest::Pasting);
            }
            SafekeepingMsg::Pasted(text) => self.safekeeping.request = Some(DataRequest::Pasted(text)),
        }
    }

    /// Asks the browser to keep the storage once there is a reason to, and warns once if it will not.
    pub(super) fn look_after_storage(&mut self, is_at_pause: bool) {
        let (rounds, is_promised) = (self.history.rounds(), self.safekeeping.is_promised);
        let may_caution = !self.preferences().was_cautioned && self.has_something_to_lose();
        let is_due = match self.safekeeping.asked_at {
            None if may_caution => true,
            asked_at => rounds % PERSIST_EVERY == 1 && asked_at != Some(rounds),
        };
        if is_due {
            self.safekeeping.asked_at = Some(rounds);
            self.emit(Effect::Persist);
        }
        if may_caution && is_promised == Some(false) && is_at_pause && self.is_storage_calm() {
            self.safekeeping.caution_until = Some(rounds + CAUTION_ROUNDS);
            self.prefer(Preference::Cautioned);
        }
    }

    /// Whether there is nothing more urgent to say about storage.
    fn is_storage_calm(&self) -> bool {
        self.keeper.trouble().is_none() && self.storage_notices().is_empty()
    }

    /// Opens the review's "Your data", and leaves a request for it.
    fn go_to_data(&mut self, request: DataRequest) {
        self.go(&Link::your_data());
        self.safekeeping.request = Some(request);
    }
}
