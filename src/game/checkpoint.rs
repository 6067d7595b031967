//! A game between rounds, which is also what gets saved.

use super::{BelowCut, Bets, Money, MoveLog, RoundRecord, Table, Tally};
use crate::cards::{CardSet, Deck, Seed};

/// Why no further round can be dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Under a dollar is left.
    OutOfMoney,
    /// The bankroll is under the table's minimum bet.
    UnderMinimum,
    /// The deck is below the cut at a table that does not shuffle.
    DeckFinished,
    /// The player chose to stop.
    Quit,
}

/// All that lasts from one round to the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Checkpoint {
    /// The table.
    pub table: Table,
    /// The deck, as the last round left it.
    pub deck: Deck,
    /// The source of the decks to come.
    pub seed: Seed,
    /// The player's money.
    pub bankroll: Money,
    /// The bets of the latest deal that the user played.
    pub bets: Bets,
    /// The score of this game.
    pub tally: Tally,
    /// The score of the games that went before it, since the player last quit or started afresh.
    pub earlier: Tally,
    /// Whether the player has quit.
    pub quit: bool,
    /// The settled round that is still on the table.
    pub last_round: Option<RoundRecord>,
    /// The table at which that round was played, if it has been edited since.
    pub last_table: Option<Table>,
}

/// A game as it is stored: where it stood before the round in play, and the moves since.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    /// The game before the round in play.
    pub(crate) checkpoint: Checkpoint,
    /// The moves of the round in play, if one has been dealt.
    pub(crate) moves: Option<MoveLog>,
    /// Whether the user is sitting that round out.
    pub(crate) is_sat_out: bool,
}

impl Checkpoint {
    /// Replaces the deck with a freshly shuffled one.
    pub fn shuffle(&mut self) {
        self.deck = Deck::shuffled(self.table.rules.pack(), &mut self.seed.fork().generator());
    }

    /// The table at which the round in view was played.
    pub fn round_table(&self) -> &Table {
        self.last_table.as_ref().unwrap_or(&self.table)
    }

    /// Takes the settled round off the table.
    pub fn clear_table(&mut self) {
        (self.last_round, self.last_table) = (None, None);
    }

    /// Begins a new score. The old one joins the earlier ones, unless the player had quit.
    pub fn close_score(&mut self) {
        let all = self.earlier + std::mem::take(&mut self.tally);
        self.earlier = if self.quit { Tally::default() } else { all };
    }

    /// Whether too few cards are left to start a round.
    pub fn is_below_cut(&self) -> bool {
        self.table.rules.is_below_cut(self.deck.size())
    }

    /// Why the game is over, if it is.
    pub fn ending(&self) -> Option<Ending> {
        if self.bankroll < Money::dollars(1) {
            Some(Ending::OutOfMoney)
        } else if self.bankroll < self.table.rules.min {
            Some(Ending::UnderMinimum)
        } else if self.quit {
            Some(Ending::Quit)
        } else {
            self.is_below_cut().then_some(Ending::DeckFinished)
        }
    }

    /// Whether play could have led here. One read from storage may say anything.
    pub fn is_sound(&self) -> bool {
        let rules = &self.table.rules;
        let in_range = |amount: Money| amount.cents().unsigned_abs() < 1 << 60;
        self.deck.is_whole(rules.pack())
            && (rules.below_cut == BelowCut::End || !self.is_below_cut())
            && (1..=Bets::MAX_SPOTS).contains(&self.bets.main.len())
            && self.bankroll >= Money::ZERO
            && in_range(self.bankroll)
            && in_range(self.tally.net)
            && in_range(self.earlier.net)
            && self.last_round.as_ref().is_none_or(|round| {
                in_range(round.bankroll) && round.deck.fits_in(self.round_table().rules.pack())
            })
    }
}
