//! The first lesson, at the table.

use super::Model;
use super::link::{Link, Practice};
use crate::game::Tally;
use crate::train::LESSONS;

/// What is said in place of a lesson's advice once the player has gone another way.
const ASTRAY: &str = "That was not the best move, but play on. Hint will help.";

impl Model {
    /// The words of the guided deal in view.
    pub fn lesson_words(&self) -> Option<String> {
        let (number, play) = (self.practice()?.lesson?, self.play_at_table()?);
        let lesson = LESSONS.get(number)?;
        let words = if self.after_lesson().is_some() {
            lesson.after
        } else if play.view().round.hands.is_empty() {
            lesson.before
        } else {
            self.coaching()?.correction().map_or(lesson.during, |_| ASTRAY)
        };
        Some(format!("{} of {}. {words}", number + 1, LESSONS.len()))
    }

    /// Where the guided deal in view leads, once it is over. That takes the place of Deal.
    pub fn after_lesson(&self) -> Option<Link> {
        let (number, play) = (self.practice()?.lesson?, self.play_at_table()?);
        let is_over = play.game().tally() != Tally::default() && !play.is_busy();
        is_over.then(|| Practice::lesson(number + 1).map_or(Link::Play(None), Link::Practice))
    }
}
