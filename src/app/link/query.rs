//! Reading and writing a link's options.

use std::fmt::Display;

use strum::VariantArray;

use super::LinkError;
use crate::app::words;
use crate::cards::Counts;
use crate::game::{Preset, Rule, Table};

/// The options of a link that have not been read yet.
#[derive(Debug)]
pub struct Query(Vec<(String, String)>);

impl Query {
    /// Splits and decodes the text after `?`.
    pub fn parse(text: &str) -> Result<Self, LinkError> {
        let mut query = Self(Vec::new());
        for (key, value) in form_urlencoded::parse(text.as_bytes()) {
            if query.has(&key) {
                return Err(LinkError::Repeated(key.into_owned()));
            }
            query.0.push((key.into_owned(), value.into_owned()));
        }
        Ok(query)
    }

    /// Whether an option is there.
    pub fn has(&self, key: &str) -> bool {
        self.0.iter().any(|(given, _)| given == key)
    }

    /// Takes an option's text.
    pub fn text(&mut self, key: &str) -> Option<String> {
        let place = self.0.iter().position(|(given, _)| given == key)?;
        Some(self.0.remove(place).1)
    }

    /// Takes an option's value. `read` fails with the rest of a sentence: "must be a number".
    pub fn value<T, E: Display>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, LinkError> {
        let Some(found) = self.text(key) else { return Ok(None) };
        read(found.trim()).map(Some).map_err(|problem| LinkError::Value {
            key,
            problem: problem.to_string(),
            found,
        })
    }

    /// Takes `table`, `title` and every option of the rules.
    pub fn table(&mut self) -> Result<Table, LinkError> {
        let known = || Preset::VARIANTS.iter().map(|preset| preset.key()).collect::<Vec<_>>().join(", ");
        let read = |key: &str| key.parse().map_err(|_| format!("must be one of {}", known()));
        let preset: Preset = self.value("table", read)?.unwrap_or_default();
        let given: Vec<_> =
            Rule::VARIANTS.iter().filter_map(|&rule| Some((rule, self.text(rule.key())?))).collect();
        let changes: Vec<_> = given.iter().map(|(rule, text)| (*rule, text.as_str())).collect();
        let title = self.text("title").and_then(|title| words::table_title(&title));
        Ok(Table { preset, rules: preset.rules().with(&changes)?, title })
    }

    /// Takes a table, if the link names one or any of its options.
    pub fn table_if_any(&mut self) -> Result<Option<Table>, LinkError> {
        let before = self.0.len();
        let table = self.table()?;
        Ok((self.0.len() < before).then_some(table))
    }

    /// Takes `unseen`: ten counts, aces first. Left empty, it means a fresh deck.
    pub fn unseen(&mut self) -> Result<Option<Counts>, LinkError> {
        let read = |text: &str| {
            let counts: Result<Vec<u16>, _> = crate::cards::split_list(text).map(str::parse).collect();
            match counts.map(<[u16; 10]>::try_from) {
                Ok(Ok(counts)) => Ok(Some(Counts(counts))),
                _ if text.is_empty() => Ok(None),
                _ => Err("must be ten whole numbers, aces first"),
            }
        };
        Ok(self.value("unseen", read)?.flatten())
    }

    /// Fails if any option was not read.
    pub fn finish(mut self) -> Result<(), LinkError> {
        self.0.pop().map_or(Ok(()), |(key, _)| Err(LinkError::UnknownOption(key)))
    }
}

/// A link being written.
#[derive(Debug)]
pub struct QueryWriter(String);

impl QueryWriter {
    /// Begins a link to a screen.
    pub fn new(screen: &str) -> Self {
        Self(format!("#/{screen}"))
    }

    /// Adds an option.
    pub fn with(mut self, key: &str, value: &str) -> Self {
        let encoded: String = form_urlencoded::byte_serialize(value.as_bytes()).collect();
        let joint = if self.0.contains('?') { "&" } else { "?" };
        // Commas and colons are safe after `#`, and keep cards and rates readable.
        self.0.extend([joint, key, "=", &encoded.replace("%2C", ",").replace("%3A", ":")]);
        self
    }

    /// Adds an option if it has a value.
    pub fn maybe(self, key: &str, value: Option<&str>) -> Self {
        match value {
            Some(value) => self.with(key, value),
            None => self,
        }
    }

    /// Adds a table: its preset, and only the options that differ.
    pub fn table(mut self, table: &Table) -> Self {
        self = self.with("table", table.preset.key());
        for rule in table.changes() {
            self = self.with(rule.key(), &rule.get(&table.rules));
        }
        self.maybe("title", table.title.as_deref())
    }

    /// Adds a table if there is one.
    pub fn table_if_any(self, table: Option<&Table>) -> Self {
        table.into_iter().fold(self, Self::table)
    }

    /// Adds the unseen cards, if they are given.
    pub fn unseen(self, unseen: Option<Counts>) -> Self {
        self.maybe(
            "unseen",
            unseen.map(|counts| counts.0.map(|count| count.to_string()).join(",")).as_deref(),
        )
    }

    /// The finished link.
    pub fn finish(self) -> String {
        self.0
    }
}
