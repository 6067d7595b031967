//! What the tabs share: the playing tab's lock, and a line for saying that storage has changed.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use js_sys::{Function, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{BroadcastChannel, PageTransitionEvent};
use yew::Callback;

use super::database::NAME;
use crate::store::StoreEvent;

/// The channel's name. The first release takes whatever it hears on [`NAME`] for its preferences.
const CHANNEL: &str = "game-of-21 changes";

#[wasm_bindgen]
extern "C" {
    /// `navigator.locks.request`, which web-sys has only as an unstable API. Throws on plain http.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"], js_name = request)]
    fn request_lock(name: &str, options: &Object, answered: &JsValue) -> Result<Promise, JsValue>;
}

/// Asks for the lock without queueing for it, so that the answer does not depend on any timer.
///
/// It is held until whatever `answered` returns has settled, and then the result is that.
async fn ask(by_force: bool, answered: impl FnOnce(bool) -> JsValue + 'static) -> Result<JsValue, JsValue> {
    let options = Object::new();
    Reflect::set(&options, &if by_force { "steal" } else { "ifAvailable" }.into(), &JsValue::TRUE)?;
    let answered = Closure::once_into_js(move |lock: JsValue| answered(!lock.is_null()));
    JsFuture::from(request_lock(NAME, &options, &answered)?).await
}

/// The Web Lock of the playing tab. While this tab has it, this holds the function that lets it go.
#[derive(Clone, Default)]
pub struct Lock(Rc<RefCell<Option<Function>>>);

impl Lock {
    /// Asks for the lock, and reports the answer and any later loss.
    pub fn request(&self, by_force: bool, send: Callback<StoreEvent>) {
        let (lock, answer) = (self.clone(), send.clone());
        let answered = move |is_granted: bool| {
            if !is_granted {
                answer.emit(StoreEvent::LockRefused);
                return JsValue::NULL;
            }
            let held = Promise::new(&mut |release, _| _ = lock.0.replace(Some(release)));
            answer.emit(StoreEvent::Locked);
            held.into()
        };
        spawn_local(async move {
            if let Err(error) = ask(by_force, answered).await {
                // Any other error means that there are no locks here, not that one is held.
                let is_stolen = Reflect::get(&error, &"name".into()).is_ok_and(|name| name == "AbortError");
                send.emit(if is_stolen { StoreEvent::LockLost } else { StoreEvent::Locked });
            }
        });
    }

    /// Lets it go.
    pub fn release(&self) {
        if let Some(release) = self.0.take() {
            release.call0(&JsValue::NULL).ok();
        }
    }

    /// Whether another tab has it.
    pub async fn is_held_elsewhere(&self) -> bool {
        let is_mine = self.0.borrow().is_some();
        !is_mine && ask(false, JsValue::from).await.is_ok_and(|is_granted| is_granted.is_falsy())
    }
}

/// A line to the other tabs.
pub struct Channel(Option<(BroadcastChannel, EventListener)>);

impl Channel {
    /// Starts listening.
    pub fn new(send: Callback<StoreEvent>) -> Self {
        Self(BroadcastChannel::new(CHANNEL).ok().map(|channel| {
            let listener = EventListener::new(&channel, "message", move |_| send.emit(StoreEvent::Announced));
            (channel, listener)
        }))
    }

    /// Tells the other tabs that storage has changed. They read it for themselves.
    pub fn announce(&self) {
        if let Some((channel, _)) = &self.0 {
            channel.post_message(&JsValue::NULL).ok();
        }
    }
}

/// Reports leaving the page and coming back to it, since a page that is kept for Back must not keep the lock.
pub fn listen(send: Callback<StoreEvent>) -> [EventListener; 2] {
    let leave = send.clone();
    [
        EventListener::new(&window(), "pagehide", move |_| leave.emit(StoreEvent::Left)),
        EventListener::new(&window(), "pageshow", move |event| {
            if event.unchecked_ref::<PageTransitionEvent>().persisted() {
                send.emit(StoreEvent::Returned);
            }
        }),
    ]
}
