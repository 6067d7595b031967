//! Hints, corrections and odds at the table.

use super::{Play, PlayScreen};
use crate::jobs::Job;
use crate::odds::Position;
use crate::preferences::Coach;
use crate::state::{Hint, MadeMove, Needs, Shared};
use crate::words::Remark;

/// What the coach has to say at a table. It is worked out afresh from the answers at hand.
#[derive(Clone, Copy, Debug)]
pub struct Coaching<'a> {
    /// The table.
    play: &'a Play,
    /// The worker's answers and the player's choices.
    shared: &'a Shared,
    /// How much it says.
    coach: Coach,
}

impl PlayScreen {
    /// The coach at the table.
    pub fn coaching<'a>(&'a self, shared: &'a Shared) -> Option<Coaching<'a>> {
        let for_practice = shared.games().practice().and_then(|practice| practice.coach);
        let for_practice = if shared.games().is_test() { Some(Coach::Off) } else { for_practice };
        Some(Coaching {
            play: self.play()?,
            shared,
            coach: for_practice.unwrap_or(shared.preferences().coach),
        })
    }
}

impl Coaching<'_> {
    /// The decision on screen, if the player wants advice on it.
    fn advised(&self) -> Option<Position> {
        self.play.position().filter(|_| self.coach == Coach::Odds || self.play.wants.hint)
    }

    /// The move just made, if the player wants it judged.
    fn judged(&self) -> Option<MadeMove> {
        self.play.last_move.filter(|_| self.coach != Coach::Off)
    }

    /// The jobs and the index plays behind all that it would say.
    pub(super) fn needs(&self) -> Needs {
        let positions = [self.advised(), self.judged().map(|made| made.position)];
        let system = self.shared.standard().needs_indices().filter(|_| positions.iter().any(Option::is_some));
        Needs {
            indices: system.map(|system| (*self.play.game().rules(), system)),
            ..Needs::jobs(positions.iter().flatten().flat_map(Job::for_judging))
        }
    }

    /// Whether the player wants advice, and the worker has yet to answer.
    pub fn is_awaited(&self) -> bool {
        self.advised().is_some() && self.shared.answers().are_awaited()
    }

    /// The values of the moves, and which to make.
    pub fn hint(&self) -> Option<Hint> {
        (self.shared.analyst()?.hint)(
            &self.advised()?,
            &self.play.view().deck,
            self.shared.answers(),
            &self.shared.standard(),
        )
    }

    /// The correction of the move just made, if it was a mistake, or of the bet if it was off the ramp.
    pub fn correction(&self) -> Option<Remark> {
        let (analyst, standard) = (self.shared.analyst()?, &self.shared.standard());
        match (self.judged(), &self.play.last_bet) {
            (Some(made), _) => (analyst.correction)(&made, self.shared.answers(), standard),
            (None, Some(made)) if self.coach != Coach::Off => {
                (analyst.bet_correction)(made, self.play.game().rules(), standard)
            }
            (None, _) => None,
        }
    }
}
