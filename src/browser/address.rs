//! The address bar.

use gloo::events::EventListener;
use gloo::utils::{history, window};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::Callback;

use crate::state::SharedMsg;

/// The address from `#` on.
pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// Reports each move to a link. Unlike `hashchange`, this comes before the click that made it has ended.
pub fn listen(send: Callback<SharedMsg>) -> EventListener {
    EventListener::new(&window(), "popstate", move |_| send.emit(SharedMsg::Navigated(hash())))
}

/// Shows a link as a new step in the history. A browser that refuses only keeps the old address.
pub fn push(hash: &str) {
    history().push_state_with_url(&JsValue::NULL, "", Some(hash)).ok();
}

/// Shows a link in place of the current one.
pub fn replace(hash: &str) {
    history().replace_state_with_url(&JsValue::NULL, "", Some(hash)).ok();
}

/// Copies a link's full address, or shows it for copying if the clipboard cannot be had.
pub fn copy(hash: &str, send: Callback<SharedMsg>) {
    let here = window().location().href().unwrap_or_default();
    let address = format!("{}{hash}", here.split('#').next().unwrap_or_default());
    spawn_local(async move {
        let copied = window().is_secure_context()
            && JsFuture::from(window().navigator().clipboard().write_text(&address)).await.is_ok();
        if copied {
            send.emit(SharedMsg::LinkCopied);
        } else {
            window().prompt_with_message_and_default("Copy this link:", &address).ok();
        }
    });
}
