//! Keeping the game beyond this visit: the browser's promise to keep storage, installing, and offline use.

use strum::EnumString;

use super::link::Link;
use super::review::{Export, Section};
use super::{Effect, Model, Screen};
use crate::preferences::Preference;

/// How many rounds or answers make a game worth a word of caution. Fewer would crowd the first minute.
const WORTH_KEEPING: u32 = 20;
/// How many rounds that word stays for if it is ignored.
const CAUTION_ROUNDS: u32 = 5;
/// How many rounds pass between requests that the browser keep the storage. Some browsers ask the player.
const PERSIST_EVERY: u32 = 1000;

/// Whether the site works without a connection.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Offline {
    /// This browser or this host does not allow it.
    #[default]
    Unavailable,
    /// Its files are being fetched.
    Preparing,
    /// They are all here.
    Ready,
    /// One could not be fetched, and will be tried again.
    Failed,
}

/// How the game can be installed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Install {
    /// Through the browser's own menu, if at all. The installed app may start empty.
    #[default]
    ByHand,
    /// At one tap. Browsers that offer this share their storage with the app.
    OnOffer,
    /// This is the installed app.
    Done,
}

/// What is known of how safe the stored game is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Safekeeping {
    /// Whether the browser has promised to keep the storage, once it has been asked.
    pub is_promised: Option<bool>,
    /// Whether the site works without a connection.
    pub offline: Offline,
    /// How the game can be installed.
    pub install: Install,
    /// The length of the history when the browser was last asked.
    asked_at: Option<u32>,
    /// The length of the history at which the word of caution lapses, while it stands.
    caution_until: Option<u32>,
}

/// News from the browser, and the player's answers to the word of caution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Msg {
    /// Whether the browser will keep the storage.
    Promised(bool),
    /// Offline use has changed.
    Offline(Offline),
    /// The way to install has changed.
    Installable(Install),
    /// Install the game, or show how.
    Install,
    /// Make a backup.
    BackUp,
    /// Do neither.
    Dismiss,
}

impl From<Msg> for super::Msg {
    fn from(msg: Msg) -> Self {
        Self::Safekeeping(msg)
    }
}

impl Model {
    /// Acts on news from the browser, or on the player's answer.
    pub(super) fn keep_safe(&mut self, msg: Msg, effects: &mut Vec<Effect>) {
        match msg {
            Msg::Promised(is_promised) => return self.safekeeping.is_promised = Some(is_promised),
            Msg::Offline(offline) => return self.safekeeping.offline = offline,
            Msg::Installable(install) => return self.safekeeping.install = install,
            Msg::Install if self.safekeeping.install == Install::OnOffer => effects.push(Effect::Install),
            Msg::Install => {
                self.go(&Link::Review(Section::Data.into()), effects);
                self.with_review(|review| review.came_to_install = true);
            }
            Msg::BackUp => self.begin_export(Export::Backup, effects),
            Msg::Dismiss => {}
        }
        self.safekeeping.caution_until = None;
    }

    /// Whether the player has made enough to miss.
    pub(super) fn has_something_to_lose(&self) -> bool {
        let answers = self.progress.scores.iter().map(|score| score.asked).fold(0, u32::saturating_add);
        self.history.rounds().max(answers) >= WORTH_KEEPING || !self.preferences().tables.kept.is_empty()
    }

    /// Whether the player is at a pause, where a word of caution interrupts nothing.
    fn is_at_a_pause(&self) -> bool {
        let is_calm = self.keeper.trouble().is_none() && self.storage_notices.is_empty();
        is_calm
            && !self.awaits_game()
            && match &self.screen {
                Screen::Table => {
                    self.practice.is_none()
                        && self.own.is_some()
                        && self.offered_table().is_none()
                        && !self.is_in_round()
                }
                Screen::Train(train) => train.drill.is_none(),
                Screen::Review(review) => review.section != Section::Data,
                _ => false,
            }
    }

    /// Whether to say that the browser may delete the game, and offer to install it or back it up.
    pub fn cautions(&self) -> bool {
        self.safekeeping.caution_until.is_some_and(|until| self.history.rounds() < until)
            && self.is_at_a_pause()
    }

    /// Asks the browser to keep the storage once there is a reason to, and cautions once if it will not.
    pub(super) fn tend_safekeeping(&mut self, effects: &mut Vec<Effect>) {
        let (rounds, is_promised) = (self.history.rounds(), self.safekeeping.is_promised);
        let may_caution = !self.preferences().was_cautioned && self.has_something_to_lose();
        let is_due = match self.safekeeping.asked_at {
            None if may_caution => true,
            asked_at => rounds % PERSIST_EVERY == 1 && asked_at != Some(rounds),
        };
        if is_due {
            self.safekeeping.asked_at = Some(rounds);
            effects.push(Effect::Persist);
        }
        if may_caution && is_promised == Some(false) && self.is_at_a_pause() {
            self.safekeeping.caution_until = Some(rounds + CAUTION_ROUNDS);
            self.keeper.prefer(Preference::Cautioned);
            self.is_unchanged = false;
        }
    }
}
