//! The moves of a round.

use serde::{Deserialize, Serialize};

use super::{Move, Round, Watcher};
use crate::cards::Deck;

/// The moves made in a round. Those of other players are facts too, so no change of chart can rewrite them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveLog {
    /// The user's, in order.
    pub yours: Vec<Move>,
    /// The other players', in order.
    pub others: Vec<Move>,
}

impl MoveLog {
    /// Makes the moves again on a round that has just been dealt, and shows `before_yours` the table before each
    /// of the user's. It is `None` if they do not fit the round.
    pub(super) fn replay(
        &self,
        round: &mut Round,
        deck: &mut Deck,
        watcher: &mut impl Watcher,
        mut before_yours: impl FnMut(&Round, &Deck),
    ) -> Option<()> {
        let (mut yours, mut others) = (self.yours.iter(), self.others.iter());
        while let Some(&choice) = if round.awaits_other() { others.next() } else { yours.next() } {
            if !round.awaits_other() {
                before_yours(round, deck);
            }
            round.play(choice, deck, watcher).ok()?;
        }
        (yours.len() + others.len() == 0).then_some(())
    }
}
