//! What the page asks of a worker, and the replies. Both cross as postcard bytes.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};

use crate::cards::{Pack, Supply, Value};
use crate::game::{Rules, SideBet};
use crate::odds::{self, Odds, OddsError, Position, RoundValue, SideOdds};
use crate::review::{Assessment, Assessor, Entry};
use crate::sim::{Chunk, Playbook, Setup, Sums};
use crate::strategy::{Analysis, CellEdit, Chart, IndexJob, Indices};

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
    /// What taking out each value adds to a table's round.
    Removal(Rules),
    /// What some changes to a table's chart cost.
    ChartCost(Rules, Vec<CellEdit>),
    /// A set-up's way to play in the form that the simulator looks up, given the index plays derived for it.
    Playbook(Setup, Indices),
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
    /// The answer to [`Job::Removal`].
    Removal(Option<[f64; Value::ALL.len()]>),
    /// The answer to [`Job::ChartCost`].
    ChartCost(Option<f64>),
    /// The answer to [`Job::Playbook`].
    Playbook(Playbook),
    /// The answer to [`Job::Chunk`], with the chunk's number.
    Chunk(u32, Sums),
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
            Self::Removal(rules) => Reply::Removal(odds::removal_effects(rules).ok()),
            Self::ChartCost(rules, edits) => Reply::ChartCost(Chart::cost_of(rules, edits)),
            Self::Playbook(setup, derived) => Reply::Playbook(Playbook::new(setup, derived)),
            Self::Chunk(chunk) => Reply::Chunk(chunk.number(), chunk.run()),
            Self::Indices(step) => Reply::Indices(step.run()),
            Self::Analysis(rules, deck) => Reply::Analysis(Analysis::of(rules, *deck)),
            Self::SideOdds(bet, pack, deck) => Reply::SideOdds(SideOdds::count(*bet, *pack, deck)),
            Self::RoundValue(rules) => Reply::RoundValue(odds::round_value(rules, rules.pack().counts())),
        }
    }

    /// The bytes to send to a worker.
    pub fn encode(&self) -> Vec<u8> {
        postcard::to_vec(self).unwrap_or_default()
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
    postcard::to_vec(&postcard::from_bytes::<Job>(request).ok()?.run()).ok()
}
