//! A screen of any type, so that the router can hold them all and name none.

use std::any::Any;
use std::rc::Rc;

use crate::screens::Screen;
use crate::state::link::{Link, LinkError, Query};
use crate::state::{GameUse, Key, Needs, ScreenMsg, Shared};
use crate::ui::{PageView, Sender};

/// [`Screen`] as a trait object. Each method stands for its namesake there.
#[expect(missing_docs, reason = "`Screen` documents them")]
pub trait AnyScreen: Any {
    fn path(&self) -> &'static str;
    fn runs_unseen(&self) -> bool;
    /// Whether a message is of this screen's type.
    fn takes(&self, msg: &dyn ScreenMsg) -> bool;
    fn open(&mut self, query: Query, shared: &mut Shared) -> Result<(), LinkError>;
    fn update(&mut self, msg: Rc<dyn ScreenMsg>, shared: &mut Shared);
    fn view(&self, shared: &Shared, send: &Sender) -> PageView;
    fn link(&self) -> Option<Link>;
    fn leave(&mut self, shared: &mut Shared);
    fn refresh(&mut self, shared: &mut Shared);
    fn key(&self, key: Key, shared: &Shared) -> Option<Rc<dyn ScreenMsg>>;
    fn ignored_tap(&self) -> Option<Rc<dyn ScreenMsg>>;
    fn game_use(&self) -> GameUse;
    fn needs(&self, shared: &Shared) -> Needs;
    fn is_mid_round(&self, shared: &Shared) -> bool;
}

impl<S: Screen> AnyScreen for S {
    fn path(&self) -> &'static str {
        S::PATH
    }

    fn runs_unseen(&self) -> bool {
        S::RUNS_UNSEEN
    }

    fn takes(&self, msg: &dyn ScreenMsg) -> bool {
        (msg as &dyn Any).is::<S::Msg>()
    }

    fn open(&mut self, query: Query, shared: &mut Shared) -> Result<(), LinkError> {
        Screen::open(self, query, shared)
    }

    fn update(&mut self, msg: Rc<dyn ScreenMsg>, shared: &mut Shared) {
        if let Ok(msg) = (msg as Rc<dyn Any>).downcast() {
            Screen::update(self, Rc::unwrap_or_clone(msg), shared);
        }
    }

    fn view(&self, shared: &Shared, send: &Sender) -> PageView {
        Screen::view(self, shared, send)
    }

    fn link(&self) -> Option<Link> {
        Screen::link(self)
    }

    fn leave(&mut self, shared: &mut Shared) {
        Screen::leave(self, shared);
    }

    fn refresh(&mut self, shared: &mut Shared) {
        Screen::refresh(self, shared);
    }

    fn key(&self, key: Key, shared: &Shared) -> Option<Rc<dyn ScreenMsg>> {
        Some(Rc::new(Screen::key(self, key, shared)?))
    }

    fn ignored_tap(&self) -> Option<Rc<dyn ScreenMsg>> {
        Some(Rc::new(Screen::ignored_tap(self)?))
    }

    fn game_use(&self) -> GameUse {
        Screen::game_use(self)
    }

    fn needs(&self, shared: &Shared) -> Needs {
        Screen::needs(self, shared)
    }

    fn is_mid_round(&self, shared: &Shared) -> bool {
        Screen::is_mid_round(self, shared)
    }
}
