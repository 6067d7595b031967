//! How elements send messages.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::{Callback, Event, InputEvent, KeyboardEvent, MouseEvent, SubmitEvent, TargetCast};

use crate::app::Msg;

/// Makes event handlers that send messages to the update loop.
#[derive(Clone, PartialEq)]
pub struct Sender(Callback<Msg>);

impl From<Callback<Msg>> for Sender {
    fn from(callback: Callback<Msg>) -> Self {
        Self(callback)
    }
}

impl Sender {
    /// Sends `msg` on any event.
    pub fn on<E: 'static>(&self, msg: Msg) -> Callback<E> {
        self.0.reform(move |_| msg.clone())
    }

    /// Sends `msg` on a click.
    pub fn click(&self, msg: impl Into<Msg>) -> Callback<MouseEvent> {
        self.on(msg.into())
    }

    /// Sends `msg` when a checkbox or radio button changes.
    pub fn change(&self, msg: impl Into<Msg>) -> Callback<Event> {
        self.on(msg.into())
    }

    /// Sends `msg` when Escape is pressed.
    pub fn escape(&self, msg: Msg) -> Callback<KeyboardEvent> {
        let send = self.0.clone();
        Callback::from(move |event: KeyboardEvent| {
            if event.key() == "Escape" {
                send.emit(msg.clone());
            }
        })
    }

    /// Sends the message of whichever option of a `<select>` is chosen.
    pub fn pick(&self, msgs: Vec<Msg>) -> Callback<Event> {
        let send = self.0.clone();
        Callback::from(move |event: Event| {
            let place = usize::try_from(event.target_unchecked_into::<HtmlSelectElement>().selected_index());
            if let Some(msg) = place.ok().and_then(|place| msgs.get(place)) {
                send.emit(msg.clone());
            }
        })
    }

    /// Sends `msg` in place of submitting a form.
    pub fn submit(&self, msg: impl Into<Msg>) -> Callback<SubmitEvent> {
        let msg = msg.into();
        self.0.reform(move |event: SubmitEvent| {
            event.prevent_default();
            msg.clone()
        })
    }

    /// Sends a message made from a field's text whenever it is edited.
    pub fn input<M: Into<Msg>>(&self, wrap: impl Fn(String) -> M + 'static) -> Callback<InputEvent> {
        let wrap: Box<dyn Fn(String) -> Msg> = Box::new(move |text| wrap(text).into());
        self.boxed_input(wrap)
    }

    /// [`Self::input`], compiled once for all fields.
    fn boxed_input(&self, wrap: Box<dyn Fn(String) -> Msg>) -> Callback<InputEvent> {
        self.0
            .reform(move |event: InputEvent| wrap(event.target_unchecked_into::<HtmlInputElement>().value()))
    }
}
