//! Reading a link's options.

use std::fmt::{self, Display};
use std::str::FromStr;

use strum::VariantArray;

use super::LinkError;
use crate::cards::{CardPattern, Counts, Supply, split_list};
use crate::game::{Preset, Rule, Rules, Table};
use crate::words;

/// The options of a link that have not been read yet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query(pub(super) Vec<(String, String)>);

impl Query {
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
            Rule::ALL.iter().filter_map(|&rule| Some((rule, self.text(rule.key())?))).collect();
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
            let counts: Result<Vec<u16>, _> = split_list(text).map(str::parse).collect();
            match counts.map(<[u16; 10]>::try_from) {
                Ok(Ok(counts)) => Ok(Some(Counts(counts))),
                _ if text.is_empty() => Ok(None),
                _ => Err("must be ten whole numbers, aces first"),
            }
        };
        Ok(self.value("unseen", read)?.flatten())
    }

    /// Takes `unseen` and `removed`: the cards that are left, if they are not a whole fresh deck.
    pub fn supply(&mut self, rules: &Rules) -> Result<Option<Supply>, LinkError> {
        let (unseen, pack) = (self.unseen()?, rules.pack());
        let Some(found) = self.text("removed") else { return Ok(unseen.map(Supply::from)) };
        let removed = CardPattern::parse_list(&found)?;
        let refuse = |problem: &str| LinkError::Value { key: "removed", problem: problem.to_owned(), found };
        if rules.heeds_suits() && removed.iter().any(|card| card.suit.is_none()) {
            return Err(refuse("needs a suit for each card at this table, as in QH,5S"));
        }
        let cards = pack.find(&removed)?;
        let among = pack.stock().less(&cards.iter().copied().collect());
        let (before, gone) =
            (unseen.unwrap_or(pack.counts()), cards.iter().map(|card| card.value()).collect());
        if !before.contains(&gone) {
            return Err(refuse("must be among the “unseen” cards"));
        }
        Ok(Some(Supply { counts: before.less(&gone), among: rules.heeds_suits().then_some(among) }))
    }

    /// Reads a screen's options with `read`, and fails if it leaves any.
    pub fn read<T>(mut self, read: impl FnOnce(&mut Self) -> Result<T, LinkError>) -> Result<T, LinkError> {
        let options = read(&mut self)?;
        self.finish().map(|()| options)
    }

    /// Fails if any option has not been read.
    pub fn finish(mut self) -> Result<(), LinkError> {
        self.0.pop().map_or(Ok(()), |(key, _)| Err(LinkError::UnknownOption(key)))
    }
}

impl FromStr for Query {
    type Err = LinkError;

    /// Splits and decodes the text after `?`.
    fn from_str(text: &str) -> Result<Self, LinkError> {
        let mut query = Self::default();
        for (key, value) in form_urlencoded::parse(text.as_bytes()) {
            if query.has(&key) {
                return Err(LinkError::Repeated(key.into_owned()));
            }
            query.0.push((key.into_owned(), value.into_owned()));
        }
        Ok(query)
    }
}

impl Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let encoded = form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.0).finish();
        // Commas and colons are safe after `#`, and keep cards and rates readable.
        f.write_str(&encoded.replace("%2C", ",").replace("%3A", ":"))
    }
}
