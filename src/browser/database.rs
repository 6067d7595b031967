//! Opening the `IndexedDB` database. See `docs/saves.md`.

use std::cell::RefCell;

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, IdbDatabase, IdbOpenDbRequest, IdbRequest, IdbTransaction, IdbTransactionMode};

use super::tabs::Lock;
use crate::store::Failure;

/// The name of the database, and of the lock that goes with it.
pub const NAME: &str = "game-of-21";
/// The version to which this release upgrades it.
const VERSION: u32 = 2;
/// The store of current records.
const CURRENT: &str = "saves";
/// Its name in the first release, which writes over what it cannot read and so must not find it.
const FIRST_RELEASE_STORE: &str = "records";
/// The store of records that are set aside.
pub const ASIDE: &str = "set-aside";

/// An exception's details would not help a player, so each is a plain refusal.
impl From<JsValue> for Failure {
    fn from(_: JsValue) -> Self {
        Self::Refused
    }
}

/// Waits for a request's result.
pub async fn result(request: &IdbRequest) -> Result<JsValue, JsValue> {
    JsFuture::from(Promise::new(&mut |succeed, fail| {
        request.set_onsuccess(Some(&succeed));
        request.set_onerror(Some(&fail));
    }))
    .await?;
    request.result()
}

/// A connection, made when it is first needed and again if it has been closed.
#[derive(Default)]
pub struct Connection(RefCell<Option<IdbDatabase>>);

impl Connection {
    /// Begins a transaction, and gives with it the name of the store of current records.
    pub async fn begin(&self, writes: bool, lock: &Lock) -> Result<(IdbTransaction, &'static str), Failure> {
        if let Some(begun) = self.try_begin(writes) {
            return Ok(begun);
        }
        let database = self.open(None).await?;
        if database.version() > f64::from(VERSION) {
            return Err(Failure::Newer);
        }
        if let Some(begun) = self.try_begin(writes) {
            return Ok(begun);
        }
        if lock.is_held_elsewhere().await {
            return Err(Failure::OlderTab);
        }
        self.open(Some(VERSION)).await?;
        self.try_begin(writes).ok_or(Failure::Refused)
    }

    /// Begins a transaction if the connection is open and the stores are there. Reading needs no upgrade.
    fn try_begin(&self, writes: bool) -> Option<(IdbTransaction, &'static str)> {
        let database = self.0.borrow().clone().filter(|database| database.version() <= f64::from(VERSION))?;
        let store = if writes || database.object_store_names().contains(CURRENT) {
            CURRENT
        } else {
            FIRST_RELEASE_STORE
        };
        let mode = if writes { IdbTransactionMode::Readwrite } else { IdbTransactionMode::Readonly };
        let stores = Array::of2(&store.into(), &ASIDE.into());
        Some((database.transaction_with_str_sequence_and_mode(&stores, mode).ok()?, store))
    }

    /// Opens the database at a version, or at whichever it has.
    async fn open(&self, version: Option<u32>) -> Result<IdbDatabase, JsValue> {
        let factory = gloo::utils::window().indexed_db()?.ok_or(JsValue::NULL)?;
        let request =
            version.map_or_else(|| factory.open(NAME), |version| factory.open_with_u32(NAME, version))?;
        let opening = request.clone();
        // An exception here aborts the upgrade, and fails the request.
        let on_upgrade = Closure::once_into_js(move || upgrade(&opening));
        request.set_onupgradeneeded(Some(on_upgrade.unchecked_ref()));
        let database: IdbDatabase = result(&request).await?.unchecked_into();
        // An open connection would block another tab from upgrading or deleting the database.
        let closing = database.clone();
        let on_change = Closure::once_into_js(move |_: Event| closing.close());
        database.set_onversionchange(Some(on_change.unchecked_ref()));
        self.0.replace(Some(database.clone())).iter().for_each(IdbDatabase::close);
        Ok(database)
    }
}

/// Makes the stores. The first release's is only renamed, which is one step however much it holds.
fn upgrade(request: &IdbOpenDbRequest) -> Result<(), JsValue> {
    let database: IdbDatabase = request.result()?.unchecked_into();
    if database.object_store_names().contains(FIRST_RELEASE_STORE) {
        request.transaction().ok_or(JsValue::NULL)?.object_store(FIRST_RELEASE_STORE)?.set_name(CURRENT);
    }
    for store in [CURRENT, ASIDE] {
        if !database.object_store_names().contains(store) {
            database.create_object_store(store)?;
        }
    }
    Ok(())
}
