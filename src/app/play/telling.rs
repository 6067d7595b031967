//! Showing and telling a change, once it has been made.

use super::{Change, Manner, Note, Play};
use crate::app::{Effect, words};
use crate::game::{Event, Scene};

impl Play {
    /// Saves a change, and shows it once the save has ended.
    pub(super) fn present(&mut self, scenes: Vec<Scene>, manner: Manner, effects: &mut Vec<Effect>) {
        self.note = (scenes.is_empty() && self.game.ending().is_none()).then_some(Note::Greeting);
        (self.wants_hint, self.last_move, self.last_bet) = (false, None, None);
        let settles = scenes.iter().any(|scene| scene.event == Event::Settled);
        self.stage.hold(scenes);
        if self.is_saved {
            self.change = Some(Change { settled: self.game.last_round().filter(|_| settles).cloned() });
        } else {
            self.show_next(manner, effects);
        }
    }

    /// Shows scenes up to the next pause.
    pub(super) fn show_next(&mut self, manner: Manner, effects: &mut Vec<Effect>) {
        self.stage.advance(self.game.rules(), manner.speed, effects);
        if self.stage.has_run_out() {
            self.conclude(manner);
        }
    }

    /// Finishes the animation. A change that is still being saved is shown whole once it is.
    pub(in crate::app) fn skip_ahead(&mut self, manner: Manner) {
        self.stage.hurry();
        if self.stage.has_run_out() {
            self.conclude(manner);
        }
    }

    /// Catches the screen up with the game, and says what happened.
    fn conclude(&mut self, manner: Manner) {
        let events = self.stage.finish(self.game.view());
        let news = words::deck_news(self.game.table(), &events, self.view());
        self.note = news.map(Note::News).or(self.note.take());
        self.fit_bets();
        let news = if let Some(Note::News(news)) = &self.note { Some(news.as_str()) } else { None };
        self.say(words::narrate(&self.game, &events, news, manner.says_totals));
    }

    /// Brings the bets within the limits and the bankroll, and says so.
    pub(super) fn fit_bets(&mut self) {
        let Ok(wanted) = self.bets.read() else { return };
        let fitted = wanted.fitted(self.game.rules(), self.view().bankroll);
        if fitted != wanted && !self.game.is_in_round() && self.game.ending().is_none() {
            self.bets = (&fitted).into();
            let news = words::bets_fitted(&wanted, &fitted);
            self.note = Some(Note::News(match self.note.take() {
                Some(Note::News(earlier)) => format!("{earlier} {news}"),
                _ => news,
            }));
        }
    }

    /// Shows why an input was refused.
    pub(super) fn refuse(&mut self, reason: String) {
        self.note = Some(Note::Refusal(reason));
    }

    /// Gives a screen reader a sentence.
    pub(super) fn say(&mut self, sentence: String) {
        self.speech = (self.speech.0.wrapping_add(1), sentence);
    }
}
