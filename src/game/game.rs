//! A player's game: round after round on one bankroll.

use super::checkpoint::Checkpoint;
use super::{
    BelowCut, BetError, Bets, DeckView, Ending, Event, Money, Move, MoveLog, Refusal, Round, RoundRecord,
    RoundView, Rules, SavedGame, Table, Tally, View, Watcher,
};
use crate::cards::{CardError, CardPattern, Deck, Seed, Supply};

/// An event, and the table as it looked just after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    /// What happened.
    pub event: Event,
    /// What could then be seen.
    pub view: View,
}

impl Watcher for Vec<Scene> {
    fn see(&mut self, event: Event, round: &Round, deck: &Deck) {
        self.push(Scene { event, view: View::of(round, deck) });
    }
}

/// A round in play. It draws on its own copy of the deck, so the checkpoint stays as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
struct LiveRound {
    /// The round.
    round: Round,
    /// The deck that it draws from.
    deck: Deck,
    /// The moves so far.
    moves: MoveLog,
    /// Whether the user is sitting it out.
    is_sat_out: bool,
}

/// A table, a deck and a bankroll. Given its seed and the player's choices, it is deterministic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The game as it stood before the round in play.
    checkpoint: Checkpoint,
    /// The round in play.
    live: Option<LiveRound>,
}

impl Game {
    /// What a new player has.
    pub const STARTING_BANKROLL: Money = Money::dollars(1000);

    /// Sits down at a table with a fresh deck.
    pub fn new(table: Table, bankroll: Money, seed: Seed) -> Self {
        let mut checkpoint = Checkpoint {
            table,
            deck: Deck::in_order(&[], &[]),
            seed,
            bankroll,
            bets: Bets::default(),
            tally: Tally::default(),
            earlier: Tally::default(),
            quit: false,
            last_round: None,
            last_table: None,
        };
        checkpoint.shuffle();
        Self { checkpoint, live: None }
    }

    /// The game with these cards brought to the top of its deck.
    pub fn stacked(mut self, top: &[CardPattern]) -> Result<Self, CardError> {
        let Checkpoint { deck, seed, .. } = &mut self.checkpoint;
        deck.stack(top, &mut seed.fork().generator())?;
        Ok(self)
    }

    /// The game with its deck thinned to these cards. Those on top are the ones kept.
    pub fn thinned(mut self, wanted: Supply) -> Self {
        self.checkpoint.deck = self.checkpoint.deck.thinned(wanted);
        self
    }

    /// The game in the form that is stored.
    pub fn save(&self) -> SavedGame {
        let moves = self.live.as_ref().map(|live| live.moves.clone());
        let is_sat_out = self.live.as_ref().is_some_and(|live| live.is_sat_out);
        SavedGame { checkpoint: self.checkpoint.clone(), moves, is_sat_out }
    }

    /// Resumes a saved game, unless no play could have led to it.
    pub fn restore(SavedGame { checkpoint, moves, is_sat_out }: SavedGame) -> Option<Self> {
        let mut game = checkpoint.is_sound().then_some(Self { checkpoint, live: None })?;
        if let Some(moves) = moves {
            let mut scenes = game.deal(if is_sat_out { Bets::NONE } else { game.bets().clone() }).ok()?;
            let live = game.live.as_mut()?;
            moves.replay(&mut live.round, &mut live.deck, &mut scenes, |_, _| {})?;
            live.moves = moves;
            game.close_settled_round(&mut scenes);
        }
        Some(game)
    }

    /// The table.
    pub fn table(&self) -> &Table {
        &self.checkpoint.table
    }

    /// The table at which the round in view was played. It may have been edited since.
    pub fn round_table(&self) -> &Table {
        self.checkpoint.round_table()
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.checkpoint.table.rules
    }

    /// The bets of the latest deal that the user played.
    pub fn bets(&self) -> &Bets {
        &self.checkpoint.bets
    }

    /// The score that a summary gives: this deck's when it is finished, and otherwise the earlier ones' too.
    pub fn tally(&self) -> Tally {
        let Checkpoint { tally, earlier, .. } = self.checkpoint;
        if self.ending() == Some(Ending::DeckFinished) { tally } else { earlier + tally }
    }

    /// The user's moves in the round in view.
    pub fn moves_made(&self) -> &[Move] {
        let settled = self.last_round().map(|round| &round.moves);
        self.live.as_ref().map(|live| &live.moves).or(settled).map_or(&[], |moves| &moves.yours)
    }

    /// Whether a round is waiting for a move.
    pub fn is_in_round(&self) -> bool {
        self.live.is_some()
    }

    /// Why the game is over, if it is.
    pub fn ending(&self) -> Option<Ending> {
        self.checkpoint.ending()
    }

    /// What the player can see now.
    pub fn view(&self) -> View {
        if let Some(live) = &self.live {
            return View::of(&live.round, &live.deck);
        }
        let Checkpoint { bankroll, deck, .. } = &self.checkpoint;
        let ending = self.last_round().and_then(|record| record.replay(&self.round_table().rules)?.pop());
        View {
            bankroll: *bankroll,
            deck: DeckView::of(deck, self.rules()),
            round: ending.map_or_default(|view| view.round),
        }
    }

    /// The settled round that is still on the table.
    pub fn last_round(&self) -> Option<&RoundRecord> {
        self.checkpoint.last_round.as_ref()
    }

    /// The deck as it was before the round in play. It gives away the cards to come.
    pub fn deck(&self) -> &Deck {
        &self.checkpoint.deck
    }

    /// Stakes the bets and deals. With none, the user sits the round out.
    pub fn deal(&mut self, bets: Bets) -> Result<Vec<Scene>, BetError> {
        if self.is_in_round() {
            return Err(BetError::RoundInPlay);
        } else if self.ending().is_some() {
            return Err(BetError::GameOver);
        }
        let (mut round, mut deck) = (Round::new(*self.rules()), self.checkpoint.deck.clone());
        let mut scenes = Vec::new();
        round.deal(&bets, self.checkpoint.bankroll, &mut deck, &mut scenes)?;
        let is_sat_out = bets.main.is_empty();
        if !is_sat_out {
            self.checkpoint.bets = bets;
        }
        self.checkpoint.clear_table();
        self.live = Some(LiveRound { round, deck, moves: MoveLog::default(), is_sat_out });
        self.close_settled_round(&mut scenes);
        Ok(scenes)
    }

    /// Makes a move.
    pub fn play(&mut self, choice: Move) -> Result<Vec<Scene>, Refusal> {
        let live = self.live.as_mut().ok_or(Refusal::NoRound)?;
        if live.round.awaits_other() {
            return Err(Refusal::NotYourTurn);
        }
        let mut scenes = Vec::new();
        live.round.play(choice, &mut live.deck, &mut scenes)?;
        live.moves.yours.push(choice);
        self.close_settled_round(&mut scenes);
        Ok(scenes)
    }

    /// Whether the round is waiting for another player.
    pub fn awaits_other(&self) -> bool {
        self.live.as_ref().is_some_and(|live| live.round.awaits_other())
    }

    /// Lets the other players move, for as long as it is their turn and `choose` has a legal move for them.
    pub fn play_others(&mut self, choose: &dyn Fn(&Round) -> Option<Move>) -> Vec<Scene> {
        let mut scenes = Vec::new();
        while let Some(live) = self.live.as_mut().filter(|live| live.round.awaits_other())
            && let Some(choice) = choose(&live.round)
            && live.round.play(choice, &mut live.deck, &mut scenes).is_ok()
        {
            live.moves.others.push(choice);
        }
        self.close_settled_round(&mut scenes);
        scenes
    }

    /// Moves the checkpoint past the live round if that is settled, and then tests the cut.
    fn close_settled_round(&mut self, scenes: &mut Vec<Scene>) {
        let Some(LiveRound { round, mut deck, moves, is_sat_out }) =
            self.live.take_if(|live| live.round.net().is_some())
        else {
            return;
        };
        let state = &mut self.checkpoint;
        let net = round.bankroll() - state.bankroll;
        if let Some(verdict) = RoundView::from(&round).verdict(round.rules()) {
            state.tally.count(verdict, net);
        }
        let (bets, cards) =
            (if is_sat_out { Bets::NONE } else { state.bets.clone() }, deck.on_table().to_vec());
        let before = DeckView::of(&state.deck, round.rules());
        state.last_round = Some(RoundRecord {
            deck: before.unseen,
            red_sevens: before.red_sevens,
            bankroll: state.bankroll,
            bets,
            cards,
            moves,
            net,
        });
        state.bankroll = round.bankroll();
        deck.drop_spare_deck();
        state.deck = deck;
        if state.is_below_cut() && round.rules().below_cut == BelowCut::Shuffle {
            state.shuffle();
            scenes.push(Scene { event: Event::Shuffled, view: self.view() });
        }
    }

    /// The checkpoint, to be changed; refused during a round, so that no stake is ever refunded.
    fn between_rounds(&mut self) -> Result<&mut Checkpoint, Refusal> {
        if self.is_in_round() { Err(Refusal::RoundInPlay) } else { Ok(&mut self.checkpoint) }
    }

    /// Clears the table and shuffles. After a finished deck or Quit this begins a new game.
    pub fn new_deck(&mut self) -> Result<(), Refusal> {
        let state = self.between_rounds()?;
        if matches!(state.ending(), Some(Ending::DeckFinished | Ending::Quit)) {
            state.close_score();
        }
        state.quit = false;
        state.clear_table();
        state.shuffle();
        Ok(())
    }

    /// Begins a new game at another table, on the same bankroll.
    pub fn change_table(&mut self, table: Table) -> Result<(), Refusal> {
        let state = self.between_rounds()?;
        state.table = table;
        state.close_score();
        self.new_deck()
    }

    /// Goes on at an edited table, with the last round left in view. New rules bring a fresh deck.
    pub fn edit_table(&mut self, table: Table) -> Result<(), Refusal> {
        let state = self.between_rounds()?;
        let before = std::mem::replace(&mut state.table, table);
        if before.rules != state.table.rules {
            state.shuffle();
        }
        if state.last_round.is_some() {
            state.last_table.get_or_insert(before);
        }
        Ok(())
    }

    /// Begins a new game at this table, with a fresh bankroll and a newcomer's bet.
    pub fn start_afresh(&mut self, bankroll: Money) -> Result<(), Refusal> {
        let state = self.between_rounds()?;
        *self = Self::new(state.table.clone(), bankroll, state.seed.fork());
        Ok(())
    }

    /// Ends the game.
    pub fn quit(&mut self) -> Result<(), Refusal> {
        self.between_rounds()?.quit = true;
        Ok(())
    }
}
