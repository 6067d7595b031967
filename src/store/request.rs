//! What the [`Keeper`](super::Keeper) asks of storage, and the replies.

use std::ops::RangeInclusive;

use super::{Aside, Records};
use crate::preferences::{Preference, Preferences};

/// Names one state of the game, the history and the training. It is empty where none is stored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Revision(pub(super) Vec<u8>);

/// What keeps a write from undoing another tab's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guard {
    /// The revisions that it may follow.
    pub(super) expected: Vec<Revision>,
    /// The revision that it makes.
    pub(super) next: Revision,
}

/// Changes to be written together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Write {
    /// Absent if it has only records that any tab may write.
    pub(super) guard: Option<Guard>,
    /// Records to store.
    pub(super) records: Records,
    /// Records to put aside, by name.
    pub(super) aside: Records,
    /// The keys of records to move aside, if they are still damaged.
    pub(super) suspects: Vec<String>,
    /// Numbered changes, to be made to whatever preferences are stored.
    pub(super) changes: Vec<(u64, Preference)>,
    /// The preferences to store if there are none to change.
    pub(super) preferences: Preferences,
}

/// The work of one transaction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Read what the app starts from, and the records with these keys. A long history makes it no slower.
    Load(Vec<String>),
    /// Write changes.
    Write(Box<Write>),
    /// Read these pages of the history, or with `None` every record.
    Read(Option<RangeInclusive<u32>>),
    /// Replace every record with a backup's, or with `None` erase everything.
    Replace(Guard, Option<Records>),
    /// Put the record set aside under this name back in use, and set aside what it displaces.
    TakeBack(Guard, String),
}

impl Request {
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
    /// The number of the last change made to the preferences.
    pub(super) last_change: Option<u64>,
    /// The one record of each kind, and the last page of the history.
    pub(super) found: Found,
    /// The records that have been set aside.
    pub(super) aside: Vec<Aside>,
}

/// What became of a [`Request`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// Storage was read, perhaps after being replaced.
    Loaded(Snapshot),
    /// This was written. Its preferences are now those stored, and the records beside it were damaged.
    Written(Box<Write>, Records),
    /// These were read.
    Read(Found),
    /// Storage is at a revision that the guard did not expect, so nothing was written.
    Moved,
}
