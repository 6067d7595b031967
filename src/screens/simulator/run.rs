//! One set-up being simulated.

use std::rc::Rc;

use crate::game::{Table, real};
use crate::jobs::{Job, Reply};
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
    /// The figures on screen.
    pub report: Option<Rc<Report>>,
}

impl Run {
    /// A run that has not begun.
    pub(super) fn new(table: Table, setup: Setup) -> Self {
        Self {
            table,
            setup,
            is_begun: false,
            playbook: None,
            handed_out: 0,
            sums: Sums::default(),
            report: None,
        }
    }

    /// The job that works out how the hands are played, the first time that it is asked for.
    pub(super) fn first_job(&mut self) -> Option<Job> {
        (!std::mem::replace(&mut self.is_begun, true))
            .then_some(Job::Playbook(self.setup.rules, self.setup.play))
    }

    /// Whether that job has been answered.
    pub(super) fn is_ready(&self) -> bool {
        self.playbook.is_some()
    }

    /// How many chunks have been handed out, unless all have.
    pub(super) fn turns_taken(&self) -> Option<u32> {
        (self.handed_out < self.setup.chunks()).then_some(self.handed_out)
    }

    /// The next chunk.
    pub(super) fn next_chunk(&mut self) -> Option<Job> {
        let chunk = self.setup.chunk(self.turns_taken()?, self.playbook.as_ref()?);
        self.handed_out += 1;
        Some(Job::Chunk(chunk))
    }

    /// Takes a reply, unless it is not to one of its jobs.
    pub(super) fn take(&mut self, reply: Reply) -> Option<()> {
        match reply {
            Reply::Playbook(playbook) => self.playbook = Some(playbook),
            Reply::Chunk(sums) => self.sums.merge(&sums),
            _ => return None,
        }
        Some(())
    }

    /// Whether every round has been played.
    pub(super) fn is_complete(&self) -> bool {
        self.sums.rounds() == self.setup.rounds
    }

    /// Brings the figures on screen up to date.
    pub(super) fn update_report(&mut self) {
        self.report = Report::new(&self.setup, &self.sums).map(Rc::new).or(self.report.take());
    }

    /// The rounds played so far.
    pub(super) fn played(&self) -> f64 {
        real(self.sums.rounds())
    }

    /// The figures as CSV.
    pub(super) fn csv(&self) -> Option<Vec<u8>> {
        Some(self.report.as_ref()?.to_csv(&self.table.name(), &self.setup))
    }
}
