//! The drills whose answer is a number.

use super::{Grade, TrainMsg, TrainScreen};
use crate::cards::Card;
use crate::state::{Effect, Shared};
use crate::strategy::{Count, CountError};
use crate::train::{Drill, Prompt, Quiz};
use crate::words;

impl TrainScreen {
    /// The cards to be counted; none if the question has none.
    pub fn cards(&self) -> &[Card] {
        match &self.quiz {
            Some(Quiz { prompt: Prompt::Cards(cards), .. }) => cards,
            _ => &[],
        }
    }

    /// Whether the number is being asked for, as against cards being still to come or in view.
    pub fn is_asking(&self) -> bool {
        self.cards().is_empty() || self.shown.end > self.cards().len()
    }

    /// Whether cards are in view.
    pub fn is_flashing(&self) -> bool {
        !self.shown.is_empty() && !self.is_asking()
    }

    /// Adds to the number typed.
    pub(super) fn nudge(&mut self, step: i32) {
        let number = self.typed.parse().unwrap_or(Count::ZERO) + Count::whole(step);
        self.typed = if self.drill.is_some_and(Drill::asks_for_amount) {
            number.max(Count::ZERO).as_amount()
        } else {
            number.to_string()
        };
    }

    /// Has a question ready, if the drill asks for numbers and the system allows it.
    pub(super) fn ask_number(&mut self, shared: &mut Shared) {
        let profile = shared.preferences().profile().clone();
        if let Some(drill) = self.drill.filter(|drill| self.quiz.is_none() && drill.suits(profile.system)) {
            self.quiz = Quiz::new(drill, &profile, &self.table.rules, &mut shared.seed().generator());
            (self.shown, self.typed) = (0..0, String::new());
        }
    }

    /// Shows the next cards, or checks the number typed.
    pub(super) fn proceed_with_quiz(&mut self, shared: &mut Shared) {
        if self.is_asking() {
            return self.check_number(shared);
        }
        if self.shown.is_empty() {
            (self.started, self.feedback) = (shared.now(), None);
        }
        let (seen, number) = (self.shown.end, self.cards().len());
        let next = if seen == number {
            number + 1
        } else {
            number.min(seen + usize::from(shared.preferences().flash.cards))
        };
        (self.shown, self.seconds) = (seen..next, shared.now().seconds_since(self.started));
        self.time_cards(shared);
    }

    /// Gives the cards in view their time at the pace now chosen, in place of any that they had.
    pub(super) fn time_cards(&mut self, shared: &mut Shared) {
        self.beat = self.beat.wrapping_add(1);
        let is_timed = self.drill == Some(Drill::Running) && self.is_flashing();
        if let Some(millis) = shared.preferences().flash.millis.filter(|_| is_timed) {
            shared.emit(Effect::After(millis.into(), TrainMsg::Beat(self.beat).into()));
        }
    }

    /// Checks the number typed. Text that is not a number is asked for again, and not scored.
    fn check_number(&mut self, shared: &mut Shared) {
        let Ok(answer) = self.typed.trim().trim_start_matches('$').parse() else {
            let how = match self.drill {
                Some(Drill::Tray) => "Type a number of decks, such as 3 or 2.5.".to_owned(),
                Some(Drill::Betting) => "Type a whole number, such as 4 or 150.".to_owned(),
                _ => CountError.to_string(),
            };
            return self.feedback = Some((Grade::Unread, how));
        };
        let Some(quiz) = &self.quiz else { return };
        let (is_right, mut said) = (quiz.accepts(answer), quiz.working.clone());
        // A wrong answer leaves its question in view, beside the working.
        self.quiz.take_if(|_| is_right);
        if self.drill == Some(Drill::Countdown) {
            said = format!("{said} You took {} seconds.", words::decimal(self.seconds, 1));
            let best = &mut shared.progress_mut().best_countdown;
            if is_right && best.is_none_or(|best| self.seconds < best) {
                *best = Some(self.seconds);
            }
        }
        self.record_answer(is_right, said, shared);
    }
}
