//! Opens the screen that the address asks for, and passes messages to the screens.

use std::rc::Rc;

use super::{AnyScreen, Screens};
use crate::state::link::LinkError;
use crate::state::{Effect, ScreenMsg, SharedOwner};

/// What the address has led to.
#[derive(Debug)]
pub enum Showing {
    /// The screen with this index among those that have been loaded.
    Screen(usize),
    /// None yet, since it may be among the screens that load later.
    Unloaded,
    /// None, since the link is wrong.
    BadLink(LinkError),
}

/// How far the screens that load later have got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fetch {
    /// They have not been asked for.
    NotBegun,
    /// They are on their way.
    Pending,
    /// They could not be fetched.
    Failed,
    /// They are here.
    Done,
}

/// The screens, and which is in view.
pub struct Router {
    /// The screens that have been loaded.
    screens: Screens,
    /// How far the others have got.
    fetch: Fetch,
    /// What the address has led to.
    showing: Showing,
}

impl Router {
    /// A router that shows the first of these screens until it has an address.
    pub fn new(screens: Screens) -> Self {
        Self { screens, fetch: Fetch::NotBegun, showing: Showing::Screen(0) }
    }

    /// The screens that have been loaded.
    pub fn screens(&self) -> impl Iterator<Item = &dyn AnyScreen> {
        self.screens.iter().map(Box::as_ref)
    }

    /// What the address has led to.
    pub fn showing(&self) -> &Showing {
        &self.showing
    }

    /// The screen in view.
    pub fn in_view(&self) -> Option<&dyn AnyScreen> {
        self.index().map(|index| self.screens[index].as_ref())
    }

    /// Whether the screen that the address asks for is on its way.
    pub fn is_fetching_screen(&self) -> bool {
        matches!(self.showing, Showing::Unloaded) && self.fetch == Fetch::Pending
    }

    /// Asks for the screens that load later, unless they are here or on their way.
    pub fn fetch(&mut self, shared: &mut SharedOwner) {
        if matches!(self.fetch, Fetch::NotBegun | Fetch::Failed) {
            self.fetch = Fetch::Pending;
            shared.emit(Effect::FetchLater);
        }
    }

    /// Takes those screens, or with `None` the news that they could not be fetched.
    pub fn add(&mut self, screens: Option<Screens>, shared: &mut SharedOwner) {
        let Some(screens) = screens else { return self.fetch = Fetch::Failed };
        self.screens.extend(screens);
        self.fetch = Fetch::Done;
        if matches!(self.showing, Showing::Unloaded) {
            self.open(shared);
        }
    }

    /// Gives a message to the screen that it is for, and keeps the address in step with the screen in view.
    pub fn deliver(&mut self, msg: Rc<dyn ScreenMsg>, shared: &mut SharedOwner) {
        let Some(index) = self.screens().position(|screen| screen.takes(&*msg)) else { return };
        let is_shown = self.index() == Some(index) && shared.allows(self.screens[index].game_use());
        let screen = &mut self.screens[index];
        if is_shown {
            let before = screen.link();
            screen.update(msg, shared);
            if let Some(link) = screen.link().filter(|link| Some(link) != before.as_ref()) {
                shared.show_link(link);
            }
        } else if screen.runs_unseen() {
            screen.update(msg, shared);
        }
    }

    /// Follows any change of address, and lets the screen in view catch up with the shared state.
    pub fn refresh(&mut self, shared: &mut SharedOwner) {
        if shared.take_address_change() {
            if let Some(index) = self.index() {
                self.screens[index].leave(shared);
            }
            self.open(shared);
        }
        if let Some(index) = self.index().filter(|&index| shared.allows(self.screens[index].game_use())) {
            self.screens[index].refresh(shared);
        }
    }

    /// The index of the screen in view.
    fn index(&self) -> Option<usize> {
        if let Showing::Screen(index) = self.showing { Some(index) } else { None }
    }

    /// Opens the screen that the address asks for.
    fn open(&mut self, shared: &mut SharedOwner) {
        self.showing = self.try_to_open(shared).unwrap_or_else(|error| {
            shared.refuse_link();
            Showing::BadLink(error)
        });
    }

    /// Opens the screen for the address if it has been loaded, or says why the link is wrong.
    fn try_to_open(&mut self, shared: &mut SharedOwner) -> Result<Showing, LinkError> {
        let link = shared.address().link()?;
        let index = self.screens().position(|screen| screen.path() == link.path());
        match index {
            Some(index) => {
                self.screens[index].open(link.query(), shared)?;
                shared.remember_link(link);
                Ok(Showing::Screen(index))
            }
            None if self.fetch == Fetch::Done => Err(LinkError::UnknownScreen(link.path().to_owned())),
            None => {
                self.fetch(shared);
                Ok(Showing::Unloaded)
            }
        }
    }
}
