//! Keys and taps that concern the whole page.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent};
use yew::Callback;

use crate::app::{Key, Msg};

/// Starts listening, ahead of every component.
pub fn listen(send: &Callback<Msg>) -> Vec<EventListener> {
    let first = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let send = send.clone();
    let keys = EventListener::new_with_options(&document(), "keydown", first, move |event| {
        if event.dyn_ref().and_then(move_in_grid).is_some() {
            event.prevent_default();
        } else if let Some(key) = event.dyn_ref().and_then(read_key) {
            event.prevent_default();
            send.emit(Msg::Key(key));
        }
    });
    std::iter::once(keys).chain(super::taps::listen(first)).collect()
}

/// Whether an event happened in an element that matches `selector`.
pub fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|element| matches!(element.closest(selector), Ok(Some(_))))
}

/// The shortcut that a key press may be. Text fields and focused controls keep their keys.
fn read_key(event: &KeyboardEvent) -> Option<Key> {
    let name = event.key();
    if event.repeat() && name == "Enter" {
        // A held Enter would click the focused button again and again.
        event.prevent_default();
    }
    if event.repeat() || event.ctrl_key() || event.meta_key() || event.alt_key() {
        return None;
    }
    let mut letters = name.chars();
    match (letters.next(), letters.next()) {
        _ if is_within(event, "input:not([type=radio], [type=checkbox]), select, textarea") => None,
        _ if name == "Enter" => (!is_within(event, "a, button, input, summary")).then_some(Key::Enter),
        (Some(letter), None) if letter.is_alphanumeric() || letter == Key::HELP => Some(Key::Char(letter)),
        _ => None,
    }
}

/// Moves the focus with an arrow key, if it is on a button in a table.
fn move_in_grid(event: &KeyboardEvent) -> Option<()> {
    let cell = event.target()?.dyn_into::<Element>().ok()?.closest("td").ok()??;
    let column = std::iter::successors(Some(cell.clone()), Element::previous_element_sibling).count();
    let same_column = |row: Element| row.query_selector(&format!("td:nth-child({column})")).ok()?;
    let next = match event.key().as_str() {
        "ArrowLeft" => cell.previous_element_sibling(),
        "ArrowRight" => cell.next_element_sibling(),
        "ArrowUp" => same_column(cell.parent_element()?.previous_element_sibling()?),
        "ArrowDown" => same_column(cell.parent_element()?.next_element_sibling()?),
        _ => None,
    };
    next?.first_element_child()?.unchecked_into::<HtmlElement>().focus().ok()
}
