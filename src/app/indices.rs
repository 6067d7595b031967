//! Index plays: derived in the worker a step at a time, and then kept.

use serde::{Deserialize, Serialize};

use super::save::Record;
use super::{Effect, Model, Request, Screen};
use crate::game::Rules;
use crate::jobs::{Job, Reply};
use crate::strategy::{IndexJob, Indices, System};
use crate::train::Drill;

/// How many sets are kept.
const KEPT: usize = 8;

/// The sets derived most lately, each with its rules and system.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct KeptIndices(Vec<(Rules, System, Indices)>);

impl KeptIndices {
    /// The set for some rules and a system, if it has been derived.
    pub fn get(&self, rules: &Rules, system: System) -> Option<&Indices> {
        self.0.iter().find(|kept| (&kept.0, kept.1) == (rules, system)).map(|(.., indices)| indices)
    }
}

impl Model {
    /// The rules and the system whose indices the screen needs and does not have.
    fn missing_indices(&self) -> Option<(Rules, System)> {
        let (rules, system) = match &self.screen {
            Screen::Chart(chart) => (chart.table.rules, chart.count?),
            Screen::Train(train) if train.drill == Some(Drill::Indices) => {
                (train.table.rules, self.preferences.system)
            }
            Screen::Replay(replay) => (replay.table.rules, replay.standard.system()?),
            Screen::Table => self.coaching()?.needs_indices()?,
            _ => return None,
        };
        self.indices.get(&rules, system).is_none().then_some((rules, system))
    }

    /// The steps that derive them.
    pub(super) fn index_jobs(&self) -> impl Iterator<Item = Job> {
        self.missing_indices()
            .into_iter()
            .flat_map(|(rules, system)| IndexJob::all(&rules, system))
            .map(Job::Indices)
    }

    /// How many of those steps are done, and how many there are; `None` if nothing is being derived.
    pub fn index_progress(&self) -> Option<(usize, usize)> {
        let done = self.index_jobs().filter(|job| self.answers.get(job).is_some()).count();
        Some((done, self.index_jobs().count())).filter(|&(_, steps)| steps > 0 && !self.answers.failed)
    }

    /// Keeps the set once its last step has been answered.
    pub(super) fn tend_indices(&mut self, effects: &mut Vec<Effect>) {
        let Some((rules, system)) = self.missing_indices() else { return };
        let found = |job| match &self.answers.get(&job)?.reply {
            Reply::Indices(part) => Some(part),
            _ => None,
        };
        let Some(parts) = self.index_jobs().map(found).collect::<Option<Vec<_>>>() else { return };
        let indices = Indices::assemble(parts);
        self.indices.0.truncate(KEPT - 1);
        self.indices.0.insert(0, (rules, system, indices));
        effects.push(Effect::Store(Request::Put(self.indices.keyed())));
    }
}
