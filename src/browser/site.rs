//! The site around the app: its release, offline use and installing. `assets/site.js` does the work.

use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{CustomEvent, Event};
use yew::Callback;

use crate::app::{Msg, safekeeping};

/// The name that `scripts/build` gave this release. A development build has a new one each second.
pub fn release() -> String {
    let meta = super::find("meta[name=release]");
    meta.and_then(|meta| meta.get_attribute("content")).unwrap_or_else(|| (super::now().0 / 1000).to_string())
}

/// Reports a new release, and each change to offline use and to the way to install.
pub fn listen(send: &Callback<Msg>) -> [EventListener; 3] {
    let on = |kind, read: fn(&str) -> Option<Msg>| {
        let send = send.clone();
        EventListener::new(&window(), kind, move |event| {
            let detail = event.unchecked_ref::<CustomEvent>().detail().as_string().unwrap_or_default();
            if let Some(msg) = read(&detail) {
                send.emit(msg);
            }
        })
    };
    [
        on("release-ready", |_| Some(Msg::ReleaseReady(true))),
        on("offline-use", |state| Some(safekeeping::Msg::Offline(state.parse().ok()?).into())),
        on("way-to-install", |way| Some(safekeeping::Msg::Installable(way.parse().ok()?).into())),
    ]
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
