//! Showing and telling a change, once it has been made.

use super::{Note, Play, words};
use crate::game::{Event, Move, Round, Scene};
use crate::state::Shared;

impl Play {
    /// Lets the other players move, saves the change, and shows it once the save has ended.
    pub(super) fn present(&mut self, mut scenes: Vec<Scene>, shared: &mut Shared) {
        if let Some(chart) = shared.answers().chart(self.game.rules()) {
            scenes.extend(self.game.play_others(&|round| chart.play(round)));
        } else if shared.answers().has_failed() {
            scenes.extend(self.game.play_others(&as_the_dealer_would));
        }
        self.bets.leave_side();
        self.note = (scenes.is_empty() && self.game.ending().is_none()).then_some(Note::Greeting);
        (self.wants.hint, self.last_move, self.last_bet) = (false, None, None);
        let has = |event| scenes.iter().any(|scene| scene.event == event);
        let settled = self
            .game
            .last_round()
            .filter(|round| has(Event::Settled) && !round.bets.main.is_empty())
            .cloned();
        self.has_shuffled |= has(Event::Shuffled);
        self.stage.hold(scenes);
        if self.saves_changes {
            shared.save_game(&self.game, settled);
        } else if let Some(round) = settled {
            shared.keep_practice_round(&self.game, round);
        }
        self.show_if_saved(shared);
    }

    /// Goes on with a round in which the other players were waiting for the chart, if that has come or cannot.
    pub(super) fn resume_others(&mut self, shared: &mut Shared) {
        let is_wait_over =
            shared.answers().chart(self.game.rules()).is_some() || shared.answers().has_failed();
        if self.game.awaits_other() && !self.is_busy() && is_wait_over {
            self.present(Vec::new(), shared);
        }
    }

    /// Begins to show a change once it is written, or once it is plain that it cannot be.
    pub(super) fn show_if_saved(&mut self, shared: &mut Shared) {
        if self.stage.is_held() && !(self.saves_changes && shared.keeper().holds_move()) {
            self.show_next(shared);
        }
    }

    /// Shows scenes up to the next pause.
    pub(super) fn show_next(&mut self, shared: &mut Shared) {
        self.stage.advance(self.game.rules(), shared);
        if self.stage.has_run_out() {
            self.conclude(shared);
        }
    }

    /// Finishes the animation. A change that is still being saved is shown whole once it is.
    pub(super) fn skip_ahead(&mut self, shared: &Shared) {
        self.stage.hurry();
        if self.stage.has_run_out() {
            self.conclude(shared);
        }
    }

    /// Catches the screen up with the game, and says what happened.
    fn conclude(&mut self, shared: &Shared) {
        let events = self.stage.finish(self.game.view());
        let news = words::news(self.game.table(), &events, self.view());
        self.note = news.map(Note::News).or(self.note.take());
        self.fit_bets();
        let news = if let Some(Note::News(news) | Note::Refitted(news)) = &self.note {
            Some(news.as_str())
        } else {
            None
        };
        self.say(words::narrate(&self.game, &events, news, shared.shows_figures()));
    }

    /// Brings the bets within the limits and the bankroll, and says so.
    pub(super) fn fit_bets(&mut self) {
        self.bets.keep_offered(self.game.rules());
        let Ok(wanted) = self.bets.read() else { return };
        let fitted = wanted.fitted(self.game.rules(), self.view().bankroll);
        if fitted != wanted && !self.game.is_in_round() && self.game.ending().is_none() {
            self.bets = (&fitted).into();
            let Some(news) = words::bets_fitted(&wanted, &fitted) else { return };
            self.note = Some(Note::Refitted(match self.note.take() {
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

/// Another player's move when no chart can be had, so that the round can still end.
fn as_the_dealer_would(round: &Round) -> Option<Move> {
    let total = round.hands()[round.turn()?.hand].cards.total();
    let draws = round.rules().dealer_draws(total) && round.check(Move::Hit).is_ok();
    Some(if draws { Move::Hit } else { Move::Stand })
}
