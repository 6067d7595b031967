//! The table being made.

use strum::VariantArray;

use super::link::fingerprint;
use crate::game::{Money, Preset, Rule, Rules, RulesError, Table};
use crate::jobs::Job;
use crate::words;

/// A table being made. Values are kept as typed, so a half-typed one loses nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableForm {
    /// The preset that it starts from.
    pub(super) preset: Preset,
    /// Its name, as typed.
    pub(super) title: String,
    /// Each option's value, in the order of [`Rule`].
    pub(super) values: Vec<String>,
    /// The fingerprint of the table that it began with, or last saved.
    pub(super) original: String,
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

impl From<Table> for TableForm {
    fn from(table: Table) -> Self {
        Self {
            preset: table.preset,
            values: Rule::VARIANTS.iter().map(|rule| rule.get(&table.rules)).collect(),
            original: fingerprint(&table),
            title: table.title.unwrap_or_default(),
        }
    }
}

impl Default for TableForm {
    fn default() -> Self {
        Table::default().into()
    }
}

impl TableForm {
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

    /// The jobs that value the table and each variant.
    pub(super) fn jobs(&self) -> Vec<Job> {
        let variants = Rule::VARIANTS
            .iter()
            .flat_map(|&rule| rule.choices().iter().filter_map(move |value| self.variant(rule, value)));
        self.table().map(|table| table.rules).into_iter().chain(variants).map(Job::RoundValue).collect()
    }

    /// Sets an option. The cut follows the number of decks, as it does in a link.
    pub(super) fn set(&mut self, rule: Rule, value: String) {
        if rule == Rule::Decks
            && let Ok(table) = self.table()
            && let Ok(rules) = table.rules.with(&[(rule, &value)])
        {
            self.values[Rule::Cut as usize] = Rule::Cut.get(&rules);
        }
        self.values[rule as usize] = value;
    }
}
