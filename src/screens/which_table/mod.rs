//! Every table and side bet, ranked by what it costs in an hour.

mod view;

use strum::VariantArray;

use super::Screen;
use crate::game::{Money, Preset, Rules, SideBet, Table};
use crate::jobs::Job;
use crate::state::link::{Link, LinkError, Query, WHICH_TABLE};
use crate::state::{Needs, ScreenMsg, Shared};
use crate::ui::{PageView, Sender};

/// The rounds in an hour at a real table with a few other players.
const ROUNDS_AN_HOUR: f64 = 70.0;

/// The ranking, for the bet that the player usually makes.
#[derive(Debug, Default)]
pub struct WhichTableScreen {
    /// The bet, as typed.
    bet: String,
}

/// What can happen to the ranking.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WhichTableMsg {
    /// The bet was edited.
    Bet(String),
}

impl ScreenMsg for WhichTableMsg {}

/// A table's main game, or one of its side bets.
#[derive(Clone, Debug, PartialEq)]
pub struct PricedBet {
    /// The table.
    pub table: Table,
    /// The side bet; `None` is the main game.
    pub side: Option<SideBet>,
    /// The expected net win for each unit staked.
    pub value: f64,
}

impl PricedBet {
    /// The average net win in an hour of betting so much on each round.
    pub fn hourly(&self, bet: Money) -> f64 {
        self.value * bet.as_cents() * ROUNDS_AN_HOUR
    }
}

impl Screen for WhichTableScreen {
    const PATH: &'static str = WHICH_TABLE;
    type Msg = WhichTableMsg;

    fn open(&mut self, mut query: Query, _: &mut Shared) -> Result<(), LinkError> {
        self.bet = query.text("bet").unwrap_or_else(|| "10".to_owned());
        query.finish()
    }

    fn update(&mut self, WhichTableMsg::Bet(bet): WhichTableMsg, _: &mut Shared) {
        self.bet = bet;
    }

    fn view(&self, shared: &Shared, send: &Sender) -> PageView {
        view::page(self, shared, send)
    }

    fn link(&self) -> Option<Link> {
        Some(Link::to(WHICH_TABLE).with("bet", &self.bet))
    }

    fn needs(&self, shared: &Shared) -> Needs {
        Needs::jobs(on_offer(shared).into_iter().map(|(Table { rules, .. }, side)| match side {
            Some(bet) => Job::side_odds(&rules, bet, None),
            None => Job::RoundValue(rules),
        }))
    }
}

/// Each table, and each side bet that is not the same as one at an earlier table.
fn on_offer(shared: &Shared) -> Vec<(Table, Option<SideBet>)> {
    let own = shared.preferences().tables.kept.iter().cloned();
    let mut offers: Vec<(Table, Option<SideBet>)> = Vec::new();
    for table in Preset::VARIANTS.iter().copied().map(Table::from).chain(own) {
        let terms = |rules: &Rules, bet: SideBet| {
            (rules.pack(), bet.lines().map(|line| rules.pays.of(line)).collect::<Vec<_>>())
        };
        for bet in table.rules.side.iter() {
            let is_same = |(other, side): &(Table, _)| {
                *side == Some(bet) && terms(&other.rules, bet) == terms(&table.rules, bet)
            };
            if !offers.iter().any(is_same) {
                offers.push((table.clone(), Some(bet)));
            }
        }
        offers.push((table, None));
    }
    offers
}

/// Everything on offer, the cheapest first, once the worker has valued it all.
pub fn ranking(shared: &Shared) -> Option<Vec<PricedBet>> {
    let valued = |(table, side): (Table, Option<SideBet>)| {
        let (answers, rules) = (shared.answers(), &table.rules);
        let value = match side {
            Some(bet) => answers.side_odds(rules, bet, None)?.value(&rules.pays),
            None => answers.round_value(rules)?.play,
        };
        Some(PricedBet { table, side, value })
    };
    let mut ranking: Vec<PricedBet> = Vec::new();
    for offer in on_offer(shared) {
        let wager = valued(offer)?;
        ranking.insert(ranking.partition_point(|other| other.value >= wager.value), wager);
    }
    Some(ranking)
}
