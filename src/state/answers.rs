//! Figures from the worker.
//!
//! Screens do not send jobs. They say which they need, and read the answers by job, so an answer
//! that comes late can never be taken for another hand's.

use std::rc::Rc;

use super::{Crew, Effect, Needs, WorkerMsg};
use crate::cards::Supply;
use crate::game::{Rules, SideBet};
use crate::jobs::{Job, Reply};
use crate::odds::{Odds, Position, RoundValue, SideOdds};
use crate::store::{Errand, Record};
use crate::strategy::{Analysis, Chart, IndexJob, Indices, KeptIndices, Profile, System};

/// How many answers are kept: enough for the editor's every option, and a few hands besides.
const KEPT: usize = 96;

/// A worker's reply.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    /// What the job came to.
    pub reply: Reply,
    /// How long it took, in milliseconds.
    pub millis: f64,
}

/// The latest answers, and the state of the worker.
#[derive(Debug, Default)]
pub struct Answers {
    /// Jobs with their answers, oldest first.
    known: Vec<(Job, Rc<Answer>)>,
    /// Index plays that have been derived. They take about a second, so they are stored.
    pub(super) indices: KeptIndices,
    /// The jobs that the screen in view needs, most urgent first.
    wanted: Vec<Job>,
    /// Whether any of them has yet to be answered.
    pub(super) is_any_missing: bool,
    /// The job at the worker. There is one at a time, so work that is no longer wanted never queues.
    asked: Option<Job>,
    /// The rules and the system whose index plays were being derived when that job was sent.
    deriving: Option<(Rules, System)>,
    /// Whether the worker has failed. Nothing is asked until the player tries again.
    pub(super) has_failed: bool,
}

/// The jobs that derive a set of index plays.
fn index_steps((rules, system): (Rules, System)) -> impl Iterator<Item = Job> {
    IndexJob::all(&rules, system).map(Job::Indices)
}

impl Answers {
    /// The answer to a job, if it has come.
    pub fn get(&self, job: &Job) -> Option<&Answer> {
        self.known.iter().find(|(known, _)| known == job).map(|(_, answer)| &**answer)
    }

    /// The odds of a position.
    pub fn odds(&self, position: &Position) -> Option<&Odds> {
        match &self.get(&Job::Odds(*position))?.reply {
            Reply::Odds(odds) => Some(odds),
            _ => None,
        }
    }

    /// The analysis of a table's fresh deck.
    pub fn analysis(&self, rules: &Rules) -> Option<&Analysis> {
        match &self.get(&Job::basic_strategy(rules))?.reply {
            Reply::Analysis(analysis) => analysis.as_ref().ok(),
            _ => None,
        }
    }

    /// A table's basic strategy.
    pub fn chart(&self, rules: &Rules) -> Option<&Chart> {
        Some(&self.analysis(rules)?.chart)
    }

    /// The chart that came last, whatever it is for.
    pub fn latest_chart(&self) -> Option<&Chart> {
        self.known.iter().rev().find_map(|(_, answer)| match &answer.reply {
            Reply::Analysis(Ok(analysis)) => Some(&analysis.chart),
            _ => None,
        })
    }

    /// The value of a table's round from a fresh deck.
    pub fn round_value(&self, rules: &Rules) -> Option<RoundValue> {
        match self.get(&Job::RoundValue(*rules))?.reply {
            Reply::RoundValue(value) => value.ok(),
            _ => None,
        }
    }

    /// The odds of a side bet at a table, from some cards or else from a fresh deck.
    pub fn side_odds(&self, rules: &Rules, bet: SideBet, deck: Option<Supply>) -> Option<&SideOdds> {
        match &self.get(&Job::side_odds(rules, bet, deck))?.reply {
            Reply::SideOdds(odds) => Some(odds),
            _ => None,
        }
    }

    /// A system's index plays for some rules, if they have been derived.
    pub fn indices(&self, rules: &Rules, system: System) -> Option<&Indices> {
        self.indices.get(rules, system)
    }

    /// The same for a system that may not be needed, in which case there are none.
    pub fn derived(&self, rules: &Rules, system: Option<System>) -> Option<&Indices> {
        /// No index plays.
        static NONE: Indices = Indices(Vec::new());
        system.map_or(Some(&NONE), |system| self.indices(rules, system))
    }

    /// The index plays that a profile makes at a table, once they have been derived.
    pub fn indices_of(&self, rules: &Rules, profile: &Profile) -> Option<Indices> {
        Some(profile.indices_at(rules, self.derived(rules, profile.needs_indices())?))
    }

    /// How many steps towards the screen's index plays are done, and how many there are, while any are left.
    pub fn index_progress(&self) -> Option<(usize, usize)> {
        let steps = || self.wanted.iter().filter(|job| matches!(job, Job::Indices(_)));
        let done = steps().filter(|job| self.get(job).is_some()).count();
        Some((done, steps().count())).filter(|&(_, steps)| steps > 0 && !self.has_failed)
    }

    /// Whether the worker has failed.
    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// Whether the screen in view is waiting for an answer.
    pub fn are_awaited(&self) -> bool {
        self.is_any_missing && !self.has_failed
    }

    /// Notes what the screen in view needs, and gives the worker the next of those jobs if it is free.
    pub(super) fn ask(&mut self, needs: &Needs) -> Option<Effect> {
        let missing = needs.indices.filter(|(rules, system)| self.indices(rules, *system).is_none());
        self.wanted = needs.jobs.iter().cloned().chain(missing.into_iter().flat_map(index_steps)).collect();
        let next = self.wanted.iter().find(|job| self.get(job).is_none());
        self.is_any_missing = next.is_some();
        let job = next.filter(|_| self.asked.is_none() && !self.has_failed)?;
        (self.asked, self.deriving) = (Some(job.clone()), missing);
        Some(Effect::work(Crew::Odds, 0, job, |answer| WorkerMsg::Answered(answer.map(Rc::new))))
    }

    /// Keeps the worker's answer, in place of the oldest that is not wanted. If that completes a set of index
    /// plays, it gives the errand that stores them.
    pub(super) fn take(&mut self, answer: Rc<Answer>) -> Option<Errand> {
        self.known.push((self.asked.take()?, answer));
        if self.known.len() > KEPT
            && let Some(oldest) = self.known.iter().position(|(job, _)| !self.wanted.contains(job))
        {
            self.known.remove(oldest);
        }
        self.assemble_indices()
    }

    /// Replaces the steps towards a set of index plays by the set itself, once they have all been answered.
    fn assemble_indices(&mut self) -> Option<Errand> {
        let (rules, system) = self.deriving?;
        let steps: Vec<_> = index_steps((rules, system)).collect();
        let found = |job| match &self.get(job)?.reply {
            Reply::Indices(part) => Some(part),
            _ => None,
        };
        let indices = Indices::assemble(steps.iter().map(found).collect::<Option<Vec<_>>>()?);
        self.known.retain(|(job, _)| !steps.contains(job));
        Some(self.keep_indices(rules, system, indices))
    }

    /// Keeps a set of index plays as the latest, and gives the errand that stores them.
    pub(super) fn keep_indices(&mut self, rules: Rules, system: System, indices: Indices) -> Errand {
        self.indices.add(rules, system, indices);
        Errand::Cache([self.indices.keyed()].into_iter().collect())
    }

    /// Notes that the worker has failed.
    pub(super) fn fail(&mut self) {
        (self.has_failed, self.asked) = (true, None);
    }
}
