//! What the [`Keeper`](super::Keeper) asks of storage, and the replies.

use std::ops::RangeInclusive;

use super::{Aside, Records};
use crate::preferences::{Preference, Preferences};

/// Names one state of the game, the history and the training. It is empty where none is stored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Revision(pub(super) Vec<u8>);

impl Revision {
    /// The revision that the request with this number makes.
    pub(super) fn made_by(request: u64) -> Self {
        Self(request.to_le_bytes().into())
    }
}

/// The check on the stored revision that keeps a write from undoing another tab's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RevisionGuard {
    /// The revisions that it may follow.
    pub(super) expected: Vec<Revision>,
    /// The revision that it makes.
    pub(super) next: Revision,
}

/// Changes to be written together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Write {
    /// The number of its request.
    pub(super) number: u64,
    /// The number of the first write to this storage, if that is known. It changes only if storage is cleared.
    pub(super) created: Option<u64>,
    /// Absent if it has only records that any tab may write.
    pub(super) guard: Option<RevisionGuard>,
    /// Records to store.
    pub(super) records: Records,
    /// Records to put aside, by name.
    pub(super) aside: Records,
    /// The keys of records to move aside, if they are still damaged.
    pub(super) damaged: Vec<String>,
    /// Numbered changes, to be made to whatever preferences are stored.
    pub(super) changes: Vec<(u64, Preference)>,
    /// The preferences to store if there are none to change.
    pub(super) preferences: Preferences,
}

/// The numbered changes that come after the last one made.
pub(super) fn still_to_make(changes: &[(u64, Preference)], last_made: Option<u64>) -> &[(u64, Preference)] {
    &changes[changes.iter().position(|(number, _)| Some(*number) == last_made).map_or(0, |last| last + 1)..]
}

/// The work of one transaction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreRequest {
    /// Read what the app starts from, and the records with these keys. A long history makes it no slower.
    Load(Vec<String>),
    /// Write changes.
    Write(Box<Write>),
    /// Read these pages of the history, or with `None` every record.
    Read(Option<RangeInclusive<u32>>),
    /// Replace every record with a backup's, or with `None` erase everything.
    Replace(RevisionGuard, Option<Records>),
    /// Put the record set aside under this name back in use, and set aside what it displaces.
    TakeBack(RevisionGuard, String),
}

impl StoreRequest {
    /// Whether it needs a transaction that can write.
    pub fn writes(&self) -> bool {
        !matches!(self, Self::Load(_) | Self::Read(_))
    }
}

/// Records that have been read and checked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Found {
    /// Those that can be opened.
    pub(super) sound: Records,
    /// Those that cannot.
    pub(super) damaged: Records,
}

/// What the app starts from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    /// The revision that it shows.
    pub(super) revision: Revision,
    /// The number of the first write to this storage.
    pub(super) created: Option<u64>,
    /// The number of the last change made to the preferences.
    pub(super) last_change: Option<u64>,
    /// The one record of each kind, and the last page of the history.
    pub(super) found: Found,
    /// The records that have been set aside.
    pub(super) aside: Vec<Aside>,
}

/// What became of a [`StoreRequest`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreReply {
    /// Storage was read, perhaps after being replaced.
    Loaded(Snapshot),
    /// The write was made, and now holds the preferences as stored. The records are the damaged ones that it
    /// moved aside.
    Written(Box<Write>, Records),
    /// These records were read.
    Read(Found),
    /// Storage is not as the request expected, so nothing was written.
    Moved,
}
