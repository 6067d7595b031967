//! The site around the app: its release, offline use and installing. `assets/site.js` does the work.

use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{CustomEvent, Event};
use yew::Callback;

use crate::state::SafekeepingMsg;

/// The name that `scripts/build` gave this release. A development build has a new one each second.
pub fn release() -> String {
    let meta = super::find("meta[name=release]");
    meta.and_then(|meta| meta.get_attribute("content")).unwrap_or_else(|| (super::now().0 / 1000).to_string())
}

/// Reports a new release, and each change to offline use and to the way to install.
pub fn listen(send: &Callback<SafekeepingMsg>) -> [EventListener; 3] {
    let on = |kind, read: fn(&str) -> Option<SafekeepingMsg>| {
        let send = send.clone();
        EventListener::new(&window(), kind, move |event| {
            let detail = event.unchecked_ref::<CustomEvent>().detail().as_string().unwrap_or_default();
            if let Some(msg) = read(&detail) {
                send.emit(msg);
            }
        })
    };
    [
        on("release-ready", |_| Some(SafekeepingMsg::NewRelease(true))),
        on("offline-use", |state| state.parse().ok().map(SafekeepingMsg::Offline)),
        on("way-to-install", |way| way.parse().ok().map(SafekeepingMsg::Installable)),
    ]
}

/// Says that the first screen is ready, so that the rest of the site may be fetched.
pub fn first_screen_ready() {
    tell("first-screen-ready");
}

/// Switches to the latest release.
pub fn upgrade() {
    tell("release-accepted");
}

/// Has the browser offer to install the game.
pub fn install() {
    tell("install-accepted");
}

/// Sends an event to the script.
fn tell(kind: &str) {
    Event::new(kind).and_then(|event| window().dispatch_event(&event)).ok();
}
