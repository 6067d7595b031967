//! What the player is told about storage.

use crate::store::{Aside, Failure};

/// Something about storage that the player has yet to read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StorageNotice {
    /// This record has been set aside.
    SetAside(Aside),
    /// Storage was cleared, and older rounds went with it.
    RoundsCleared,
    /// A record could not be taken back.
    NotTakenBack(Failure),
    /// A file that was just made is incomplete. The text says what it lacks.
    PartialFile(&'static str),
}

impl StorageNotice {
    /// Whether dismissing this dismisses another too. Many pages can be damaged at once, so one notice covers all.
    pub(super) fn covers(&self, other: &Self) -> bool {
        let is_page = |notice: &Self| matches!(notice, Self::SetAside(record) if record.page().is_some());
        self == other || (is_page(self) && is_page(other))
    }
}
