//! Simulations on a group of workers: handing out their jobs, and taking the answers.

use std::rc::Rc;

use super::{Answer, Crew, Effect, Msg, Shared};
use crate::game::{Rules, Table};
use crate::jobs::{Job, Reply};
use crate::review::Timestamp;
use crate::sim::{Report, Setup, Simulation};
use crate::strategy::{IndexJob, Indices, System};

/// How many jobs each worker is given at once, so that it never waits for the page.
const QUEUE: u8 = 2;

/// How many seconds pass between redrawings of the figures.
const REDRAW: f64 = 0.25;

/// One set-up being simulated.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    /// The table, for its name.
    pub table: Table,
    /// What is simulated.
    pub setup: Setup,
    /// The figures on screen.
    pub report: Option<Rc<Report>>,
    /// Runs of one rank take turns, and go before those of a higher one.
    rank: u8,
    /// Whether a worker has been asked for its playbook.
    is_begun: bool,
    /// Its chunks, once that has come.
    simulation: Option<Simulation>,
}

/// Which job an answer is to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    /// The number of the start, so that a late answer to an earlier one is dropped.
    start: u32,
    /// The place of the run, or of the step towards some index plays.
    place: usize,
    /// The worker that has the job.
    worker: usize,
}

/// A step towards the index plays of a table and a system.
#[derive(Debug)]
struct IndexStep {
    /// The table and the system.
    of: (Rules, System),
    /// The job, until it is handed out.
    job: Option<IndexJob>,
    /// What it found.
    found: Option<Indices>,
}

/// Some simulations that were started together.
#[derive(Debug, Default)]
pub struct Runs {
    /// The runs.
    all: Vec<Run>,
    /// The steps towards the index plays that they need, until all are done.
    steps: Vec<IndexStep>,
    /// How many times they have been started.
    starts: u32,
    /// How many jobs each worker has. It is empty unless they are going on.
    loads: Vec<u8>,
    /// Whether workers may be alive.
    has_workers: bool,
    /// Whether a worker failed, which ended them.
    pub failed: bool,
    /// When the first chunk was handed out.
    began: Option<Timestamp>,
    /// When the figures were last brought up to date.
    reported: Timestamp,
    /// How many rounds are behind the figures on screen, all runs together.
    pub played: f64,
    /// The rounds a second behind them.
    pub rate: f64,
}

impl Run {
    /// A run that has not begun.
    pub fn new(table: Table, setup: Setup, rank: u8) -> Self {
        Self { table, setup, report: None, rank, is_begun: false, simulation: None }
    }

    /// Whether it has all the rounds that it asked for.
    pub fn is_complete(&self) -> bool {
        self.simulation.as_ref().is_some_and(Simulation::is_complete)
    }

    /// How many jobs it has handed out, if it has another ready.
    fn turns_taken(&self) -> Option<u32> {
        if self.is_begun { Some(self.simulation.as_ref()?.turns_taken()? + 1) } else { Some(0) }
    }

    /// Its next job.
    fn next_job(&mut self, shared: &Shared) -> Option<Job> {
        if std::mem::replace(&mut self.is_begun, true) {
            return self.simulation.as_mut()?.next_chunk().map(Job::Chunk);
        }
        let derived = shared.answers().derived(&self.setup.rules, self.setup.needs_indices());
        Some(Job::Playbook(self.setup.clone(), derived.cloned().unwrap_or_default()))
    }
}

impl Runs {
    /// The runs.
    pub fn all(&self) -> &[Run] {
        &self.all
    }

    /// Whether they are going on.
    pub fn is_running(&self) -> bool {
        !self.loads.is_empty()
    }

    /// About how many rounds they will take in all, once that can be told.
    pub fn expected_rounds(&self) -> Option<f64> {
        let expected = |run: &Run| match &run.simulation {
            Some(simulation) => simulation.expected_rounds(),
            None => run.setup.rounds.map(crate::game::real),
        };
        self.all.iter().map(expected).sum()
    }

    /// Starts some runs on so many workers. Figures for the same set-up stay on screen until new ones come.
    pub fn start(&mut self, mut runs: Vec<Run>, workers: usize, shared: &mut Shared) {
        self.steps.clear();
        for (run, earlier) in runs.iter_mut().zip(&mut self.all) {
            run.report = earlier.report.take().filter(|_| earlier.setup == run.setup);
        }
        for (rules, system) in
            runs.iter().filter_map(|run| Some((run.setup.rules, run.setup.needs_indices()?)))
        {
            if let Some(known) = shared.answers().indices(&rules, system).cloned() {
                // It becomes the latest set, so that those about to be derived do not push it out.
                shared.keep_indices(rules, system, known);
            } else if !self.steps.iter().any(|step| step.of.0.plays_like(&rules) && step.of.1 == system) {
                let step = |job| IndexStep { of: (rules, system), job: Some(job), found: None };
                self.steps.extend(IndexJob::all(&rules, system).map(step));
            }
        }
        (self.all, self.loads, self.starts) = (runs, vec![0; workers], self.starts.wrapping_add(1));
        (self.failed, self.began, self.played) = (false, None, 0.0);
    }

    /// Ends them, and drops their figures.
    pub fn clear(&mut self) {
        (self.all, self.loads) = (Vec::new(), Vec::new());
    }

    /// Ends them, and brings their figures up to date.
    pub fn stop(&mut self, now: Timestamp) {
        if !std::mem::take(&mut self.loads).is_empty() {
            self.update_reports(now);
        }
    }

    /// Brings the figures up to date.
    fn update_reports(&mut self, now: Timestamp) {
        (self.reported, self.played) = (now, 0.0);
        for run in &mut self.all {
            let Some(simulation) = &run.simulation else { continue };
            run.report = simulation.report().map(Rc::new).or(run.report.take());
            self.played += simulation.rounds();
        }
        if let Some(began) = self.began.filter(|_| self.played > 0.0) {
            self.rate = self.played / now.seconds_since(began).max(0.001);
        }
    }

    /// Takes a worker's answer; `None` if it failed.
    pub fn take(&mut self, ticket: Ticket, answer: Option<Answer>, shared: &mut Shared) {
        let Some(load) = self.loads.get_mut(ticket.worker).filter(|_| ticket.start == self.starts) else {
            return;
        };
        *load -= 1;
        self.failed = answer.and_then(|answer| self.take_reply(ticket.place, answer.reply, shared)).is_none();
        if self.failed || self.all.iter().all(Run::is_complete) {
            self.stop(shared.now());
        } else if shared.now().seconds_since(self.reported) >= REDRAW {
            self.update_reports(shared.now());
        }
    }

    /// Takes a reply, unless it is to no such job.
    fn take_reply(&mut self, place: usize, reply: Reply, shared: &mut Shared) -> Option<()> {
        match reply {
            Reply::Indices(found) => self.steps.get_mut(place)?.found = Some(found),
            Reply::Playbook(playbook) => {
                let run = self.all.get_mut(place)?;
                run.simulation = Some(Simulation::new(run.setup.clone(), playbook));
            }
            Reply::Chunk(number, sums) => self.all.get_mut(place)?.simulation.as_mut()?.take(number, sums),
            _ => return None,
        }
        if self.steps.iter().all(|step| step.found.is_some()) {
            for steps in std::mem::take(&mut self.steps).chunk_by(|step, next| step.of == next.of) {
                let (rules, system) = steps[0].of;
                shared.keep_indices(
                    rules,
                    system,
                    Indices::assemble(steps.iter().flat_map(|step| &step.found)),
                );
            }
        }
        Some(())
    }

    /// The next job, and the place of its run or its step. Runs take turns, so Stop finds them level.
    fn next_job(&mut self, shared: &Shared) -> Option<(usize, Job)> {
        if !self.steps.is_empty() {
            return self
                .steps
                .iter_mut()
                .enumerate()
                .find_map(|(place, step)| Some((place, Job::Indices(step.job.take()?))));
        }
        let ready =
            self.all.iter().zip(0..).filter_map(|(run, place)| Some((run.rank, run.turns_taken()?, place)));
        let (_, turns, place) = ready.min()?;
        if turns > 0 {
            self.began.get_or_insert(shared.now());
        }
        Some((place, self.all[place].next_job(shared)?))
    }

    /// Keeps every worker of a crew supplied, and stops them once there is no run. `report` makes a message of an answer.
    pub fn supply(&mut self, crew: Crew, shared: &mut Shared, report: fn(Ticket, Option<Answer>) -> Msg) {
        if std::mem::replace(&mut self.has_workers, !self.loads.is_empty()) && self.loads.is_empty() {
            shared.emit(Effect::StopWork(crew));
        }
        while let Some((..QUEUE, worker)) = self.loads.iter().copied().zip(0..).min()
            && let Some((place, job)) = self.next_job(shared)
        {
            self.loads[worker] += 1;
            let ticket = Ticket { start: self.starts, place, worker };
            shared.emit(Effect::work(crew, worker, &job, move |answer| report(ticket, answer)));
        }
    }
}

impl Shared {
    /// Keeps and stores a set of index plays.
    fn keep_indices(&mut self, rules: Rules, system: System, indices: Indices) {
        self.keeper.ask(self.answers.keep_indices(rules, system, indices));
    }
}
