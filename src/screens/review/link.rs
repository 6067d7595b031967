//! A part of the review, and the rounds that it is about. Its link holds it all.

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::game::Table;
use crate::review::{Lapse, Span};
use crate::state::link::{Link, LinkError, Query, REVIEW};

/// A part of the review.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Section {
    /// The house, mistakes and luck.
    #[default]
    Results,
    /// The list of rounds.
    Rounds,
    /// A counter's errors.
    Counting,
    /// Counts against their odds, and the decks' fingerprints.
    Fairness,
    /// Backup, restore and erase.
    Data,
}

/// The rounds that the review is about. It is the same in every part.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scope {
    /// The stretch of history.
    pub span: Span,
    /// The table; `None` is all of them.
    pub table: Option<Table>,
    /// The rounds that the list keeps to, if not all.
    pub only: Option<Fault>,
}

/// What can be wrong with a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// A mistake, or any error of a counter's.
    Any,
    /// An error of this kind.
    Lapse(Lapse),
}

impl Fault {
    /// Its name in a link.
    fn key(self) -> &'static str {
        if let Self::Lapse(kind) = self { kind.into() } else { "mistakes" }
    }
}

/// A place in the review.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// The part.
    pub section: Section,
    /// The rounds.
    pub scope: Scope,
}

impl Place {
    /// Takes a place from a link.
    pub fn read(query: &mut Query) -> Result<Self, LinkError> {
        let section = query.value("show", |text| {
            text.parse().or(Err("must be results, rounds, counting, fairness or data"))
        })?;
        let span = query
            .value("period", |text| (text == "sitting").then_some(Span::Sitting).ok_or("must be sitting"))?;
        let only = query.value("only", |text| match text {
            "mistakes" => Ok(Fault::Any),
            kind => {
                kind.parse().map(Fault::Lapse).or(Err("must be mistakes, count, bet, index or insurance"))
            }
        })?;
        let scope = Scope { span: span.unwrap_or_default(), table: query.table_if_any()?, only };
        Ok(Self { section: section.unwrap_or_default(), scope })
    }

    /// The link to it.
    pub fn link(&self) -> Link {
        Link::to(REVIEW)
            .maybe("show", (self.section != Section::Results).then_some(self.section.into()))
            .maybe("period", (self.scope.span == Span::Sitting).then_some("sitting"))
            .maybe("only", self.scope.only.map(Fault::key))
            .table_if_any(self.scope.table.as_ref())
    }
}
