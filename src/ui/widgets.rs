//! Small pieces that every screen uses.

use yew::virtual_dom::VTag;
use yew::{AttrValue, Callback, Html, MouseEvent, html};

use crate::app::link::Link;
use crate::review::Timestamp;

/// A button with a line of text.
pub fn button(class: &'static str, label: &str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" {class} {onclick}>{label}</button> }
}

/// A [`button`] that may be tapped again at once. Any other takes a burst of taps as one.
pub fn repeating_button(class: &'static str, label: &str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" {class} data-repeats="" {onclick}>{label}</button> }
}

/// A link to a place in the app.
pub fn link(class: &'static str, label: &str, to: &Link) -> Html {
    html! { <a {class} href={to.to_string()}>{label}</a> }
}

/// An element that holds only text.
pub fn text(tag: &'static str, class: &'static str, content: &str) -> Html {
    element(tag, class).with([content.into()])
}

/// An element with a class and nothing else, which [`Element::with`] fills.
pub const fn element(tag: &'static str, class: &'static str) -> Element<'static> {
    Element { tag, class, heading: None }
}

/// A scrolling screen of text and forms under a heading, which [`Element::with`] fills.
pub const fn sheet<'a>(class: &'static str, heading: &'a str) -> Element<'a> {
    Element { tag: "div", class, heading: Some(heading) }
}

/// An element that is waiting for its children. It compiles to far less than `html!` does.
#[derive(Clone, Copy)]
pub struct Element<'a> {
    /// Its tag.
    tag: &'static str,
    /// Its class; may be empty.
    class: &'static str,
    /// The heading, if it is a [`sheet`].
    heading: Option<&'a str>,
}

impl Element<'_> {
    /// The element with these children.
    pub fn with(self, children: impl IntoIterator<Item = Html>) -> Html {
        self.build(gather(children))
    }

    /// The part of [`Self::with`] that is compiled only once.
    fn build(self, children: Vec<Html>) -> Html {
        let mut node = VTag::new(self.tag);
        if !self.class.is_empty() {
            node.add_attribute("class", self.class);
        }
        node.add_children(self.heading.map(|heading| html! { <h1 tabindex="-1">{heading}</h1> }));
        node.add_children(children);
        if self.heading.is_some() { element("div", "sheet").with([node.into()]) } else { node.into() }
    }
}

/// Collects children. Unlike `collect`, it compiles to next to nothing for each new kind of iterator.
pub fn gather(children: impl IntoIterator<Item = Html>) -> Vec<Html> {
    let mut gathered = Vec::new();
    for child in children {
        gathered.push(child);
    }
    gathered
}

/// A number on screen, with its unrounded value for tests and tools.
pub fn figure(test_id: impl Into<AttrValue>, value: String, shown: &str) -> Html {
    /// The part that is compiled only once.
    fn build(test_id: AttrValue, value: String, shown: &str) -> Html {
        html! { <b class="figure" data-testid={test_id} data-value={value}>{shown}</b> }
    }
    build(test_id.into(), value, shown)
}

/// A message that a screen reader announces at once; nothing if there is none.
pub fn alert(class: &'static str, message: Option<&str>) -> Html {
    message.map(|message| html! { <p {class} role="alert">{message}</p> }).unwrap_or_default()
}

/// A line whose changes a screen reader announces when it can.
pub fn status(message: &str) -> Html {
    html! { <p role="status">{message}</p> }
}

/// A picture from the inlined sprites, hidden from screen readers.
pub fn sprite(class: &'static str, view_box: &'static str, id: &str) -> Html {
    html! { <svg {class} viewBox={view_box} aria-hidden="true"><use href={format!("#{id}")} /></svg> }
}

/// A line icon.
pub fn icon(name: &str) -> Html {
    sprite("icon", "0 0 24 24", &format!("icon-{name}"))
}

/// The product's emblem.
pub fn mark() -> Html {
    sprite("mark", "0 0 100 100", "mark")
}

/// A key's name on a button. The styles show it only where there is a keyboard.
pub fn key_hint(key: &str) -> Html {
    html! { <kbd aria-hidden="true">{key}</kbd> }
}

/// Links to the parts of a screen: each one's name, its link, and whether it is in view.
pub fn tabs(parts: &[(&str, Link, bool)]) -> Html {
    let tab = |(name, to, current): &(&str, Link, bool)| {
        html! { <a href={to.to_string()} aria-current={current.then_some("page")}>{*name}</a> }
    };
    element("div", "tabs").with(parts.iter().map(tab))
}

/// A figure in a `<dl>` of tiles, with its name and a remark.
pub fn tile(name: &str, figure: Html, remark: &str) -> Html {
    element("div", "")
        .with([text("dt", "", name), element("dd", "").with([figure, text("small", "", remark)])])
}

/// A table of text. The first cell of each row heads it.
pub fn data_table(heads: &[&str], rows: Vec<Vec<String>>) -> Html {
    let cell = |(place, content): (usize, &String)| text(if place == 0 { "th" } else { "td" }, "", content);
    element("table", "data").with([
        element("thead", "").with([element("tr", "").with(heads.iter().map(|head| text("th", "", head)))]),
        element("tbody", "")
            .with(rows.into_iter().map(|row| element("tr", "").with(row.iter().enumerate().map(cell)))),
    ])
}

/// How far some work has got.
pub fn progress(label: &str, value: String, max: String) -> Html {
    html! { <label class="aside">{label}<progress {value} {max} /></label> }
}

/// A date and a time, as the player's device writes them.
pub fn local_time(time: Timestamp) -> String {
    let date = js_sys::Date::new(&(time.seconds_since(Timestamp(0)) * 1000.0).into());
    date.to_locale_string("default", &wasm_bindgen::JsValue::UNDEFINED).into()
}
