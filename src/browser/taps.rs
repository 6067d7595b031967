//! Keeps the second half of a double tap from pressing what the first half brought.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent, PointerEvent};

use super::input::is_within;

/// Nobody reads a card and decides in less than this.
const MOVE_MILLIS: f64 = 250.0;
/// Nobody reads a question, or finds a new button, in less than this.
const SWAP_MILLIS: f64 = 500.0;
/// How many pixels a finger strays between the halves of a double tap.
const FINGER_PIXELS: i32 = 30;

/// A click on a control that a second click must not follow at once.
#[derive(Clone, Copy)]
struct Tap {
    /// When it came.
    at: f64,
    /// Where on the screen.
    place: (i32, i32),
    /// Whether its control puts other controls in its place, as against making a move.
    swaps: bool,
}

impl Tap {
    /// Whether a click is this one's second half. Phones do not all count taps, so for them the place decides.
    fn is_doubled_by(self, click: &MouseEvent) -> bool {
        let (elapsed, is_counted) = (click.time_stamp() - self.at, click.detail() > 1);
        let is_touch = click.dyn_ref::<PointerEvent>().is_none_or(|click| click.pointer_type() != "mouse");
        let distance = (click.client_x() - self.place.0).abs().max((click.client_y() - self.place.1).abs());
        let is_there = click.detail() > 0 && distance <= if is_touch { FINGER_PIXELS } else { 0 };
        if self.swaps {
            elapsed < SWAP_MILLIS && (is_counted || is_there)
        } else {
            elapsed < MOVE_MILLIS && is_counted
        }
    }
}

/// Starts listening, ahead of every component.
pub fn listen(first: EventListenerOptions) -> [EventListener; 2] {
    let latest = Rc::new(Cell::new(None::<Tap>));
    let forgotten = Rc::clone(&latest);
    let on_click = move |event: &Event| {
        let Some(click) = event.dyn_ref::<MouseEvent>() else { return };
        if latest.get().is_some_and(|tap| tap.is_doubled_by(click)) {
            event.prevent_default();
            event.stop_propagation();
        } else {
            let (at, place) = (event.time_stamp(), (click.client_x(), click.client_y()));
            let swaps = is_within(event, "[data-once=swaps]");
            latest.set(is_within(event, "[data-once]").then_some(Tap { at, place, swaps }));
        }
    };
    [
        EventListener::new_with_options(&document(), "click", first, on_click),
        // Whoever has typed since has moved on.
        EventListener::new_with_options(&document(), "input", first, move |_| forgotten.set(None)),
    ]
}
