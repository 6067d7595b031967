//! This release of the site, and the offer of the next. `assets/offline.js` watches for it.

use gloo::events::EventListener;
use gloo::utils::{document, window};
use web_sys::Event;
use yew::Callback;

use crate::app::Msg;

/// The name that `scripts/build` gave this release. A development build has a new one each second.
pub fn name() -> String {
    let meta = document().query_selector("meta[name=release]").ok().flatten();
    meta.and_then(|meta| meta.get_attribute("content")).unwrap_or_else(|| (super::now().0 / 1000).to_string())
}

/// Reports when a new release has been downloaded.
pub fn listen(send: Callback<Msg>) -> EventListener {
    EventListener::new(&window(), "release-ready", move |_| send.emit(Msg::ReleaseReady(true)))
}

/// Switches to it.
pub fn accept() {
    Event::new("release-accepted").and_then(|event| window().dispatch_event(&event)).ok();
}
