//! A simulation from its first chunk to its last.

use super::{Chunk, Playbook, Report, Setup, Sums, Trips, real};

/// Hands out a set-up's chunks, and adds up their sums in order. So the figures, and the chunk at which they are precise
/// enough, depend neither on the number of workers nor on the order of their replies.
#[derive(Clone, Debug, PartialEq)]
pub struct Simulation {
    /// What is simulated.
    setup: Setup,
    /// How the hands are played.
    playbook: Playbook,
    /// How many chunks have been handed out.
    handed_out: u32,
    /// How many of the first chunks are in the sums.
    merged: u32,
    /// The chunks that have come back ahead of their turn.
    early: Vec<(u32, Sums)>,
    /// The sums.
    sums: Sums,
    /// About how many rounds it will take in all.
    expected_rounds: f64,
}

impl Simulation {
    /// A simulation that has not begun. The playbook must be the set-up's.
    pub fn new(setup: Setup, playbook: Playbook) -> Self {
        let expected_rounds = real(setup.most_rounds());
        Self {
            setup,
            playbook,
            handed_out: 0,
            merged: 0,
            early: Vec::new(),
            sums: Sums::default(),
            expected_rounds,
        }
    }

    /// How many chunks have been handed out, unless no more are wanted.
    pub fn turns_taken(&self) -> Option<u32> {
        (self.handed_out < self.setup.chunks() && !self.is_complete()).then_some(self.handed_out)
    }

    /// The next chunk, if another is wanted.
    pub fn next_chunk(&mut self) -> Option<Chunk> {
        let number = self.turns_taken()?;
        self.handed_out += 1;
        Some(Chunk { setup: self.setup.clone(), number, playbook: self.playbook.clone() })
    }

    /// Takes the sums of the chunk with this number.
    pub fn take(&mut self, number: u32, sums: Sums) {
        self.early.push((number, sums));
        while let Some(place) = self.early.iter().position(|(number, _)| *number == self.merged)
            && !self.is_complete()
        {
            self.sums.merge(&self.early.swap_remove(place).1);
            self.merged += 1;
            if let Some(report) = self.setup.rounds.is_none().then(|| self.report()).flatten() {
                self.expected_rounds = self.rounds_for_precision(&report).min(real(self.setup.most_rounds()));
            }
        }
    }

    /// The rounds that give the precision asked for, enough trips, and intervals that can be trusted.
    fn rounds_for_precision(&self, report: &Report) -> f64 {
        let shortfall = (report.edge.margin() / self.setup.precision.share()).powi(2);
        let shortfall = if report.is_reliable && report.mean_bet > 0.0 { shortfall } else { 2.0 };
        (real(report.rounds) * shortfall).max(real(Trips::ENOUGH * self.setup.trip_rounds()))
    }

    /// How many rounds are in the figures.
    pub fn rounds(&self) -> f64 {
        real(self.sums.rounds)
    }

    /// About how many rounds it will take in all, once that can be told.
    pub fn expected_rounds(&self) -> Option<f64> {
        (self.setup.rounds.is_some() || self.merged > 0).then_some(self.expected_rounds.max(self.rounds()))
    }

    /// Whether it has all its rounds, or is as precise as was asked.
    pub fn is_complete(&self) -> bool {
        self.rounds() >= self.expected_rounds
    }

    /// The figures so far, if the rounds are enough to say anything.
    pub fn report(&self) -> Option<Report> {
        Report::new(&self.setup, &self.playbook.counts, &self.sums)
    }

    /// Plays it to its end on this thread.
    pub fn finish(mut self) -> Option<Report> {
        while let Some(chunk) = self.next_chunk() {
            self.take(chunk.number(), chunk.run());
        }
        self.report()
    }
}
