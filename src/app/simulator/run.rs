//! One set-up being simulated.

use crate::game::Table;
use crate::jobs::{Job, Reply};
use crate::review::Timestamp;
use crate::sim::{Playbook, Report, Setup, Sums};

/// A set-up, and what its chunks have come to so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    /// The table, for its name.
    pub table: Table,
    /// What is simulated.
    pub setup: Setup,
    /// Whether a worker has been asked for the playbook.
    is_begun: bool,
    /// How the hands are played, once it has answered.
    playbook: Option<Playbook>,
    /// How many chunks have been handed out.
    handed_out: u32,
    /// The results of those that are back.
    sums: Sums,
    /// When the first chunk was handed out, and when the latest came back.
    times: (Timestamp, Timestamp),
    /// The figures on screen.
    pub report: Option<Report>,
    /// The rounds a second behind them.
    pub rate: f64,
}

impl Run {
    /// A run that has not begun.
    pub(super) fn new(table: Table, setup: Setup) -> Self {
        let (sums, times) = Default::default();
        Self {
            table,
            setup,
            is_begun: false,
            playbook: None,
            handed_out: 0,
            sums,
            times,
            report: None,
            rate: 0.0,
        }
    }

    /// The next job for a worker, if one can be had now.
    pub(super) fn next_job(&mut self, now: Timestamp) -> Option<Job> {
        if !std::mem::replace(&mut self.is_begun, true) {
            return Some(Job::Playbook(self.setup.rules, self.setup.play));
        }
        let playbook = self.playbook.as_ref().filter(|_| self.handed_out < self.setup.chunks())?;
        if self.handed_out == 0 {
            self.times.0 = now;
        }
        self.handed_out += 1;
        Some(Job::Chunk(self.setup.chunk(self.handed_out - 1, playbook)))
    }

    /// Takes a reply, unless it is not to one of its jobs.
    pub(super) fn take(&mut self, reply: Reply, now: Timestamp) -> Option<()> {
        match reply {
            Reply::Playbook(playbook) => self.playbook = Some(playbook),
            Reply::Chunk(sums) => self.sums.merge(&sums),
            _ => return None,
        }
        self.times.1 = now;
        Some(())
    }

    /// Whether every round has been played.
    pub(super) fn is_complete(&self) -> bool {
        self.sums.rounds() == self.setup.rounds
    }

    /// Brings the figures on screen up to date.
    pub(super) fn update_report(&mut self) {
        self.report = Report::new(&self.setup, &self.sums);
        self.rate = self.played() / self.times.1.seconds_since(self.times.0).max(0.001);
    }

    /// The rounds behind the figures on screen.
    pub fn played(&self) -> f64 {
        crate::sim::real(self.report.as_ref().map_or(0, |report| report.rounds))
    }

    /// The figures as CSV.
    pub(super) fn csv(&self) -> Option<String> {
        Some(self.report.as_ref()?.to_csv(&self.setup))
    }
}
