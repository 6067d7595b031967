//! Carries out the keeper's orders, with an `IndexedDB` transaction as the store's backend.

use std::cell::Cell;
use std::ops::RangeInclusive;
use std::rc::Rc;

use js_sys::{Array, JSON, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{IdbCursor, IdbCursorDirection, IdbKeyRange, IdbObjectStore, IdbTransaction};
use yew::Callback;

use super::clock;
use super::database::{ASIDE, Connection, result};
use super::tabs::{Channel, Lock};
use crate::store::{
    Backend, Failure, Order, Records, Shelf, ShelfChange, StoreEvent, StoreReply, StoreRequest,
};

/// The database, the lock and the other tabs.
pub struct Storage {
    /// Where events go.
    send: Callback<StoreEvent>,
    /// The database.
    connection: Connection,
    /// The playing tab's lock.
    lock: Lock,
    /// The line to the other tabs.
    channel: Channel,
    /// The number of the request that may commit.
    wanted: Cell<Option<u64>>,
}

impl Storage {
    /// Starts listening to the other tabs.
    pub fn new(send: Callback<StoreEvent>) -> Rc<Self> {
        let channel = Channel::new(send.clone());
        Rc::new(Self {
            send,
            connection: Connection::default(),
            lock: Lock::default(),
            channel,
            wanted: Cell::default(),
        })
    }

    /// Carries out an order.
    pub fn obey(self: Rc<Self>, order: Order) {
        match order {
            Order::Serve(number, request) => {
                self.wanted.set(Some(number));
                spawn_local(async move {
                    self.send.emit(StoreEvent::Served(number, self.serve(number, request).await))
                });
            }
            Order::Abandon => self.wanted.set(None),
            Order::Lock { by_force } => self.lock.request(by_force, self.send.clone()),
            Order::Unlock => self.lock.release(),
            Order::Announce => self.channel.announce(),
            Order::Wait(millis, timer) => {
                clock::after(millis, move || self.send.emit(StoreEvent::Timer(timer)))
            }
        }
    }

    /// Serves a request in a transaction of its own.
    async fn serve(&self, number: u64, request: StoreRequest) -> Result<StoreReply, Failure> {
        let (handle, current) = self.connection.begin(request.writes(), &self.lock).await?;
        request.serve(Transaction { handle, current, is_wanted: &|| self.wanted.get() == Some(number) }).await
    }
}

/// One transaction.
struct Transaction<'a> {
    /// The browser's transaction.
    handle: IdbTransaction,
    /// The name of the store of current records.
    current: &'static str,
    /// Whether the keeper still wants it to commit.
    is_wanted: &'a dyn Fn() -> bool,
}

impl Transaction<'_> {
    /// The store that holds a shelf.
    fn store(&self, which: Shelf) -> Result<IdbObjectStore, JsValue> {
        self.handle.object_store(if which == Shelf::Current { self.current } else { ASIDE })
    }

    /// Asks for one change.
    fn change(&self, change: ShelfChange) -> Result<(), JsValue> {
        match change {
            ShelfChange::Put(which, key, bytes) => {
                self.store(which)?.put_with_key(&Uint8Array::from(&bytes[..]), &key.into())
            }
            ShelfChange::Delete(which, key) => {
                // The first release set records aside under numbers.
                if let Ok(number) = key.parse::<u32>() {
                    self.store(which)?.delete(&number.into())?;
                }
                self.store(which)?.delete(&key.into())
            }
            ShelfChange::Clear(which) => self.store(which)?.clear(),
        }
        .map(drop)
    }
}

impl Backend for Transaction<'_> {
    async fn get(&self, keys: &[String]) -> Result<Records, Failure> {
        let store = self.store(Shelf::Current)?;
        let requests = keys.iter().map(|key| store.get(&key.into())).collect::<Result<Vec<_>, _>>()?;
        // Requests end in order, so one wait serves them all.
        if let Some(last) = requests.last() {
            result(last).await?;
        }
        let mut records = Records::default();
        for (key, request) in keys.iter().zip(requests) {
            records.extend(
                Some(request.result()?)
                    .filter(|value| !value.is_undefined())
                    .map(|value| (key.clone(), to_bytes(&value))),
            );
        }
        Ok(records)
    }

    async fn scan(&self, which: Shelf, keys: Option<RangeInclusive<String>>) -> Result<Records, Failure> {
        let (store, range) = (self.store(which)?, keys.map_or(Ok(JsValue::UNDEFINED), key_range)?);
        let (keys, values) = (store.get_all_keys_with_key(&range)?, store.get_all_with_key(&range)?);
        let values: Array = result(&values).await?.unchecked_into();
        let keys: Array = keys.result()?.unchecked_into();
        Ok(keys.iter().zip(values).map(|(key, value)| (to_text(&key), to_bytes(&value))).collect())
    }

    async fn last_key(&self, keys: RangeInclusive<String>) -> Result<Option<String>, Failure> {
        let store = self.store(Shelf::Current)?;
        let cursor = result(
            &store.open_key_cursor_with_range_and_direction(&key_range(keys)?, IdbCursorDirection::Prev)?,
        )
        .await?;
        Ok(if cursor.is_null() { None } else { cursor.unchecked_into::<IdbCursor>().key()?.as_string() })
    }

    async fn commit(self, changes: Vec<ShelfChange>) -> Result<(), Failure> {
        if !(self.is_wanted)() {
            return Err(Failure::Stalled);
        }
        let ended = Promise::new(&mut |succeed, fail| {
            self.handle.set_oncomplete(Some(&succeed));
            self.handle.set_onabort(Some(&fail));
        });
        // Committing at once lets the write stand even if the page is closed before it ends.
        #[expect(deprecated, reason = "web-sys marks it so, but it is in the standard and every browser")]
        let asked = changes
            .into_iter()
            .try_for_each(|change| self.change(change))
            .and_then(|()| self.handle.commit());
        if asked.is_err() {
            // This fails only if it has been aborted already.
            self.handle.abort().ok();
        }
        JsFuture::from(ended).await?;
        Ok(())
    }
}

/// A range of keys, as the database takes it.
fn key_range(keys: RangeInclusive<String>) -> Result<JsValue, JsValue> {
    let (first, last) = keys.into_inner();
    IdbKeyRange::bound(&first.into(), &last.into()).map(JsValue::from)
}

/// A value as text: itself if it is a string, or else in JSON.
fn to_text(value: &JsValue) -> String {
    value.as_string().or_else(|| JSON::stringify(value).ok()?.as_string()).unwrap_or_default()
}

/// A stored value's bytes. One that is not bytes is damaged, and is set aside as text.
fn to_bytes(value: &JsValue) -> Vec<u8> {
    value.dyn_ref::<Uint8Array>().map_or_else(|| to_text(value).into_bytes(), Uint8Array::to_vec)
}

/// Asks the browser never to delete the database, and gives whether it promises that. Plain http cannot ask.
pub async fn persist() -> bool {
    let manager = gloo::utils::window().navigator().storage();
    let Some(Ok(answer)) = manager.is_object().then(|| manager.persist()) else { return false };
    JsFuture::from(answer).await.is_ok_and(|answer| answer.is_truthy())
}
