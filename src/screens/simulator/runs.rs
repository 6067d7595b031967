//! Running the set-ups: handing out jobs, and taking their answers.

use super::{Run, SimulatorMsg, SimulatorScreen};
use crate::jobs::Job;
use crate::review::Timestamp;
use crate::state::{Answer, Crew, Effect, Shared};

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
    worker: usize,
}

impl SimulatorScreen {
    /// Begins a run of each set-up, unless a field is wrong. Figures for the same set-up stay on screen until
    /// new ones come.
    pub(super) fn start(&mut self, cores: usize) -> Option<()> {
        let plan = &self.plan;
        let runs = plan.forms.iter().map(|form| Some(Run::new(form.table.clone(), form.setup().ok()?)));
        let (mut runs, workers) = (runs.collect::<Option<Vec<_>>>()?, plan.workers(cores).ok()?);
        for (run, earlier) in runs.iter_mut().zip(&mut self.runs) {
            run.report = earlier.report.take().filter(|_| earlier.setup == run.setup);
        }
        (self.runs, self.loads, self.ran) = (runs, vec![0; workers], Some(plan.clone()));
        (self.press, self.failed, self.began) = (self.press.wrapping_add(1), false, None);
        self.played = 0.0;
        Some(())
    }

    /// Ends the run, and brings its figures up to date.
    pub(super) fn stop(&mut self, now: Timestamp) {
        if !std::mem::take(&mut self.loads).is_empty() {
            self.update_reports(now);
        }
    }

    /// Brings the figures up to date.
    fn update_reports(&mut self, now: Timestamp) {
        self.reported = now;
        self.runs.iter_mut().for_each(Run::update_report);
        self.played = self.runs.iter().map(Run::played).sum();
        if let Some(began) = self.began.filter(|_| self.played > 0.0) {
            self.rate = self.played / now.seconds_since(began).max(0.001);
        }
    }

    /// Takes a worker's answer.
    pub(super) fn take(&mut self, ticket: Ticket, answer: Option<Answer>, now: Timestamp) {
        let Some(load) = self.loads.get_mut(ticket.worker).filter(|_| ticket.press == self.press) else {
            return;
        };
        *load -= 1;
        self.failed = answer.and_then(|answer| self.runs[ticket.run].take(answer.reply)).is_none();
        if self.failed || self.runs.iter().all(Run::is_complete) {
            self.stop(now);
        } else if now.seconds_since(self.reported) >= REDRAW {
            self.update_reports(now);
        }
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

    /// Keeps every worker supplied, and stops them once there is no run.
    pub(super) fn supply_workers(&mut self, shared: &mut Shared) {
        if std::mem::replace(&mut self.has_workers, !self.loads.is_empty()) && self.loads.is_empty() {
            shared.emit(Effect::StopWork(Crew::Simulator));
        }
        while let Some((..QUEUE, worker)) = self.loads.iter().copied().zip(0..).min()
            && let Some((run, job)) = self.next_job(shared.now())
        {
            self.loads[worker] += 1;
            let ticket = Ticket { press: self.press, run, worker };
            shared.emit(Effect::work(Crew::Simulator, worker, &job, move |answer| {
                SimulatorMsg::Answered(ticket, answer)
            }));
        }
    }
}
