//! The editor's link, which holds the whole form so that Back and a reload find it as it was left.

use strum::VariantArray;

use super::TableForm;
use crate::game::{Rule, Table};
use crate::review::hex_digest;
use crate::state::link::{Link, LinkError, Query};
use crate::words;

/// The most characters of a wrong value that the link keeps.
const LONGEST_TYPED: usize = 40;

/// A short name for a table exactly as it is, so that an old link cannot pass for an edit of a later version.
pub(super) fn fingerprint(table: &Table) -> String {
    hex_digest([Link::play().table(table).to_string().as_bytes()])[..8].to_owned()
}

/// The options that are typed, and so can be wrong, each with the key that holds its text when one is.
fn typed_options() -> impl Iterator<Item = (Rule, String)> {
    let typed = Rule::VARIANTS.iter().filter(|rule| rule.choices().is_empty());
    typed.map(|&rule| (rule, format!("typed-{}", rule.key())))
}

impl TableForm {
    /// Takes the form from a link.
    pub(super) fn read(query: &mut Query) -> Result<Self, LinkError> {
        let mut form = Self::from(query.table()?);
        for (rule, key) in typed_options() {
            if let Some(text) = query.text(&key) {
                form.values[rule as usize] = text;
            }
        }
        form.original = query.text("edits").unwrap_or(form.original);
        Ok(form)
    }

    /// The link to the form.
    pub(super) fn link(&self) -> Link {
        let made = self.table();
        let is_mistyped = made.is_err();
        let table = made.unwrap_or_else(|_| self.chosen_table());
        let mut link = Link::editor(&table);
        for (rule, key) in typed_options().filter(|_| is_mistyped) {
            link = link.with(&key, &self.value(rule).chars().take(LONGEST_TYPED).collect::<String>());
        }
        link.maybe("edits", (self.original != fingerprint(&table)).then_some(&self.original))
    }

    /// The table that the form makes with its typed options left out.
    fn chosen_table(&self) -> Table {
        let chosen = Rule::VARIANTS.iter().filter(|rule| !rule.choices().is_empty());
        let changes: Vec<_> = chosen.map(|&rule| (rule, self.value(rule))).collect();
        let rules = self.preset.rules().with(&changes).unwrap_or_else(|_| self.preset.rules());
        Table { preset: self.preset, rules, title: words::table_title(&self.title) }
    }
}
