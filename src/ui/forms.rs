//! Labelled form controls.

use web_sys::HtmlSelectElement;
use yew::{
    Callback, Event, Html, InputEvent, Properties, SubmitEvent, component, html, use_effect, use_node_ref,
};

use super::Sender;
use super::widgets::{alert, element, gather, link, text};
use crate::app::link::Link;
use crate::app::{Model, Msg, Preference, words};
use crate::game::Table;
use crate::strategy::{Count, Ramp};

/// What is typed in a field.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    /// A name, which is kept short.
    Name,
    /// A whole number, for which phones offer a keypad.
    Number,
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
                    inputmode={(self.entry == Entry::Number).then_some("numeric")}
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

/// What a [`Select`] shows.
#[derive(PartialEq, Properties)]
struct SelectProps {
    /// Its name.
    label: String,
    /// The place of the chosen option.
    chosen: i32,
    /// Called when another is chosen.
    onchange: Callback<Event>,
    /// The options.
    children: Html,
}

/// A `<select>` that follows the model, which the `selected` attribute stops doing once it is used.
#[component]
fn Select(props: &SelectProps) -> Html {
    let (node, chosen) = (use_node_ref(), props.chosen);
    let select = node.clone();
    use_effect(move || {
        select.cast::<HtmlSelectElement>().iter().for_each(|select| select.set_selected_index(chosen));
    });
    html! { <select ref={node} aria-label={props.label.clone()} onchange={&props.onchange}>{props.children.clone()}</select> }
}

/// A list to pick one from, given each entry's name, whether it is chosen, and its message.
pub fn select(label: &str, entries: Vec<(String, bool, Msg)>, send: &Sender) -> Html {
    let chosen = entries
        .iter()
        .position(|(_, chosen, _)| *chosen)
        .and_then(|place| place.try_into().ok())
        .unwrap_or(0);
    let (options, msgs): (Vec<_>, Vec<_>) =
        (entries.into_iter()).map(|(name, _, msg)| (text("option", "", &name), msg)).unzip();
    html! { <Select label={label.to_owned()} {chosen} onchange={send.pick(msgs)}>{options}</Select> }
}

/// A [`select`] with its name and a line about it.
pub fn select_row(label: &str, about: &str, entries: Vec<(String, bool, Msg)>, send: &Sender) -> Html {
    element("div", "row").with([heading(label, about), select(label, entries, send)])
}

/// The table that a screen is about, with a way to the same screen for any other.
pub fn table_chooser(model: &Model, current: &Table, to: &dyn Fn(Table) -> Link, send: &Sender) -> Html {
    let mut tables: Vec<_> = model.listed_tables().collect();
    if !tables.contains(current) {
        tables.push(current.clone());
    }
    let entry = |table: Table| (table.name(), table == *current, Msg::Go(to(table)));
    element("div", "chooser").with([
        select("Table", tables.into_iter().map(entry).collect(), send),
        link("button quiet", "Change rules", &Link::Editor(current.clone())),
        text("small", "", &words::summary(&current.rules)),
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
pub fn ramp(fields: &[String], error: Option<&str>, edit: fn(usize, String) -> Msg, send: &Sender) -> Html {
    let field = |(place, (count, value)): (usize, (i32, &String))| {
        let (count, oninput) = (Count::whole(count), send.input(move |text| edit(place, text)));
        let label = format!("Units at a true count of {count}");
        let input = html! { <input type="text" inputmode="numeric" aria-label={label} value={value.clone()} {oninput} /> };
        element("div", "").with([count.to_string().into(), input])
    };
    element("div", "row").with([
        heading("Ramp", "The units to bet at each true count; 0 sits out."),
        element("div", "ramp").with(Ramp::COUNTS.zip(fields).enumerate().map(field)),
        alert("error", error),
    ])
}
