//! Labelled form controls.

use yew::{Callback, Event, Html, InputEvent, SubmitEvent, html};

use super::Sender;
use super::widgets::{alert, button, element, gather, link, text};
use crate::app::editor::Editor;
use crate::app::link::Link;
use crate::app::{Model, Msg, words};
use crate::game::Table;
use crate::preferences::Preference;
use crate::strategy::{Count, Ramp};

/// What is typed in a field.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    /// A name, which is kept short.
    Name,
    /// A whole number, for which phones offer a keypad.
    Number,
    /// A number that may have a fraction.
    Decimal,
    /// Any other text.
    Text,
}

/// A labelled line of text to edit.
pub struct Field<'a> {
    /// Its name.
    pub label: &'a str,
    /// A line under the name; may be empty.
    pub about: &'a str,
    /// The text in it.
    pub value: &'a str,
    /// What is typed in it.
    pub entry: Entry,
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
        let inputmode = match self.entry {
            Entry::Number => Some("numeric"),
            Entry::Decimal => Some("decimal"),
            Entry::Name | Entry::Text => None,
        };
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
                    maxlength={(self.entry == Entry::Name).then(|| words::MAX_NAME.to_string())}
                    {inputmode}
                    aria-describedby={about}
                    aria-invalid={self.error.map(|_| "true")}
                    value={self.value.to_owned()}
                    oninput={self.oninput}
                />
                {alert("error", self.error)}
            </div>
        }
    }
}

/// A control's name, over a line about it.
pub fn heading(label: &str, about: &str) -> Html {
    element("span", "").with([text("b", "", label), text("small", "", about)])
}

/// A control beside its name and a line about it.
pub fn row(label: &str, about: &str, control: Html) -> Html {
    element("div", "row").with([heading(label, about), control])
}

/// The field for the player's name.
pub fn name_field(name: &str, about: &str, send: &Sender) -> Html {
    let oninput = send.input(Preference::Name);
    Field { label: "Your name", about, value: name, entry: Entry::Name, error: None, oninput }.view()
}

/// An on-off switch that sends `toggled` when flipped.
pub fn switch(label: &str, about: &str, on: bool, toggled: Msg, send: &Sender) -> Html {
    let input =
        html! { <input type="checkbox" role="switch" checked={on} onchange={send.change(toggled)} /> };
    element("label", "row switch").with([heading(label, about), input])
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
            {heading(label, about)}
            {element("div", "segments").with(radios)}
        </div>
    }
}

/// A list to pick one from, given each entry's name, whether it is chosen, and its message.
pub fn select(label: &str, entries: Vec<(String, bool, Msg)>, send: &Sender) -> Html {
    let (mut options, mut msgs) = (Vec::new(), Vec::new());
    for (place, (name, selected, msg)) in entries.into_iter().enumerate() {
        // An option that has been picked ignores `selected` from then on, so each change makes a new one.
        options.push(html! { <option key={2 * place + usize::from(selected)} {selected}>{name}</option> });
        msgs.push(msg);
    }
    html! { <select aria-label={label.to_owned()} onchange={send.pick(msgs)}>{options}</select> }
}

/// A [`select`] with its name and a line about it.
pub fn select_row(label: &str, about: &str, entries: Vec<(String, bool, Msg)>, send: &Sender) -> Html {
    row(label, about, select(label, entries, send))
}

/// A choice among the presets, the player's own tables and `current`.
pub fn table_select(
    model: &Model,
    label: &str,
    current: &Table,
    choose: &dyn Fn(Table) -> Msg,
    send: &Sender,
) -> Html {
    let mut tables: Vec<_> = model.listed_tables().collect();
    if !tables.contains(current) {
        tables.push(current.clone());
    }
    select(
        label,
        words::distinct_names(&tables)
            .into_iter()
            .zip(tables)
            .map(|(name, table)| (name, table == *current, choose(table)))
            .collect(),
        send,
    )
}

/// The table that a screen is about and its `rules`, with ways to the same screen, `here`, for any other.
pub fn table_chooser(model: &Model, current: &Table, here: &Link, rules: &str, send: &Sender) -> Html {
    let choose = |table| Msg::Go(here.at(table).unwrap_or_else(|| here.clone()));
    element("div", "chooser").with([
        table_select(model, "Table", current, &choose, send),
        link("button quiet", "Change rules", &Link::Editor(Editor::for_screen(current.clone(), here))),
        text("small", "", rules),
    ])
}

/// A form that sends a message in place of being submitted.
pub fn form(
    class: &'static str,
    children: impl IntoIterator<Item = Html>,
    onsubmit: Callback<SubmitEvent>,
) -> Html {
    /// The part that is compiled only once.
    fn build(class: &'static str, children: Vec<Html>, onsubmit: Callback<SubmitEvent>) -> Html {
        html! { <form {class} {onsubmit}>{children}</form> }
    }
    build(class, gather(children), onsubmit)
}

/// The button that submits its form.
pub fn submit(class: &'static str, label: &str) -> Html {
    text("button", class, label)
}

/// A field for each step of a betting ramp. `edit` makes the message for a step's new text.
pub fn ramp(
    fields: &[String],
    error: Option<&str>,
    edit: impl Fn(usize, String) -> Msg + Copy + 'static,
    send: &Sender,
) -> Html {
    let field = |(place, (count, value)): (usize, (i32, &String))| {
        let (count, oninput) = (Count::whole(count), send.input(move |text| edit(place, text)));
        let label = format!("Units at a true count of {count}");
        let input = html! {
            <input type="text" inputmode="numeric" aria-label={label} value={value.clone()} {oninput} />
        };
        element("div", "").with([count.to_string().into(), input])
    };
    element("div", "row").with([
        heading("Ramp", "The units to bet at each true count; 0 sits out."),
        element("div", "ramp").with(Ramp::COUNTS.zip(fields).enumerate().map(field)),
        alert("error", error),
    ])
}

/// The button that copies a link by sending `msg`. It says so only once the link is on the clipboard.
pub fn copy_link(model: &Model, msg: Msg, send: &Sender) -> Html {
    button("button", if model.link_copied { "Link copied" } else { "Copy link" }, send.click(msg))
}
