//! The editor's link, which holds the whole form so that Back and a reload find it as it was left.

use super::TableForm;
use super::form::place_of;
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

/// The key that holds an option's text while the form makes no table.
fn typed_key(rule: Rule) -> String {
    format!("typed-{}", rule.key())
}

impl TableForm {
    /// Takes the form from a link.
    pub(super) fn read(query: &mut Query) -> Result<Self, LinkError> {
        let mut form = Self::from(query.table()?);
        for rule in Rule::ALL {
            if let Some(text) = query.text(&typed_key(rule)) {
                form.values[place_of(rule)] = text;
            }
        }
        form.original = query.text("edits").unwrap_or(form.original);
        Ok(form)
    }

    /// The link to the form.
    pub(super) fn link(&self) -> Link {
        let (made, title) = (self.table().ok(), words::table_title(&self.title));
        let table = made.clone().unwrap_or_else(|| Table { title, ..self.preset.into() });
        let mut link = Link::editor(&table);
        for rule in
            Rule::ALL.into_iter().filter(|&rule| made.is_none() && self.value(rule) != rule.get(&table.rules))
        {
            link = link
                .with(&typed_key(rule), &self.value(rule).chars().take(LONGEST_TYPED).collect::<String>());
        }
        link.maybe("edits", (self.original != fingerprint(&table)).then_some(&self.original))
    }
}
