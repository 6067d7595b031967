//! Files that leave the page, and backups that come to it.

use gloo::events::EventListener;
use gloo::file::{Blob, ObjectUrl};
use gloo::utils::document;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{HtmlElement, HtmlInputElement};
use yew::Callback;

use crate::app::{File, Msg, review};
use crate::store::backup::{Backup, BackupError};

/// How long a download has to begin before its address is given up.
const LINGER_MILLIS: u32 = 60_000;

/// Offers bytes as a download.
pub fn download(file: File, bytes: &[u8]) {
    let (name, mime_type) = file.name_and_type();
    let url = ObjectUrl::from(Blob::new_with_options(bytes, Some(mime_type)));
    let anchor: HtmlElement = document().create_element("a").unwrap_throw().unchecked_into();
    anchor.set_attribute("href", &url).unwrap_throw();
    anchor.set_attribute("download", name).unwrap_throw();
    anchor.click();
    super::clock::after(LINGER_MILLIS, move || drop(url));
}

/// Reads the file that is chosen in any file field, as a backup to restore.
pub fn listen(send: Callback<Msg>) -> EventListener {
    EventListener::new(&document(), "change", move |event| {
        let Some(field) = event.target().and_then(|target| target.dyn_into::<HtmlInputElement>().ok()) else {
            return;
        };
        let Some(file) = field.files().and_then(|files| files.get(0)) else { return };
        // So that the same file can be chosen again.
        field.set_value("");
        let send = send.clone();
        send.emit(review::Msg::FileChosen.into());
        spawn_local(async move { send.emit(review::Msg::FileRead(read(&file).await).into()) });
    })
}

/// A file's text, unless it is too large to be a backup.
async fn read(file: &web_sys::File) -> Result<String, BackupError> {
    if file.size() > f64::from(Backup::MAX_MEGABYTES) * 1e6 {
        return Err(BackupError::TooLarge);
    }
    JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string()).ok_or(BackupError::NotRead)
}
