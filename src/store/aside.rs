//! Records that have been set aside.

use super::{Kind, Record, Unreadable, page_number};
use crate::game::{Game, Money};
use crate::review::hex_digest;

/// A record that is out of use, and kept untouched: it was damaged, or another took its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Aside {
    /// Its key among those set aside: the key that it had, `#`, and a digest of its bytes.
    pub name: String,
    /// Its bytes.
    pub bytes: Vec<u8>,
    /// The key that it had, if that is known.
    pub key: Option<String>,
    /// What it holds, or why it cannot be opened.
    pub contents: Result<Contents, Unreadable>,
}

/// A summary of a readable record, by which the player can recognise it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contents {
    /// A game at the table of this name, with this bankroll.
    Game(String, Money),
    /// Any other record.
    Other,
}

impl Aside {
    /// Sets a record aside.
    pub(super) fn of(key: &str, bytes: Vec<u8>) -> Self {
        Self::read(Self::name_for(key, &bytes), bytes)
    }

    /// The name under which a record is set aside. It depends on the bytes, so none is kept twice.
    pub(super) fn name_for(key: &str, bytes: &[u8]) -> String {
        format!("{key}#{}", &hex_digest([bytes])[..16])
    }

    /// Reads one from storage. Version 1 named them by a serial number, so their kind has to be tried.
    pub(super) fn read(name: String, bytes: Vec<u8>) -> Self {
        let by_trial = || Kind::singles().find(|kind| kind.check(&bytes).is_ok()).map(Kind::key);
        let key = name.rsplit_once('#').map(|(key, _)| key).or_else(by_trial).map(str::to_owned);
        let contents = match key.as_deref().and_then(Kind::of) {
            Some(Kind::Game) => {
                Game::decode(&bytes).map(|game| Contents::Game(game.table().name(), game.view().bankroll))
            }
            Some(kind) => kind.check(&bytes).map(|()| Contents::Other),
            None => Err(Unreadable::Damaged),
        };
        Self { name, bytes, key, contents }
    }

    /// Its kind, if that is known.
    pub fn kind(&self) -> Option<Kind> {
        Kind::of(self.key.as_ref()?)
    }

    /// Its number, if it is a page of the history.
    pub fn page(&self) -> Option<u32> {
        page_number(self.key.as_ref()?)
    }
}
