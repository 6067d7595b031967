//! What `update` asks the browser to do.

use super::Msg;
use super::review::Export;
use super::save::Records;
use super::simulator::Ticket;
use crate::jobs::Job;
use crate::review::Entry;

/// A request to the world outside the model. Answers come back as messages.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Become the one tab that plays the saved game, and then read it again.
    Claim {
        /// Whether to take it from a tab that has it.
        by_force: bool,
    },
    /// Read or write storage.
    Store(Request),
    /// Tell other tabs the preferences.
    SharePreferences(Vec<u8>),
    /// Ask the browser to keep the storage.
    Persist,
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
    /// Copy the full address of a link to the clipboard.
    CopyLink(String),
    /// Offer a file.
    Download {
        /// The file's name.
        name: &'static str,
        /// Its contents.
        bytes: Vec<u8>,
    },
}

/// Something asked of storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Read what the app starts from.
    Load,
    /// Store the game and what goes with it, unless another tab has changed it.
    SaveGame(Records),
    /// Store other records, likewise. This is answered only if it fails.
    Save(Records),
    /// Store a record that any tab may write. This is answered only if it fails.
    Put((String, Vec<u8>)),
    /// Read the record with this key.
    Read(String),
    /// Read every record, to make this file.
    ReadAll(Export),
    /// Replace all that is stored with a backup's records, or with none erase it.
    Replace(Option<Records>),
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
