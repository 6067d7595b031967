//! One record: a tag, its kind's version, the value, and a checksum.

use crc::{CRC_32_ISO_HDLC, Crc};
use prost::Message;
use strum::VariantArray;
use thiserror::Error;

use super::{stored, version_1};
use crate::game::Game;
use crate::preferences::Preferences;
use crate::review::{Ledger, Page, Seals};
use crate::strategy::KeptIndices;
use crate::train::Progress;

/// The bytes that every record starts with.
const TAG: &[u8] = b"G21";
/// The checksum.
static CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
/// The highest number that a page's key has room for.
pub(super) const LAST_PAGE: u32 = 9_999_999;

/// Why a stored record cannot be opened.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Unreadable {
    /// It fails its checksum, or describes something impossible.
    #[error("is damaged")]
    Damaged,
    /// It is whole, but has a version, a field or a value that only a later release knows.
    #[error("is from a newer version of this game")]
    Newer,
}

/// Something that is stored as one record.
pub trait Record: Sized {
    /// Its key in storage. A page's number follows it.
    const KEY: &'static str;

    /// The bytes to store.
    fn encode(&self) -> Vec<u8>;

    /// Reads stored bytes, of any version up to this release's.
    fn decode(bytes: &[u8]) -> Result<Self, Unreadable>;

    /// Its key and its bytes.
    fn keyed(&self) -> (String, Vec<u8>) {
        (Self::KEY.to_owned(), self.encode())
    }
}

/// Declares each kind of record: its live and stored types, its key, the version written, and how version 1 is read.
macro_rules! records {
    ($($name:ident as $stored:ident: $key:literal, version $version:literal, $read_version_1:path;)+) => {
        /// A kind of record.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
        pub enum Kind {
            $(#[doc = concat!("A [`", stringify!($name), "`].")] $name,)+
        }

        impl Kind {
            /// Its key in storage.
            pub fn key(self) -> &'static str {
                match self {
                    $(Self::$name => $key,)+
                }
            }

            /// Checks that bytes can be opened as this kind.
            pub fn check(self, bytes: &[u8]) -> Result<(), Unreadable> {
                match self {
                    $(Self::$name => $name::decode(bytes).map(drop),)+
                }
            }
        }

        $(impl Record for $name {
            const KEY: &'static str = $key;

            fn encode(&self) -> Vec<u8> {
                wrap($version, &stored::$stored::from(self).encode_to_vec())
            }

            fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
                match unwrap(bytes)? {
                    (1, value) => version_1::read(value, $read_version_1),
                    ($version, value) => read_fields(value),
                    _ => Err(Unreadable::Newer),
                }?
                .try_into()
            }
        })+
    };
}

records! {
    Game as StoredGame: "game", version 2, version_1::game;
    Preferences as StoredPreferences: "preferences", version 2, version_1::preferences;
    Progress as StoredProgress: "training", version 2, version_1::progress;
    Ledger as StoredLedger: "ledger", version 2, version_1::ledger;
    Seals as StoredSeals: "decks", version 2, version_1::seals;
    KeptIndices as StoredKeptIndices: "indices", version 2, version_1::kept_indices;
    Page as StoredPage: "rounds/", version 2, version_1::page;
}

impl Kind {
    /// The kinds of which there is only one record.
    pub fn singles() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied().filter(|&kind| kind != Self::Page)
    }

    /// The kind of the record with this key, if this release knows it.
    pub fn of(key: &str) -> Option<Self> {
        page_number(key).map(|_| Self::Page).or_else(|| Self::singles().find(|kind| kind.key() == key))
    }
}

/// The key of a page. Numbers are padded, so that keys sort as they do.
pub fn page_key(number: u32) -> String {
    format!("{}{number:07}", Page::KEY)
}

/// A page's key and bytes, as the page with this number.
pub fn page_record(number: u32, page: &Page) -> (String, Vec<u8>) {
    (page_key(number), page.encode())
}

/// The number of the page with this key, if it is a page's.
pub fn page_number(key: &str) -> Option<u32> {
    key.strip_prefix(Page::KEY).filter(|digits| digits.len() == 7)?.parse().ok()
}

/// Checks that bytes can be opened as the record with this key.
pub(super) fn check(key: &str, bytes: &[u8]) -> Result<(), Unreadable> {
    match Kind::of(key) {
        Some(kind) => kind.check(bytes),
        // Only a later release could have made a whole record of another kind.
        None => unwrap(bytes).and(Err(Unreadable::Newer)),
    }
}

/// Puts the tag and the version before a value's bytes, and the checksum after.
fn wrap(version: u8, value: &[u8]) -> Vec<u8> {
    let mut bytes = [TAG, &[version], value].concat();
    bytes.extend(CHECKSUM.checksum(&bytes).to_le_bytes());
    bytes
}

/// The version and the value's bytes. The checksum comes first, so that damage never passes for a version.
fn unwrap(bytes: &[u8]) -> Result<(u8, &[u8]), Unreadable> {
    let (wrapped, checksum) = bytes.split_last_chunk().ok_or(Unreadable::Damaged)?;
    match wrapped.strip_prefix(TAG) {
        Some([version @ 1..=u8::MAX, value @ ..])
            if CHECKSUM.checksum(wrapped).to_le_bytes() == *checksum =>
        {
            Ok((*version, value))
        }
        _ => Err(Unreadable::Damaged),
    }
}

/// Reads tagged fields. Unknown ones would be dropped by the next write, so they make the record a newer one.
fn read_fields<M: Message + Default>(value: &[u8]) -> Result<M, Unreadable> {
    let message = M::decode(value).or(Err(Unreadable::Damaged))?;
    if message.encoded_len() < value.len() { Err(Unreadable::Newer) } else { Ok(message) }
}
