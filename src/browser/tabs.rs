//! Sharing one saved game among tabs.
//!
//! A lock tells a tab at once that another is playing. It is only a courtesy: the guarantee is that
//! storage never overwrites a game that it has not read.

use gloo::events::EventListener;
use js_sys::{Function, Object, Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AbortSignal, BroadcastChannel, MessageEvent};
use yew::Callback;

use super::database::NAME;
use crate::app::{Msg, StorageMsg};

/// How long to wait for the lock: enough for a page that is reloading to let go of it.
const PATIENCE_MILLIS: u32 = 400;

#[wasm_bindgen]
extern "C" {
    /// `navigator.locks.request`, which web-sys has only as an unstable API. Throws on plain http.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"], js_name = request)]
    fn request_lock(name: &str, options: &Object, granted: &JsValue) -> Result<Promise, JsValue>;
}

/// Takes the game's lock unless another tab keeps it. `on_loss` runs if it is later taken away.
pub async fn claim(by_force: bool, on_loss: impl FnOnce() + 'static) -> bool {
    let options = Object::new();
    let (key, value) = match by_force {
        true => ("steal", JsValue::TRUE),
        false => ("signal", AbortSignal::timeout_with_u32(PATIENCE_MILLIS).into()),
    };
    Reflect::set(&options, &key.into(), &value).unwrap_throw();

    let mut request = None;
    let granted = Promise::new(&mut |grant: Function, _| {
        // The lock is held until the promise returned here settles, which it never does.
        let hold = Closure::once_into_js(move || {
            grant.call0(&JsValue::NULL).ok();
            Promise::new(&mut |_, _| {})
        });
        request = request_lock(NAME, &options, &hold).ok();
    });
    let Some(request) = request else { return true };
    match JsFuture::from(Promise::race(&js_sys::Array::of2(&granted, &request))).await {
        Ok(_) => {
            spawn_local(async move {
                JsFuture::from(request).await.ok();
                on_loss();
            });
            true
        }
        // Any failure but the wait running out means that locks are blocked, not that one is held.
        Err(error) => !Reflect::get(&error, &"name".into()).is_ok_and(|name| name == "TimeoutError"),
    }
}

/// A line to the other tabs, which keeps their preferences in step.
pub struct Tabs(Option<(BroadcastChannel, EventListener)>);

impl Tabs {
    /// Starts listening.
    pub fn new(send: Callback<Msg>) -> Self {
        Self(BroadcastChannel::new(NAME).ok().map(|channel| {
            let listener = EventListener::new(&channel, "message", move |event| {
                let bytes = Uint8Array::new(&event.unchecked_ref::<MessageEvent>().data()).to_vec();
                send.emit(StorageMsg::PreferencesChanged(bytes).into());
            });
            (channel, listener)
        }))
    }

    /// Sends the preferences' record to the other tabs.
    pub fn share_preferences(&self, bytes: &[u8]) {
        if let Some((channel, _)) = &self.0 {
            channel.post_message(&Uint8Array::from(bytes)).ok();
        }
    }
}
