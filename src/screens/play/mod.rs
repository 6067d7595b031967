//! The table, and the welcome that comes before a first game.

mod bet_fields;
mod coach;
mod counting;
mod input;
mod lesson;
mod link;
mod msg;
#[expect(clippy::module_inception, reason = "files are named for their types")]
mod play;
mod requests;
mod shoe;
mod stage;
mod telling;
mod view;
mod words;

pub use bet_fields::{BetEdit, BetFields};
pub use coach::Coaching;
pub use counting::CountCheck;
use link::PlayLink;
pub use msg::PlayMsg;
pub use play::{Note, Play};

use super::Screen;
use crate::game::Game;
use crate::state::link::{LinkError, PLAY, Practice, Query, REPLAY};
use crate::state::{GameUse, Key, Needs, Shared, SharedMsg};
use crate::ui::{PageView, Sender};

/// The games that can be played at the table.
#[derive(Debug, Default)]
pub struct PlayScreen {
    /// The player's own game; `None` on a first visit.
    own: Option<Play>,
    /// How many times storage had been read when that was copied. After another reading it is copied again.
    times_read: u32,
    /// The practice deal, which is played instead for as long as there is one.
    practice: Option<Play>,
    /// The player's latest answer when the table asked for the count.
    count_answer: CountCheck,
    /// The dealer's wait between the rounds of a test.
    dealer_wait: shoe::DealerWait,
}

impl Screen for PlayScreen {
    const PATH: &'static str = PLAY;
    type Msg = PlayMsg;

    fn open(&mut self, query: Query, shared: &mut Shared) -> Result<(), LinkError> {
        match query.read(PlayLink::read)? {
            PlayLink::Own(offer) => {
                self.practice = None;
                shared.set_practice(None);
                if let Some(table) = offer {
                    shared.offer_table(table);
                }
            }
            PlayLink::Practice(deal) => {
                // Coming back finds the game as it was, but a finished lesson or retry starts again.
                let is_retry = deal.lesson.is_some()
                    || shared.address().last_opened().is_some_and(|link| link.path() == REPLAY);
                let is_over = self.play().is_some_and(|play| !play.game().is_in_round());
                if shared.games().practice() != Some(&deal) || (is_retry && is_over) {
                    self.begin_practice(deal, shared)?;
                }
            }
        }
        Ok(())
    }

    fn update(&mut self, msg: PlayMsg, shared: &mut Shared) {
        if msg == PlayMsg::Hint {
            shared.post(SharedMsg::RetryWorker);
        }
        match msg {
            PlayMsg::TypeCount(typed) => self.answer_count(Some(typed), shared),
            PlayMsg::CheckCount => self.answer_count(None, shared),
            PlayMsg::Proceed if let Some(next) = self.after_lesson(shared) => shared.post(next),
            PlayMsg::Proceed | PlayMsg::SitOut if let Some(report) = self.after_shoe(shared) => {
                shared.post(report)
            }
            PlayMsg::TimeUp(number) if self.dealer_wait.is(number) => {
                self.dealer_wait.end();
                self.update(PlayMsg::Proceed, shared);
            }
            PlayMsg::RepeatLesson => self.repeat_lesson(shared),
            PlayMsg::Bet(BetEdit::AddSpot) if shared.games().is_lesson() => {}
            msg if let Some(play) = self.play_mut() => play.update(msg, shared),
            _ => {}
        }
    }

    fn view(&self, shared: &Shared, send: &Sender) -> PageView {
        view::page(self, shared, send)
    }

    fn leave(&mut self, shared: &mut Shared) {
        self.dealer_wait.end();
        if let Some(play) = self.play_mut() {
            // Otherwise a screen reader would say it again on the player's return.
            play.speech.1.clear();
            play.skip_ahead(shared);
        }
    }

    fn refresh(&mut self, shared: &mut Shared) {
        let times_read = shared.games().times_read();
        if std::mem::replace(&mut self.times_read, times_read) != times_read {
            self.own = shared.games().own().cloned().map(Play::saved);
        }
        if let (None, Some(own)) = (&self.practice, &mut self.own) {
            own.show_if_saved(shared);
        }
        if self.practice.is_none() {
            self.follow_edits(shared);
        }
        if let Some(play) = self.play_mut() {
            play.resume_others(shared);
        }
        if !self.play().is_some_and(Play::is_busy)
            && let Some(request) = shared.take_game_request()
        {
            self.carry_out(request, shared);
        }
        self.keep_pace(shared);
    }

    fn key(&self, key: Key, shared: &Shared) -> Option<PlayMsg> {
        self.count_key(key, shared).or_else(|| PlayMsg::for_key(key, self.play()?, shared))
    }

    fn ignored_tap(&self) -> Option<PlayMsg> {
        Some(PlayMsg::Hurry)
    }

    fn game_use(&self) -> GameUse {
        if self.practice.is_some() { GameUse::None } else { GameUse::Changes }
    }

    fn needs(&self, shared: &Shared) -> Needs {
        let is_own_game = self.practice.is_none() && self.own.is_some();
        let mut needs = self.coaching(shared).map_or_default(|coaching| coaching.needs());
        needs.jobs.extend(self.play().into_iter().flat_map(Play::jobs));
        Needs {
            is_working: self.play().is_some_and(Play::is_busy),
            is_at_pause: is_own_game && shared.offered_table().is_none() && !self.is_mid_round(shared),
            ..needs
        }
    }

    fn is_mid_round(&self, shared: &Shared) -> bool {
        let game = self.practice.as_ref().map(Play::game).or(shared.games().own());
        let is_showing_change = self.play().is_some_and(Play::is_busy) && shared.address().is_at(PLAY);
        game.is_some_and(Game::is_in_round) || is_showing_change
    }
}

impl PlayScreen {
    /// The game being played.
    pub fn play(&self) -> Option<&Play> {
        self.practice.as_ref().or(self.own.as_ref())
    }

    /// The same, to be changed.
    fn play_mut(&mut self) -> Option<&mut Play> {
        self.practice.as_mut().or(self.own.as_mut())
    }

    /// Sits down to a practice deal.
    fn begin_practice(&mut self, deal: Practice, shared: &mut Shared) -> Result<(), LinkError> {
        self.practice = Some(Play::practice(&deal, shared.seed())?);
        shared.set_practice(Some(deal));
        Ok(())
    }
}
