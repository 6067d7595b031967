//! The stored format: a tag, a version, the value in postcard, and a checksum. See `docs/saves.md`.

use crc::{CRC_32_ISO_HDLC, Crc};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{KeptIndices, Preferences, Seals};
use crate::game::{Game, SavedGame};
use crate::review::{Entry, Ledger};
use crate::train::Progress;

/// The bytes that every record starts with.
const TAG: [u8; 3] = *b"G21";
/// The version of the format that this release writes.
const VERSION: u8 = 1;
/// The checksum.
static CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// The records that are read at start-up, with the last page of the history.
pub const KEYS: [&str; 6] =
    [Game::KEY, Preferences::KEY, Ledger::KEY, Seals::KEY, Progress::KEY, KeptIndices::KEY];

/// Stored records: each one's key and bytes.
pub type Records = Vec<(String, Vec<u8>)>;

/// Why a stored record cannot be opened.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Unreadable {
    /// It fails its checksum, or describes something impossible.
    #[error("is damaged")]
    Damaged,
    /// A later release wrote it.
    #[error("is from a newer version of this game")]
    Newer,
}

/// Something that is stored as one record.
pub trait Record: Sized {
    /// Its key in storage.
    const KEY: &'static str;

    /// The bytes to store.
    fn encode(&self) -> Vec<u8>;

    /// Reads stored bytes.
    fn decode(bytes: &[u8]) -> Result<Self, Unreadable>;

    /// Its key and its bytes.
    fn keyed(&self) -> (String, Vec<u8>) {
        (Self::KEY.to_owned(), self.encode())
    }
}

impl Record for Game {
    const KEY: &'static str = "game";

    fn encode(&self) -> Vec<u8> {
        pack(&self.save())
    }

    fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        Self::restore(unpack::<SavedGame>(bytes)?).ok_or(Unreadable::Damaged)
    }
}

/// Makes records of types that are stored just as they are.
macro_rules! plain_records {
    ($($record:ty = $key:literal,)+) => {$(
        impl Record for $record {
            const KEY: &'static str = $key;

            fn encode(&self) -> Vec<u8> {
                pack(self)
            }

            fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
                unpack(bytes)
            }
        }
    )+};
}

plain_records! {
    Preferences = "preferences",
    Ledger = "ledger",
    Seals = "decks",
    Progress = "training",
    KeptIndices = "indices",
    Page = "rounds/",
}

/// Consecutive rounds of the history. Its key is [`Record::KEY`] and then its number.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Page(pub Vec<Entry>);

impl Page {
    /// How many rounds it holds.
    pub fn rounds(&self) -> u32 {
        self.0.len().try_into().unwrap_or(u32::MAX)
    }

    /// Its key and its bytes, as the page with this number.
    pub fn record(&self, number: u32) -> (String, Vec<u8>) {
        (page_key(number), self.encode())
    }
}

/// The key of a page. Numbers are padded, so that keys sort as they do.
pub fn page_key(number: u32) -> String {
    format!("{}{number:07}", Page::KEY)
}

/// The number of the page with this key, if it is a page's.
pub fn page_number(key: &str) -> Option<u32> {
    key.strip_prefix(Page::KEY).filter(|digits| digits.len() == 7)?.parse().ok()
}

/// Checks that bytes can be opened as the record with this key.
pub fn check(key: &str, bytes: &[u8]) -> Result<(), Unreadable> {
    match key {
        Game::KEY => Game::decode(bytes).map(drop),
        Preferences::KEY => Preferences::decode(bytes).map(drop),
        Ledger::KEY => Ledger::decode(bytes).map(drop),
        Seals::KEY => Seals::decode(bytes).map(drop),
        Progress::KEY => Progress::decode(bytes).map(drop),
        KeptIndices::KEY => KeptIndices::decode(bytes).map(drop),
        _ if page_number(key).is_some() => Page::decode(bytes).map(drop),
        // Only a later release could have made another kind.
        _ => Err(Unreadable::Newer),
    }
}

/// Writes a value with its tag, version and checksum.
fn pack(value: &impl Serialize) -> Vec<u8> {
    // Postcard fails only on a sequence of unknown length, and none is stored.
    let mut bytes = postcard::to_allocvec(&(TAG, VERSION, value)).unwrap_or_default();
    bytes.extend(CHECKSUM.checksum(&bytes).to_le_bytes());
    bytes
}

/// Reads what [`pack`] wrote.
fn unpack<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unreadable> {
    postcard::from_bytes(payload(bytes)?).map_err(|_| Unreadable::Damaged)
}

/// The value's own bytes, if all that surrounds them is in order.
fn payload(bytes: &[u8]) -> Result<&[u8], Unreadable> {
    let (packed, checksum) = bytes.split_last_chunk().ok_or(Unreadable::Damaged)?;
    match packed.strip_prefix(&TAG) {
        Some([version, ..]) if *version > VERSION => Err(Unreadable::Newer),
        Some([VERSION, payload @ ..]) if CHECKSUM.checksum(packed).to_le_bytes() == *checksum => Ok(payload),
        _ => Err(Unreadable::Damaged),
    }
}
