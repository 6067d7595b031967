//! How components send messages.

use yew::{Callback, KeyboardEvent, SubmitEvent};

use crate::state::Msg;

/// Makes callbacks that send messages to the loop.
///
/// No two callbacks are equal, so a component that takes one is redrawn with its parent. A sender never changes, so a
/// component that takes this instead can be left as it is.
#[derive(Clone, PartialEq)]
pub struct Sender(Callback<Msg>);

impl From<Callback<Msg>> for Sender {
    fn from(callback: Callback<Msg>) -> Self {
        Self(callback)
    }
}

impl Sender {
    /// Sends a message now.
    pub fn now(&self, msg: impl Into<Msg>) {
        self.0.emit(msg.into());
    }

    /// Sends `msg` on any event.
    pub fn on<E: 'static>(&self, msg: impl Into<Msg>) -> Callback<E> {
        self.on_any(msg.into())
    }

    /// Sends the message that `wrap` makes of a value, such as a field's text.
    pub fn with<T: 'static, M: Into<Msg>>(&self, wrap: impl Fn(T) -> M + 'static) -> Callback<T> {
        self.0.reform(move |value| wrap(value).into())
    }

    /// Sends `msg` when Escape is pressed.
    pub fn on_escape(&self, msg: impl Into<Msg>) -> Callback<KeyboardEvent> {
        let (send, msg) = (self.clone(), msg.into());
        Callback::from(move |event: KeyboardEvent| {
            if event.key() == "Escape" {
                send.now(msg.clone());
            }
        })
    }

    /// Sends `msg` in place of submitting a form.
    pub fn on_submit(&self, msg: impl Into<Msg>) -> Callback<SubmitEvent> {
        let msg = msg.into();
        self.0.reform(move |event: SubmitEvent| {
            event.prevent_default();
            msg.clone()
        })
    }

    /// [`Self::on`], for a message that has been converted.
    fn on_any<E: 'static>(&self, msg: Msg) -> Callback<E> {
        self.0.reform(move |_| msg.clone())
    }
}
