//! Hints, corrections and odds at the table.

use super::play::Play;
use super::{Model, words};
use crate::cards::Counts;
use crate::game::{Bets, Money, Move, Rules};
use crate::jobs::Job;
use crate::odds::{Odds, Position};
use crate::preferences::{Coach, Preferences};
use crate::strategy::{Advice, Book, Count, Standard, System};

/// A move that the player has made, with what they could see at the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MadeMove {
    /// The decision.
    pub position: Position,
    /// The move.
    pub choice: Move,
    /// The hand's stake before it.
    pub stake: Money,
}

impl MadeMove {
    /// Its correction, if it was a mistake and the worker has answered.
    pub fn correction(&self, model: &Model, standard: Standard) -> Option<String> {
        let Self { position, choice, stake } = *self;
        let (book, odds) = (model.book(&position.rules, standard)?, model.answers.odds(&position)?);
        words::correction(&standard.judge(book, &position, odds, choice)?, stake)
    }
}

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
    /// The app, for the worker's answers and the player's choices.
    model: &'a Model,
    /// How much it says.
    pub coach: Coach,
}

impl Model {
    /// What a standard has by heart for some rules, once the worker has said.
    fn book(&self, rules: &Rules, standard: Standard) -> Option<Book<'_>> {
        let counting = match standard.system() {
            Some(system) => Some((system, self.indices.get(rules, system)?)),
            None => None,
        };
        Some(Book { chart: self.answers.chart(rules)?, counting })
    }

    /// The coach at the table in view.
    pub fn coaching(&self) -> Option<Coaching<'_>> {
        Some(Coaching {
            play: self.play_at_table()?,
            model: self,
            coach: self.practice().and_then(|practice| practice.coach).unwrap_or(self.preferences().coach),
        })
    }
}

impl<'a> Coaching<'a> {
    /// The decision on screen, if the player wants advice on it.
    fn advised(&self) -> Option<Position> {
        self.play.position().filter(|_| self.coach == Coach::Odds || self.play.wants_hint)
    }

    /// The move just made, if the player wants it judged.
    fn judged(&self) -> Option<MadeMove> {
        self.play.last_move.filter(|_| self.coach != Coach::Off)
    }

    /// The jobs behind all that it would say.
    pub(super) fn wanted(&self) -> Vec<Job> {
        let positions = [self.advised(), self.judged().map(|made| made.position)].into_iter().flatten();
        positions.flat_map(|position| Job::for_judging(&position)).collect()
    }

    /// The odds to show on the buttons.
    pub fn odds(&self) -> Option<&'a Odds> {
        self.model.answers.odds(&self.advised()?)
    }

    /// The move to make, and why.
    pub fn advice(&self) -> Option<(Move, String)> {
        let (position, odds, standard) = (self.advised()?, self.odds()?, self.model.preferences().standard);
        let advice = Advice::new(self.model.book(&position.rules, standard)?, &position, odds)?;
        Some((advice.by(standard), words::advice(advice, standard, &position, odds)?))
    }

    /// The correction of the move just made, if it was a mistake, or of the bet if it was off the ramp.
    pub fn correction(&self) -> Option<String> {
        self.judged().map_or_else(
            || self.check_bet(),
            |made| made.correction(self.model, self.model.preferences().standard),
        )
    }

    /// The correction of a counter's bet. The table's limits and the bankroll bound the ramp.
    fn check_bet(&self) -> Option<String> {
        let (Preferences { standard, ramp, unit, .. }, rules) =
            (self.model.preferences(), self.play.game().rules());
        let MadeBet { unseen, bet, spare } = self.play.last_bet.filter(|_| self.coach != Coach::Off)?;
        let count = standard.system()?.true_count(&unseen)?;
        let by_ramp = Money::from_cents(unit.cents() * i64::from(ramp.units(count)));
        let wanted = Bets(vec![by_ramp]).fitted(rules, spare).total();
        let does = match by_ramp {
            Money::ZERO => "sits out".to_owned(),
            _ if wanted == by_ramp => format!("bets {wanted}"),
            _ => format!("bets {by_ramp}, and the nearest that you could bet was {wanted}"),
        };
        (bet != wanted).then(|| {
            format!("Your ramp {does}. The true count was {}, and you bet {bet}.", Count::whole(count))
        })
    }

    /// The rules and the system whose indices it needs now.
    pub(super) fn needs_indices(&self) -> Option<(Rules, System)> {
        let position = self.advised().or(self.judged().map(|made| made.position))?;
        Some((position.rules, self.model.preferences().standard.system()?))
    }
}
