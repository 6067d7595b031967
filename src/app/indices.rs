//! Index plays: derived in the worker a step at a time, and then kept.

use super::{Model, Screen};
use crate::game::Rules;
use crate::jobs::{Job, Reply};
use crate::store::{Errand, Record};
use crate::strategy::{IndexJob, Indices, System};
use crate::train::Drill;

impl Model {
    /// The rules and the system whose indices the screen needs and does not have.
    fn missing_indices(&self) -> Option<(Rules, System)> {
        let (rules, system) = match &self.screen {
            Screen::Chart(chart) => (chart.table.rules, chart.count?),
            Screen::Train(train) if train.drill == Some(Drill::Indices) && !self.awaits_game() => {
                (train.table.rules, self.preferences().system)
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
    pub(super) fn tend_indices(&mut self) {
        let Some((rules, system)) = self.missing_indices() else { return };
        let found = |job| match &self.answers.get(&job)?.reply {
            Reply::Indices(part) => Some(part),
            _ => None,
        };
        let Some(parts) = self.index_jobs().map(found).collect::<Option<Vec<_>>>() else { return };
        self.indices.add(rules, system, Indices::assemble(parts));
        self.keeper.ask(Errand::Cache([self.indices.keyed()].into_iter().collect()));
    }
}
