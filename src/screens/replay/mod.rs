//! One round, replayed move by move.

mod view;

use super::Screen;
use crate::jobs::Job;
use crate::odds::Position;
use crate::state::link::{Link, LinkError, PlayedRound, Query, REPLAY};
use crate::state::{MadeMove, Needs, ScreenMsg, Shared};
use crate::ui::{PageView, Sender};
use crate::words;

/// A round that has been played, and how far it has been stepped through.
#[derive(Debug, Default)]
pub struct ReplayScreen {
    /// The round; `None` until the screen is first opened.
    pub round: Option<PlayedRound>,
    /// How many of its moves have been made.
    step: usize,
}

/// What can happen in a replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReplayMsg {
    /// Show the table after so many moves.
    Step(usize),
}

impl ScreenMsg for ReplayMsg {}

impl Screen for ReplayScreen {
    const PATH: &'static str = REPLAY;
    type Msg = ReplayMsg;

    fn open(&mut self, mut query: Query, _: &mut Shared) -> Result<(), LinkError> {
        let step = query.value("step", |text| text.parse::<usize>().or(Err("must be a whole number")))?;
        let round = query.read(PlayedRound::read)?;
        *self = Self { step: step.unwrap_or(0).min(round.moves().len()), round: Some(round) };
        Ok(())
    }

    fn update(&mut self, ReplayMsg::Step(step): ReplayMsg, _: &mut Shared) {
        self.step = step;
    }

    fn view(&self, shared: &Shared, send: &Sender) -> PageView {
        view::page(self, shared, send)
    }

    fn link(&self) -> Option<Link> {
        Some(
            self.round
                .as_ref()?
                .link()
                .maybe("step", (self.step > 0).then(|| self.step.to_string()).as_deref()),
        )
    }

    fn needs(&self, _: &Shared) -> Needs {
        Needs {
            indices: self
                .round
                .as_ref()
                .and_then(|round| Some((round.table.rules, round.standard.needs_indices()?))),
            ..Needs::jobs(self.made().iter().flat_map(|made| Job::for_judging(&made.position)))
        }
    }
}

impl ReplayScreen {
    /// What was wrong with a counter's bet, and with the count that they gave after the round.
    pub fn counting_errors(&self) -> Vec<String> {
        let Some((round, profile)) =
            self.round.as_ref().and_then(|round| Some((round, round.standard.profile()?)))
        else {
            return Vec::new();
        };
        let (rules, record) = (&round.table.rules, round.record());
        let bet = profile.bet_for(rules, record).and_then(|by_ramp| words::off_ramp(&by_ramp, &record.bets));
        let [before, after] = [0, record.cards.len()]
            .map(|drawn| profile.system.running(rules.pack(), &record.deck_after(rules, drawn)));
        let count = round.counted.filter(|&said| said != after).map(|said| {
            format!("You gave a running count of {said} after this round. It went from {before} to {after}.")
        });
        bet.map(|remark| remark.to_string()).into_iter().chain(count).collect()
    }

    /// The move made at this step.
    pub fn made(&self) -> Option<MadeMove> {
        let round = self.round.as_ref()?;
        let view = round.view(self.step);
        Some(MadeMove {
            position: Position::at_table(&round.table.rules, view).ok()?,
            deck: view.deck,
            choice: *round.moves().get(self.step)?,
            stake: view.round.active_hand()?.stake,
        })
    }
}
