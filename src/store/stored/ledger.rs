//! The review's running sums, as stored.

use prost::Message;
use strum::VariantArray;

use super::codes::Coded;
use super::{Opened, StoredCell, StoredTable, Unreadable, open_all, store_all};
use crate::game::Money;
use crate::review::{
    Account, Check, CountedSitting, Expectation, Habit, LapseSum, Lapses, Ledger, Path, Point, SideSums,
    Slip, Span, Timestamp,
};

/// The checks, the errors and their cost in cents: for the count, the bet, index plays and insurance in turn.
pub(super) fn store_lapses(lapses: &Lapses) -> Vec<i64> {
    lapses.0.map(|sum| [sum.checked.into(), sum.wrong.into(), sum.cost.cents()]).concat()
}

pub(super) fn open_lapses(numbers: &[i64]) -> Lapses {
    let mut lapses = Lapses::default();
    for (sum, &[checked, wrong, cost]) in lapses.0.iter_mut().zip(numbers.as_chunks().0) {
        let [checked, wrong] = [checked, wrong].map(|times| times.try_into().unwrap_or(0));
        *sum = LapseSum { checked, wrong, cost: Money::from_cents(cost) };
    }
    lapses
}

/// The sums over the whole history, and over the latest sitting.
#[derive(Clone, Message)]
pub struct StoredLedger {
    #[prost(uint32, tag = 1)]
    pub counted: u32,
    #[prost(uint32, optional, tag = 2)]
    pub last_mistake: Option<u32>,
    #[prost(uint64, tag = 3)]
    pub last_played: u64,
    #[prost(message, repeated, tag = 4)]
    pub all_time: Vec<StoredAccount>,
    #[prost(message, repeated, tag = 5)]
    pub sitting: Vec<StoredAccount>,
    #[prost(message, repeated, tag = 6)]
    pub sittings: Vec<StoredSitting>,
}

/// A sitting's counting errors.
#[derive(Clone, Message)]
pub struct StoredSitting {
    #[prost(uint64, tag = 1)]
    pub at: u64,
    #[prost(sint64, repeated, tag = 2)]
    pub lapses: Vec<i64>,
}

impl From<&Ledger> for StoredLedger {
    fn from(ledger: &Ledger) -> Self {
        let sitting = |sitting: &CountedSitting| StoredSitting {
            at: sitting.at.0,
            lapses: store_lapses(&sitting.lapses),
        };
        Self {
            counted: ledger.counted,
            last_mistake: ledger.last_mistake,
            last_played: ledger.last_played.0,
            all_time: store_all(ledger.accounts(Span::AllTime)),
            sitting: store_all(ledger.accounts(Span::Sitting)),
            sittings: ledger.sittings.iter().map(sitting).collect(),
        }
    }
}

impl TryFrom<StoredLedger> for Ledger {
    type Error = Unreadable;

    fn try_from(ledger: StoredLedger) -> Opened<Self> {
        let sitting = |sitting: &StoredSitting| CountedSitting {
            at: Timestamp(sitting.at),
            lapses: open_lapses(&sitting.lapses),
        };
        Ok(Self {
            counted: ledger.counted,
            last_mistake: ledger.last_mistake,
            last_played: Timestamp(ledger.last_played),
            accounts: [open_all(ledger.all_time)?, open_all(ledger.sitting)?],
            sittings: ledger.sittings.iter().map(sitting).collect(),
        })
    }
}

/// The sums over one table's rounds, or over all.
#[derive(Clone, Message)]
pub struct StoredAccount {
    #[prost(message, optional, tag = 1)]
    pub table: Option<StoredTable>,
    #[prost(sint64, tag = 2)]
    pub net: i64,
    #[prost(uint32, tag = 3)]
    pub moves: u32,
    #[prost(message, repeated, tag = 4)]
    pub path: Vec<StoredPoint>,
    #[prost(message, repeated, tag = 5)]
    pub habits: Vec<StoredHabit>,
    #[prost(message, repeated, tag = 6)]
    pub checks: Vec<StoredExpectation>,
    #[prost(message, repeated, tag = 7)]
    pub sides: Vec<StoredSideSums>,
    #[prost(sint64, repeated, tag = 8)]
    pub lapses: Vec<i64>,
}

impl From<&Account> for StoredAccount {
    fn from(account: &Account) -> Self {
        let point =
            |&Point { rounds, net, expected, variance }| StoredPoint { rounds, net, expected, variance };
        let check = |(check, Expectation { seen, mean, variance }): (&Check, _)| StoredExpectation {
            check: check.code(),
            seen,
            mean,
            variance,
        };
        Self {
            table: account.table.as_ref().map(StoredTable::from),
            net: account.net.cents(),
            moves: account.moves,
            path: account.path.0.iter().map(point).collect(),
            habits: store_all(&account.habits),
            checks: Check::VARIANTS.iter().zip(account.checks).map(check).collect(),
            sides: store_all(&account.sides),
            lapses: store_lapses(&account.lapses),
        }
    }
}

impl TryFrom<StoredAccount> for Account {
    type Error = Unreadable;

    fn try_from(account: StoredAccount) -> Opened<Self> {
        let point =
            |StoredPoint { rounds, net, expected, variance }| Point { rounds, net, expected, variance };
        let mut checks = [Expectation::default(); Check::VARIANTS.len()];
        for StoredExpectation { check, seen, mean, variance } in account.checks {
            checks[Check::from_code(check)? as usize] = Expectation { seen, mean, variance };
        }
        Ok(Self {
            table: account.table.map(TryInto::try_into).transpose()?,
            net: Money::from_cents(account.net),
            moves: account.moves,
            path: Path(account.path.into_iter().map(point).collect()),
            habits: open_all(account.habits)?,
            checks,
            sides: open_all(account.sides)?,
            lapses: open_lapses(&account.lapses),
        })
    }
}

/// The sums after some number of rounds.
#[derive(Clone, Message)]
pub struct StoredPoint {
    #[prost(uint32, tag = 1)]
    pub rounds: u32,
    #[prost(double, tag = 2)]
    pub net: f64,
    #[prost(double, tag = 3)]
    pub expected: f64,
    #[prost(double, tag = 4)]
    pub variance: f64,
}

/// How often something happened, against its odds.
#[derive(Clone, Message)]
pub struct StoredExpectation {
    #[prost(uint32, tag = 1)]
    pub check: u32,
    #[prost(uint32, tag = 2)]
    pub seen: u32,
    #[prost(double, tag = 3)]
    pub mean: f64,
    #[prost(double, tag = 4)]
    pub variance: f64,
}

/// One mistake, and how often it has been made.
#[derive(Clone, Message)]
pub struct StoredHabit {
    #[prost(message, required, tag = 1)]
    pub cell: StoredCell,
    #[prost(uint32, tag = 2)]
    pub played: u32,
    #[prost(double, tag = 3)]
    pub cost: f64,
    #[prost(uint32, tag = 4)]
    pub times: u32,
}

impl From<&Habit> for StoredHabit {
    fn from(&Habit { slip, times }: &Habit) -> Self {
        Self {
            cell: StoredCell::new(slip.row, slip.case, slip.up),
            played: slip.played.code(),
            cost: slip.cost,
            times,
        }
    }
}

impl TryFrom<StoredHabit> for Habit {
    type Error = Unreadable;

    fn try_from(StoredHabit { cell, played, cost, times }: StoredHabit) -> Opened<Self> {
        let (row, case, up) = cell.open()?;
        Ok(Self { slip: Slip { row, case, up, played: Coded::from_code(played)?, cost }, times })
    }
}

/// What the side bets of one kind came to.
#[derive(Clone, Message)]
pub struct StoredSideSums {
    #[prost(uint32, tag = 1)]
    pub bet: u32,
    #[prost(uint32, tag = 2)]
    pub times: u32,
    #[prost(sint64, tag = 3)]
    pub staked: i64,
    #[prost(sint64, tag = 4)]
    pub net: i64,
    #[prost(double, tag = 5)]
    pub expected: f64,
    #[prost(double, tag = 6)]
    pub variance: f64,
}

impl From<&SideSums> for StoredSideSums {
    fn from(&SideSums { bet, times, staked, net, expected, variance }: &SideSums) -> Self {
        Self { bet: bet.code(), times, staked: staked.cents(), net: net.cents(), expected, variance }
    }
}

impl TryFrom<StoredSideSums> for SideSums {
    type Error = Unreadable;

    fn try_from(
        StoredSideSums { bet, times, staked, net, expected, variance }: StoredSideSums,
    ) -> Opened<Self> {
        let [staked, net] = [staked, net].map(Money::from_cents);
        Ok(Self { bet: Coded::from_code(bet)?, times, staked, net, expected, variance })
    }
}
