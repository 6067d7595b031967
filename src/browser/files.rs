//! Files that leave the page.

use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::HtmlElement;

/// How long a download has to begin before its address is given up.
const LINGER_MILLIS: u32 = 60_000;

/// Offers bytes as a download.
pub fn download(name: &str, bytes: &[u8]) {
    let url = ObjectUrl::from(Blob::new(bytes));
    let anchor: HtmlElement = document().create_element("a").unwrap_throw().unchecked_into();
    anchor.set_attribute("href", &url).unwrap_throw();
    anchor.set_attribute("download", name).unwrap_throw();
    anchor.click();
    Timeout::new(LINGER_MILLIS, move || drop(url)).forget();
}
