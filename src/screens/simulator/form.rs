//! What is filled in, as typed.

use std::rc::Rc;

use strum::VariantArray;

use crate::game::{SideBet, Table};
use crate::sim::{Betting, Field, PlayStyle, Problem, Setup, SetupError, SimSettings};
use crate::state::link::{Link, LinkError, Query, SIMULATOR};
use crate::strategy::Profile;

/// The most workers that a run takes.
const MOST_WORKERS: usize = 64;

/// One set-up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetupForm {
    /// The table.
    pub table: Table,
    /// How the player counts and plays. Its ramp and its unit are among the fields.
    pub counting: Profile,
    /// Each [`Field`]'s text.
    texts: Vec<String>,
}

/// A change to a set-up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetupEdit {
    /// Its table was chosen.
    Table(Table),
    /// A counter's profile was chosen, or else basic strategy with flat bets.
    Player(Option<Rc<Profile>>),
    /// One of its fields was edited.
    Set(Field, String),
    /// The amount of a side bet was edited.
    Side(SideBet, String),
}

/// One set-up, or two to compare.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The set-ups.
    pub forms: Vec<SetupForm>,
    /// The number of workers; empty is one for each core.
    pub workers: String,
}

impl From<Table> for SetupForm {
    fn from(table: Table) -> Self {
        let settings = SimSettings::at(table.rules);
        Self {
            table,
            counting: Profile::default(),
            texts: Field::VARIANTS.iter().map(|field| field.get(&settings)).collect(),
        }
    }
}

impl Default for Plan {
    fn default() -> Self {
        Self { forms: vec![Table::default().into()], workers: String::new() }
    }
}

impl SetupForm {
    /// A field's text.
    pub fn text(&self, field: Field) -> &str {
        &self.texts[field as usize]
    }

    /// Whether a field has this text.
    fn has(&self, field: Field, text: &str) -> bool {
        self.text(field) == text
    }

    /// Sets a field's text.
    fn set(&mut self, field: Field, text: &str) {
        text.clone_into(&mut self.texts[field as usize]);
    }

    /// What is typed for one side bet.
    pub fn side(&self, bet: SideBet) -> &str {
        let amounts = self.text(Field::Sides).split(',').filter_map(|side| side.split_once(':'));
        amounts.into_iter().find(|(key, _)| key.trim().parse() == Ok(bet)).map_or("", |(_, amount)| amount)
    }

    /// Sets the side bets that the table offers, each to the text that `amount` gives.
    fn set_sides(&mut self, amount: impl Fn(SideBet) -> Option<String>) {
        let side = |bet: SideBet| {
            // Commas part the bets, so those that mark thousands are left out.
            let amount = amount(bet).unwrap_or_else(|| self.side(bet).to_owned()).replace([',', ' '], "");
            (!amount.is_empty()).then(|| format!("{}:{amount}", bet.key()))
        };
        self.texts[Field::Sides as usize] =
            self.table.rules.side.iter().filter_map(side).collect::<Vec<_>>().join(",");
    }

    /// Whether the player keeps a count.
    pub fn counts_cards(&self) -> bool {
        self.has(Field::Play, PlayStyle::Indices.key()) || self.has(Field::Betting, Betting::Ramp.key())
    }

    /// Whether a field bears on the result.
    pub fn uses(&self, field: Field) -> bool {
        match field {
            Field::Ramp => self.has(Field::Betting, Betting::Ramp.key()),
            Field::Spots => !self.uses(Field::Ramp),
            Field::Precision => self.text(Field::Rounds).trim().is_empty(),
            _ => true,
        }
    }

    /// The counter's whole profile, if the fields make one.
    pub fn profile(&self) -> Option<Profile> {
        let mut settings =
            SimSettings { profile: self.counting.clone(), ..SimSettings::at(self.table.rules) };
        [Field::Ramp, Field::Unit]
            .into_iter()
            .try_for_each(|field| field.set(&mut settings, self.text(field)))
            .ok()?;
        Some(Profile { unit: Some(settings.unit), ..settings.profile })
    }

    /// Takes on a profile's way to count and to bet.
    fn adopt(&mut self, profile: &Profile) {
        self.counting = Profile { ramp: None, unit: None, ..profile.clone() };
        self.set(Field::Ramp, &profile.ramp.as_ref().map_or_default(ToString::to_string));
        if let Some(unit) = profile.unit {
            self.set(Field::Unit, &unit.decimal());
        }
    }

    /// Plays by the chart and bets flat, or else plays and bets by the count.
    fn set_ways(&mut self, counts: bool) {
        let (play, betting) =
            if counts { (PlayStyle::Indices, Betting::Ramp) } else { (PlayStyle::Basic, Betting::Flat) };
        self.set(Field::Play, play.key());
        self.set(Field::Betting, betting.key());
    }

    /// The set-up, or the first field that is wrong.
    pub fn setup(&self) -> Result<Setup, SetupError> {
        let mut settings =
            SimSettings { profile: self.counting.clone(), ..SimSettings::at(self.table.rules) };
        for &field in Field::VARIANTS.iter().filter(|&&field| self.uses(field)) {
            field.set(&mut settings, self.text(field))?;
        }
        settings.try_into()
    }

    /// Takes a set-up from a link. `strategy` sets the way to play and the way to bet at once. Without it, a link that
    /// has a profile's options, or a ramp with counts, is a counter's.
    fn read(query: &mut Query) -> Result<Self, LinkError> {
        let mut form = Self::from(query.table()?);
        let strategy = query.value("strategy", |name| match name {
            "basic" => Ok(false),
            "hi-lo" => Ok(true),
            _ => Err("must be basic or hi-lo"),
        })?;
        let has_steps = query.clone().text(Field::Ramp.key()).is_some_and(|ramp| ramp.contains(':'));
        form.set_ways(strategy.unwrap_or(query.has_profile() || has_steps));
        form.counting = query.counting()?;
        for (field, text) in Field::VARIANTS.iter().zip(&mut form.texts) {
            *text = query.text(field.key()).unwrap_or_else(|| text.clone());
        }
        Ok(form)
    }

    /// The link to it alone: its table, and the fields that have been changed.
    fn link(&self) -> Link {
        let (mut usual, mut link) = (Self::from(self.table.clone()), Link::to(SIMULATOR).table(&self.table));
        if self.counting != Profile::default() || self.text(Field::Ramp).contains(':') {
            usual.set_ways(true);
            link = link.counting(&self.counting);
        }
        let changed = Field::VARIANTS.iter().filter(|&&field| self.text(field) != usual.text(field));
        changed.fold(link, |link, &field| link.with(field.key(), self.text(field)))
    }
}

impl Plan {
    /// Takes a plan from a link. A second set-up is a query of its own, in `versus`.
    pub(super) fn read(query: &mut Query) -> Result<Self, LinkError> {
        let mut forms = vec![SetupForm::read(query)?];
        if let Some(text) = query.text("versus") {
            forms.push(text.parse::<Query>()?.read(SetupForm::read)?);
        }
        Ok(Self { forms, workers: query.text("workers").unwrap_or_default() })
    }

    /// The link to it.
    pub(super) fn link(&self) -> Link {
        let versus = self.forms.get(1).map(|form| form.link().query().to_string());
        let workers = Some(self.workers.as_str()).filter(|text| !text.is_empty());
        self.forms[0].link().maybe("workers", workers).maybe("versus", versus.as_deref())
    }

    /// The number of workers, on a machine with this many cores.
    pub fn workers(&self, cores: usize) -> Result<usize, Problem> {
        let typed = if self.workers.trim().is_empty() {
            Ok(cores.min(MOST_WORKERS))
        } else {
            self.workers.trim().parse()
        };
        let most = MOST_WORKERS.try_into().unwrap_or(i64::MAX);
        typed.ok().filter(|workers| (1..=MOST_WORKERS).contains(workers)).ok_or(Problem::Outside(1, most))
    }

    /// Makes an edit to the set-up in this place. A player who takes up counting does so by the profile `in_use`.
    pub(super) fn edit(&mut self, place: usize, edit: SetupEdit, in_use: &Profile) {
        let Some(form) = self.forms.get_mut(place) else { return };
        match edit {
            SetupEdit::Table(table) => {
                form.table = table;
                form.set_sides(|_| None);
            }
            SetupEdit::Player(profile) => {
                form.set_ways(profile.is_some());
                form.adopt(profile.as_deref().unwrap_or(&Profile::default()));
            }
            SetupEdit::Set(field, text) => {
                let is_new =
                    !form.counts_cards() && form.counting == Profile::default() && form.has(Field::Ramp, "");
                form.set(field, &text);
                if is_new && form.counts_cards() {
                    form.adopt(in_use);
                }
            }
            SetupEdit::Side(edited, text) => form.set_sides(|bet| (bet == edited).then(|| text.clone())),
        }
    }
}
