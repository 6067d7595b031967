//! The editor for one's own tables.

use strum::VariantArray;

use super::link::Link;
use super::{Effect, Model, Preference, Screen, words};
use crate::game::{Preset, Rule, Rules, RulesError, Table};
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
    /// What became of the last press of Save or Copy link.
    pub status: Option<&'static str>,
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
    /// Keep the table under its name.
    Save,
    /// Copy a link to it.
    Share,
    /// Play at it, and keep it if it has a name.
    Sit,
}

impl From<Msg> for super::Msg {
    fn from(msg: Msg) -> Self {
        Self::Editor(msg)
    }
}

impl Editor {
    /// Begins with an existing table.
    pub fn new(table: &Table) -> Self {
        Self {
            preset: table.preset,
            title: table.title.clone().unwrap_or_default(),
            values: Rule::VARIANTS.iter().map(|rule| rule.get(&table.rules)).collect(),
            status: None,
        }
    }

    /// An option's value, as typed.
    pub fn value(&self, rule: Rule) -> &str {
        &self.values[rule as usize]
    }

    /// The table that the values make.
    pub fn table(&self) -> Result<Table, RulesError> {
        let changes: Vec<_> = Rule::VARIANTS.iter().map(|&rule| (rule, self.value(rule))).collect();
        let rules = self.preset.rules().with(&changes)?;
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
            && let Ok(rules) = self.table().and_then(|table| table.rules.with(&[(rule, &value)]))
        {
            self.values[Rule::Cut as usize] = Rule::Cut.get(&rules);
        }
        self.values[rule as usize] = value;
    }
}

impl Model {
    /// Acts on the editor.
    pub(super) fn edit_table(&mut self, msg: Msg, effects: &mut Vec<Effect>) {
        let Screen::Editor(editor) = &mut self.screen else { return };
        editor.status = None;
        match (msg, editor.table()) {
            (Msg::StartFrom(preset), _) => {
                *editor = Editor { title: editor.title.clone(), ..Editor::new(&preset.into()) };
            }
            (Msg::Title(title), _) => editor.title = title,
            (Msg::Set(rule, value), _) => editor.set(rule, value),
            (_, Err(_)) => editor.status = Some("Mend the marked option first."),
            (Msg::Save, Ok(Table { title: None, .. })) => {
                editor.status = Some("Give the table a name first.");
            }
            (Msg::Save, Ok(table)) => {
                editor.status = Some("Saved with your tables.");
                self.handle(Preference::KeepTable(table).into(), effects);
            }
            (Msg::Share, Ok(table)) => {
                editor.status = Some("Link copied.");
                effects.push(Effect::CopyLink(Link::Play(Some(table)).to_string()));
            }
            (Msg::Sit, Ok(table)) => {
                if table.title.is_some() {
                    self.handle(Preference::KeepTable(table.clone()).into(), effects);
                }
                self.handle(super::Msg::Sit(table), effects);
            }
        }
    }
}
