//! Keys that concern the whole page.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent, MouseEvent};
use yew::Callback;

use super::find;
use crate::state::{Key, Msg};

/// The menu, while it is open. It then has every key and tap to itself.
pub const OPEN_MENU: &str = ".menu:popover-open";

/// Starts listening, ahead of every component.
pub fn listen(first: EventListenerOptions, send: Callback<Msg>) -> [EventListener; 2] {
    // The control that has the focus only because it was clicked.
    let clicked = Rc::new(RefCell::new(None));
    let noted = Rc::clone(&clicked);
    let clicks = EventListener::new_with_options(&document(), "click", first, move |event| {
        if event.dyn_ref::<MouseEvent>().is_some_and(|click| click.detail() > 0) {
            noted.replace(closest(event, "a, button"));
        }
    });
    let keys = EventListener::new_with_options(&document(), "keydown", first, move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        clicked.borrow_mut().take_if(|_| event.key() == "Tab");
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            // These are the browser's own.
        } else if move_in_grid(event).is_some() || (event.repeat() && event.key() == "Enter") {
            // A held Enter would click the focused button again and again.
            event.prevent_default();
        } else if let Some(key) = read_key(event, clicked.borrow().as_ref())
            && (key == Key::Enter || key.shortcut().or(key.in_count()).is_some())
        {
            event.prevent_default();
            send.emit(Msg::Key(key));
        }
    });
    [clicks, keys]
}

/// The nearest element that matches `selector` around the one where an event happened.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// The key that a press is, unless it is held or belongs to the focused control.
fn read_key(event: &KeyboardEvent, clicked: Option<&Element>) -> Option<Key> {
    if event.repeat()
        || find(OPEN_MENU).is_some()
        || closest(event, "input:not([type=radio], [type=checkbox]), select, textarea").is_some()
    {
        return None;
    }
    let (name, code) = (event.key(), event.code());
    if name == "Enter" {
        // Where Enter deals or goes on, it works only a control that was reached by keyboard.
        let goes_on = || find("[data-enter-proceeds]").is_some() && find(":popover-open").is_none();
        let is_free = closest(event, "a, button, input, summary")
            .is_none_or(|control| Some(&control) == clicked && goes_on());
        return is_free.then_some(Key::Enter);
    }
    let place = code.strip_prefix("Key").or(code.strip_prefix("Digit").filter(|_| !event.shift_key()));
    Some(Key::Char { typed: name.parse().ok()?, place: place.and_then(|place| place.parse().ok()) })
}

/// Moves the focus with an arrow key, if it is on a button in a table.
fn move_in_grid(event: &KeyboardEvent) -> Option<()> {
    let cell = closest(event, "td")?;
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
