//! The messages that drive the app.

use std::any::Any;
use std::fmt;
use std::rc::Rc;

use super::link::Link;
use super::{GameRequest, Key, SafekeepingMsg, StorageMsg, WorkerMsg};
use crate::game::Table;
use crate::preferences::Preference;
use crate::store::StoreEvent;

/// Everything that can happen to the app.
#[derive(Clone, Debug)]
pub enum Msg {
    /// Something that concerns the shared state.
    Shared(SharedMsg),
    /// One screen's own message. Its type says whose it is.
    Screen(Rc<dyn ScreenMsg>),
    /// A key was pressed outside any text field.
    Key(Key),
    /// A tap came too soon after another, and pressed nothing.
    TapIgnored,
    /// It is time to fetch the part of the app that loads later, or to try that again.
    FetchLater,
}

/// Marks the message type of a screen. Nothing outside that screen needs to name the type.
pub trait ScreenMsg: Any {}

impl fmt::Debug for dyn ScreenMsg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("ScreenMsg")
    }
}

/// What can happen to the shared state, whichever screen is in view.
#[derive(Clone, Debug)]
pub enum SharedMsg {
    /// The page opened at this `#` part, or that changed.
    Navigated(String),
    /// The player chose something that leads to this link.
    Go(Link),
    /// The player wants the link to the screen in view.
    CopyLink,
    /// A link reached the clipboard.
    LinkCopied,
    /// A preference changed.
    Prefer(Preference),
    /// A table was proposed, or the proposal was turned down.
    Offer(Option<Table>),
    /// The player asked something of the game, so its table comes into view.
    Request(GameRequest),
    /// The player gave up the table editor's unsaved edits.
    DiscardDraft,
    /// Storage or another tab answered, or the player acted on a message about them.
    Storage(StorageMsg),
    /// The browser said how safe the stored game is, or the player acted on that.
    Safekeeping(SafekeepingMsg),
    /// A worker answered, or failed.
    Worker(WorkerMsg),
    /// The player wants another try with a worker that failed.
    RetryWorker,
}

impl<M: ScreenMsg> From<M> for Msg {
    fn from(msg: M) -> Self {
        Self::Screen(Rc::new(msg))
    }
}

impl From<SharedMsg> for Msg {
    fn from(msg: SharedMsg) -> Self {
        Self::Shared(msg)
    }
}

impl From<Link> for Msg {
    fn from(link: Link) -> Self {
        SharedMsg::Go(link).into()
    }
}

impl From<Preference> for Msg {
    fn from(change: Preference) -> Self {
        SharedMsg::Prefer(change).into()
    }
}

impl From<GameRequest> for Msg {
    fn from(request: GameRequest) -> Self {
        SharedMsg::Request(request).into()
    }
}

impl From<SafekeepingMsg> for Msg {
    fn from(msg: SafekeepingMsg) -> Self {
        SharedMsg::Safekeeping(msg).into()
    }
}

impl From<StorageMsg> for Msg {
    fn from(msg: StorageMsg) -> Self {
        SharedMsg::Storage(msg).into()
    }
}

impl From<WorkerMsg> for Msg {
    fn from(msg: WorkerMsg) -> Self {
        SharedMsg::Worker(msg).into()
    }
}

impl From<StoreEvent> for Msg {
    fn from(event: StoreEvent) -> Self {
        StorageMsg::Event(event).into()
    }
}

/// Makes the message that reports an outcome of type `T` to whoever asked for it.
pub struct Then<T>(Box<dyn Fn(T) -> Msg>);

impl<T> Then<T> {
    /// Reports by the message that `wrap` makes.
    pub fn new<M: Into<Msg>>(wrap: impl Fn(T) -> M + 'static) -> Self {
        Self(Box::new(move |outcome| wrap(outcome).into()))
    }

    /// The message for an outcome.
    pub fn msg(&self, outcome: T) -> Msg {
        (self.0)(outcome)
    }
}

impl<T> fmt::Debug for Then<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Then")
    }
}
