//! What is filled in, as typed.

use strum::VariantArray;

use super::SimulatorMsg;
use crate::game::Table;
use crate::sim::{Betting, Field, PlayStyle, Problem, Setup, SetupError, SimSettings};
use crate::state::link::{Link, LinkError, Query, SIMULATOR};
use crate::strategy::Ramp;

/// The most workers that a run takes.
const MOST_WORKERS: usize = 64;

/// One set-up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetupForm {
    /// The table.
    pub table: Table,
    /// Each [`Field`]'s text. The ramp's steps are joined by dashes.
    texts: Vec<String>,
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
        Self { table, texts: Field::VARIANTS.iter().map(|field| field.get(&settings)).collect() }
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

    /// The text of each step of the ramp.
    pub fn ramp(&self) -> Vec<String> {
        let steps = self.text(Field::Ramp).split('-').chain(std::iter::repeat(""));
        steps.take(Ramp::STEPS).map(String::from).collect()
    }

    /// Whether a field bears on the result.
    pub fn uses(&self, field: Field) -> bool {
        field != Field::Ramp || self.text(Field::Betting) == Betting::Ramp.key()
    }

    /// The set-up, or the first field that is wrong.
    pub fn setup(&self) -> Result<Setup, SetupError> {
        let mut settings = SimSettings::at(self.table.rules);
        for &field in Field::VARIANTS.iter().filter(|&&field| self.uses(field)) {
            field.set(&mut settings, self.text(field))?;
        }
        settings.try_into()
    }

    /// Takes a set-up from a link. `strategy` sets the way to play and the way to bet at once.
    fn read(query: &mut Query) -> Result<Self, LinkError> {
        let mut form = Self::from(query.table()?);
        let strategy = query.value("strategy", |name| match name {
            "basic" => Ok((PlayStyle::Basic, Betting::Flat)),
            "hi-lo" => Ok((PlayStyle::Indices, Betting::Ramp)),
            _ => Err("must be basic or hi-lo"),
        })?;
        if let Some((play, betting)) = strategy {
            play.key().clone_into(&mut form.texts[Field::Play as usize]);
            betting.key().clone_into(&mut form.texts[Field::Betting as usize]);
        }
        for (field, text) in Field::VARIANTS.iter().zip(&mut form.texts) {
            *text = query.text(field.key()).unwrap_or_else(|| text.clone());
        }
        Ok(form)
    }

    /// The link to it alone: its table, and the fields that have been changed.
    fn link(&self) -> Link {
        let usual = Self::from(self.table.clone());
        let changed = Field::VARIANTS.iter().filter(|&&field| self.text(field) != usual.text(field));
        changed.fold(Link::to(SIMULATOR).table(&self.table), |link, &field| {
            link.with(field.key(), self.text(field))
        })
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

    /// Makes an edit.
    pub(super) fn edit(&mut self, msg: SimulatorMsg) {
        match msg {
            SimulatorMsg::Table(form, table) if form < self.forms.len() => self.forms[form].table = table,
            SimulatorMsg::Set(form, field, text) if form < self.forms.len() => {
                self.forms[form].texts[field as usize] = text
            }
            SimulatorMsg::Ramp(form, step, text) if form < self.forms.len() => {
                let mut steps = self.forms[form].ramp();
                // Hyphens part the steps, so a typed one becomes a minus sign, and its own step is refused.
                steps[step] = text.replace('-', "−");
                self.forms[form].texts[Field::Ramp as usize] = steps.join("-");
            }
            SimulatorMsg::Workers(text) => self.workers = text,
            _ => {}
        }
    }
}
