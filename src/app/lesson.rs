//! The first lesson, at the table. Its words are about its own cards, so it knows when those are gone.

use super::link::{Link, Practice};
use super::play::{BetEdit, Msg, Play};
use super::{Effect, Model};
use crate::game::Move;
use crate::train::{LESSONS, Lesson};

/// What a lesson said to do at the first step where the player did something else.
fn missed_move(lesson: &Lesson, made: &[Move]) -> Option<Move> {
    lesson.steps.iter().zip(made).find_map(|(&(told, _), &made)| (told != made).then_some(told))
}

impl Model {
    /// The number of the guided deal in view, the lesson and its table.
    fn lesson(&self) -> Option<(usize, &Lesson, &Play)> {
        let number = self.practice()?.lesson?;
        Some((number, LESSONS.get(number)?, self.play_at_table()?))
    }

    /// Whether the game being played is a guided deal, which keeps its own deck and its one spot.
    pub fn is_in_lesson(&self) -> bool {
        self.practice().is_some_and(|practice| practice.lesson.is_some())
    }

    /// Whether a message would deal other cards than a lesson speaks of.
    pub(super) fn spoils_lesson(&self, msg: &Msg) -> bool {
        self.is_in_lesson() && matches!(msg, Msg::NewDeck | Msg::Quit | Msg::Bet(BetEdit::AddSpot))
    }

    /// The words of the guided deal in view. They never run ahead of its cards.
    pub fn lesson_words(&self) -> Option<String> {
        let (number, lesson, play) = self.lesson()?;
        let made = play.game().moves_made();
        let seen =
            made.len().checked_sub(play.is_busy().into()).filter(|_| !play.view().round.hands.is_empty());
        let words = match (seen, missed_move(lesson, made).map(Move::key)) {
            (_, Some(told)) if self.after_lesson().is_some() => {
                format!("The lesson said to {told}. {}", lesson.after)
            }
            (_, Some(told)) => format!("The lesson said to {told}. Play this hand out: Hint will help."),
            (None, None) => lesson.before.to_owned(),
            (Some(step), None) => match lesson.steps.get(step) {
                Some((told, _)) if !play.is_busy() && !play.view().round.moves.contains(*told) => {
                    format!("You have too little left to {}. Hint will help.", told.key())
                }
                Some((_, words)) => (*words).to_owned(),
                None => lesson.after.to_owned(),
            },
        };
        Some(format!("{} of {}. {words}", number + 1, LESSONS.len()))
    }

    /// Where the guided deal in view leads, once it is over. That takes the place of Deal.
    pub fn after_lesson(&self) -> Option<Link> {
        let (number, _, play) = self.lesson()?;
        let is_over = play.game().last_round().is_some() && !play.is_busy();
        is_over.then(|| Practice::lesson(number + 1).map_or(Link::Play(None), Link::Practice))
    }

    /// Deals the guided deal in view again.
    pub(super) fn repeat_lesson(&mut self, effects: &mut Vec<Effect>) {
        if self.after_lesson().is_some() {
            self.navigate(self.hash.clone(), effects);
        }
    }
}
