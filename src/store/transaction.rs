//! Serves a request within one transaction, so that what it checks still holds when it writes.

use super::record::{self, LAST_PAGE};
use super::request::{Found, Revision, RevisionGuard, Snapshot, Write, still_to_make};
use super::{
    Aside, Backend, Failure, Kind, Record, Records, Shelf, ShelfChange, StoreReply, StoreRequest, Unreadable,
    page_key, page_number, page_record,
};
use crate::game::Game;
use crate::preferences::Preferences;
use crate::review::{Ledger, Page};
use crate::train::Progress;

/// The key of the [`Revision`].
const REVISION: &str = "revision";
/// The key that holds the number of the last change to the preferences, so that no change is made twice.
const LAST_CHANGE: &str = "last-change";
/// The key that holds the number of the first write. If it changes, storage has been cleared.
const CREATED: &str = "created";
/// The keys that are the store's own, and no part of what the player has made.
const BOOKKEEPING: [&str; 3] = [REVISION, LAST_CHANGE, CREATED];

impl StoreRequest {
    /// Does what is asked. Nothing is written unless the reply says so.
    pub async fn serve(self, backend: impl Backend) -> Result<StoreReply, Failure> {
        match self {
            Self::Load(keys) => {
                let (records, aside) =
                    (read_start(&backend, keys).await?, backend.scan(Shelf::Aside, None).await?);
                snapshot(records, aside).map(StoreReply::Loaded)
            }
            Self::Read(pages) => {
                let keys = pages.map(|pages| page_key(*pages.start())..=page_key(*pages.end()));
                sort_out(backend.scan(Shelf::Current, keys).await?).map(StoreReply::Read)
            }
            Self::Write(changes) => write(backend, changes).await,
            Self::Replace(guard, backup) => replace(backend, guard, backup).await,
            Self::TakeBack(guard, name) => take_back(backend, guard, name).await,
        }
    }
}

/// The key of the history's last page.
async fn last_page(backend: &impl Backend) -> Result<Option<String>, Failure> {
    backend.last_key(page_key(0)..=page_key(LAST_PAGE)).await
}

/// Reads the records that the app starts from, and those with these keys.
async fn read_start(backend: &impl Backend, mut keys: Vec<String>) -> Result<Records, Failure> {
    keys.extend(Kind::singles().map(Kind::key).chain(BOOKKEEPING).map(String::from));
    keys.extend(last_page(backend).await?);
    backend.get(&keys).await
}

/// Writes changes, and first moves aside any damaged record that they would replace.
async fn write(backend: impl Backend, mut write: Box<Write>) -> Result<StoreReply, Failure> {
    let mut keys = write.damaged.clone();
    keys.extend(write.records.iter().map(|(key, _)| key.to_owned()));
    keys.extend(
        [Game::KEY, Progress::KEY, Preferences::KEY].into_iter().chain(BOOKKEEPING).map(String::from),
    );
    // With no revision to check, only the records themselves can show that a later release wrote them.
    let stored = match write.guard {
        Some(_) => backend.get(&keys).await?,
        None => read_start(&backend, keys).await?,
    };
    let (created, last_change) = (number(&stored, CREATED), number(&stored, LAST_CHANGE));
    let was_cleared = write.created.is_some() && write.created != created;
    if was_cleared || write.guard.as_ref().is_some_and(|guard| !guard.admits(&stored)) {
        return Ok(StoreReply::Moved);
    }
    let Found { sound, mut damaged } = sort_out(stored)?;
    damaged.retain(&|key, _| {
        write.guard.is_some() || key == Preferences::KEY || write.records.get(key).is_some()
    });

    let mut changes = move_aside(&damaged);
    if let Some(number) = damaged.last_page_number()
        && write.records.get(&page_key(number)).is_none()
        && last_page(&backend).await? == Some(page_key(number))
    {
        changes.push(put(page_after(number)));
    }
    changes.extend(
        write.aside.clone().into_iter().map(|(name, bytes)| ShelfChange::Put(Shelf::Aside, name, bytes)),
    );
    changes.extend(write.records.clone().into_iter().map(put));
    changes.extend(change_preferences(&mut write, sound.open(), last_change));
    changes.extend(write.guard.as_ref().map(RevisionGuard::stamp));
    changes.extend(created.is_none().then(|| put_number(CREATED, write.number)));
    write.created = created.or(Some(write.number));
    backend.commit(changes).await?;
    Ok(StoreReply::Written(write, damaged))
}

/// Makes a write's changes to the stored preferences, so that it undoes none of another tab's.
fn change_preferences(
    write: &mut Write,
    stored: Option<Preferences>,
    last_change: Option<u64>,
) -> Vec<ShelfChange> {
    let mut changes = Vec::new();
    let is_stored = stored.is_some();
    if let Some(mut preferences) = stored {
        for (_, change) in still_to_make(&write.changes, last_change) {
            preferences.apply(change.clone());
        }
        write.preferences = preferences;
    }
    if !is_stored || !write.changes.is_empty() {
        changes.push(put(write.preferences.keyed()));
    }
    changes.extend(write.changes.last().map(|&(number, _)| put_number(LAST_CHANGE, number)));
    changes
}

/// Replaces every record. A restore keeps what was set aside, and adds whatever was damaged.
async fn replace(
    backend: impl Backend,
    guard: RevisionGuard,
    backup: Option<Records>,
) -> Result<StoreReply, Failure> {
    let mut stored = match backup {
        Some(_) => backend.scan(Shelf::Current, None).await?,
        None => read_start(&backend, Vec::new()).await?,
    };
    if !guard.admits(&stored) {
        return Ok(StoreReply::Moved);
    }
    // There are always preferences afterwards, or another tab would put back its own.
    let mut records: Records =
        [Preferences::default().keyed(), (REVISION.to_owned(), guard.next.0)].into_iter().collect();
    records.extend(stored.remove(CREATED).map(|created| (CREATED.to_owned(), created)));
    let damaged = sort_out(stored)?.damaged;
    let (mut changes, mut aside) = (vec![ShelfChange::Clear(Shelf::Aside)], Records::default());
    if let Some(backup) = backup {
        (changes, aside) = (move_aside(&damaged), backend.scan(Shelf::Aside, None).await?);
        aside.extend(damaged.into_iter().map(|(key, bytes)| (Aside::name_for(&key, &bytes), bytes)));
        records.extend(backup);
    }
    let last = records.last_page_number();
    let start = records.iter().filter(|(key, _)| page_number(key).is_none_or(|number| Some(number) == last));
    let snapshot = snapshot(start.map(|(key, bytes)| (key.to_owned(), bytes.into())).collect(), aside)?;
    changes.push(ShelfChange::Clear(Shelf::Current));
    changes.extend(records.into_iter().map(put));
    backend.commit(changes).await?;
    Ok(StoreReply::Loaded(snapshot))
}

/// Swaps a record that was set aside with the one in its place.
async fn take_back(backend: impl Backend, guard: RevisionGuard, name: String) -> Result<StoreReply, Failure> {
    let mut aside = backend.scan(Shelf::Aside, None).await?;
    let taken = aside.remove(&name).map(|bytes| Aside::read(name, bytes));
    let Some(Aside { name, bytes, key: Some(key), contents: Ok(_) }) = taken else {
        return Ok(StoreReply::Moved);
    };
    let mut records = read_start(&backend, vec![key.clone()]).await?;
    if !guard.admits(&records) {
        return Ok(StoreReply::Moved);
    }
    let mut changes = vec![ShelfChange::Delete(Shelf::Aside, name), guard.stamp()];
    let displaced = records.remove(&key).filter(|displaced| *displaced != bytes);
    // The ledger must be rebuilt if it counted the page being replaced, or may have skipped this one.
    let has_gaps = records.open().is_some_and(|ledger: Ledger| ledger.has_gaps());
    if page_number(&key).is_some() && (displaced.is_some() || has_gaps) {
        records.remove(Ledger::KEY);
        changes.push(ShelfChange::Delete(Shelf::Current, Ledger::KEY.to_owned()));
    }
    if let Some(displaced) = displaced {
        let name = Aside::name_for(&key, &displaced);
        aside.set(name.clone(), displaced.clone());
        changes.push(ShelfChange::Put(Shelf::Aside, name, displaced));
    }
    records.extend([(key.clone(), bytes.clone()), (REVISION.to_owned(), guard.next.0)]);
    changes.push(put((key, bytes)));
    let snapshot = snapshot(records, aside)?;
    backend.commit(changes).await?;
    Ok(StoreReply::Loaded(snapshot))
}

impl RevisionGuard {
    /// Whether records are at a revision that the write may follow.
    fn admits(&self, stored: &Records) -> bool {
        self.expected.contains(&revision(stored))
    }

    /// The change that marks storage with the next revision.
    fn stamp(&self) -> ShelfChange {
        put((REVISION.to_owned(), self.next.0.clone()))
    }
}

/// The revision of some records. Version 1 stored none, so the bytes of its game and training serve as one.
fn revision(stored: &Records) -> Revision {
    let unstamped = || [Game::KEY, Progress::KEY].map(|key| stored.get(key).unwrap_or_default()).concat();
    Revision(stored.get(REVISION).map_or_else(unstamped, Vec::from))
}

/// The number that is stored under a key.
fn number(stored: &Records, key: &str) -> Option<u64> {
    stored.get(key)?.try_into().ok().map(u64::from_le_bytes)
}

/// Checks records. One from a later release fails them all, so that nothing is done with the rest.
fn sort_out(records: Records) -> Result<Found, Failure> {
    let mut found = Found::default();
    for (key, bytes) in records.into_iter().filter(|(key, _)| !BOOKKEEPING.contains(&key.as_str())) {
        match record::check(&key, &bytes) {
            Ok(()) => found.sound.set(key, bytes),
            Err(Unreadable::Damaged) => found.damaged.set(key, bytes),
            Err(Unreadable::Newer) => return Err(Failure::Newer),
        }
    }
    Ok(found)
}

/// What the app starts from, given the records that it is read from and those set aside.
fn snapshot(records: Records, aside: Records) -> Result<Snapshot, Failure> {
    let (created, last_change) = (number(&records, CREATED), number(&records, LAST_CHANGE));
    let (revision, last) = (revision(&records), records.last_page_number());
    let mut found = sort_out(records)?;
    found.sound.extend(last.filter(|&last| found.damaged.get(&page_key(last)).is_some()).map(page_after));
    let aside = aside.into_iter().map(|(name, bytes)| Aside::read(name, bytes)).collect();
    Ok(Snapshot { revision, created, last_change, found, aside })
}

/// The empty page that follows a damaged last one, so that new rounds leave its place free.
fn page_after(damaged: u32) -> (String, Vec<u8>) {
    page_record(damaged + 1, &Page::default())
}

/// The changes that move records aside.
fn move_aside(records: &Records) -> Vec<ShelfChange> {
    let mut changes = Vec::new();
    for (key, bytes) in records.iter() {
        changes.push(ShelfChange::Put(Shelf::Aside, Aside::name_for(key, bytes), bytes.into()));
        changes.push(ShelfChange::Delete(Shelf::Current, key.to_owned()));
    }
    changes
}

/// The change that stores a current record.
fn put((key, bytes): (String, Vec<u8>)) -> ShelfChange {
    ShelfChange::Put(Shelf::Current, key, bytes)
}

/// The change that stores a number.
fn put_number(key: &str, number: u64) -> ShelfChange {
    put((key.to_owned(), number.to_le_bytes().into()))
}
