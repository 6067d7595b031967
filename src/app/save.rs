//! The stored format: a tag, a version, the value in postcard, and a checksum. See `docs/saves.md`.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use serde::Serialize;
use serde::de::DeserializeOwned;
use thiserror::Error;

use super::Preferences;
use crate::game::{Game, SavedGame};

/// The bytes that every record starts with.
const TAG: [u8; 3] = *b"G21";
/// The version of the format that this release writes.
const VERSION: u8 = 1;
/// The checksum. Records are small, so it needs no table.
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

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
}

impl Record for Game {
    const KEY: &'static str = "game";

    fn encode(&self) -> Vec<u8> {
        seal(&self.save())
    }

    fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        Self::restore(open::<SavedGame>(bytes)?).ok_or(Unreadable::Damaged)
    }
}

impl Record for Preferences {
    const KEY: &'static str = "preferences";

    fn encode(&self) -> Vec<u8> {
        seal(self)
    }

    fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        open(bytes)
    }
}

/// Writes a value with its tag, version and checksum.
fn seal(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = postcard::to_allocvec(&(TAG, VERSION, value)).expect("every length is known");
    bytes.extend(CHECKSUM.checksum(&bytes).to_le_bytes());
    bytes
}

/// Reads what [`seal`] wrote.
fn open<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unreadable> {
    postcard::from_bytes(payload(bytes)?).map_err(|_| Unreadable::Damaged)
}

/// The value's own bytes, if all that surrounds them is in order.
fn payload(bytes: &[u8]) -> Result<&[u8], Unreadable> {
    let (sealed, checksum) = bytes.split_last_chunk().ok_or(Unreadable::Damaged)?;
    match sealed.strip_prefix(&TAG) {
        Some([version, ..]) if *version > VERSION => Err(Unreadable::Newer),
        Some([VERSION, payload @ ..]) if CHECKSUM.checksum(sealed).to_le_bytes() == *checksum => Ok(payload),
        _ => Err(Unreadable::Damaged),
    }
}
