//! Labelled form controls.

use yew::{Callback, Event, Html, InputEvent, html};

use super::Sender;
use super::widgets::{element, text};
use crate::app::{Msg, Preference, words};

/// A labelled line of text to edit.
pub struct Field<'a> {
    /// Its name.
    pub label: &'a str,
    /// A line under the name; may be empty.
    pub about: &'a str,
    /// The text in it.
    pub value: &'a str,
    /// Whether phones should offer a numeric keypad.
    pub numeric: bool,
    /// Why its text is refused.
    pub error: Option<&'a str>,
    /// Called on each edit.
    pub oninput: Callback<InputEvent>,
}

impl Field<'_> {
    /// Draws it.
    pub fn view(self) -> Html {
        let id = format!("field-{}", self.label.replace(' ', "-"));
        let about = format!("{id}-about");
        html! {
            <div class="row">
                <div>
                    <label for={id.clone()}>{self.label}</label>
                    <small id={about.clone()}>{self.about}</small>
                </div>
                <input
                    {id}
                    type="text"
                    autocomplete="off"
                    spellcheck="false"
                    maxlength={(!self.numeric).then(|| words::MAX_NAME.to_string())}
                    inputmode={self.numeric.then_some("numeric")}
                    aria-describedby={about}
                    aria-invalid={self.error.map(|_| "true")}
                    value={self.value.to_owned()}
                    oninput={self.oninput}
                />
                {super::widgets::alert("error", self.error)}
            </div>
        }
    }
}

/// The field for the player's name.
pub fn name_field(name: &str, about: &str, send: &Sender) -> Html {
    let oninput = send.input(Preference::Name);
    Field { label: "Your name", about, value: name, numeric: false, error: None, oninput }.view()
}

/// An on-off switch that sends `toggled` when flipped.
pub fn switch(label: &str, about: &str, on: bool, toggled: Msg, send: &Sender) -> Html {
    let input =
        html! { <input type="checkbox" role="switch" checked={on} onchange={send.change(toggled)} /> };
    element(
        "label",
        "row switch",
        [element("span", "", [text("b", "", label), text("small", "", about)]), input],
    )
}

/// One radio button of the group `name`, labelled by `content`.
pub fn radio(name: &str, checked: bool, onchange: Callback<Event>, content: Html) -> Html {
    html! { <label><input type="radio" name={name.to_owned()} {checked} {onchange} />{content}</label> }
}

/// A row of radio buttons, from each one's content, whether it is chosen, and its message.
pub fn choice(label: &str, about: &str, options: Vec<(Html, bool, Msg)>, send: &Sender) -> Html {
    let radios =
        options.into_iter().map(|(content, checked, msg)| radio(label, checked, send.change(msg), content));
    html! {
        <div class="row" role="radiogroup" aria-label={label.to_owned()}>
            {element("div", "", [text("b", "", label), text("small", "", about)])}
            {element("div", "segments", radios)}
        </div>
    }
}
