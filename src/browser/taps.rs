//! Keeps a tap that was meant for one thing from landing on what replaces it.
//!
//! A *burst* is taps in one place, each soon after the last. Only its first presses anything. A tap anywhere
//! else, and any key, acts at once, so a quick player never waits. Controls that are meant to be tapped again
//! and again have `data-repeats`, and start a burst only by going away or being covered.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent};
use yew::Callback;

use super::busy::Busy;
use super::clock::now;
use super::input::closest;

/// Taps closer together than this are one burst. Nobody reads a card or a question, and decides, in less.
const BURST_MILLIS: u32 = 450;
/// A tap this soon after its control has gone was already on its way.
const REACTION_MILLIS: u32 = 250;
/// How many pixels a finger strays in a burst.
const FINGER_PIXELS: i32 = 30;
/// How many pixels a mouse does.
const MOUSE_PIXELS: i32 = 4;

/// The latest tap that pressed something.
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
struct Tap {
    /// Where on the screen it was.
    place: (i32, i32),
    /// How far from there its burst reaches.
    reach: i32,
    /// What it pressed.
    control: Element,
    /// What that last said; `None` once it has gone.
    label: Option<String>,
    /// Whether every tap in its burst is ignored, with the page busy. Otherwise only those are that the
    /// browser itself counts as double clicks, which is all that a mouse needs when nothing is animated.
    is_strict: bool,
    /// Whether the burst has had an ignored tap while that control was still there.
    is_doubled: bool,
    /// Whether the control has gone, or become another.
    is_replaced: bool,
    /// Whether the page has yet to be drawn since.
    is_fresh: bool,
    /// When its burst ends, and the timer that ends it.
    burst: Option<(u64, Timeout)>,
}

impl Tap {
    /// Whether its own effect has covered or moved a control that repeats. It is looked at once.
    #[expect(clippy::cast_precision_loss, reason = "no screen has sixteen million pixels across")]
    fn has_lost_its_place(&mut self) -> bool {
        let is_lost = std::mem::take(&mut self.is_fresh) && self.burst.is_none() && {
            let found = document().element_from_point(self.place.0 as f32, self.place.1 as f32);
            !self.control.contains(found.as_deref())
        };
        self.is_replaced |= is_lost;
        is_lost
    }
}

/// The guard against bursts of taps.
pub struct Guard {
    /// The latest tap.
    latest: RefCell<Option<Tap>>,
    /// Whether its burst is going on.
    is_bursting: Rc<Cell<bool>>,
    /// Whether the player has turned animation off.
    is_instant: Cell<bool>,
    /// Says when a tap would be ignored.
    busy: Rc<Busy>,
}

/// The words that a control begins with, unless it has gone.
fn label(control: &Element) -> Option<String> {
    control
        .is_connected()
        .then(|| control.first_child().and_then(|words| words.node_value()).unwrap_or_default())
}

impl Guard {
    /// A guard that has seen no tap.
    pub fn new(busy: Rc<Busy>) -> Rc<Self> {
        Rc::new(Self {
            latest: RefCell::default(),
            is_bursting: Rc::default(),
            is_instant: Cell::default(),
            busy,
        })
    }

    /// Starts listening, ahead of every component. `ignored` is told of each tap that presses nothing.
    pub fn listen(
        self: &Rc<Self>,
        first: EventListenerOptions,
        ignored: &Callback<()>,
    ) -> [EventListener; 4] {
        ["mousedown", "click", "keydown", "input"].map(|name| {
            let (guard, ignored) = (Rc::clone(self), ignored.clone());
            EventListener::new_with_options(&document(), name, first, move |event: &Event| {
                match event.dyn_ref::<MouseEvent>() {
                    Some(click) if guard.is_in_burst(click) => {
                        // For a mousedown, this keeps the focus out of a field.
                        event.prevent_default();
                        event.stop_propagation();
                        if name == "click" {
                            guard.count_ignored();
                            ignored.emit(());
                        }
                    }
                    Some(click) if name == "click" => guard.note(click),
                    Some(_) => {}
                    None => guard.forget(),
                }
            })
        })
    }

    /// Looks at the page once it has been drawn, for whether the control last tapped has been replaced.
    pub fn check(&self, is_instant: bool) {
        self.is_instant.set(is_instant);
        let is_replaced = self.latest.borrow_mut().as_mut().is_some_and(|tap| {
            let now = label(&tap.control);
            let has_changed = std::mem::replace(&mut tap.label, now) != tap.label;
            tap.is_replaced |= has_changed;
            has_changed
        });
        if is_replaced {
            self.prolong(REACTION_MILLIS);
        }
        let is_displaced = self.latest.borrow_mut().as_mut().is_some_and(Tap::has_lost_its_place);
        if is_displaced {
            self.prolong(BURST_MILLIS);
        }
    }

    /// Whether a click is part of the latest tap's burst. One made by a key or a script has a `detail` of zero.
    fn is_in_burst(&self, click: &MouseEvent) -> bool {
        self.is_bursting.get()
            && self.latest.borrow().as_ref().is_some_and(|tap| {
                let distance =
                    (click.client_x() - tap.place.0).abs().max((click.client_y() - tap.place.1).abs());
                let (is_pointed, is_double) = (click.detail() > 0, click.detail() > 1);
                distance <= tap.reach && if tap.is_strict { is_pointed } else { is_double }
            })
    }

    /// Makes the burst go on after an ignored tap. On a control that is still there it ends after a triple tap,
    /// so that someone who means every tap is never shut out.
    fn count_ignored(&self) {
        let goes_on = |tap: &mut Tap| tap.is_replaced || !std::mem::replace(&mut tap.is_doubled, true);
        let goes_on = self.latest.borrow_mut().as_mut().is_some_and(goes_on);
        if goes_on {
            self.prolong(BURST_MILLIS);
        }
    }

    /// Takes note of a click that is let through.
    fn note(&self, click: &MouseEvent) {
        self.forget();
        let Some(control) = closest(click, "a, button").filter(|_| click.detail() > 0) else { return };
        let is_finger = click.dyn_ref::<PointerEvent>().is_none_or(|click| click.pointer_type() != "mouse");
        let repeats = control.has_attribute("data-repeats");
        let is_paced = !self.is_instant.get() && !repeats && closest(click, "main button").is_some();
        self.latest.replace(Some(Tap {
            place: (click.client_x(), click.client_y()),
            reach: if is_finger { FINGER_PIXELS } else { MOUSE_PIXELS },
            label: label(&control),
            control,
            is_strict: is_finger || is_paced,
            is_doubled: false,
            is_replaced: false,
            is_fresh: true,
            burst: None,
        }));
        if !repeats {
            self.prolong(BURST_MILLIS);
        }
    }

    /// Makes the latest tap's burst last at least this much longer.
    fn prolong(&self, millis: u32) {
        let end = now().0 + u64::from(millis);
        let mut latest = self.latest.borrow_mut();
        let Some(tap) =
            latest.as_mut().filter(|tap| tap.burst.as_ref().is_none_or(|(until, _)| *until < end))
        else {
            return;
        };
        let (is_bursting, busy) = (Rc::clone(&self.is_bursting), Rc::clone(&self.busy));
        is_bursting.set(true);
        busy.set_guarding(tap.is_strict);
        let timer = Timeout::new(millis, move || {
            is_bursting.set(false);
            busy.set_guarding(false);
        });
        tap.burst = Some((end, timer));
    }

    /// Ends any burst: the player has moved on.
    fn forget(&self) {
        if self.latest.take().is_some() {
            self.is_bursting.set(false);
            self.busy.set_guarding(false);
        }
    }
}
