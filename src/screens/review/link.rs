//! A part of the review, and the rounds that it is about. Its link holds it all.

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::game::Table;
use crate::review::Span;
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
    /// Whether the list has only the rounds with a mistake.
    pub only_mistakes: bool,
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
        let section =
            query.value("show", |text| text.parse().or(Err("must be results, rounds, fairness or data")))?;
        let span = query
            .value("period", |text| (text == "sitting").then_some(Span::Sitting).ok_or("must be sitting"))?;
        let only =
            query.value("only", |text| (text == "mistakes").then_some(()).ok_or("must be mistakes"))?;
        let scope = Scope {
            span: span.unwrap_or_default(),
            table: query.table_if_any()?,
            only_mistakes: only.is_some(),
        };
        Ok(Self { section: section.unwrap_or_default(), scope })
    }

    /// The link to it.
    pub fn link(&self) -> Link {
        Link::to(REVIEW)
            .maybe("show", (self.section != Section::Results).then_some(self.section.into()))
            .maybe("period", (self.scope.span == Span::Sitting).then_some("sitting"))
            .maybe("only", self.scope.only_mistakes.then_some("mistakes"))
            .table_if_any(self.scope.table.as_ref())
    }
}
