//! Where the player is in the app, and where they have been.

use super::Effect;
use super::link::{Link, LinkError};

/// The address bar, as the app sees it.
#[derive(Debug, Default)]
pub struct Address {
    /// The address from the `#` on, as it was given.
    hash: String,
    /// Whether the screen for it has yet to be opened.
    is_new: bool,
    /// Whether its link has been found to be wrong.
    pub(super) is_refused: bool,
    /// The latest link to each screen that has been opened, the most recent last.
    opened: Vec<Link>,
    /// Whether the link to the screen in view has been copied.
    pub(super) is_copied: bool,
}

impl Address {
    /// The address from the `#` on.
    pub fn hash(&self) -> &str {
        &self.hash
    }

    /// The link that it holds.
    pub fn link(&self) -> Result<Link, LinkError> {
        self.hash.parse()
    }

    /// Whether it leads to the screen with this path.
    pub fn is_at(&self, path: &str) -> bool {
        !self.is_refused && self.link().is_ok_and(|link| link.path() == path)
    }

    /// Whether the link to the screen in view has been copied.
    pub fn is_copied(&self) -> bool {
        self.is_copied
    }

    /// The link to the screen with this path as it was last left.
    pub fn last_at(&self, path: &str) -> Option<&Link> {
        self.last_among(&[path])
    }

    /// The same for whichever of some screens was opened last.
    pub fn last_among(&self, paths: &[&str]) -> Option<&Link> {
        self.opened.iter().rfind(|link| paths.contains(&link.path()))
    }

    /// The link to the screen that was opened last. While a screen opens, that is the one before it.
    pub fn last_opened(&self) -> Option<&Link> {
        self.opened.last()
    }

    /// Whether the address has changed since this was last asked.
    pub(super) fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.is_new)
    }

    /// Notes that a link has been opened.
    pub(super) fn remember(&mut self, link: Link) {
        self.opened.retain(|earlier| earlier.path() != link.path());
        self.opened.push(link);
    }

    /// Takes a new address.
    pub(super) fn move_to(&mut self, hash: String) -> Effect {
        (self.is_new, self.is_refused, self.is_copied) = (true, false, false);
        Effect::Leave { from: std::mem::replace(&mut self.hash, hash.clone()), to: hash }
    }

    /// Changes the address of the screen in view, without opening it again.
    pub(super) fn replace(&mut self, link: Link) -> Effect {
        (self.hash, self.is_copied) = (link.to_string(), false);
        self.remember(link);
        Effect::ReplaceLink(self.hash.clone())
    }
}
