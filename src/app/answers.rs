//! Figures from the worker.
//!
//! Screens do not send jobs. They say which they want, and read the answers by job, so an answer
//! that comes late can never be taken for another hand's.

use super::{Effect, Model, Screen};
use crate::game::Rules;
use crate::jobs::{Job, Reply};
use crate::odds::{Odds, Position, RoundValue};
use crate::strategy::{Analysis, Chart};

/// How many answers are kept: enough for the editor's every option, and a few hands besides.
const KEPT: usize = 64;

/// A worker's reply.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    /// What the job came to.
    pub reply: Reply,
    /// How long it took, in milliseconds.
    pub millis: f64,
}

/// The latest answers, and the state of the worker.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answers {
    /// Jobs with their answers, oldest first.
    known: Vec<(Job, Answer)>,
    /// The job at the worker. There is one at a time, so work that is no longer wanted never queues.
    asked: Option<Job>,
    /// Whether the worker has failed. Nothing is asked until the player tries again.
    pub failed: bool,
}

impl Answers {
    /// The answer to a job, if it has come.
    pub fn get(&self, job: &Job) -> Option<&Answer> {
        self.known.iter().find(|(known, _)| known == job).map(|(_, answer)| answer)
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
}

impl Model {
    /// The jobs that the screen in view needs, most urgent first.
    fn wanted(&self) -> Vec<Job> {
        let jobs = match &self.screen {
            Screen::Train(train) => train.wanted(),
            Screen::Table => self.coaching().map(|coaching| coaching.wanted()).unwrap_or_default(),
            Screen::Tables(_) => self.listed_tables().map(|table| Job::RoundValue(table.rules)).collect(),
            Screen::Editor(editor) => editor.wanted(),
            Screen::Chart(chart) => vec![chart.job()],
            Screen::Calculator(calculator) => calculator.position().map(Job::Odds).into_iter().collect(),
            Screen::Replay(replay) => replay.wanted(),
            Screen::Simulator
            | Screen::Review(_)
            | Screen::Settings(_)
            | Screen::Help
            | Screen::BadLink(_) => Vec::new(),
        };
        jobs.into_iter().chain(self.index_jobs()).collect()
    }

    /// The first job that the screen is still waiting for.
    pub(super) fn awaited_job(&self) -> Option<Job> {
        self.wanted().into_iter().find(|job| !self.answers.failed && self.answers.get(job).is_none())
    }

    /// Whether the screen in view is the poorer for having no worker.
    pub fn misses_worker(&self) -> bool {
        !self.wanted().is_empty() || matches!(self.screen, Screen::Review(_))
    }

    /// Gives the worker its next job, if it is free.
    pub(super) fn tend_worker(&mut self, effects: &mut Vec<Effect>) {
        if self.answers.asked.is_none() {
            self.answers.asked = self.awaited_job();
            effects.extend(self.answers.asked.clone().map(Effect::Work));
        }
    }

    /// Stops the workers after one has failed. What they had is asked again if the player tries again.
    pub(super) fn lose_workers(&mut self, effects: &mut Vec<Effect>) {
        (self.answers.failed, self.answers.asked, self.history.assessing) = (true, None, None);
        effects.push(Effect::StopWorker);
    }

    /// Keeps the worker's answer, in place of the oldest that is not wanted.
    pub(super) fn take_answer(&mut self, answer: Option<Answer>, effects: &mut Vec<Effect>) {
        let wanted = self.wanted();
        let Answers { known, asked, .. } = &mut self.answers;
        match (asked.take(), answer) {
            (Some(job), Some(answer)) => known.push((job, answer)),
            (None, Some(_)) => {}
            (_, None) => return self.lose_workers(effects),
        }
        if known.len() > KEPT
            && let Some(oldest) = known.iter().position(|(job, _)| !wanted.contains(job))
        {
            known.remove(oldest);
        }
    }
}
