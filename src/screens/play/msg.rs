//! What can happen at the table, and the keys for it.

use super::{BetEdit, Play};
use crate::game::Move;
use crate::state::{Key, ScreenMsg, Shared};
use crate::ui::CHIPS;

/// What can happen at the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayMsg {
    /// The bets were edited.
    Bet(BetEdit),
    /// The main button between rounds: deal, or go on from the end of a game or a lesson.
    Proceed,
    /// Deal a round, and sit it out.
    SitOut,
    /// The side bets' pays were opened, so their edges are wanted.
    Pays,
    /// A move.
    Move(Move),
    /// Ask which move to make.
    Hint,
    /// Finish the animation, and do nothing else.
    Hurry,
    /// Say everything that is on the table.
    ReadTable,
    /// The pause with this number is over.
    Beat(u32),
    /// The dealer's wait with this number is over.
    TimeUp(u32),
    /// The answer to the question about the count was edited.
    TypeCount(String),
    /// That answer was given.
    CheckCount,
    /// Deal the same guided deal again.
    RepeatLesson,
}

impl ScreenMsg for PlayMsg {}

impl PlayMsg {
    /// What a key does in a game.
    pub(super) fn for_key(key: Key, play: &Play, shared: &Shared) -> Option<Self> {
        let Some(letter) = shared.shortcut(key) else { return (key == Key::Enter).then_some(Self::Proceed) };
        let chip = ('1'..).zip(CHIPS).find_map(|(digit, chip)| (digit == letter).then_some(chip));
        match (letter, chip) {
            (Key::READ_TABLE, _) => Some(Self::ReadTable),
            (Key::HINT, _) => Some(Self::Hint),
            (_, Some(chip)) => Some(Self::Bet(BetEdit::Add(chip))),
            _ => Key::move_for(letter, play.view().round.moves).map(Self::Move),
        }
    }
}
