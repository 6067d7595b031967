//! The drills whose answer is a number.

use super::{Grade, Msg, Train};
use crate::app::{Effect, Model, words};
use crate::cards::Card;
use crate::strategy::{Count, CountError};
use crate::train::{Drill, Prompt, Quiz};

impl Train {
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
}

impl Model {
    /// Has a question ready, if the drill asks for numbers and the system allows it.
    pub(super) fn ask_number(&mut self, train: &mut Train) {
        let system = self.preferences().system;
        let possible =
            |drill: &Drill| train.quiz.is_none() && (system.is_balanced() || !drill.needs_true_count());
        if let Some(drill) = train.drill.filter(possible) {
            let rng = &mut self.entropy.fork().generator();
            train.quiz = Quiz::new(drill, system, train.table.rules.pack(), &self.preferences().ramp, rng);
            (train.shown, train.typed) = (0..0, String::new());
        }
    }

    /// Shows the next cards, or checks the number typed.
    pub(super) fn proceed_with_quiz(&mut self, train: &mut Train, effects: &mut Vec<Effect>) {
        if train.is_asking() {
            return self.check_number(train);
        }
        if train.shown.is_empty() {
            (train.started, train.feedback) = (self.now, None);
        }
        let (seen, number) = (train.shown.end, train.cards().len());
        let next = if seen == number {
            number + 1
        } else {
            number.min(seen + usize::from(self.preferences().flash.cards))
        };
        (train.shown, train.seconds) = (seen..next, self.now.seconds_since(train.started));
        self.time_cards(train, effects);
    }

    /// Gives the cards in view their time at the pace now chosen, in place of any that they had.
    pub(super) fn time_cards(&self, train: &mut Train, effects: &mut Vec<Effect>) {
        train.beat = train.beat.wrapping_add(1);
        let is_timed = train.drill == Some(Drill::Running) && train.is_flashing();
        if let Some(millis) = self.preferences().flash.millis.filter(|_| is_timed) {
            effects.push(Effect::After(millis.into(), Msg::Beat(train.beat).into()));
        }
    }

    /// Checks the number typed. Text that is not a number is asked for again, and not scored.
    fn check_number(&mut self, train: &mut Train) {
        let Ok(answer) = train.typed.parse() else {
            let how = match train.drill {
                Some(Drill::Tray) => "Type a number of decks, such as 3 or 2.5.".to_owned(),
                Some(Drill::Betting) => "Type a number of units, such as 4.".to_owned(),
                _ => CountError.to_string(),
            };
            return train.feedback = Some((Grade::Unread, how));
        };
        let Some(quiz) = &train.quiz else { return };
        let (is_right, mut said) = (quiz.accepts(answer), quiz.working.clone());
        // A wrong answer leaves its question in view, beside the working.
        train.quiz.take_if(|_| is_right);
        if train.drill == Some(Drill::Countdown) {
            said = format!("{said} You took {} seconds.", words::decimal(train.seconds, 1));
            let best = &mut self.progress.best_countdown;
            if is_right && best.is_none_or(|best| train.seconds < best) {
                *best = Some(train.seconds);
            }
        }
        self.record_answer(train, is_right, said);
    }
}
