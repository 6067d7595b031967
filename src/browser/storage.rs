//! The `IndexedDB` database. See `docs/saves.md`.

use std::cell::RefCell;
use std::rc::Rc;

use idb::{Database, DatabaseEvent, Factory, ObjectStoreParams, Transaction, TransactionMode};
use js_sys::{JSON, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};

use crate::app::save::Record;
use crate::app::{Preferences, SaveFailure, Stored};
use crate::game::Game;

/// The name of the database, and of the lock and the channel that go with it.
pub const NAME: &str = "game-of-21";
/// The store of current records, by [`Record::KEY`].
const RECORDS: &str = "records";
/// The store of records that could not be opened.
const SET_ASIDE: &str = "set-aside";

/// A failure of storage. Its details would not help a player, and would be costly to print.
struct Failed(SaveFailure);

impl From<idb::Error> for Failed {
    fn from(_: idb::Error) -> Self {
        Self(SaveFailure::Unavailable)
    }
}

/// The database, and what this tab believes is in it.
#[derive(Default)]
pub struct Storage {
    /// The connection, once made.
    connection: RefCell<Option<Rc<Database>>>,
    /// The game's record as this tab last read or wrote it.
    known_game: RefCell<Option<Vec<u8>>>,
}

impl Storage {
    /// Reads everything, if storage allows.
    pub async fn load(&self) -> Option<Stored> {
        let stored = self.read_all().await.ok()?;
        self.known_game.replace(stored.game.clone());
        Some(stored)
    }

    /// Writes the game, unless the stored one is not what this tab last saw.
    pub async fn save_game(&self, bytes: Vec<u8>) -> Result<(), SaveFailure> {
        let write = async {
            let transaction = self.begin(TransactionMode::ReadWrite).await?;
            let stored = read(&transaction, Game::KEY).await?;
            if stored.as_ref().is_some_and(|value| Some(to_bytes(value)) != *self.known_game.borrow()) {
                return Err(Failed(SaveFailure::Overtaken));
            }
            replace::<Game>(&transaction, stored, &bytes)?;
            commit(transaction).await
        };
        write.await.map_err(|Failed(failure)| failure)?;
        self.known_game.replace(Some(bytes));
        Ok(())
    }

    /// Writes the preferences.
    pub async fn save_preferences(&self, bytes: &[u8]) -> Result<(), SaveFailure> {
        let write = async {
            let transaction = self.begin(TransactionMode::ReadWrite).await?;
            replace::<Preferences>(&transaction, read(&transaction, Preferences::KEY).await?, bytes)?;
            commit(transaction).await
        };
        write.await.map_err(|Failed(failure)| failure)
    }

    /// Reads every record in one transaction.
    async fn read_all(&self) -> Result<Stored, Failed> {
        let transaction = self.begin(TransactionMode::ReadOnly).await?;
        let set_aside = transaction.object_store(SET_ASIDE)?.get_all(None, None)?.await?;
        Ok(Stored {
            game: read(&transaction, Game::KEY).await?.as_ref().map(to_bytes),
            preferences: read(&transaction, Preferences::KEY).await?.as_ref().map(to_bytes),
            set_aside: set_aside.iter().map(to_bytes).collect(),
        })
    }

    /// Begins a transaction, connecting first if there is no connection or the browser has closed it.
    async fn begin(&self, mode: TransactionMode) -> Result<Transaction, Failed> {
        let begin = |database: &Database| database.transaction(&[RECORDS, SET_ASIDE], mode);
        if let Some(Ok(transaction)) = self.connection.borrow().as_deref().map(begin) {
            return Ok(transaction);
        }
        let database = Rc::new(connect().await?);
        self.connection.replace(Some(Rc::clone(&database)));
        Ok(begin(&database)?)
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

/// Reads one record as it is stored.
async fn read(transaction: &Transaction, key: &str) -> Result<Option<JsValue>, idb::Error> {
    transaction.object_store(RECORDS)?.get(JsValue::from(key))?.await
}

/// Writes a record over `stored`, which is first kept aside untouched if it cannot be opened.
fn replace<R: Record>(
    transaction: &Transaction,
    stored: Option<JsValue>,
    bytes: &[u8],
) -> Result<(), idb::Error> {
    if let Some(unreadable) = stored.filter(|value| R::decode(&to_bytes(value)).is_err()) {
        transaction.object_store(SET_ASIDE)?.add(&unreadable, None)?;
    }
    transaction.object_store(RECORDS)?.put(&Uint8Array::from(bytes), Some(&R::KEY.into()))?;
    Ok(())
}

/// Waits until a transaction has been written, or has failed.
async fn commit(transaction: Transaction) -> Result<(), Failed> {
    let committed = transaction.commit()?.await?.is_committed();
    if committed { Ok(()) } else { Err(Failed(SaveFailure::Unavailable)) }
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
