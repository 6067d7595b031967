//! Hints, corrections and odds at the table.

use super::{Play, PlayScreen};
use crate::cards::Counts;
use crate::game::{Bets, Money};
use crate::jobs::Job;
use crate::odds::Position;
use crate::preferences::{Coach, Preferences};
use crate::state::{Hint, MadeMove, Needs, Shared};
use crate::strategy::Count;
use crate::words::Remark;

/// The bet on the first spot, with what the player had to go by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MadeBet {
    /// The cards that were unseen.
    pub unseen: Counts,
    /// The bet.
    pub bet: Money,
    /// The money that the other spots left for it.
    pub spare: Money,
}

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
        self.play.position().filter(|_| self.coach == Coach::Odds || self.play.wants_hint)
    }

    /// The move just made, if the player wants it judged.
    fn judged(&self) -> Option<MadeMove> {
        self.play.last_move.filter(|_| self.coach != Coach::Off)
    }

    /// The jobs and the index plays behind all that it would say.
    pub(super) fn needs(&self) -> Needs {
        let positions = [self.advised(), self.judged().map(|made| made.position)];
        let system =
            self.shared.preferences().standard.system().filter(|_| positions.iter().any(Option::is_some));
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
            self.shared.answers(),
            self.shared.preferences().standard,
        )
    }

    /// The correction of the move just made, if it was a mistake, or of the bet if it was off the ramp.
    pub fn correction(&self) -> Option<Remark> {
        let Some(made) = self.judged() else { return self.check_bet() };
        (self.shared.analyst()?.correction)(&made, self.shared.answers(), self.shared.preferences().standard)
    }

    /// The correction of a counter's bet. The table's limits and the bankroll bound the ramp.
    fn check_bet(&self) -> Option<Remark> {
        let (Preferences { standard, ramp, unit, .. }, rules) =
            (self.shared.preferences(), self.play.game().rules());
        let MadeBet { unseen, bet, spare } = self.play.last_bet.filter(|_| self.coach != Coach::Off)?;
        let count = standard.system()?.true_count(&unseen)?;
        let by_ramp = Money::from_cents(unit.cents() * i64::from(ramp.units(count)));
        let wanted = Bets::on(vec![by_ramp]).fitted(rules, spare).total();
        let does = match by_ramp {
            Money::ZERO => "sits out".to_owned(),
            _ if wanted == by_ramp => format!("bets {wanted}"),
            _ => format!("bets {by_ramp}, and the nearest that you could bet was {wanted}"),
        };
        (bet != wanted).then(|| {
            Remark::new(format!("Your ramp {does}."))
                .then(&format!("The true count was {}, and you bet {bet}.", Count::whole(count)))
        })
    }
}
