//! Which game a message at the table is for, and requests that must wait for it.

use super::link::Link;
use super::play::{self, Play};
use super::{Effect, Model, Screen, train};
use crate::game::{Ending, Game};
use crate::preferences::Preference;
use crate::store::Role;

impl Model {
    /// Acts on the table's buttons and keys, which the drills and the lesson share.
    pub(super) fn play_on_screen(&mut self, msg: play::Msg, effects: &mut Vec<Effect>) {
        match (&self.screen, msg) {
            (Screen::Train(_), play::Msg::Move(choice)) => self.answer_hand(choice),
            (Screen::Train(_), play::Msg::Proceed) => self.train(train::Msg::Proceed, effects),
            (_, play::Msg::Proceed) if let Some(next) = self.after_lesson() => self.go(&next, effects),
            (_, msg) => self.tell_table(msg, effects),
        }
    }

    /// Goes to the player's own game, and asks something of it once it is ready.
    pub(super) fn ask_own_game(&mut self, request: play::Msg, effects: &mut Vec<Effect>) {
        self.drop_offer_from_link(effects);
        self.go(&Link::Play(None), effects);
        self.offer = None;
        self.request = Some(request);
    }

    /// Passes a message to the game in view.
    fn tell_table(&mut self, msg: play::Msg, effects: &mut Vec<Effect>) {
        let (at_table, manner) = (self.is_at_table() && !self.spoils_lesson(&msg), self.manner());
        let practice = self.practice.as_mut().map(|(_, play)| play);
        if let Some(play) = practice.or(self.own.as_mut()).filter(|_| at_table) {
            play.update(msg, manner, effects);
        }
    }

    /// Keeps the games in step with the screen, whatever the message was.
    pub(super) fn tend_table(&mut self, effects: &mut Vec<Effect>) {
        let (in_view, manner) = (self.screen == Screen::Table, self.manner());
        // A request is for now. If another tab has the game, only a choice of table stays, as an offer.
        if matches!(self.keeper.role(), Role::Displaced | Role::Outdated)
            && self.needs_game()
            && let Some(play::Msg::ChangeTable(table)) = self.request.take()
        {
            self.offer = Some(table);
        }
        if let Some((_, practice)) = self.practice.as_mut().filter(|_| !in_view) {
            practice.skip_ahead(manner);
        }
        if let Some(own) = self.own.as_mut().filter(|_| !in_view || self.practice.is_some()) {
            own.skip_ahead(manner);
        }
        if self.is_at_table() && self.practice.is_none() && !self.is_in_round() {
            self.follow_edits(effects);
        }
        if self.is_at_table()
            && !self.is_busy()
            && let Some(request) = self.request.take()
        {
            self.carry_out(request, effects);
        }
    }

    /// Moves the game to its table as last edited. A game that has ended keeps its summary until the next.
    fn follow_edits(&mut self, effects: &mut Vec<Effect>) {
        let (edits, game) = (self.preferences().tables.edits.clone(), self.own.as_ref().map(Play::game));
        if edits.is_empty()
            || matches!(game.and_then(Game::ending), Some(Ending::DeckFinished | Ending::Quit))
        {
            return;
        }
        if let Some(table) = self.own_table().filter(|&table| game.is_some_and(|game| game.table() != table))
        {
            self.tell_table(play::Msg::EditTable(table.clone()), effects);
        }
        self.keeper.prefer(Preference::EditsFollowed(edits));
    }

    /// Does what was asked from another screen. A newcomer's game begins with the first request.
    fn carry_out(&mut self, request: play::Msg, effects: &mut Vec<Effect>) {
        match (self.play(), &request) {
            (Some(play), play::Msg::ChangeTable(table)) if play.game().is_in_round() => {
                self.offer = Some(table.clone()).filter(|table| Some(table) != self.own_table());
            }
            (Some(_), _) => {}
            (None, _) => {
                let game = Game::new(self.table(), Game::STARTING_BANKROLL, self.entropy.fork());
                self.own = Some(Play::saved(game));
            }
        }
        self.tell_table(request, effects);
    }
}
