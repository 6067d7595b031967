//! The simulator's screen, and the run that goes on behind any screen.

mod form;
mod run;

pub use form::{Form, Plan};
pub use run::Run;

use super::link::Link;
use super::{Answer, Effect, File, Model, Screen};
use crate::game::Table;
use crate::jobs::Job;
use crate::review::Timestamp;
use crate::sim::Field;

/// How many jobs each worker is given at once, so that it never waits for the page.
const QUEUE: u8 = 2;
/// How many seconds pass between redrawings of a run's figures.
const REDRAW: f64 = 0.25;

/// Which job of which run an answer is to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    /// The number of the press of Run, so that a late answer to an earlier one is dropped.
    press: u32,
    /// The place of the run.
    run: usize,
    /// The worker that has the job.
    pub worker: usize,
}

/// The simulator.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Simulator {
    /// What is filled in; `None` until the screen is first opened.
    pub plan: Option<Plan>,
    /// The run of each set-up, since Run was last pressed.
    pub runs: Vec<Run>,
    /// What was filled in then.
    ran: Option<Plan>,
    /// The second set-up, while it is taken away.
    second: Option<Form>,
    /// How many times Run has been refused because a field was wrong.
    pub refusals: u32,
    /// When the first chunk was handed out.
    began: Option<Timestamp>,
    /// The rounds a second behind the figures on screen, all runs together.
    pub rate: f64,
    /// How many times Run has been pressed.
    press: u32,
    /// How many jobs each worker has. It is empty unless a run is going on.
    loads: Vec<u8>,
    /// Whether workers may be alive.
    has_workers: bool,
    /// Whether a worker failed, which ended the run.
    pub failed: bool,
    /// When the figures were last brought up to date.
    reported: Timestamp,
}

/// What can happen in the simulator.
#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    /// One set-up's table was chosen.
    Table(usize, Table),
    /// One of its fields was edited.
    Set(usize, Field, String),
    /// A step of its ramp was edited.
    Ramp(usize, usize, String),
    /// Add a second set-up, or take it away.
    Compare,
    /// The number of workers was edited.
    Workers(String),
    /// Run every set-up.
    Run,
    /// Put back the settings that the results are for.
    UndoEdits,
    /// Stop, and keep the figures so far.
    Stop,
    /// Offer this run's figures as a file.
    Export(usize),
    /// A worker answered; `None` if it failed.
    Answered(Ticket, Option<Answer>),
}

impl From<Msg> for super::Msg {
    fn from(msg: Msg) -> Self {
        Self::Simulator(msg)
    }
}

impl Simulator {
    /// Whether a run is going on.
    pub fn is_running(&self) -> bool {
        !self.loads.is_empty()
    }

    /// Whether the run in this place is of a set-up that has since been edited or taken away.
    pub fn is_stale(&self, place: usize) -> bool {
        let form = self.plan.as_ref().and_then(|plan| plan.forms.get(place));
        self.runs.get(place).is_some_and(|run| {
            form.is_none_or(|form| form.table != run.table || form.setup() != Ok(run.setup))
        })
    }

    /// Makes an edit. A second set-up that is taken away comes back as it was.
    fn edit(&mut self, edit: Msg) {
        let Some(plan) = &mut self.plan else { return };
        match edit {
            Msg::UndoEdits => self.ran.iter().for_each(|ran| plan.clone_from(ran)),
            Msg::Compare if plan.forms.len() > 1 => self.second = plan.forms.pop(),
            Msg::Compare => plan.forms.push(self.second.take().unwrap_or_else(|| plan.forms[0].clone())),
            edit => plan.edit(edit),
        }
    }

    /// Fills the form from a link. Another plan than the one in hand ends its run.
    pub(super) fn open(&mut self, plan: Plan) {
        if self.plan.as_ref() != Some(&plan) {
            (self.plan, self.second, self.runs, self.loads) = (Some(plan), None, Vec::new(), Vec::new());
        }
    }

    /// Begins a run of each set-up, unless a field is wrong. Figures for the same set-up stay on screen until
    /// new ones come.
    fn start(&mut self, cores: usize) -> Option<()> {
        let plan = self.plan.as_ref()?;
        let runs = plan.forms.iter().map(|form| Some(Run::new(form.table.clone(), form.setup().ok()?)));
        let (mut runs, workers) = (runs.collect::<Option<Vec<_>>>()?, plan.workers(cores).ok()?);
        for (run, earlier) in runs.iter_mut().zip(&mut self.runs) {
            run.report = earlier.report.take().filter(|_| earlier.setup == run.setup);
        }
        (self.runs, self.loads, self.ran) = (runs, vec![0; workers], Some(plan.clone()));
        (self.press, self.failed, self.began) = (self.press.wrapping_add(1), false, None);
        Some(())
    }

    /// Ends the run, and brings its figures up to date.
    fn stop(&mut self, now: Timestamp) {
        if !std::mem::take(&mut self.loads).is_empty() {
            self.update_reports(now);
        }
    }

    /// Brings the figures up to date.
    fn update_reports(&mut self, now: Timestamp) {
        self.reported = now;
        self.runs.iter_mut().for_each(Run::update_report);
        if let Some(began) = self.began.filter(|_| self.played() > 0.0) {
            self.rate = self.played() / now.seconds_since(began).max(0.001);
        }
    }

    /// The rounds played since Run was pressed.
    pub fn played(&self) -> f64 {
        self.runs.iter().map(Run::played).sum()
    }

    /// Takes a worker's answer, and says whether any figure on screen has changed.
    fn take(&mut self, ticket: Ticket, answer: Option<Answer>, now: Timestamp) -> bool {
        let Some(load) = self.loads.get_mut(ticket.worker).filter(|_| ticket.press == self.press) else {
            return false;
        };
        *load -= 1;
        self.failed = answer.and_then(|answer| self.runs[ticket.run].take(answer.reply)).is_none();
        if self.failed || self.runs.iter().all(Run::is_complete) {
            self.stop(now);
        } else if now.seconds_since(self.reported) >= REDRAW {
            self.update_reports(now);
        } else {
            return false;
        }
        true
    }

    /// The next job, and the place of its run. Runs take turns once all are ready, so Stop finds them level.
    fn next_job(&mut self, now: Timestamp) -> Option<(usize, Job)> {
        if !self.runs.iter().all(Run::is_ready) {
            return self.runs.iter_mut().enumerate().find_map(|(place, run)| Some((place, run.first_job()?)));
        }
        self.began.get_or_insert(now);
        let (_, place) =
            self.runs.iter().zip(0..).filter_map(|(run, place)| Some((run.turns_taken()?, place))).min()?;
        Some((place, self.runs[place].next_chunk()?))
    }

    /// Keeps every worker supplied, and lets them go once there is no run.
    pub(super) fn tend(&mut self, now: Timestamp, effects: &mut Vec<Effect>) {
        if std::mem::replace(&mut self.has_workers, !self.loads.is_empty()) && self.loads.is_empty() {
            effects.push(Effect::StopSimulating);
        }
        while let Some((..QUEUE, worker)) = self.loads.iter().copied().zip(0..).min()
            && let Some((run, job)) = self.next_job(now)
        {
            self.loads[worker] += 1;
            effects.push(Effect::Simulate(Ticket { press: self.press, run, worker }, job));
        }
    }
}

impl Model {
    /// The link to the simulator as it was left, or else to a new one for the current table.
    pub fn simulator_link(&self) -> Link {
        Link::Simulate(self.simulator.plan.clone().unwrap_or_else(|| self.table().into()))
    }

    /// Acts on the simulator.
    pub(super) fn simulate(&mut self, msg: Msg, effects: &mut Vec<Effect>) {
        let (simulator, in_view) = (&mut self.simulator, self.screen == Screen::Simulator);
        match msg {
            Msg::Answered(ticket, answer) => {
                self.is_unchanged = !(simulator.take(ticket, answer, self.now) && in_view)
            }
            Msg::Run if simulator.is_running() => {}
            Msg::Run => simulator.refusals += u32::from(simulator.start(self.cores).is_none()),
            Msg::Stop => simulator.stop(self.now),
            Msg::Export(run) => {
                let file = |csv| Effect::Download(File::Simulation, csv);
                effects.extend(simulator.runs.get(run).and_then(Run::csv).map(file));
            }
            edit if in_view => {
                simulator.edit(edit);
                self.show_link(&self.simulator_link(), effects);
            }
            _ => {}
        }
    }
}
