//! What the player has learnt.

use strum::VariantArray;

use super::{Drill, Skill};
use crate::cards::Value;
use crate::game::{Move, Rules};
use crate::odds::Case;
use crate::strategy::{Row, System};

/// One thing to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subject {
    /// The hand; `None` is insurance.
    pub row: Option<Row>,
    /// Its case, where that makes an exception to the usual play.
    pub case: Case,
    /// The dealer's up card.
    pub up: Value,
    /// For an index, its system and the move that it is about; `None` for basic strategy.
    pub index: Option<(System, Move)>,
}

/// The player's skills under one set of rules.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Course {
    /// How many questions have been answered.
    pub(crate) asked: u32,
    /// Each subject that has come up, with the number of mistakes at the table that have been counted.
    pub(crate) skills: Vec<(Subject, Skill, u32)>,
}

impl Course {
    /// Whether enough has been answered for an estimate to be more than a guess.
    pub fn is_telling(&self) -> bool {
        self.asked >= 20
    }

    /// The skill on a subject, if it has come up.
    pub fn skill(&self, subject: Subject) -> Option<&Skill> {
        self.skills.iter().find(|(known, ..)| *known == subject).map(|(_, skill, _)| skill)
    }
}

/// Right answers, and all answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// Right answers.
    pub right: u32,
    /// All answers.
    pub asked: u32,
}

impl Score {
    /// Counts an answer.
    pub fn count(&mut self, is_right: bool) {
        self.right = self.right.saturating_add(is_right.into());
        self.asked = self.asked.saturating_add(1);
    }
}

/// All the player's training.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// A course for each set of rules trained at.
    pub(crate) courses: Vec<(Rules, Course)>,
    /// The score in each [`Drill`].
    pub scores: [Score; Drill::VARIANTS.len()],
    /// The fastest right countdown, in seconds.
    pub best_countdown: Option<f64>,
}

impl Progress {
    /// The place of the course for these rules, or else of the most advanced one for rules that play alike.
    fn place_of(&self, rules: &Rules) -> Option<usize> {
        let alike = self.courses.iter().enumerate().filter(|(_, (known, _))| known.plays_like(rules));
        alike.max_by_key(|(_, (known, course))| (known == rules, course.asked)).map(|(place, _)| place)
    }

    /// The course for some rules.
    pub fn course(&self, rules: &Rules) -> &Course {
        /// The course of rules never trained at.
        static UNBEGUN: Course = Course { asked: 0, skills: Vec::new() };
        self.place_of(rules).map_or(&UNBEGUN, |place| &self.courses[place].1)
    }

    /// The course for some rules, begun if need be.
    pub fn course_mut(&mut self, rules: &Rules) -> &mut Course {
        let place = self.place_of(rules).unwrap_or(self.courses.len());
        if place == self.courses.len() {
            self.courses.push((*rules, Course::default()));
        }
        &mut self.courses[place].1
    }
}
