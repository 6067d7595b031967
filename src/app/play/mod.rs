//! The table: a game, and how much of it the player has been shown.

mod bet_fields;
mod stage;

pub use bet_fields::{BetEdit, BetFields, CHIPS};
use stage::Stage;

use super::coach::MadeMove;
use super::link::Practice;
use super::{Effect, Sound, Speed, words};
use crate::cards::{CardError, Counts, Seed};
use crate::game::{Ending, Event, Game, Money, Move, Moves, Refusal, RoundRecord, Scene, Table, View};
use crate::odds::Position;

/// What can happen at the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Msg {
    /// The bets were edited.
    Bet(BetEdit),
    /// The main button between rounds: deal, or go on from the end of a game.
    Proceed,
    /// A move.
    Move(Move),
    /// Ask which move to make.
    Hint,
    /// Shuffle a fresh deck.
    NewDeck,
    /// Go to another table.
    ChangeTable(Table),
    /// Start again with this bankroll.
    StartAfresh(Money),
    /// End the game.
    Quit,
    /// Say everything that is on the table.
    ReadTable,
    /// The attempt to save the latest change has ended, well or badly.
    Saved,
    /// The pause with this number is over.
    Beat(u32),
}

/// A line under the cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// The wish of luck on sitting down.
    Greeting,
    /// Something that the player should know.
    News(String),
    /// Why an input was refused.
    Refusal(String),
}

/// How the table shows and tells what happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Manner {
    /// How fast cards move.
    pub speed: Speed,
    /// Whether totals and the cards left are spoken.
    pub says_totals: bool,
}

/// A change to the player's own game that has yet to be handed to storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Change {
    /// The round that it settled.
    pub settled: Option<RoundRecord>,
}

/// A game at its table.
#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    /// The game, which may be ahead of what is shown.
    game: Game,
    /// Whether each change is stored before it is shown.
    is_saved: bool,
    /// The change to be stored.
    pub(super) change: Option<Change>,
    /// What is shown.
    stage: Stage,
    /// The bets for the next round.
    pub bets: BetFields,
    /// The line under the cards.
    pub note: Option<Note>,
    /// Whether the player has asked for a hint on the decision at hand.
    pub(super) wants_hint: bool,
    /// The unseen cards and the first bet of the deal just made, until anything else changes the game.
    pub(super) last_bet: Option<(Counts, Money)>,
    /// The latest move, until anything else changes the game.
    pub(super) last_move: Option<MadeMove>,
    /// The latest sentence for a screen reader, numbered so that a repeated one is read again.
    pub speech: (u32, String),
}

/// One move for each button. Even money takes the place of insurance when it is on offer.
pub fn controls(offered: Moves) -> [Move; 7] {
    let insure = if offered.contains(Move::EvenMoney) { Move::EvenMoney } else { Move::Insure };
    [Move::Hit, Move::Stand, Move::Double, Move::Split, Move::Surrender, insure, Move::Decline]
}

impl Play {
    /// Sits down to the player's own game.
    pub fn saved(game: Game) -> Self {
        let stage = Stage::new(game.view());
        let bets = BetFields::from(game.bets());
        let mut play = Self {
            game,
            is_saved: true,
            change: None,
            stage,
            bets,
            note: Some(Note::Greeting),
            wants_hint: false,
            last_move: None,
            last_bet: None,
            speech: (0, String::new()),
        };
        play.fit_bets();
        play
    }

    /// Sits down to a practice deal.
    pub fn practice(deal: &Practice, seed: Seed) -> Result<Self, CardError> {
        let game = Game::new(deal.table.clone(), deal.bankroll, seed).stacked(&deal.cards)?;
        let game = deal.unseen.into_iter().fold(game, Game::thinned);
        let bets = BetFields::from(&deal.bets.fitted(game.rules(), deal.bankroll));
        Ok(Self { is_saved: false, bets, ..Self::saved(game) })
    }

    /// The game. It may be ahead of the screen, so draw [`Self::view`] instead.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What has been shown.
    pub fn view(&self) -> &View {
        self.stage.view()
    }

    /// The event that is being shown, or was shown last without hurry.
    pub fn event(&self) -> Option<Event> {
        self.stage.event()
    }

    /// Whether a change is still being saved or shown.
    pub fn is_busy(&self) -> bool {
        self.stage.is_busy()
    }

    /// Whether the screen shows a round that is not yet settled.
    pub fn shows_live_round(&self) -> bool {
        let round = &self.view().round;
        !round.hands.is_empty() && round.net.is_none()
    }

    /// The decision on screen, as the odds see it.
    pub fn position(&self) -> Option<Position> {
        Position::at_table(self.game.rules(), self.view()).ok().filter(|_| !self.is_busy())
    }

    /// Why the game is over, once the player has seen it end.
    pub fn ending(&self) -> Option<Ending> {
        self.game.ending().filter(|_| !self.is_busy())
    }

    /// Applies a message.
    pub fn update(&mut self, msg: Msg, manner: Manner, effects: &mut Vec<Effect>) {
        let no_scenes = |()| Vec::new();
        let changed = match msg {
            Msg::Bet(edit) => return self.edit_bets(edit, effects),
            Msg::ReadTable => {
                return self.say(words::describe_table(self.game.table(), self.view(), manner.says_totals));
            }
            Msg::Saved if self.stage.is_held() => return self.show_next(manner, effects),
            Msg::Beat(beat) if self.stage.awaits(beat) => return self.show_next(manner, effects),
            Msg::Saved | Msg::Beat(_) => return,
            // No move is ever made on a card that has not been seen.
            _ if self.is_busy() => return self.skip_ahead(manner),
            Msg::Proceed => return self.proceed(manner, effects),
            Msg::Hint => return self.wants_hint = self.game.is_in_round(),
            Msg::Move(choice) => return self.make_move(choice, manner, effects),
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
                    let unseen = self.view().deck.unseen;
                    self.present(scenes, manner, effects);
                    self.last_bet = Some((unseen, self.game.bets().0[0]));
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

    /// Saves a change, and shows it once the save has ended.
    fn present(&mut self, scenes: Vec<Scene>, manner: Manner, effects: &mut Vec<Effect>) {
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
    fn show_next(&mut self, manner: Manner, effects: &mut Vec<Effect>) {
        self.stage.advance(self.game.rules(), manner.speed, effects);
        if self.stage.has_run_out() {
            self.conclude(manner);
        }
    }

    /// Finishes the animation. A change that is still being saved is shown whole once it is.
    pub(super) fn skip_ahead(&mut self, manner: Manner) {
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
    fn fit_bets(&mut self) {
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
    fn refuse(&mut self, reason: String) {
        self.note = Some(Note::Refusal(reason));
    }

    /// Gives a screen reader a sentence.
    fn say(&mut self, sentence: String) {
        self.speech = (self.speech.0.wrapping_add(1), sentence);
    }
}
