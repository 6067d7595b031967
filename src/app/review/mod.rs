//! The review's screen.

mod data;
mod list;
mod place;

pub use data::{Export, Question};
pub use list::RoundList;
pub use place::{Place, Scope, Section};

use super::link::Link;
use super::{Effect, Model, Screen};
use crate::store::backup::{Backup, BackupError};

/// The review's screen.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// The part in view.
    pub section: Section,
    /// The rounds that it is about.
    pub scope: Scope,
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
    /// Show these rounds.
    Scope(Scope),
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

/// What is needed to come back to the review as it was left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bookmark {
    /// The rounds that it was about.
    scope: Scope,
    /// How many of them had been asked for.
    listed: usize,
}

impl Review {
    /// The review at a place. If it was `left` on the same rounds, its list is as long as it was.
    pub(super) fn at(Place { section, scope }: Place, left: Option<&Bookmark>) -> Self {
        let list = left.filter(|left| left.scope == scope).map(|left| RoundList::of(left.listed));
        Self { section, scope, list: list.unwrap_or_default(), ..Self::default() }
    }

    /// Notes how it is being left.
    pub(super) fn bookmark(&self) -> Bookmark {
        Bookmark { scope: self.scope.clone(), listed: self.list.wanted() }
    }

    /// The link to one of its parts, for the same rounds.
    pub fn link_to(&self, section: Section) -> Link {
        Link::Review(Place { section, scope: self.scope.clone() })
    }
}

impl Model {
    /// The link to the list of rounds, with the filters that it last had.
    pub fn rounds_link(&self) -> Link {
        let scope = self.left_review.as_ref().map(|left| left.scope.clone()).unwrap_or_default();
        Link::Review(Place { section: Section::Rounds, scope })
    }

    /// Acts on the review.
    pub(super) fn review(&mut self, msg: Msg, effects: &mut Vec<Effect>) {
        let is_playing_tab = self.is_playing_tab();
        match (msg, &mut self.screen) {
            (Msg::Export(export), _) => self.begin_export(export, effects),
            (Msg::Copied(is_copied), _) => self.report_copied(is_copied),
            (Msg::Paste, _) => {
                self.go(&Link::Review(Section::Data.into()), effects);
                self.wait_for_data();
                effects.push(Effect::Paste);
            }
            (Msg::Pasted(text), Screen::Review(_)) => self.take_pasted(text.as_deref()),
            (Msg::FileChosen, _) => self.wait_for_data(),
            (Msg::FileRead(text), _) => self.offer_restore(text.and_then(|text| Backup::read(&text))),
            (Msg::Scope(scope), Screen::Review(review)) => {
                (review.scope, review.list) = (scope, RoundList::default());
                let link = review.link_to(review.section);
                self.show_link(&link, effects);
            }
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
        let Screen::Review(Review { section, scope, list, .. }) = &mut self.screen else { return };
        // Marks are part of each line, so the list waits for them while they can be had.
        if *section == Section::Rounds
            && is_playing_tab
            && (self.history.backlog() == 0 || self.answers.failed)
        {
            list.fill(scope, &mut self.history, &mut self.keeper);
        } else {
            list.restart();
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
