//! The table being made.

use strum::VariantArray;

use super::OptionGroup;
use super::link::fingerprint;
use crate::game::{BelowCut, Money, Options, Preset, Rule, Rules, RulesError, SideBet, Table};
use crate::jobs::Job;
use crate::words;

/// A table being made. Values are kept as typed, so a half-typed one loses nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableForm {
    /// The preset that it starts from.
    pub(super) preset: Preset,
    /// Its name, as typed.
    pub(super) title: String,
    /// Each option's value, in the order of [`Rule::ALL`].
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

/// An option's place in [`Rule::ALL`].
pub(super) fn place_of(rule: Rule) -> usize {
    Rule::ALL.iter().take_while(|&&other| other != rule).count()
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
            values: Rule::ALL.iter().map(|rule| rule.get(&table.rules)).collect(),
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
        &self.values[place_of(rule)]
    }

    /// The table that the values make.
    pub fn table(&self) -> Result<Table, FormError> {
        if Money::parse_dollars(self.value(Rule::Max)) == Ok(Money::ZERO) {
            return Err(FormError::NoBets);
        }
        let changes: Vec<_> = Rule::ALL.iter().map(|&rule| (rule, self.value(rule))).collect();
        let rules = self.preset.rules().with(&changes).map_err(FormError::Rules)?;
        Ok(Table { preset: self.preset, rules, title: words::table_title(&self.title) })
    }

    /// The options as far as they can be read, whether or not they make a table.
    pub(super) fn options(&self) -> Options {
        let mut options = *self.preset.rules();
        for rule in Rule::ALL {
            // One that cannot be read keeps the preset's value.
            rule.set(&mut options, self.value(rule)).ok();
        }
        options
    }

    /// For each of an option's values, the `rules` with that value, if they could have other odds.
    pub fn variants(rules: &Rules, rule: Rule) -> impl Iterator<Item = Option<Rules>> {
        let bears = !matches!(rule, Rule::Insurance | Rule::BelowCut)
            && OptionGroup::of(rule) != OptionGroup::Players;
        let variant =
            move |value: &&str| rules.with(&[(rule, value)]).ok().filter(|variant| variant != rules);
        rule.choices().iter().map(move |value| bears.then(|| variant(value))?)
    }

    /// The jobs that value the table, and each choice in the groups that are open.
    pub(super) fn jobs(&self, is_open: impl Fn(OptionGroup) -> bool) -> Vec<Job> {
        let Ok(Table { rules, .. }) = self.table() else { return Vec::new() };
        let shown = Rule::ALL.into_iter().filter(|&rule| is_open(OptionGroup::of(rule)));
        let variants = shown.flat_map(|rule| Self::variants(&rules, rule)).flatten();
        let sides = SideBet::VARIANTS.iter().filter(|_| is_open(OptionGroup::SideBets));
        let values = std::iter::once(rules).chain(variants).map(Job::RoundValue);
        sides.map(|&bet| Job::side_odds(&rules, bet, None)).chain(values).collect()
    }

    /// Sets an option. The cut follows the number of cards, as it does in a link.
    pub(super) fn set(&mut self, rule: Rule, value: String) {
        let mut options = self.options();
        let is_cut_sound =
            Rule::Cut.get(&options) == self.value(Rule::Cut).trim() && options.cut <= options.deck_size();
        if matches!(rule, Rule::Decks | Rule::Game) && is_cut_sound && rule.set(&mut options, &value).is_ok()
        {
            self.values[place_of(Rule::Cut)] = Rule::Cut.get(&options);
        }
        self.values[place_of(rule)] = value;
    }

    /// Brings in a shuffling machine, or takes it away and cuts off a quarter of the cards.
    pub(super) fn set_machine(&mut self, is_on: bool) {
        let cards = self.options().deck_size();
        self.set(Rule::Cut, (if is_on { cards } else { cards / 4 }).to_string());
        self.set(Rule::BelowCut, <&str>::from(BelowCut::Shuffle).to_owned());
    }

    /// Offers a side bet, or withdraws it. Its pays then go back to the preset's, since they are no longer shown.
    pub(super) fn offer(&mut self, bet: SideBet, is_on: bool) {
        let mut options = self.options();
        options.side =
            options.side.iter().filter(|&other| other != bet).chain(is_on.then_some(bet)).collect();
        self.set(Rule::Side, Rule::Side.get(&options));
        for pay in bet.lines().map(Rule::Pay).filter(|_| !is_on) {
            self.set(pay, pay.get(&self.preset.rules()));
        }
    }
}
