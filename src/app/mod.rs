//! The loop, the router, and the frame around every screen.
//!
//! ```text
//! click, key, timer → Msg → App::update → Effects → browser → Msg
//!                           App → components
//! ```

mod any_screen;
mod frame;
mod router;
mod routes;

use std::any::Any;

pub use any_screen::AnyScreen;
use router::{Router, Showing};
use routes::Screens;
pub use routes::{Later, later};

use crate::cards::Seed;
use crate::review::Timestamp;
use crate::screens::Screen;
use crate::state::link::{HELP, Link, LinkError};
use crate::state::{Effect, GameUse, Key, Msg, Needs, Shared, SharedOwner};
use crate::store::Role;

/// The whole app, without a browser.
pub struct App {
    /// What the screens share.
    shared: SharedOwner,
    /// The screens, and which is in view.
    router: Router,
    /// What the screen in view needed after the latest message.
    needs: Needs,
}

impl App {
    /// The app before it has read storage or the address, with only the screens that load first.
    pub fn new(entropy: Seed, cores: usize) -> Self {
        Self {
            shared: SharedOwner::new(entropy, cores),
            router: Router::new(routes::first_screens()),
            needs: Needs::default(),
        }
    }

    /// Applies a message, and returns what the browser must do about it.
    pub fn update(&mut self, msg: Msg, now: Timestamp) -> Vec<Effect> {
        self.shared.set_time(now);
        self.deliver(msg);
        self.settle()
    }

    /// Takes the part of the app that loads later, or with `None` the news that it could not be fetched.
    pub fn add_later_part(&mut self, later: Option<Later>) -> Vec<Effect> {
        self.shared.set_analyst(later.as_ref().map(|later| later.analyst));
        self.router.add(later.map(|later| later.screens), &mut self.shared);
        self.settle()
    }

    /// What the screens share.
    pub fn shared(&self) -> &Shared {
        &self.shared
    }

    /// One of the screens, if it has been loaded.
    pub fn screen<S: Screen>(&self) -> Option<&S> {
        self.router.screens().find_map(|screen| (screen as &dyn Any).downcast_ref())
    }

    /// Why the link in the address bar cannot be followed.
    pub fn link_error(&self) -> Option<&LinkError> {
        if let Showing::BadLink(error) = self.router.showing() { Some(error) } else { None }
    }

    /// Whether the screen that the address asks for can be shown, as far as storage and the other tabs go.
    pub fn is_screen_allowed(&self) -> bool {
        self.shared.allows(self.game_use())
    }

    /// Whether the screen's figures are not yet final, or the next input would not be accepted.
    pub fn is_busy(&self) -> bool {
        let keeper = self.shared.keeper();
        if !self.is_screen_allowed() || self.game_use() == GameUse::Asks {
            // In any other role, the tab is still finding out whether it may play.
            return !matches!(keeper.role(), Role::Playing | Role::Displaced | Role::Outdated);
        }
        self.router.is_fetching_screen()
            || keeper.role() == Role::Replacing
            || keeper.is_saving_preferences()
            || self.shared.answers().are_awaited()
            || self.needs.is_working
    }

    /// Whether to warn that the browser may delete the game.
    pub fn shows_storage_warning(&self) -> bool {
        self.needs.is_at_pause && self.shared.is_caution_due()
    }

    /// Whether to offer a new release: never during a round, or while a reload would lose something.
    pub fn offers_release(&self) -> bool {
        let keeper = self.shared.keeper();
        self.shared.safekeeping().has_new_release
            && !self.router.screens().any(|screen| screen.is_mid_round(&self.shared))
            && !(keeper.trouble().is_some() && keeper.has_unsaved())
            && keeper.role() != Role::Outdated
    }

    /// What the screen in view does with the saved game.
    fn game_use(&self) -> GameUse {
        self.router.in_view().map_or_default(AnyScreen::game_use)
    }

    /// The screen in view, if it may be shown.
    fn shown(&self) -> Option<&dyn AnyScreen> {
        self.router.in_view().filter(|_| self.is_screen_allowed())
    }

    /// Passes a message to whatever it concerns.
    fn deliver(&mut self, msg: Msg) {
        let for_screen = match msg {
            Msg::Shared(msg) => return self.shared.update(msg),
            Msg::FetchLater => return self.router.fetch(&mut self.shared),
            Msg::Key(key) if self.shared.shortcut(key) == Some(Key::HELP) => {
                let is_open = self.shared.address().is_at(HELP);
                let next = if is_open { self.shared.games().link() } else { Link::to(HELP) };
                return self.shared.post(next);
            }
            Msg::Key(key) => self.shown().and_then(|screen| screen.key(key, &self.shared)),
            Msg::TapIgnored => self.shown().and_then(AnyScreen::ignored_tap),
            Msg::Screen(msg) => Some(msg),
        };
        if let Some(msg) = for_screen {
            self.router.deliver(msg, &mut self.shared);
        }
    }

    /// Lets the screen in view catch up, handles any messages that follow, and starts what the screen then needs.
    fn settle(&mut self) -> Vec<Effect> {
        self.router.refresh(&mut self.shared);
        while let Some(msg) = self.shared.next_msg() {
            self.deliver(msg);
            self.router.refresh(&mut self.shared);
        }
        self.needs = self.shown().map_or_default(|screen| screen.needs(&self.shared));
        if !self.needs.jobs.is_empty() && !self.shared.answers().has_failed() {
            self.router.fetch(&mut self.shared);
        }
        self.shared.supply(self.game_use(), &self.needs)
    }
}
