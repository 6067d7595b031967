//! The part of the address after `#`. See `docs/links.md`.
//!
//! A [`Link`] is only a path and its options. Each screen reads its own from a [`Query`], so one screen can link
//! to another without depending on it.

mod error;
mod places;
mod practice;
mod profile;
mod query;
mod round;

use std::fmt;
use std::str::FromStr;

pub use error::LinkError;
pub use places::*;
pub use practice::Practice;
pub use query::Query;
pub use round::PlayedRound;

use crate::cards::{Card, Counts, Pack, Supply};
use crate::game::Table;

/// A place in the app.
///
/// ```
/// use game_of_21::state::link::Link;
///
/// let link = Link::to("play").with("table", "vegas").with("blackjack", "6:5");
/// assert_eq!(link.to_string(), "#/play?table=vegas&blackjack=6:5");
/// assert_eq!(link.to_string().parse(), Ok(link));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The name of the screen.
    path: String,
    /// The options.
    query: Query,
}

impl Link {
    /// The longest link that is read: several times what a whole eight-deck shoe needs.
    pub const MAX_LENGTH: usize = 20_000;

    /// The link to a screen, with no options yet.
    pub fn to(path: &str) -> Self {
        Self { path: path.to_owned(), query: Query::default() }
    }

    /// The name of its screen.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// Its options, to be read.
    pub fn query(&self) -> Query {
        self.query.clone()
    }

    /// Adds an option.
    pub fn with(mut self, key: &str, value: &str) -> Self {
        self.query.0.push((key.to_owned(), value.to_owned()));
        self
    }

    /// Adds an option if it has a value.
    pub fn maybe(self, key: &str, value: Option<&str>) -> Self {
        match value {
            Some(value) => self.with(key, value),
            None => self,
        }
    }

    /// Adds the options that are left in a query.
    pub fn with_all(mut self, options: Query) -> Self {
        self.query.0.extend(options.0);
        self
    }

    /// Adds a table: its preset, and only the options that differ.
    pub fn table(mut self, table: &Table) -> Self {
        self = self.with("table", table.preset.key());
        for rule in table.changes() {
            self = self.with(rule.key(), &rule.get(&table.rules));
        }
        self.maybe("title", table.title.as_deref())
    }

    /// Adds a table if there is one.
    pub fn table_if_any(self, table: Option<&Table>) -> Self {
        table.into_iter().fold(self, Self::table)
    }

    /// Adds the unseen cards, if they are given.
    pub fn unseen(self, unseen: Option<Counts>) -> Self {
        self.maybe(
            "unseen",
            unseen.map(|counts| counts.0.map(|count| count.to_string()).join(",")).as_deref(),
        )
    }

    /// Adds the cards that are left of a pack: by value or, if their suits are known, as those that have gone.
    pub fn supply(self, pack: Pack, supply: Option<Supply>) -> Self {
        let Some(among) = supply.and_then(|supply| supply.among) else {
            return self.unseen(supply.map(|supply| supply.counts));
        };
        let gone = pack.stock().less(&among);
        // `removed` is taken out of `unseen`, which is needed only if more cards than those have gone.
        let before =
            supply.map(|supply| supply.counts.plus(&gone.counts())).filter(|&before| before != pack.counts());
        self.unseen(before).with("removed", &gone.cards().map(Card::code).collect::<Vec<_>>().join(","))
    }

    /// The same link for another table. Its unseen cards carry over only to a table with the same fresh deck.
    pub fn at_table(&self, table: &Table) -> Self {
        let mut options = self.query();
        if !options.table().is_ok_and(|old| old.rules.pack() == table.rules.pack()) {
            options.text("unseen");
            // The calculator's were typed in its form, where they can be mended.
            if self.path != CALCULATOR {
                options.text("removed");
            }
        }
        Self::to(&self.path).table(table).with_all(options)
    }
}

impl FromStr for Link {
    type Err = LinkError;

    fn from_str(hash: &str) -> Result<Self, LinkError> {
        if hash.len() > Self::MAX_LENGTH {
            return Err(LinkError::TooLong);
        }
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let path = Some(path.trim_matches(['#', '/'])).filter(|path| !path.is_empty()).unwrap_or(PLAY);
        Ok(Self { path: path.to_owned(), query: query.parse()? })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let joint = if self.query.0.is_empty() { "" } else { "?" };
        write!(f, "#/{}{joint}{}", self.path, self.query)
    }
}
