//! What `update` asks the browser to do.

use super::Msg;
use super::simulator::Ticket;
use crate::jobs::Job;
use crate::review::Entry;
use crate::store::Order;

/// A request to the world outside the model. Answers come back as messages.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Do as the keeper of storage orders.
    Store(Order),
    /// Ask the browser to keep the storage.
    Persist,
    /// Have the browser offer to install the game.
    Install,
    /// Send a message after this many milliseconds.
    After(u32, Msg),
    /// Give the worker a job, starting it if need be.
    Work(Job),
    /// Have the history's worker assess these rounds.
    Assess(Vec<Entry>),
    /// Stop both those workers.
    StopWorker,
    /// Give one of the simulator's workers a job, starting it if need be.
    Simulate(Ticket, Job),
    /// Stop the simulator's workers.
    StopSimulating,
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
    BeginCopy,
    /// Give it that text, or with `None` give up.
    FinishCopy(Option<String>),
    /// Read the clipboard.
    Paste,
    /// Offer a file with these contents.
    Download(File, Vec<u8>),
}

/// A file that the game makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum File {
    /// A backup.
    Backup,
    /// The history, for a spreadsheet.
    Rounds,
    /// A simulation's figures, likewise.
    Simulation,
    /// A record that was set aside.
    SetAside,
}

impl File {
    /// Its name and its MIME type.
    pub fn name_and_type(self) -> (&'static str, &'static str) {
        match self {
            Self::Backup => ("game-of-21-backup.json", "application/json"),
            Self::Rounds => ("game-of-21-rounds.csv", "text/csv"),
            Self::Simulation => ("game-of-21-simulation.csv", "text/csv"),
            Self::SetAside => ("game-of-21.save", "application/octet-stream"),
        }
    }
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
