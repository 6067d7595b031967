//! The editor for one's own tables.

mod link;
mod saving;

pub use saving::{Clash, Purpose};
use strum::VariantArray;

use super::link::Link;
use super::{Effect, Model, Screen, words};
use crate::game::{Money, Preset, Rule, Rules, RulesError, Table};
use crate::jobs::Job;

/// A table being made. Values are kept as typed, so a half-typed one loses nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Editor {
    /// The preset that it starts from.
    pub preset: Preset,
    /// Its name, as typed.
    pub title: String,
    /// Each option's value, in the order of [`Rule`].
    values: Vec<String>,
    /// The fingerprint of the table that it began with, or last saved.
    original: String,
    /// The link of the screen whose rules it is changing, if it was opened from one.
    origin: Option<String>,
    /// What waits for the player to say what becomes of another table with this name.
    pub question: Option<Purpose>,
    /// What became of the last press of Save or Copy link.
    pub status: Option<Status>,
}

/// What became of a press of one of the editor's buttons.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// An option is wrong.
    Invalid,
    /// The table has no name to be kept under.
    Unnamed,
    /// It was kept.
    Kept {
        /// The name that it had, if it was renamed.
        old_name: Option<String>,
        /// Whether it changes the rules of the table being played.
        is_played: bool,
    },
}

/// Why the form makes no table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FormError {
    /// An option is impossible.
    Rules(RulesError),
    /// The maximum is $0. Links and saves may have such a table, but nobody means to make one.
    NoBets,
}

impl FormError {
    /// The option to put right.
    pub fn rule(&self) -> Rule {
        match self {
            Self::Rules(error) => error.rule,
            Self::NoBets => Rule::Max,
        }
    }
}

/// What can happen in the editor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Msg {
    /// Every option goes back to this preset's.
    StartFrom(Preset),
    /// The name was edited.
    Title(String),
    /// An option was edited.
    Set(Rule, String),
    /// Keep the table under its name. One with no name can still be played at.
    Keep(Purpose),
    /// The answer to the question; `None` changes nothing.
    Answer(Option<Clash>),
    /// Take the rules to the screen that it was opened from.
    GoBack,
    /// Copy a link to it.
    Share,
    /// Drop the edits that were left unsaved.
    Discard,
}

impl From<Msg> for super::Msg {
    fn from(msg: Msg) -> Self {
        Self::Editor(msg)
    }
}

impl From<Table> for Editor {
    fn from(table: Table) -> Self {
        Self {
            preset: table.preset,
            values: Rule::VARIANTS.iter().map(|rule| rule.get(&table.rules)).collect(),
            original: link::fingerprint(&table),
            title: table.title.unwrap_or_default(),
            origin: None,
            question: None,
            status: None,
        }
    }
}

impl Editor {
    /// The editor for the table that another screen shows, with a way back to that screen.
    pub fn for_screen(table: Table, origin: &Link) -> Self {
        Self { origin: Some(origin.to_string()), ..table.into() }
    }

    /// The screen that it was opened from, with the rules as they now are or, while they are wrong, as they were.
    pub fn way_back(&self) -> Option<Link> {
        let origin: Link = self.origin.as_ref()?.parse().ok()?;
        match self.table() {
            Ok(table) => origin.at(table),
            Err(_) => Some(origin),
        }
    }

    /// An option's value, as typed.
    pub fn value(&self, rule: Rule) -> &str {
        &self.values[rule as usize]
    }

    /// The table that the values make.
    pub fn table(&self) -> Result<Table, FormError> {
        if Money::parse_dollars(self.value(Rule::Max)) == Ok(Money::ZERO) {
            return Err(FormError::NoBets);
        }
        let changes: Vec<_> = Rule::VARIANTS.iter().map(|&rule| (rule, self.value(rule))).collect();
        let rules = self.preset.rules().with(&changes).map_err(FormError::Rules)?;
        Ok(Table { preset: self.preset, rules, title: words::table_title(&self.title) })
    }

    /// The rules as they would be with one option changed, if that could bear on the odds.
    pub fn variant(&self, rule: Rule, value: &str) -> Option<Rules> {
        let bears = !matches!(rule, Rule::Insurance | Rule::BelowCut) && value != self.value(rule);
        self.table().ok().filter(|_| bears)?.rules.with(&[(rule, value)]).ok()
    }

    /// The value of the table, and of each variant.
    pub(super) fn wanted(&self) -> Vec<Job> {
        let variants = Rule::VARIANTS
            .iter()
            .flat_map(|&rule| rule.choices().iter().filter_map(move |value| self.variant(rule, value)));
        self.table().map(|table| table.rules).into_iter().chain(variants).map(Job::RoundValue).collect()
    }

    /// Sets an option. The cut follows the number of decks, as it does in a link.
    fn set(&mut self, rule: Rule, value: String) {
        if rule == Rule::Decks
            && let Ok(table) = self.table()
            && let Ok(rules) = table.rules.with(&[(rule, &value)])
        {
            self.values[Rule::Cut as usize] = Rule::Cut.get(&rules);
        }
        self.values[rule as usize] = value;
    }
}

impl Model {
    /// Acts on the editor.
    pub(super) fn edit_table(&mut self, msg: Msg, effects: &mut Vec<Effect>) {
        let is_edit = matches!(msg, Msg::StartFrom(_) | Msg::Title(_) | Msg::Set(..));
        self.draft.take_if(|_| msg == Msg::Discard);
        let Screen::Editor(editor) = &mut self.screen else { return };
        editor.status = None;
        match (msg, editor.table(), editor.question.take()) {
            (Msg::StartFrom(preset), ..) => {
                (editor.preset, editor.values) = (preset, Editor::from(Table::from(preset)).values);
            }
            (Msg::Title(title), ..) => editor.title = title,
            (Msg::Set(rule, value), ..) => editor.set(rule, value),
            (Msg::GoBack, ..) => {
                if let Some(link) = editor.way_back() {
                    self.draft = None;
                    self.go(&link, effects);
                }
            }
            (_, Err(_), _) => editor.status = Some(Status::Invalid),
            (Msg::Share, Ok(table), _) => {
                effects.push(Effect::CopyLink(Link::Play(Some(table)).to_string()));
            }
            (Msg::Keep(Purpose::Sit), Ok(table @ Table { title: None, .. }), _) => {
                self.draft = None;
                self.handle(super::Msg::Sit(table), effects);
            }
            (Msg::Keep(_), Ok(Table { title: None, .. }), _) => editor.status = Some(Status::Unnamed),
            (Msg::Keep(purpose), Ok(table), _) => self.keep_table(table, purpose, None, effects),
            (Msg::Answer(clash @ Some(_)), Ok(table), Some(purpose)) => {
                self.keep_table(table, purpose, clash, effects)
            }
            (Msg::Answer(_) | Msg::Discard, ..) => {}
        }
        if let (true, Screen::Editor(editor)) = (is_edit, &self.screen) {
            self.draft = Some(editor.clone());
        }
        self.show_form_in_link(effects);
    }

    /// Makes the address hold the form, if the editor is still in view.
    fn show_form_in_link(&mut self, effects: &mut Vec<Effect>) {
        if let Screen::Editor(editor) = &self.screen {
            self.show_link(&Link::Editor(editor.clone()), effects);
        }
    }
}
