//! What each message does to the game.

use super::{BetEdit, Note, Play, PlayMsg, words};
use crate::game::{Bets, Ending, Event, Game, Move, Refusal, Scene, Table};
use crate::state::{Effect, GameRequest, MadeBet, MadeMove, Shared, Sound};

impl Play {
    /// Applies a message.
    pub(super) fn update(&mut self, msg: PlayMsg, shared: &mut Shared) {
        match msg {
            PlayMsg::Bet(edit) => self.edit_bets(edit, shared),
            PlayMsg::ReadTable => {
                self.say(words::describe_table(self.game.round_table(), self.view(), shared.shows_figures()))
            }
            PlayMsg::Beat(beat) if self.stage.awaits(beat) => self.show_next(shared),
            // No move is ever made on a card that has not been seen.
            PlayMsg::Proceed | PlayMsg::SitOut | PlayMsg::Move(_) | PlayMsg::Hint | PlayMsg::Hurry
                if self.is_busy() =>
            {
                self.skip_ahead(shared)
            }
            PlayMsg::Proceed => self.proceed(shared),
            PlayMsg::SitOut => self.carry_out(GameRequest::SitOut, shared),
            PlayMsg::Pays => self.wants.side_edges = true,
            PlayMsg::Move(choice) => self.make_move(choice, shared),
            PlayMsg::Hint => self.wants.hint = self.game.is_in_round() && !shared.games().is_test(),
            _ => {}
        }
    }

    /// Does something that is possible only between rounds.
    pub(super) fn carry_out(&mut self, request: GameRequest, shared: &mut Shared) {
        let changed = match request {
            GameRequest::SitOut => {
                return match self.game.deal(Bets::NONE) {
                    Ok(scenes) => self.present(scenes, shared),
                    Err(error) => self.refuse(error.to_string()),
                };
            }
            GameRequest::Quit => self.game.quit().map(|()| Vec::new()),
            GameRequest::NewDeck => {
                self.game.new_deck().map(|()| vec![Scene { event: Event::Shuffled, view: self.game.view() }])
            }
            GameRequest::Sit(table) => self.game.change_table(table).map(|()| Vec::new()),
            GameRequest::StartAfresh(bankroll) => self.game.start_afresh(bankroll).map(|()| {
                self.bets = self.game.bets().into();
                Vec::new()
            }),
        };
        match changed {
            Ok(scenes) => self.present(scenes, shared),
            Err(refusal) => self.refuse(refusal.to_string()),
        }
    }

    /// Makes a move, and remembers it for the coach.
    fn make_move(&mut self, choice: Move, shared: &mut Shared) {
        let before = self.position().zip(self.view().round.active_hand().map(|hand| hand.stake));
        let deck = self.view().deck;
        match self.game.play(choice) {
            Ok(scenes) => {
                self.present(scenes, shared);
                self.last_move = before.map(|(position, stake)| MadeMove { position, deck, choice, stake });
            }
            Err(refusal) => self.refuse(refusal.to_string()),
        }
    }

    /// Goes on at the edited table, and says what has changed.
    pub(super) fn edit_table(&mut self, table: Table, shared: &mut Shared) {
        let news = match table.rules == *self.game.rules() {
            true => format!("This table is kept as {}.", table.name()),
            false => format!("{} has its new rules, and a fresh deck.", table.name()),
        };
        if self.game.edit_table(table).is_ok() {
            self.present(Vec::new(), shared);
            self.note = Some(Note::News(news));
        }
    }

    /// Deals, or does what the end of the game offers in the place of Deal.
    fn proceed(&mut self, shared: &mut Shared) {
        match self.game.ending() {
            Some(Ending::DeckFinished | Ending::Quit) => self.carry_out(GameRequest::NewDeck, shared),
            Some(Ending::OutOfMoney | Ending::UnderMinimum) => {
                self.carry_out(GameRequest::StartAfresh(Game::STARTING_BANKROLL), shared);
            }
            None if self.game.is_in_round() => self.refuse(Refusal::RoundInPlay.to_string()),
            None => match self
                .bets
                .read()
                .and_then(|bets| self.game.deal(bets).map_err(|error| error.to_string()))
            {
                Ok(scenes) => {
                    let (deck, bankroll) = (self.view().deck, self.view().bankroll);
                    let made = MadeBet { deck, bankroll, bets: self.game.bets().clone() };
                    self.present(scenes, shared);
                    self.last_bet = Some(made);
                }
                Err(reason) => self.refuse(reason),
            },
        }
    }

    /// Edits the bets, if their controls are in view.
    fn edit_bets(&mut self, edit: BetEdit, shared: &mut Shared) {
        if self.shows_live_round() || self.ending().is_some() {
            return;
        }
        let selects = matches!(edit, BetEdit::Select(_));
        let moves_chips =
            !selects && !matches!(edit, BetEdit::Type(..) | BetEdit::TypeSide(_) | BetEdit::SelectSide(_));
        self.note.take_if(|note| matches!(note, Note::Refusal(_) | Note::Refitted(_)) && !selects);
        match self.bets.edit(edit, self.game.rules(), self.stage.view().bankroll) {
            Err(error) => self.refuse(error.to_string()),
            Ok(()) if moves_chips => {
                shared.emit(Effect::Sound(Sound::Chips));
                self.say(words::describe_bets(&self.bets.amounts()));
            }
            Ok(()) => {}
        }
    }
}
