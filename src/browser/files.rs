//! Files that leave the page.

use gloo::file::{Blob, ObjectUrl};
use gloo::utils::document;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::HtmlElement;

use crate::state::Download;

/// How long a download has to begin before its address is given up.
const LINGER_MILLIS: u32 = 60_000;

/// Offers a file as a download.
pub fn download(Download { name, mime_type, bytes }: &Download) {
    let url = ObjectUrl::from(Blob::new_with_options(bytes.as_slice(), Some(mime_type)));
    let anchor: HtmlElement = document().create_element("a").unwrap_throw().unchecked_into();
    anchor.set_attribute("href", &url).unwrap_throw();
    anchor.set_attribute("download", name).unwrap_throw();
    anchor.click();
    super::clock::after(LINGER_MILLIS, move || drop(url));
}
