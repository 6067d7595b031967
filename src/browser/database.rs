//! The `IndexedDB` database: its stores, and single steps on them. See `docs/saves.md`.

use std::pin::pin;

use futures_util::future::{Either, select};
use gloo::timers::future::TimeoutFuture;
use idb::{
    CursorDirection, Database, DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, Transaction,
    TransactionMode,
};
use js_sys::{JSON, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};

use crate::app::SaveFailure;
use crate::app::save::{self, Records};

/// The name of the database, and of the lock and the channel that go with it.
pub const NAME: &str = "game-of-21";
/// How long the database has to open before the game goes on without it.
const PATIENCE_MILLIS: u32 = 8000;
/// The store of current records.
const RECORDS: &str = "records";
/// The store of records that could not be opened.
const SET_ASIDE: &str = "set-aside";

/// A failure of storage. Its details would not help a player, and would be costly to print.
pub struct Failed(pub SaveFailure);

impl From<idb::Error> for Failed {
    fn from(_: idb::Error) -> Self {
        Self(SaveFailure::Unavailable)
    }
}

/// A connection, made when it is first needed and again if the browser closes it.
#[derive(Default)]
pub struct Connection {
    /// The open database.
    database: Option<Database>,
    /// Whether opening it has gone unanswered, so that no later move waits for it too.
    is_hung: bool,
}

impl Connection {
    /// Begins a transaction on both stores.
    pub async fn begin(&mut self, mode: TransactionMode) -> Result<Visit, Failed> {
        let begin = |database: &Database| database.transaction(&[RECORDS, SET_ASIDE], mode);
        let transaction = match self.database.as_ref().map(begin) {
            Some(Ok(transaction)) => transaction,
            _ => begin(self.reconnect().await?)?,
        };
        let (records, set_aside) = (transaction.object_store(RECORDS)?, transaction.object_store(SET_ASIDE)?);
        Ok(Visit { transaction, records, set_aside })
    }

    /// Opens the database, unless that takes longer than [`PATIENCE_MILLIS`].
    async fn reconnect(&mut self) -> Result<&Database, Failed> {
        if !self.is_hung
            && let Either::Left((opened, _)) =
                select(pin!(connect()), TimeoutFuture::new(PATIENCE_MILLIS)).await
        {
            return Ok(self.database.insert(opened?));
        }
        self.is_hung = true;
        Err(Failed(SaveFailure::Unavailable))
    }
}

/// Opens the database at whatever version it has, so that a newer release's can still be read.
async fn connect() -> Result<Database, idb::Error> {
    let mut request = Factory::new()?.open(NAME, None)?;
    request.on_upgrade_needed(|event| {
        // A store that could not be made fails the first transaction, which is reported.
        if let Ok(database) = event.database() {
            let mut numbered = ObjectStoreParams::new();
            numbered.auto_increment(true);
            database.create_object_store(RECORDS, ObjectStoreParams::new()).ok();
            database.create_object_store(SET_ASIDE, numbered).ok();
        }
    });
    let mut database = request.await?;
    // An open connection would block another tab from upgrading or erasing the database.
    database.on_version_change(|event| event.database().iter().for_each(Database::close));
    Ok(database)
}

/// One transaction.
pub struct Visit {
    /// The transaction.
    transaction: Transaction,
    /// Its view of [`RECORDS`].
    records: ObjectStore,
    /// Its view of [`SET_ASIDE`].
    set_aside: ObjectStore,
}

impl Visit {
    /// One record as it is stored.
    async fn value(&self, key: &str) -> Result<Option<JsValue>, Failed> {
        Ok(self.records.get(JsValue::from(key))?.await?)
    }

    /// One record.
    pub async fn get(&self, key: &str) -> Result<Option<Vec<u8>>, Failed> {
        Ok(self.value(key).await?.as_ref().map(to_bytes))
    }

    /// The key of every record, in order.
    pub async fn keys(&self) -> Result<Vec<String>, Failed> {
        Ok(self
            .records
            .get_all_keys(None, None)?
            .await?
            .iter()
            .map(|key| key.as_string().unwrap_or_default())
            .collect())
    }

    /// Every record, in the order of their keys.
    pub async fn all(&self) -> Result<Records, Failed> {
        let (keys, values) = (self.keys().await?, self.records.get_all(None, None)?.await?);
        Ok(keys.into_iter().zip(values.iter().map(to_bytes)).collect())
    }

    /// The key of the history's last page.
    pub async fn last_page(&self) -> Result<Option<String>, Failed> {
        let pages =
            KeyRange::bound(&save::page_key(0).into(), &save::page_key(9_999_999).into(), None, None)?;
        let cursor = self.records.open_key_cursor(Some(pages.into()), Some(CursorDirection::Prev))?.await?;
        Ok(cursor.and_then(|cursor| cursor.key().ok()?.as_string()))
    }

    /// The records that were kept aside.
    pub async fn kept_aside(&self) -> Result<Vec<Vec<u8>>, Failed> {
        Ok(self.set_aside.get_all(None, None)?.await?.iter().map(to_bytes).collect())
    }

    /// Keeps the stored record with this key aside, untouched, if it cannot be opened.
    pub async fn protect(&self, key: &str) -> Result<(), Failed> {
        if let Some(unreadable) =
            self.value(key).await?.filter(|value| save::check(key, &to_bytes(value)).is_err())
        {
            self.set_aside.add(&unreadable, None)?;
        }
        Ok(())
    }

    /// Removes every record, and perhaps those kept aside too.
    pub fn clear(&self, kept_aside_too: bool) -> Result<(), Failed> {
        self.records.clear()?;
        if kept_aside_too {
            self.set_aside.clear()?;
        }
        Ok(())
    }

    /// Writes the records and ends the transaction. On failure, nothing that it did stands.
    pub async fn write(self, records: &Records) -> Result<(), Failed> {
        for (key, bytes) in records {
            if let Err(error) = self.records.put(&Uint8Array::from(&bytes[..]), Some(&key.into())) {
                self.transaction.abort()?;
                return Err(error.into());
            }
        }
        let committed = self.transaction.commit()?.await?.is_committed();
        if committed { Ok(()) } else { Err(Failed(SaveFailure::Unavailable)) }
    }
}

/// A stored value's bytes. One that is not bytes is damaged, and is downloaded as JSON.
fn to_bytes(value: &JsValue) -> Vec<u8> {
    match value.dyn_ref::<Uint8Array>() {
        Some(bytes) => bytes.to_vec(),
        None => {
            JSON::stringify(value).ok().and_then(|text| text.as_string()).unwrap_or_default().into_bytes()
        }
    }
}
