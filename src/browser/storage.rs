//! What this tab does with the database.

use idb::TransactionMode::{ReadOnly, ReadWrite};

use super::database::{Connection, Failed, Visit};
use crate::app::save::{self, Record, Records};
use crate::app::{Msg, Request, SaveFailure, StorageMsg, Stored, review};
use crate::game::Game;
use crate::train::Progress;

/// The records that a tab writes over only if they are as it last saw them.
const GUARDED: [&str; 2] = [Game::KEY, Progress::KEY];

/// The database, and what this tab knows that it does not.
#[derive(Default)]
pub struct Storage {
    /// The connection.
    connection: Connection,
    /// The [`GUARDED`] records as this tab last read or wrote them; `None` until storage has been read.
    known: Option<Records>,
    /// Records that could not be written. They go with the next write, and reads see them meanwhile.
    unsaved: Records,
}

/// The bytes of the record with this key.
fn find(records: &Records, key: &str) -> Option<Vec<u8>> {
    records.iter().find(|(known, _)| known == key).map(|(_, bytes)| bytes.clone())
}

/// Adds records to those in key order, in place of any with the same keys.
fn overlay(records: &mut Records, newer: impl IntoIterator<Item = (String, Vec<u8>)>) {
    for record in newer {
        match records.binary_search_by(|(key, _)| key.cmp(&record.0)) {
            Ok(place) => records[place] = record,
            Err(place) => records.insert(place, record),
        }
    }
}

impl Storage {
    /// Does what is asked, and gives the answer if there is one.
    pub async fn serve(&mut self, request: Request) -> Option<Msg> {
        let answer = match request {
            Request::Load => StorageMsg::Loaded(self.load().await.ok()),
            Request::SaveGame(records) => {
                StorageMsg::GameSaved(self.save(records).await.map_err(|failed| failed.0))
            }
            Request::Save(records) => StorageMsg::NotSaved(self.save(records).await.err()?.0),
            Request::Put(record) => StorageMsg::NotSaved(self.put(record).await.err()?.0),
            Request::Read(key) => {
                let bytes = self.read(&key).await.map_err(|failed| failed.0);
                StorageMsg::Read(key, bytes)
            }
            Request::ReadAll(export) => {
                return Some(review::Msg::Exported(export, self.read_all().await.ok()).into());
            }
            Request::Replace(backup) => StorageMsg::Replaced(self.replace(backup).await.ok()),
        };
        Some(answer.into())
    }

    /// Reads what the app starts from, which is as quick for a long history as for none.
    pub async fn load(&mut self) -> Result<Stored, Failed> {
        let visit = self.connection.begin(ReadOnly).await?;
        let mut stored = Stored { records: Vec::new(), set_aside: visit.kept_aside().await? };
        for key in save::KEYS.map(String::from).into_iter().chain(visit.last_page().await?) {
            overlay(&mut stored.records, visit.get(&key).await?.map(|bytes| (key, bytes)));
        }
        // What could not be written still stands, unless another tab has gone another way since.
        if self.check_unchanged(&visit).await.is_err() {
            self.unsaved.clear();
        }
        self.known = Some(Vec::new());
        self.remember(&stored.records);
        overlay(&mut stored.records, self.unsaved.iter().cloned());
        Ok(stored)
    }

    /// Notes those of these records that are guarded, as being what is stored.
    fn remember(&mut self, records: &Records) {
        let guarded = records.iter().filter(|(key, _)| GUARDED.contains(&key.as_str()));
        overlay(self.known.get_or_insert_default(), guarded.cloned());
    }

    /// Fails if storage is not as this tab last saw it: empty, for a tab that has never seen it.
    async fn check_unchanged(&self, visit: &Visit) -> Result<(), Failed> {
        for key in if self.known.is_some() { &GUARDED[..] } else { &save::KEYS } {
            if visit.get(key).await? != self.known.as_ref().and_then(|known| find(known, key)) {
                return Err(Failed(SaveFailure::Overtaken));
            }
        }
        Ok(())
    }

    /// Reads one record.
    async fn read(&mut self, key: &str) -> Result<Option<Vec<u8>>, Failed> {
        match find(&self.unsaved, key) {
            None => self.connection.begin(ReadOnly).await?.get(key).await,
            unsaved => Ok(unsaved),
        }
    }

    /// Reads every record. With storage blocked, that is those which were never written.
    async fn read_all(&mut self) -> Result<Records, Failed> {
        let mut records = match self.connection.begin(ReadOnly).await {
            Err(_) if self.known.is_none() => Vec::new(),
            visit => visit?.all().await?,
        };
        overlay(&mut records, self.unsaved.iter().cloned());
        Ok(records)
    }

    /// Writes records in one transaction, unless another tab has changed what is stored.
    async fn save(&mut self, records: Records) -> Result<(), Failed> {
        overlay(&mut self.unsaved, records);
        let visit = self.connection.begin(ReadWrite).await?;
        self.check_unchanged(&visit).await?;
        for (key, _) in &self.unsaved {
            visit.protect(key).await?;
        }
        visit.write(&self.unsaved).await?;
        let written = std::mem::take(&mut self.unsaved);
        self.remember(&written);
        Ok(())
    }

    /// Writes one record, whatever has become of the game.
    async fn put(&mut self, record: (String, Vec<u8>)) -> Result<(), Failed> {
        if self.known.is_none() {
            return self.save(vec![record]).await;
        }
        let key = record.0.clone();
        overlay(&mut self.unsaved, [record.clone()]);
        let visit = self.connection.begin(ReadWrite).await?;
        visit.protect(&key).await?;
        visit.write(&vec![record]).await?;
        self.unsaved.retain(|(unsaved, _)| *unsaved != key);
        Ok(())
    }

    /// Replaces every record with a backup's, or with none erases all, in one transaction.
    async fn replace(&mut self, backup: Option<Records>) -> Result<Stored, Failed> {
        let visit = self.connection.begin(ReadWrite).await?;
        for key in visit.keys().await?.iter().filter(|_| backup.is_some()) {
            visit.protect(key).await?;
        }
        visit.clear(backup.is_none())?;
        visit.write(&backup.unwrap_or_default()).await?;
        self.unsaved.clear();
        self.load().await
    }
}

/// Asks the browser not to evict the database. It may refuse, and plain http cannot ask.
pub fn persist() {
    let window = gloo::utils::window();
    if window.is_secure_context() {
        window.navigator().storage().persist().ok();
    }
}
