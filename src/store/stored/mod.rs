//! The stored types, which stand apart from the live ones so that those can change freely.
//!
//! They are protocol buffers. A field keeps its tag for ever, and a tag is never used again. A new field
//! takes the next tag and is not `required`; older records then read it as zero, empty or `None`.
#![allow(clippy::missing_docs_in_private_items, reason = "each field holds its namesake in the live type")]
#![expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]

mod bets;
mod codes;
mod game;
mod history;
mod ledger;
mod preferences;
mod profile;
mod strategy;
mod table;
mod training;

pub use game::{StoredDeck, StoredGame, StoredSeal, StoredSeals, StoredTally};
pub use history::{StoredEntry, StoredMark, StoredPage, StoredRound};
pub use ledger::{StoredAccount, StoredExpectation, StoredHabit, StoredLedger, StoredPoint};
pub use preferences::StoredPreferences;
use profile::{StoredProfile, open_system, open_unit, store_system};
pub use strategy::{StoredCell, StoredIndex, StoredIndexSet, StoredKeptIndices, StoredStandard};
pub use table::{StoredRules, StoredTable};
pub use training::{StoredCourse, StoredProgress, StoredScore, StoredSkill};

use super::Unreadable;
use crate::cards::{Card, Seed};

/// A live value, or why the stored one does not make one.
type Opened<T> = Result<T, Unreadable>;

/// The stored form of each value.
fn store_all<'a, Live: 'a, Stored: From<&'a Live>>(values: &'a [Live]) -> Vec<Stored> {
    values.iter().map(Stored::from).collect()
}

/// The live form of each value.
fn open_all<Stored, Live: TryFrom<Stored, Error = Unreadable>>(values: Vec<Stored>) -> Opened<Vec<Live>> {
    values.into_iter().map(Live::try_from).collect()
}

/// A value in a narrower type, which a sound record's values all fit.
fn narrow<Wide, Narrow: TryFrom<Wide>>(value: Wide) -> Opened<Narrow> {
    value.try_into().or(Err(Unreadable::Damaged))
}

/// A fixed number of small numbers.
fn open_array<const N: usize>(numbers: Vec<u32>) -> Opened<[u16; N]> {
    narrow(numbers.into_iter().map(narrow).collect::<Opened<Vec<u16>>>()?)
}

/// A byte for each card.
fn store_cards(cards: &[Card]) -> Vec<u8> {
    cards.iter().map(|&card| card.into()).collect()
}

fn open_cards(bytes: Vec<u8>) -> Opened<Vec<Card>> {
    bytes.into_iter().map(narrow).collect()
}

fn open_seed(bytes: Vec<u8>) -> Opened<Seed> {
    narrow(bytes).map(Seed)
}
