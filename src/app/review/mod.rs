//! The review's screen.

mod data;
mod list;

pub use data::{Export, Question};
pub use list::RoundList;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::link::Link;
use super::{Effect, Model, Screen};
use crate::game::Table;
use crate::review::Span;
use crate::store::backup::{Backup, BackupError};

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
    /// Whether the player came to see how to install the game.
    pub came_to_install: bool,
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
    /// Make a file or a copy.
    Export(Export),
    /// Whether the copy reached the clipboard.
    Copied(bool),
    /// Bring in the game that is on the clipboard.
    Paste,
    /// The clipboard's text, if it could be read.
    Pasted(Option<String>),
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
        let is_playing_tab = self.is_playing_tab();
        match (msg, &mut self.screen) {
            (Msg::Export(export), _) => self.begin_export(export, effects),
            (Msg::Copied(is_copied), _) => self.report_copied(is_copied),
            (Msg::Paste, _) => {
                self.go(&Link::Review(Section::Data), effects);
                self.wait_for_data();
                effects.push(Effect::Paste);
            }
            (Msg::Pasted(text), Screen::Review(_)) => self.take_pasted(text.as_deref()),
            (Msg::FileChosen, _) => self.wait_for_data(),
            (Msg::FileRead(text), _) => self.offer_restore(text.and_then(|text| Backup::read(&text))),
            (Msg::Span(span), Screen::Review(review)) => (review.span, review.table) = (span, None),
            (Msg::Table(table), Screen::Review(review)) => review.table = table,
            (Msg::OnlyMistakes(only), Screen::Review(review)) => review.list = RoundList::new(only),
            (Msg::More, Screen::Review(review)) => review.list.lengthen(),
            (Msg::Erase, Screen::Review(review)) => {
                (review.question, review.outcome) = (Some(Question::Erase), None)
            }
            (Msg::Confirm(yes), Screen::Review(review)) => {
                if let Some(question) = review.question.take().filter(|_| yes && is_playing_tab) {
                    self.confirm(question);
                }
            }
            _ => {}
        }
    }

    /// Fills the list of rounds if it is in view, and has the stored pages checked.
    pub(super) fn tend_review(&mut self) {
        let is_playing_tab = self.is_playing_tab();
        let Screen::Review(Review { section, list, .. }) = &mut self.screen else { return };
        // Marks are part of each line, so the list waits for them while they can be had.
        if *section == Section::Rounds
            && is_playing_tab
            && (self.history.backlog() == 0 || self.answers.failed)
        {
            list.fill(&mut self.history, &mut self.keeper);
        } else {
            *list = RoundList::new(list.only_mistakes);
        }
        if is_playing_tab {
            self.history.check(&mut self.keeper);
        }
    }

    /// Whether the review's figures are still to come.
    pub(super) fn is_reviewing(&self, review: &Review) -> bool {
        let is_assessing =
            self.history.backlog() > 0 && !self.answers.failed && review.section != Section::Data;
        let is_listing = review.section == Section::Rounds && review.list.is_filling();
        let is_reading =
            (is_assessing || is_listing || self.history.is_unchecked()) && !self.history.is_stalled;
        is_reading || review.is_waiting
    }
}
