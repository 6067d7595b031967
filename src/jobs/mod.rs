//! What the page asks of a worker, and the replies. Both cross as postcard bytes.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};

use crate::cards::{Pack, Supply};
use crate::game::{Rules, SideBet};
use crate::odds::{self, Odds, OddsError, Position, RoundValue, SideOdds};
use crate::review::{Assessment, Assessor, Entry};
use crate::sim::{Chunk, PlayStyle, Playbook, Sums};
use crate::strategy::{Analysis, IndexJob, Indices, System};

thread_local! {
    /// Lasts from job to job, so that a table's chart is not derived again for each round.
    static ASSESSOR: RefCell<Assessor> = RefCell::default();
}

/// A piece of heavy work. It holds all that its answer depends on, so it is also that answer's key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    /// The odds of one decision.
    Odds(Position),
    /// The chart and the value of a round, for a deck.
    Analysis(Rules, Supply),
    /// The odds of a side bet on the next deal from some cards of a pack.
    SideOdds(SideBet, Pack, Supply),
    /// The value of a round from a fresh deck.
    RoundValue(Rules),
    /// What the odds say of some rounds that have been played.
    Assess(Vec<Entry>),
    /// One step in deriving index plays.
    Indices(IndexJob),
    /// A way to play at a table, in the form that the simulator looks up.
    Playbook(Rules, PlayStyle),
    /// Some of a simulation's rounds.
    Chunk(Chunk),
}

/// What a [`Job`] came to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// The answer to [`Job::Odds`].
    Odds(Odds),
    /// The answer to [`Job::Analysis`].
    Analysis(Result<Analysis, OddsError>),
    /// The answer to [`Job::SideOdds`].
    SideOdds(SideOdds),
    /// The answer to [`Job::RoundValue`].
    RoundValue(Result<RoundValue, OddsError>),
    /// The answer to [`Job::Assess`], in the same order.
    Assess(Vec<Assessment>),
    /// The answer to [`Job::Indices`].
    Indices(Indices),
    /// The answer to [`Job::Playbook`].
    Playbook(Playbook),
    /// The answer to [`Job::Chunk`].
    Chunk(Sums),
}

impl Job {
    /// The analysis of a fresh deck, whose chart is the table's basic strategy.
    pub fn basic_strategy(rules: &Rules) -> Self {
        Self::Analysis(*rules, rules.pack().counts().into())
    }

    /// The odds of a side bet at a table, from some cards or else from a fresh deck.
    pub fn side_odds(rules: &Rules, bet: SideBet, deck: Option<Supply>) -> Self {
        Self::SideOdds(bet, rules.pack(), deck.unwrap_or_else(|| rules.pack().counts().into()))
    }

    /// What it takes to advise on a position, or to judge a move in it.
    pub fn for_judging(position: &Position) -> [Self; 2] {
        [Self::Odds(*position), Self::basic_strategy(&position.rules)]
    }

    /// Does the work. The page never calls this, and so does not carry the engine.
    pub fn run(&self) -> Reply {
        match self {
            Self::Odds(position) => Reply::Odds(odds::evaluate(position)),
            Self::Assess(entries) => Reply::Assess(
                ASSESSOR
                    .with_borrow_mut(|assessor| entries.iter().map(|entry| assessor.assess(entry)).collect()),
            ),
            Self::Playbook(rules, play) => {
                let indices =
                    Indices::derive(rules, Some(System::HiLo).filter(|_| *play == PlayStyle::Indices));
                Reply::Playbook(Playbook::new(rules, *play, &indices))
            }
            Self::Chunk(chunk) => Reply::Chunk(chunk.run()),
            Self::Indices(step) => Reply::Indices(step.run()),
            Self::Analysis(rules, deck) => Reply::Analysis(Analysis::of(rules, *deck)),
            Self::SideOdds(bet, pack, deck) => Reply::SideOdds(SideOdds::count(*bet, *pack, deck)),
            Self::RoundValue(rules) => Reply::RoundValue(odds::round_value(rules, rules.pack().counts())),
        }
    }

    /// The bytes to send to a worker.
    pub fn encode(&self) -> Vec<u8> {
        postcard::to_allocvec(self).unwrap_or_default()
    }
}

impl Reply {
    /// Reads a worker's bytes.
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}

/// A worker's whole task: from a job's bytes to its reply's, or `None` if they are not a job.
pub fn answer(request: &[u8]) -> Option<Vec<u8>> {
    postcard::to_allocvec(&postcard::from_bytes::<Job>(request).ok()?.run()).ok()
}
