//! What the player has learnt, as stored.

use prost::Message;
use strum::VariantArray;

use super::codes::Coded;
use super::{
    Opened, StoredCell, StoredRules, Unreadable, narrow, open_all, open_system, store_all, store_system,
};
use crate::game::Move;
use crate::review::Timestamp;
use crate::train::{Course, Drill, Progress, Score, Skill, Subject};

/// All the player's training.
#[derive(Clone, Message)]
pub struct StoredProgress {
    #[prost(message, repeated, tag = 1)]
    pub courses: Vec<StoredCourse>,
    #[prost(message, repeated, tag = 2)]
    pub scores: Vec<StoredScore>,
    #[prost(double, optional, tag = 3)]
    pub best_countdown: Option<f64>,
}

/// The skills under one set of rules.
#[derive(Clone, Message)]
pub struct StoredCourse {
    #[prost(message, required, tag = 1)]
    pub rules: StoredRules,
    #[prost(uint32, tag = 2)]
    pub asked: u32,
    #[prost(message, repeated, tag = 3)]
    pub skills: Vec<StoredSkill>,
}

/// The score in one drill.
#[derive(Clone, Message)]
pub struct StoredScore {
    #[prost(uint32, tag = 1)]
    pub drill: u32,
    #[prost(uint32, tag = 2)]
    pub right: u32,
    #[prost(uint32, tag = 3)]
    pub asked: u32,
}

impl From<&Progress> for StoredProgress {
    fn from(progress: &Progress) -> Self {
        let courses = progress.courses.iter().map(|(rules, course)| StoredCourse {
            rules: rules.into(),
            asked: course.asked,
            skills: store_all(&course.skills),
        });
        let score =
            |(drill, Score { right, asked }): (&Drill, _)| StoredScore { drill: drill.code(), right, asked };
        Self {
            courses: courses.collect(),
            scores: Drill::VARIANTS.iter().zip(progress.scores).map(score).collect(),
            best_countdown: progress.best_countdown,
        }
    }
}

impl TryFrom<StoredProgress> for Progress {
    type Error = Unreadable;

    fn try_from(stored: StoredProgress) -> Opened<Self> {
        let mut progress = Self { best_countdown: stored.best_countdown, ..Self::default() };
        for StoredCourse { rules, asked, skills } in stored.courses {
            progress.courses.push((rules.try_into()?, Course { asked, skills: open_all(skills)? }));
        }
        for StoredScore { drill, right, asked } in stored.scores {
            progress.scores[Drill::from_code(drill)? as usize] = Score { right, asked };
        }
        Ok(progress)
    }
}

/// One subject, and how well it is known.
#[derive(Clone, Message)]
pub struct StoredSkill {
    #[prost(message, required, tag = 1)]
    pub cell: StoredCell,
    /// For an index play, its system.
    #[prost(uint32, optional, tag = 2)]
    pub index_system: Option<u32>,
    /// For an index play, the move that it is about.
    #[prost(uint32, tag = 3)]
    pub index_move: u32,
    #[prost(double, tag = 4)]
    pub shakiness: f64,
    #[prost(uint32, tag = 5)]
    pub streak: u32,
    #[prost(uint32, optional, tag = 6)]
    pub error: Option<u32>,
    #[prost(uint32, tag = 7)]
    pub due: u32,
    #[prost(uint64, tag = 8)]
    pub answered: u64,
    /// How many mistakes at the table have been counted against it.
    #[prost(uint32, tag = 9)]
    pub table_mistakes: u32,
    #[prost(sint32, repeated, tag = 10)]
    pub index_tags: Vec<i32>,
}

impl From<&(Subject, Skill, u32)> for StoredSkill {
    fn from(&(subject, skill, table_mistakes): &(Subject, Skill, u32)) -> Self {
        let (index_system, index_tags) = subject.index.map(|(system, _)| store_system(system)).unzip();
        Self {
            cell: StoredCell::new(subject.row, subject.case, subject.up),
            index_system,
            index_tags: index_tags.unwrap_or_default(),
            index_move: subject.index.map_or(0, |(_, about)| about.code()),
            shakiness: skill.shakiness,
            streak: skill.streak.into(),
            error: skill.error.map(Move::code),
            due: skill.due,
            answered: skill.answered.0,
            table_mistakes,
        }
    }
}

impl TryFrom<StoredSkill> for (Subject, Skill, u32) {
    type Error = Unreadable;

    fn try_from(stored: StoredSkill) -> Opened<Self> {
        let (row, case, up) = stored.cell.open()?;
        let system = stored.index_system.map(|code| open_system(code, &stored.index_tags)).transpose()?;
        let index = system.zip(Some(Move::from_code(stored.index_move)?));
        let skill = Skill {
            shakiness: stored.shakiness,
            streak: narrow::<_, u8>(stored.streak)?.min(Skill::LONGEST_STREAK),
            error: stored.error.map(Move::from_code).transpose()?,
            due: stored.due,
            answered: Timestamp(stored.answered),
        };
        Ok((Subject { row, case, up, index }, skill, stored.table_mistakes))
    }
}
