//! A game, and how much of it the player has been shown.

use super::stage::Stage;
use super::{BetFields, words};
use crate::cards::{CardError, Seed, Supply};
use crate::game::{Bets, Ending, Event, Game, View};
use crate::jobs::Job;
use crate::odds::Position;
use crate::state::link::Practice;
use crate::state::{MadeBet, MadeMove};

/// A line under the cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// The wish of luck on sitting down.
    Greeting,
    /// Something that the player should know.
    News(String),
    /// The same, which also says that the bets were changed to fit. It goes once the player changes them.
    Refitted(String),
    /// Why an input was refused.
    Refusal(String),
}

/// What the player has asked to see.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Wants {
    /// A hint on the decision at hand.
    pub hint: bool,
    /// The side bets' pays.
    pub side_edges: bool,
}

/// A game at its table.
#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    /// The game, which may be ahead of what is shown.
    pub(super) game: Game,
    /// Whether each change is stored before it is shown.
    pub(super) saves_changes: bool,
    /// What is shown.
    pub(super) stage: Stage,
    /// The bets for the next round.
    pub bets: BetFields,
    /// The line under the cards.
    pub note: Option<Note>,
    /// What the player has asked to see.
    pub(super) wants: Wants,
    /// The bet of the deal just made, until anything else changes the game.
    pub(super) last_bet: Option<MadeBet>,
    /// The latest move, until anything else changes the game.
    pub(super) last_move: Option<MadeMove>,
    /// Whether the deck that it began with has been shuffled.
    pub(super) has_shuffled: bool,
    /// The latest sentence for a screen reader, numbered so that a repeated one is read again.
    pub speech: (u32, String),
}

impl Play {
    /// Sits down to the player's own game.
    pub(super) fn saved(game: Game) -> Self {
        let stage = Stage::new(game.view());
        let bets = BetFields::from(game.bets());
        let mut play = Self {
            note: game.ending().is_none().then_some(Note::Greeting),
            game,
            saves_changes: true,
            stage,
            bets,
            wants: Wants::default(),
            last_move: None,
            last_bet: None,
            has_shuffled: false,
            speech: (0, String::new()),
        };
        play.fit_bets();
        play
    }

    /// Sits down to a practice deal.
    pub(super) fn practice(deal: &Practice, seed: Seed) -> Result<Self, CardError> {
        let game = Game::new(deal.table.clone(), deal.bankroll, seed).stacked(&deal.cards)?;
        let game = deal.unseen.into_iter().fold(game, Game::thinned);
        // A side bet that is too large is refused, and not cut, since the spot's bet may yet be raised to match.
        let bets = Bets { sides: deal.bets.sides.clone(), ..deal.bets.fitted(game.rules(), deal.bankroll) };
        let refusal = bets.check_sides(game.rules()).err().map(|error| Note::Refusal(error.to_string()));
        let refitted = words::bets_fitted(&deal.bets, &bets).map(Note::Refitted);
        let note = refusal.or(refitted).or(game.ending().is_none().then_some(Note::Greeting));
        Ok(Self { saves_changes: false, bets: (&bets).into(), note, ..Self::saved(game) })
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

    /// The cards that the next round will be dealt from, if that is known and they are not a fresh deck.
    pub fn next_deck(&self) -> Option<Supply> {
        let deck = &self.view().deck;
        let is_known = !self.is_busy() && !self.game.is_in_round() && self.game.ending().is_none();
        (is_known && deck.left < self.game.rules().deck_size().into()).then_some(deck.unseen)
    }

    /// The jobs behind the other players' moves, and behind the side bets' edges if those are wanted.
    pub(super) fn jobs(&self) -> Vec<Job> {
        let rules = self.game.rules();
        let has_others = rules.others() > 0 || self.game.awaits_other();
        let mut jobs: Vec<_> = has_others.then(|| Job::basic_strategy(rules)).into_iter().collect();
        if self.wants.side_edges || self.bets.selected_side().is_some() {
            for deck in [None, self.next_deck()] {
                jobs.extend(rules.side.iter().map(|bet| Job::side_odds(rules, bet, deck)));
            }
        }
        jobs
    }

    /// Why the game is over, once the player has seen it end.
    pub fn ending(&self) -> Option<Ending> {
        self.game.ending().filter(|_| !self.is_busy())
    }
}
