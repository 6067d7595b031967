//! A counter's practice: setting up a shoe or a test, and the report on the latest.

mod view;

use super::Screen;
use crate::game::{Bets, Game, Money, Table};
use crate::jobs::{Job, Reply};
use crate::preferences::{Coach, Speed};
use crate::review::{Account, Entry, Ledger, Span};
use crate::state::link::{Link, LinkError, Practice, Query, SHOE};
use crate::state::{Needs, ScreenMsg, Shared};
use crate::strategy::{Profile, Wager};
use crate::train::{ShoeDrill, high_shoe};
use crate::ui::{PageView, Sender};

/// The paces of a test: the dealer's wait for a bet in seconds, how fast the cards come, and its name.
const PACES: [(u8, Speed, &str); 3] =
    [(15, Speed::Slow, "Slow"), (8, Speed::Normal, "Usual"), (4, Speed::Fast, "Fast")];

/// How far above a fresh shoe's a practice shoe's count can start, in Hi-Lo's points.
const RISES: [u8; 3] = [2, 4, 6];

/// How many of the ramp's largest bets a practice bankroll holds, so that it seldom limits a bet.
const BETS_IN_BANKROLL: i64 = 40;

/// The choice of a shoe, under the report on the latest.
#[derive(Debug)]
pub struct ShoeScreen {
    /// The table; `None` is [`Shared::counting_table`].
    table: Option<Table>,
    /// The place of the starting count among [`RISES`].
    rise: usize,
    /// The place of the pace among [`PACES`].
    pace: usize,
}

/// What can happen here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ShoeMsg {
    /// A starting count was chosen.
    Rise(usize),
    /// A pace was chosen.
    Pace(usize),
    /// Deal a practice shoe.
    Practise,
    /// Begin a test.
    Test,
}

impl ScreenMsg for ShoeMsg {}

impl Default for ShoeScreen {
    fn default() -> Self {
        Self { table: None, rise: 1, pace: 1 }
    }
}

impl Screen for ShoeScreen {
    const PATH: &'static str = SHOE;
    type Msg = ShoeMsg;

    fn open(&mut self, query: Query, shared: &mut Shared) -> Result<(), LinkError> {
        self.table = query.read(Query::table_if_any)?;
        if let Some(table) = &self.table {
            shared.train_for(table);
        }
        Ok(())
    }

    fn update(&mut self, msg: ShoeMsg, shared: &mut Shared) {
        let (table, profile) = (self.table(shared), shared.preferences().profile().clone());
        let deal = match msg {
            ShoeMsg::Rise(rise) => return self.rise = rise,
            ShoeMsg::Pace(pace) => return self.pace = pace,
            ShoeMsg::Practise => {
                let unseen =
                    high_shoe(&table.rules, profile.system, RISES[self.rise], &mut shared.seed().generator());
                Practice {
                    unseen: Some(unseen.into()),
                    coach: Some(Coach::Mistakes),
                    ..deal(table, &profile, ShoeDrill::Practice)
                }
            }
            ShoeMsg::Test => {
                let (seconds, speed, _) = PACES[self.pace];
                Practice {
                    speed: Some(speed),
                    ..deal(filled(table, &profile), &profile, ShoeDrill::Test(seconds))
                }
            }
        };
        // Otherwise the same test would go on where it was left.
        shared.set_practice(None);
        shared.post(deal.link());
    }

    fn view(&self, shared: &Shared, send: &Sender) -> PageView {
        view::page(self, shared, send)
    }

    fn link(&self) -> Option<Link> {
        Some(Link::to(SHOE).table_if_any(self.table.as_ref()))
    }

    fn needs(&self, shared: &Shared) -> Needs {
        Needs::jobs(shared.games().shoe().into_iter().flat_map(|(_, rounds)| rounds).map(assessing))
    }
}

impl ShoeScreen {
    /// The table to practise at.
    fn table(&self, shared: &Shared) -> Table {
        self.table.clone().unwrap_or_else(|| shared.counting_table())
    }

    /// The sums of the latest shoe, and its rounds with their marks, once the worker has assessed them all.
    pub fn report(shared: &Shared) -> Option<(Account, Vec<Entry>)> {
        let (mut ledger, mut rounds) = (Ledger::default(), shared.games().shoe()?.1.clone());
        for entry in &mut rounds {
            let Reply::Assess(assessments) = &shared.answers().get(&assessing(entry))?.reply else {
                return None;
            };
            entry.mark = Some(ledger.add(entry, assessments.first()?));
        }
        Some((ledger.account(Span::AllTime, None)?.clone(), rounds))
    }
}

/// The job that assesses a round.
fn assessing(entry: &Entry) -> Job {
    Job::Assess(vec![entry.clone()])
}

/// A shoe at a table, with the ramp's smallest bet ready and money enough for its largest.
fn deal(table: Table, profile: &Profile, drill: ShoeDrill) -> Practice {
    let (ramp, unit) = (profile.ramp_at(&table.rules), profile.unit.unwrap_or(table.rules.min));
    let [least, most] =
        [ramp.least(), ramp.most()].map(|wager| wager.each(unit).min(table.rules.highest_bet()));
    let bankroll = Money::from_cents(most.cents().saturating_mul(BETS_IN_BANKROLL));
    let (bets, bankroll) = (Bets::on(vec![least]), bankroll.clamp(Game::STARTING_BANKROLL, Money::LIMIT));
    Practice { drill: Some(drill), ..Practice::new(table, Vec::new(), bankroll, bets) }
}

/// A table with another player in every seat that the ramp does not need.
fn filled(table: Table, profile: &Profile) -> Table {
    let spots = profile.ramp_at(&table.rules).wagers().map(|Wager { spots, .. }| spots).max().unwrap_or(1);
    Table {
        rules: table.rules.with_others(table.rules.seats().saturating_sub(spots)).unwrap_or(table.rules),
        ..table
    }
}
