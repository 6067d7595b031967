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
use super::find;
use super::input::{OPEN_MENU, closest};

/// Taps this close together are one burst. Nobody reads a card and decides in less.
const BURST_MILLIS: u64 = 450;
/// The same, once the control has been replaced. Nobody finds a new button and means it in less.
const REPLACED_MILLIS: u64 = 650;
/// The same, after a tap that only hurried the dealer. Whoever does that may well go on tapping.
const HURRIED_MILLIS: u64 = 1000;
/// A tap this soon after its control has gone was already on its way.
const REACTION_MILLIS: u64 = 250;
/// How many pixels a finger strays in a burst.
const FINGER_PIXELS: i32 = 30;
/// How many pixels a mouse does.
const MOUSE_PIXELS: i32 = 4;

/// What has become of a control since it was tapped.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    /// The page has yet to be drawn again.
    Unknown,
    /// It is still there.
    Stays,
    /// It is still there, and has had a tap that was ignored.
    TappedTwice,
    /// Something else is in its place.
    Replaced,
}

/// The latest tap that pressed something.
struct Tap {
    /// Where on the screen it was.
    place: (i32, i32),
    /// How far from there its burst reaches.
    reach: i32,
    /// When it came, or the latest tap of its burst.
    at: u64,
    /// How long its burst lasts after each tap, once the control has been replaced.
    patience: u64,
    /// What it pressed.
    control: Element,
    /// What that last said; `None` once it has gone.
    label: Option<String>,
    /// What has become of it.
    fate: Fate,
    /// Whether every tap in its burst is ignored, with the page busy. Otherwise only those are that the
    /// browser itself counts as double clicks, which is all that a mouse needs when nothing is animated.
    is_strict: bool,
    /// When its burst ends, and the timer that ends it.
    burst: Option<(u64, Timeout)>,
}

/// The words that a control begins with, unless it has gone.
fn label(control: &Element) -> Option<String> {
    control
        .is_connected()
        .then(|| control.first_child().and_then(|words| words.node_value()).unwrap_or_default())
}

impl Tap {
    /// Whether a click would be part of its burst. One made by a key or a script has a `detail` of zero.
    fn takes_in(&self, click: &MouseEvent) -> bool {
        let distance = (click.client_x() - self.place.0).abs().max((click.client_y() - self.place.1).abs());
        let (is_pointed, is_double) = (click.detail() > 0, click.detail() > 1);
        distance <= self.reach && if self.is_strict { is_pointed } else { is_double }
    }

    /// Counts a tap that was ignored, and gives the burst's new end. On a control that stays, three taps at
    /// most are one burst, so that someone who means every tap is never shut out.
    fn count_ignored(&mut self) -> Option<u64> {
        self.at = now().0;
        match self.fate {
            Fate::Replaced => Some(self.at + self.patience),
            Fate::TappedTwice => None,
            Fate::Unknown | Fate::Stays => {
                self.fate = Fate::TappedTwice;
                Some(self.at + BURST_MILLIS)
            }
        }
    }

    /// Looks at the page once it has been drawn. If the control has just been replaced, it gives the burst's end.
    fn look(&mut self) -> Option<u64> {
        let before = std::mem::replace(&mut self.label, label(&self.control));
        // Finding what lies on top costs a layout, so that is done once, and only where no burst has begun.
        let is_covered = self.fate == Fate::Unknown && self.burst.is_none() && !self.is_on_top();
        if before != self.label || is_covered {
            self.fate = Fate::Replaced;
            return Some((self.at + self.patience).max(now().0 + REACTION_MILLIS));
        }
        if self.fate == Fate::Unknown {
            self.fate = Fate::Stays;
        }
        None
    }

    /// Whether another tap in its place would land on the same control.
    #[expect(clippy::cast_precision_loss, reason = "no screen is sixteen million pixels across")]
    fn is_on_top(&self) -> bool {
        self.control
            .contains(document().element_from_point(self.place.0 as f32, self.place.1 as f32).as_deref())
    }
}

/// The guard against taps that were not meant for what they land on.
#[derive(Default)]
pub struct TapGuard {
    /// The latest tap.
    latest: RefCell<Option<Tap>>,
    /// Whether its burst is going on.
    is_bursting: Rc<Cell<bool>>,
    /// Whether the tap that is under way began outside the open menu, and so only closes it.
    closes_menu: Cell<bool>,
    /// Whether the player has turned animation off.
    is_instant: Cell<bool>,
    /// Says when a tap would be ignored.
    busy: Rc<Busy>,
}

impl TapGuard {
    /// A guard that has seen no tap.
    pub fn new(busy: Rc<Busy>) -> Rc<Self> {
        Rc::new(Self { busy, ..Self::default() })
    }

    /// Starts listening, ahead of every component. `ignored` is told of each tap that presses nothing.
    pub fn listen(
        self: &Rc<Self>,
        first: EventListenerOptions,
        ignored: &Callback<()>,
    ) -> [EventListener; 5] {
        ["pointerdown", "mousedown", "click", "keydown", "input"].map(|name| {
            let (guard, ignored) = (Rc::clone(self), ignored.clone());
            let listener = move |event: &Event| match (name, event.dyn_ref::<MouseEvent>()) {
                (_, None) => guard.forget(),
                ("pointerdown", _) => {
                    guard.closes_menu.set(find(OPEN_MENU).is_some() && closest(event, "main").is_some())
                }
                (_, Some(click)) if guard.ignores(click) => {
                    // For a mousedown, this keeps the focus out of a field.
                    event.prevent_default();
                    event.stop_propagation();
                    if name == "click" {
                        if !guard.closes_menu.take() {
                            guard.prolong(Tap::count_ignored);
                        }
                        ignored.emit(());
                    }
                }
                ("click", Some(click)) => guard.note(click),
                _ => {}
            };
            EventListener::new_with_options(&document(), name, first, listener)
        })
    }

    /// Looks at the page once it has been drawn, for whether the control last tapped has been replaced.
    pub fn check(&self, is_instant: bool) {
        self.is_instant.set(is_instant);
        self.prolong(Tap::look);
    }

    /// Whether a click is to press nothing.
    fn ignores(&self, click: &MouseEvent) -> bool {
        let is_in_burst =
            self.is_bursting.get() && self.latest.borrow().as_ref().is_some_and(|tap| tap.takes_in(click));
        is_in_burst || (self.closes_menu.get() && click.detail() > 0)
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
            at: now().0,
            patience: if closest(click, "[aria-disabled=true]").is_some() {
                HURRIED_MILLIS
            } else {
                REPLACED_MILLIS
            },
            label: label(&control),
            control,
            fate: Fate::Unknown,
            is_strict: is_finger || is_paced,
            burst: None,
        }));
        self.prolong(|tap| (!repeats).then_some(tap.at + BURST_MILLIS));
    }

    /// Makes the latest tap's burst last until the time that `end` gives, if it gives a later one.
    fn prolong(&self, end: impl FnOnce(&mut Tap) -> Option<u64>) {
        let mut latest = self.latest.borrow_mut();
        let Some(tap) = latest.as_mut() else { return };
        let Some(end) = end(tap).filter(|&end| tap.burst.as_ref().is_none_or(|&(until, _)| until < end))
        else {
            return;
        };
        let (is_bursting, busy) = (Rc::clone(&self.is_bursting), Rc::clone(&self.busy));
        is_bursting.set(true);
        busy.set_guarding(tap.is_strict);
        // The clock may have been set back since the tap.
        let millis = end.saturating_sub(now().0).min(HURRIED_MILLIS);
        let timer = Timeout::new(millis.try_into().unwrap_or(0), move || {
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
