//! What each message does to the shared state.

use super::link::{self, Link};
use super::{Effect, GameRequest, Shared, SharedMsg};

impl Shared {
    /// Applies a message.
    pub(super) fn update(&mut self, msg: SharedMsg) {
        match msg {
            SharedMsg::Navigated(hash) => self.navigate(hash),
            SharedMsg::Go(link) => self.go(&link),
            SharedMsg::CopyLink => self.emit(Effect::CopyLink(self.address.hash().to_owned())),
            SharedMsg::LinkCopied => self.address.is_copied = true,
            SharedMsg::Prefer(change) => self.prefer(change),
            SharedMsg::Offer(table) => {
                if self.is_at_own_table() {
                    self.show_link(Link::play().table_if_any(table.as_ref()));
                }
                self.games.offer = table;
            }
            SharedMsg::Request(request) => self.request(request),
            SharedMsg::DiscardDraft => self.draft = None,
            SharedMsg::Storage(msg) => self.update_storage(msg),
            SharedMsg::Safekeeping(msg) => self.update_safekeeping(msg),
            SharedMsg::Worker(msg) => {
                if let Some(analyst) = self.analyst {
                    (analyst.hear)(self, msg);
                }
            }
            SharedMsg::RetryWorker => self.answers.has_failed = false,
        }
    }

    /// Changes the address of the screen in view, without opening it again.
    pub(super) fn show_link(&mut self, link: Link) {
        self.effects.push(self.address.replace(link));
    }

    /// Takes a new address. Whatever was asked of the last screen lapses.
    fn navigate(&mut self, hash: String) {
        if hash != self.address.hash() {
            self.effects.push(self.address.move_to(hash));
            (self.games.request, self.safekeeping.request) = (None, None);
            self.history.retry_and_recheck();
        }
    }

    /// Follows a link on the player's behalf, unless they are there already.
    pub(super) fn go(&mut self, link: &Link) {
        if self.address.link().as_ref() != Ok(link) {
            self.navigate(link.to_string());
            self.effects.push(Effect::PushLink(link.to_string()));
        }
    }

    /// Whether the address is that of the player's own game.
    fn is_at_own_table(&self) -> bool {
        self.address.is_at(link::PLAY) && self.games.practice.is_none()
    }

    /// Brings the table into view, and leaves a request for it.
    fn request(&mut self, request: GameRequest) {
        match request {
            GameRequest::NewDeck | GameRequest::SitOut | GameRequest::Quit
                if self.address.is_at(link::PLAY) => {}
            GameRequest::NewDeck | GameRequest::SitOut | GameRequest::Quit => self.go(&self.games.link()),
            // An offer that has been answered leaves the address, so that a reload does not make it again.
            GameRequest::Sit(_) | GameRequest::StartAfresh(_) if self.is_at_own_table() => {
                self.update(SharedMsg::Offer(None))
            }
            GameRequest::Sit(_) | GameRequest::StartAfresh(_) => {
                self.games.offer = None;
                self.go(&Link::play());
            }
        }
        self.games.request = Some(request);
    }
}
