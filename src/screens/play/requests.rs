//! Changes to the game that come from other screens.

use super::{Play, PlayScreen};
use crate::game::{Ending, Game};
use crate::preferences::Preference;
use crate::state::{GameRequest, Shared};

impl PlayScreen {
    /// Does what was asked from elsewhere. A newcomer's game begins with the first request.
    pub(super) fn carry_out(&mut self, request: GameRequest, shared: &mut Shared) {
        // A lesson's words, and a practice shoe's report, are about its own cards.
        if shared.games().is_lesson() || self.after_shoe(shared).is_some() {
            return;
        }
        let play = self.practice.as_mut().unwrap_or_else(|| {
            let begin =
                || Play::saved(Game::new(shared.games().table(), Game::STARTING_BANKROLL, shared.seed()));
            self.own.get_or_insert_with(begin)
        });
        if let GameRequest::Sit(table) = &request
            && play.game().is_in_round()
            && Some(table) != shared.own_table()
        {
            shared.offer_table(table.clone());
        }
        play.carry_out(request, shared);
    }

    /// Moves the player's own game to its table as last edited. That waits for the end of a round, and a game
    /// that has ended keeps its summary until the next begins.
    pub(super) fn follow_edits(&mut self, shared: &mut Shared) {
        let edits = shared.preferences().tables.edits.clone();
        let must_wait = |own: &Play| {
            own.is_busy()
                || own.game().is_in_round()
                || matches!(own.ending(), Some(Ending::DeckFinished | Ending::Quit))
        };
        if edits.is_empty() || self.own.as_ref().is_some_and(must_wait) {
            return;
        }
        if let (Some(own), Some(table)) = (&mut self.own, shared.own_table().cloned())
            && table != *own.game().table()
        {
            own.edit_table(table, shared);
        }
        shared.prefer(Preference::EditsFollowed(edits));
    }
}
