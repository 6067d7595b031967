//! The page's side of the analysis: sending jobs, taking answers, and putting them into words.

use std::rc::Rc;

use super::judging::{self, Hint};
use super::{Answer, Answers, Crew, Effect, MadeBet, MadeMove, Needs, Shared};
use crate::cards::Supply;
use crate::game::{DeckView, Rules, SideBet};
use crate::odds::Position;
use crate::review::Entry;
use crate::strategy::Standard;
use crate::words::{Remark, SideEdge};

/// The code that is of use only once there is a worker.
///
/// The table reaches it only through these pointers, so it loads with the later screens and not before the first
/// deal. Until it is here, jobs simply wait.
#[derive(Clone, Copy, Debug)]
pub struct Analyst {
    /// Gives the workers their next jobs.
    pub(super) start_work: fn(&mut Shared, &Needs),
    /// Takes a worker's answer.
    pub(super) hear: fn(&mut Shared, WorkerMsg),
    /// Advises on a decision, once the worker has answered.
    pub hint: fn(&Position, &DeckView, &Answers, &Standard) -> Option<Hint>,
    /// Corrects a move, once the worker has answered.
    pub correction: fn(&MadeMove, &Answers, &Standard) -> Option<Remark>,
    /// Corrects a counter's bets.
    pub bet_correction: fn(&MadeBet, &Rules, &Standard) -> Option<Remark>,
    /// Gives a side bet's edge for some cards or a fresh deck, once the worker has answered.
    pub side_edge: fn(&Answers, &Rules, SideBet, Option<Supply>) -> Option<SideEdge>,
}

/// What a worker has answered; `None` if it failed.
#[derive(Clone, Debug)]
pub enum WorkerMsg {
    /// The answer of the worker for the odds.
    Answered(Option<Rc<Answer>>),
    /// The answer of the history's worker about these rounds. They are named because a restore or an erasing may
    /// have replaced the history meanwhile.
    Assessed(Rc<[Entry]>, Option<Rc<Answer>>),
}

impl Default for Analyst {
    fn default() -> Self {
        Self {
            start_work,
            hear,
            hint: judging::hint,
            correction: MadeMove::correction,
            bet_correction: MadeBet::correction,
            side_edge: Answers::side_edge,
        }
    }
}

/// Gives each worker that is free its next job.
fn start_work(shared: &mut Shared, needs: &Needs) {
    if shared.is_playing_tab() && !shared.answers.has_failed {
        shared.effects.extend(shared.history.assess_next(&mut shared.keeper));
    }
    shared.effects.extend(shared.answers.ask(needs));
}

/// Takes a worker's answer. If one has failed both are stopped, and their jobs are sent again on a retry.
fn hear(shared: &mut Shared, msg: WorkerMsg) {
    match msg {
        WorkerMsg::Answered(Some(answer)) => {
            if let Some(errand) = shared.answers.take(answer) {
                shared.keeper.ask(errand);
            }
        }
        WorkerMsg::Assessed(entries, Some(answer)) => {
            shared.history.take_assessments(&entries, &answer.reply, &mut shared.keeper)
        }
        WorkerMsg::Answered(None) | WorkerMsg::Assessed(_, None) => {
            shared.answers.fail();
            shared.history.forget_assessing();
            shared.effects.extend([Crew::Odds, Crew::History].map(Effect::StopWork));
        }
    }
}
