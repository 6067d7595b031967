//! Drills and their schedule. Nothing here runs the odds engine. See `docs/training.md`.

mod deal;
mod drill;
mod lessons;
mod progress;
mod quiz;
mod shoe;
mod skill;
mod syllabus;

pub use deal::Question;
pub use drill::{Drill, Filter};
pub use lessons::{LESSONS, Lesson};
pub use progress::{Course, Progress, Score, Subject};
pub use quiz::{Prompt, Quiz};
pub use shoe::{ShoeDrill, high_shoe};
pub use skill::Skill;
pub use syllabus::{Syllabus, Topic};
