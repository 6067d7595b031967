//! The first lesson, at the table. Its words follow the cards, and the moves that the player really makes.

use super::{Play, PlayScreen};
use crate::game::Move;
use crate::state::Shared;
use crate::state::link::{Link, Practice};
use crate::train::{LESSONS, Lesson};

/// What a lesson said to do at the first step where the player did something else.
fn missed_move(lesson: &Lesson, made: &[Move]) -> Option<Move> {
    lesson.steps.iter().zip(made).find_map(|(&(told, _), &made)| (told != made).then_some(told))
}

impl PlayScreen {
    /// The number of the guided deal in view, the lesson and its table.
    fn lesson(&self, shared: &Shared) -> Option<(usize, &Lesson, &Play)> {
        let number = shared.games().practice()?.lesson?;
        Some((number, LESSONS.get(number)?, self.play()?))
    }

    /// The words of the guided deal in view. They never run ahead of its cards.
    pub fn lesson_words(&self, shared: &Shared) -> Option<String> {
        let (number, lesson, play) = self.lesson(shared)?;
        let made = play.game().moves_made();
        let seen =
            made.len().checked_sub(play.is_busy().into()).filter(|_| !play.view().round.hands.is_empty());
        let words = match (seen, missed_move(lesson, made).map(Move::verb)) {
            (_, Some(told)) if self.after_lesson(shared).is_some() => {
                format!("The lesson said to {told}. {}", lesson.after)
            }
            (_, Some(told)) => format!("The lesson said to {told}. Play this hand out: Hint will help."),
            (None, None) => lesson.before.to_owned(),
            (Some(step), None) => match lesson.steps.get(step) {
                Some((told, _)) if !play.is_busy() && !play.view().round.moves.contains(*told) => {
                    format!("You have too little left to {}. Hint will help.", told.verb())
                }
                Some((_, words)) => (*words).to_owned(),
                None => lesson.after.to_owned(),
            },
        };
        Some(format!("{} of {}. {words}", number + 1, LESSONS.len()))
    }

    /// Where the guided deal in view leads, once it is over. That takes the place of Deal.
    pub fn after_lesson(&self, shared: &Shared) -> Option<Link> {
        let (number, _, play) = self.lesson(shared)?;
        let is_over = play.game().last_round().is_some() && !play.is_busy();
        is_over.then(|| Practice::lesson(number + 1).as_ref().map_or_else(Link::play, Practice::link))
    }

    /// Deals the guided deal in view again, once it is over.
    pub(super) fn repeat_lesson(&mut self, shared: &mut Shared) {
        if let (Some(deal), Some(_)) = (shared.games().practice().cloned(), self.after_lesson(shared)) {
            // These cards have been dealt before, so this cannot fail.
            self.begin_practice(deal, shared).ok();
        }
    }
}
