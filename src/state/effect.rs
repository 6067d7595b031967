//! What `update` asks the browser to do.

use super::{Answer, Msg, Then};
use crate::jobs::{Job, Reply};
use crate::store::Order;

/// A request to the world outside the app. Answers come back as messages.
#[derive(Debug)]
pub enum Effect {
    /// Do as the keeper of storage orders.
    Store(Order),
    /// Ask the browser to keep the storage.
    Persist,
    /// Have the browser offer to install the game.
    Install,
    /// Send a message after this many milliseconds.
    After(u32, Msg),
    /// Fetch the part of the app that loads later.
    FetchLater,
    /// Give a worker a job, starting the worker if need be.
    Work {
        /// The group that the worker is in.
        crew: Crew,
        /// Its number there.
        worker: usize,
        /// The job's bytes.
        job: Vec<u8>,
        /// Reports the answer; `None` if the worker failed.
        then: Then<Option<RawAnswer>>,
    },
    /// Stop a group of workers. Their jobs are never answered.
    StopWork(Crew),
    /// Reload into the new release.
    Upgrade,
    /// Make a sound.
    Sound(Sound),
    /// Put a link in the address bar, as a new step in the history.
    PushLink(String),
    /// Put a link in the address bar, in place of the one there.
    ReplaceLink(String),
    /// Note how far the screen at one link is scrolled, and scroll the next as it was left.
    Leave {
        /// The link that is being left.
        from: String,
        /// The link that is being opened.
        to: String,
    },
    /// Open the browser's dialog for printing.
    Print,
    /// Copy the full address of a link to the clipboard, and say so if that worked.
    CopyLink(String),
    /// Ask for the clipboard now, while the player's tap still counts, for a text that is yet to be made.
    BeginCopy(Then<bool>),
    /// Give it that text, or with `None` give up.
    FinishCopy(Option<String>),
    /// Read the clipboard.
    Paste(Then<Option<String>>),
    /// Offer a file.
    Download(Download),
}

impl Effect {
    /// Gives a worker a job, and has `report` make a message of the answer.
    pub fn work<M: Into<Msg>>(
        crew: Crew,
        worker: usize,
        job: &Job,
        report: impl Fn(Option<Answer>) -> M + 'static,
    ) -> Self {
        let read = |RawAnswer { bytes, millis }| Some(Answer { reply: Reply::decode(&bytes)?, millis });
        Self::Work {
            crew,
            worker,
            job: job.encode(),
            then: Then::new(move |raw: Option<_>| report(raw.and_then(read))),
        }
    }
}

/// An [`Answer`] as it comes from a worker.
#[derive(Debug)]
pub struct RawAnswer {
    /// The reply's bytes.
    pub bytes: Vec<u8>,
    /// How long the job took, in milliseconds.
    pub millis: f64,
}

/// A group of workers. Each kind of work has its own, so that none waits behind another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crew {
    /// The one worker for the figures on screen.
    Odds,
    /// The one that values the rounds of the history.
    History,
    /// The simulator's.
    Simulator,
    /// The bet planner's.
    Planner,
}

/// A file that the game has made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Download {
    /// Its name.
    pub name: &'static str,
    /// Its MIME type.
    pub mime_type: &'static str,
    /// Its contents.
    pub bytes: Vec<u8>,
}

/// The table's sounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A card slides or turns.
    Card,
    /// Chips are put down or taken.
    Chips,
    /// The deck is riffled.
    Shuffle,
    /// A round is won.
    Win,
    /// A round is won with a blackjack.
    Blackjack,
}
