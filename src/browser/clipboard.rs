//! Carrying a game through the clipboard.

use gloo::file::Blob;
use gloo::utils::window;
use js_sys::{Array, Function, Object, Promise, Reflect};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::ClipboardItem;
use yew::Callback;

/// The type of what is copied.
const TEXT: &str = "text/plain";

/// A copy that is waiting for its text. Safari allows one only during a tap, so it is begun first.
pub struct PendingCopy {
    /// Supplies the text.
    supply: Function,
    /// Gives up.
    cancel: Function,
}

impl PendingCopy {
    /// Asks for the clipboard. `ended` is told whether the text reached it.
    pub fn begin(ended: Callback<bool>) -> Option<Self> {
        let mut pending = None;
        let text = Promise::new(&mut |supply, cancel| pending = Some(Self { supply, cancel }));
        let written = write(&text);
        // A clipboard that refuses at once never looks at the text, and giving up on it would then be an error.
        spawn_local(async move { _ = JsFuture::from(text).await });
        spawn_local(async move {
            ended.emit(match written {
                Ok(written) => JsFuture::from(written).await.is_ok(),
                Err(_) => false,
            });
        });
        pending
    }

    /// Supplies the text, or with `None` gives up.
    pub fn finish(self, text: Option<&str>) {
        match text {
            Some(text) => self.supply.call1(&JsValue::NULL, &Blob::new_with_options(text, Some(TEXT)).into()),
            None => self.cancel.call0(&JsValue::NULL),
        }
        .ok();
    }
}

/// Puts a text that is yet to come on the clipboard. Plain http has no `ClipboardItem`, and fails here.
fn write(text: &Promise) -> Result<Promise, JsValue> {
    let parts = Object::new();
    Reflect::set(&parts, &TEXT.into(), text)?;
    let item = ClipboardItem::new_with_record_from_str_to_blob_promise(&parts)?;
    Ok(window().navigator().clipboard().write(&Array::of1(&item)))
}

/// Reads the clipboard's text, if the player allows it.
pub fn paste(pasted: Callback<Option<String>>) {
    let read =
        window().is_secure_context().then(|| JsFuture::from(window().navigator().clipboard().read_text()));
    spawn_local(async move {
        pasted.emit(match read {
            Some(read) => read.await.ok().and_then(|text| text.as_string()),
            None => None,
        });
    });
}
