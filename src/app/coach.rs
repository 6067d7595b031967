//! Hints, corrections and odds at the table.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::play::Play;
use super::{Answers, Model, words};
use crate::game::{Money, Move};
use crate::jobs::Job;
use crate::odds::{Odds, Position};
use crate::strategy::{Advice, Standard};

/// How much the coach says without being asked.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(ascii_case_insensitive)]
pub enum Coach {
    /// Nothing.
    #[default]
    Off,
    /// It corrects mistakes.
    Mistakes,
    /// It also shows the odds before each move.
    Odds,
}

/// A move that the player has made, with what they could see at the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MadeMove {
    /// The decision.
    pub position: Position,
    /// The move.
    pub choice: Move,
    /// The hand's stake before it.
    pub stake: Money,
}

impl MadeMove {
    /// Its correction, if it was a mistake and the worker has answered.
    pub fn correction(&self, answers: &Answers, standard: Standard) -> Option<String> {
        let Self { position, choice, stake } = *self;
        let (chart, odds) = (answers.chart(&position.rules)?, answers.odds(&position)?);
        words::correction(&standard.judge(chart, &position, odds, choice)?, choice, stake)
    }
}

/// What the coach has to say at a table. It is worked out afresh from the answers at hand.
#[derive(Clone, Copy, Debug)]
pub struct Coaching<'a> {
    /// The table.
    play: &'a Play,
    /// The worker's answers.
    answers: &'a Answers,
    /// How much it says.
    pub coach: Coach,
    /// What it holds the player to.
    standard: Standard,
}

impl Model {
    /// The coach at the table in view.
    pub fn coaching(&self) -> Option<Coaching<'_>> {
        Some(Coaching {
            play: self.play().filter(|_| self.is_at_table())?,
            answers: &self.answers,
            coach: self.practice().and_then(|practice| practice.coach).unwrap_or(self.preferences.coach),
            standard: self.preferences.standard,
        })
    }
}

impl<'a> Coaching<'a> {
    /// The decision on screen, if the player wants advice on it.
    fn advised(&self) -> Option<Position> {
        self.play.position().filter(|_| self.coach == Coach::Odds || self.play.wants_hint)
    }

    /// The move just made, if the player wants it judged.
    fn judged(&self) -> Option<MadeMove> {
        self.play.last_move.filter(|_| self.coach != Coach::Off)
    }

    /// The jobs behind all that it would say.
    pub(super) fn wanted(&self) -> Vec<Job> {
        let positions = [self.advised(), self.judged().map(|made| made.position)].into_iter().flatten();
        positions.flat_map(|position| Job::for_judging(&position)).collect()
    }

    /// The odds to show on the buttons.
    pub fn odds(&self) -> Option<&'a Odds> {
        self.answers.odds(&self.advised()?)
    }

    /// The move to make, and why.
    pub fn advice(&self) -> Option<(Move, String)> {
        let (position, odds) = (self.advised()?, self.odds()?);
        let advice = Advice::new(self.answers.chart(&position.rules)?, &position, odds)?;
        Some((advice.by(self.standard), words::advice(advice, odds)?))
    }

    /// The correction of the move just made, if it was a mistake.
    pub fn correction(&self) -> Option<String> {
        self.judged()?.correction(self.answers, self.standard)
    }
}
