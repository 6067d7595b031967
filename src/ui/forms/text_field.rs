//! Lines of text to edit.

use std::sync::atomic::{AtomicU32, Ordering};

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::words;

/// What is typed in a field, and so which keyboard a phone offers.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Keyboard {
    /// Any text.
    #[default]
    Text,
    /// A name, which is kept short.
    Name,
    /// A whole number.
    Number,
    /// A number that may have a fraction.
    Decimal,
}

/// The props of a [`TextField`].
#[derive(PartialEq, Properties)]
pub struct TextFieldProps {
    /// Its name.
    pub label: AttrValue,
    /// A line under the name.
    #[prop_or_default]
    pub about: AttrValue,
    /// The text in it.
    pub value: AttrValue,
    /// What is typed in it.
    #[prop_or_default]
    pub keyboard: Keyboard,
    /// Why its text is refused.
    #[prop_or_default]
    pub error: Option<String>,
    /// Gets the text after each edit.
    pub onedit: Callback<String>,
}

/// A labelled line of text to edit.
#[component]
pub fn TextField(TextFieldProps { label, about, value, keyboard, error, onedit }: &TextFieldProps) -> Html {
    /// The number in the next field's id.
    static NEXT: AtomicU32 = AtomicU32::new(0);
    let number = *use_ref(|| NEXT.fetch_add(1, Ordering::Relaxed));
    let (id, about_id) = (format!("field-{number}"), format!("field-{number}-about"));
    let inputmode = match keyboard {
        Keyboard::Number => Some("numeric"),
        Keyboard::Decimal => Some("decimal"),
        Keyboard::Name | Keyboard::Text => None,
    };
    html! {
        <div class="row">
            <div>
                <label for={id.clone()}>{label}</label>
                <small id={about_id.clone()}>{about}</small>
            </div>
            <input
                {id}
                type="text"
                autocomplete="off"
                spellcheck="false"
                maxlength={(*keyboard == Keyboard::Name).then(|| words::MAX_NAME.to_string())}
                {inputmode}
                aria-describedby={about_id}
                aria-invalid={error.is_some().then_some("true")}
                {value}
                oninput={onedit.reform(typed_text)}
            />
            if let Some(error) = error {
                <p class="error" role="alert">{error}</p>
            }
        </div>
    }
}

/// The text of the field that has just been edited.
#[expect(clippy::needless_pass_by_value, reason = "Yew hands a listener its event")]
pub fn typed_text(event: InputEvent) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}
