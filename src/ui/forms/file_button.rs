//! A button that opens a file.

use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

/// A button for files of the kinds that it `accept`s.
pub fn file_button(label: &str, accept: &'static str, onchoose: Callback<File>) -> Html {
    let onchange = move |event: Event| {
        let field: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = field.files().and_then(|files| files.get(0)) {
            // So that the same file can be chosen again.
            field.set_value("");
            onchoose.emit(file);
        }
    };
    html! { <label class="button file">{label}<input type="file" {accept} {onchange} /></label> }
}
