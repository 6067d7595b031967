//! The review's screen.

mod data;
mod list;

pub use data::{Export, Question};
pub use list::RoundList;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::backup::BackupError;
use super::save::Records;
use super::{Custody, Effect, Model, Screen};
use crate::game::Table;
use crate::review::Span;

/// A part of the review, with a link of its own.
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

/// The review's screen.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// The part in view.
    pub section: Section,
    /// The stretch of history that the figures are for.
    pub span: Span,
    /// The table that they are for; `None` is all of them.
    pub table: Option<Table>,
    /// The rounds listed so far.
    pub list: RoundList,
    /// What the player must confirm.
    pub question: Option<Question>,
    /// Whether storage or a file is being waited for.
    pub is_waiting: bool,
    /// What became of the last thing done to the data, or why it failed.
    pub outcome: Option<Result<&'static str, String>>,
}

/// What can happen in the review.
#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    /// Show the figures of this stretch.
    Span(Span),
    /// Show the figures of this table, or of all.
    Table(Option<Table>),
    /// List only the rounds with a mistake, or all.
    OnlyMistakes(bool),
    /// List more rounds.
    More,
    /// Make a file.
    Export(Export),
    /// Storage was read for that file; `None` if it could not be.
    Exported(Export, Option<Records>),
    /// The player chose a file to restore, and it is being read.
    FileChosen,
    /// Its text.
    FileRead(Result<String, BackupError>),
    /// Ask whether to erase everything.
    Erase,
    /// The answer to the question.
    Confirm(bool),
}

impl From<Msg> for super::Msg {
    fn from(msg: Msg) -> Self {
        Self::Review(msg)
    }
}

impl From<Section> for Review {
    fn from(section: Section) -> Self {
        Self { section, ..Self::default() }
    }
}

impl Model {
    /// Acts on the review.
    pub(super) fn review(&mut self, msg: Msg, effects: &mut Vec<Effect>) {
        let has_custody = self.has_custody();
        // A file that was asked for still comes if the player has moved on.
        let mut elsewhere = Review::default();
        let review = if let Screen::Review(review) = &mut self.screen { review } else { &mut elsewhere };
        match msg {
            Msg::Span(span) => (review.span, review.table) = (span, None),
            Msg::Table(table) => review.table = table,
            Msg::OnlyMistakes(only) => review.list = RoundList::new(only),
            Msg::More => review.list.lengthen(),
            Msg::Export(export) => review.begin_export(export, effects),
            Msg::Exported(export, records) => review.finish_export(export, records, effects),
            Msg::FileChosen => review.wait(),
            Msg::FileRead(text) => review.offer_restore(text),
            Msg::Erase => (review.question, review.outcome) = (Some(Question::Erase), None),
            Msg::Confirm(yes) => {
                if let Some(question) = review.question.take().filter(|_| yes && has_custody) {
                    review.confirm(question, effects);
                    self.custody = Custody::Replacing;
                }
            }
        }
    }

    /// Fills the list of rounds, if it is in view.
    pub(super) fn tend_review(&mut self, effects: &mut Vec<Effect>) {
        let has_custody = self.has_custody();
        if let Screen::Review(Review { section: Section::Rounds, list, .. }) = &mut self.screen {
            // Marks are part of each line, so the list waits for them while they can be had.
            if has_custody && (self.history.backlog() == 0 || self.answers.failed) {
                list.fill(&mut self.history, effects);
            } else {
                *list = RoundList::new(list.only_mistakes);
            }
        }
    }

    /// Whether the review's figures are still to come.
    pub(super) fn is_reviewing(&self, review: &Review) -> bool {
        let is_assessing =
            self.history.backlog() > 0 && !self.answers.failed && review.section != Section::Data;
        let is_listing = review.section == Section::Rounds && review.list.is_filling();
        let is_reading = (is_assessing || is_listing) && !self.history.is_stalled;
        is_reading || review.is_waiting || self.custody == Custody::Replacing
    }
}
