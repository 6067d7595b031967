//! What each message does to the game.

use super::{BetEdit, Manner, Msg, Note, Play};
use crate::app::coach::{MadeBet, MadeMove};
use crate::app::{Effect, Sound, words};
use crate::game::{Ending, Event, Game, Move, Refusal, Scene, Table};

impl Play {
    /// Applies a message.
    pub fn update(&mut self, msg: Msg, manner: Manner, effects: &mut Vec<Effect>) {
        let no_scenes = |()| Vec::new();
        let changed = match msg {
            Msg::Bet(edit) => return self.edit_bets(edit, effects),
            Msg::ReadTable => {
                return self.say(words::describe_table(
                    self.game.round_table(),
                    self.view(),
                    manner.says_totals,
                ));
            }
            Msg::Saved if self.stage.is_held() => return self.show_next(manner, effects),
            Msg::Beat(beat) if self.stage.awaits(beat) => return self.show_next(manner, effects),
            Msg::Saved | Msg::Beat(_) => return,
            // No move is ever made on a card that has not been seen.
            _ if self.is_busy() => return self.skip_ahead(manner),
            Msg::Hurry => return,
            Msg::Proceed => return self.proceed(manner, effects),
            Msg::Hint => return self.wants_hint = self.game.is_in_round(),
            Msg::Move(choice) => return self.make_move(choice, manner, effects),
            Msg::EditTable(table) => return self.edit_table(table, manner, effects),
            Msg::Quit => self.game.quit().map(no_scenes),
            Msg::NewDeck => self.game.new_deck().map(|()| self.shuffle_scene()),
            Msg::ChangeTable(table) => self.game.change_table(table).map(no_scenes),
            Msg::StartAfresh(bankroll) => self.game.start_afresh(bankroll).map(|()| {
                self.bets = self.game.bets().into();
                Vec::new()
            }),
        };
        match changed {
            Ok(scenes) => self.present(scenes, manner, effects),
            Err(refusal) => self.refuse(refusal.to_string()),
        }
    }

    /// Makes a move, and remembers it for the coach.
    fn make_move(&mut self, choice: Move, manner: Manner, effects: &mut Vec<Effect>) {
        let before = self.position().zip(self.view().round.active_hand().map(|hand| hand.stake));
        match self.game.play(choice) {
            Ok(scenes) => {
                self.present(scenes, manner, effects);
                self.last_move = before.map(|(position, stake)| MadeMove { position, choice, stake });
            }
            Err(refusal) => self.refuse(refusal.to_string()),
        }
    }

    /// Goes on at the edited table, and says what has changed.
    fn edit_table(&mut self, table: Table, manner: Manner, effects: &mut Vec<Effect>) {
        let news = match table.rules == *self.game.rules() {
            true => format!("This table is kept as {}.", table.name()),
            false => format!("{} has its new rules, and a fresh deck.", table.name()),
        };
        if self.game.edit_table(table).is_ok() {
            self.present(Vec::new(), manner, effects);
            self.note = Some(Note::News(news));
        }
    }

    /// Deals, or does what the end of the game offers in the place of Deal.
    fn proceed(&mut self, manner: Manner, effects: &mut Vec<Effect>) {
        match self.game.ending() {
            Some(Ending::DeckFinished | Ending::Quit) => self.update(Msg::NewDeck, manner, effects),
            Some(Ending::OutOfMoney | Ending::UnderMinimum) => {
                self.update(Msg::StartAfresh(Game::STARTING_BANKROLL), manner, effects);
            }
            None if self.game.is_in_round() => self.refuse(Refusal::RoundInPlay.to_string()),
            None => match self
                .bets
                .read()
                .and_then(|bets| self.game.deal(bets).map_err(|error| error.to_string()))
            {
                Ok(scenes) => {
                    let (before, bets) = (self.view(), self.game.bets());
                    let spare = before.bankroll - bets.total() + bets.0[0];
                    let made = MadeBet { unseen: before.deck.unseen, bet: bets.0[0], spare };
                    self.present(scenes, manner, effects);
                    self.last_bet = Some(made);
                }
                Err(reason) => self.refuse(reason),
            },
        }
    }

    /// Edits the bets, if their controls are in view.
    fn edit_bets(&mut self, edit: BetEdit, effects: &mut Vec<Effect>) {
        if self.shows_live_round() || self.ending().is_some() {
            return;
        }
        let moves_chips = !matches!(edit, BetEdit::Type(..) | BetEdit::Select(_));
        self.note.take_if(|note| matches!(note, Note::Refusal(_)) && !matches!(edit, BetEdit::Select(_)));
        match self.bets.edit(edit, self.game.rules(), self.stage.view().bankroll) {
            Err(error) => self.refuse(error.to_string()),
            Ok(()) if moves_chips => {
                effects.push(Effect::Sound(Sound::Chips));
                self.say(words::describe_bets(&self.bets.amounts()));
            }
            Ok(()) => {}
        }
    }

    /// The one scene of a deck shuffled on request.
    fn shuffle_scene(&self) -> Vec<Scene> {
        vec![Scene { event: Event::Shuffled, view: self.game.view() }]
    }
}
