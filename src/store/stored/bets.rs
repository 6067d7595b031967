//! A round's bets, as stored.

use prost::Message;

use super::codes::Coded;
use super::{Opened, narrow};
use crate::game::{Bets, Money, SideStake};

/// A side bet.
#[derive(Clone, Message)]
pub struct StoredSideStake {
    #[prost(uint64, tag = 1)]
    pub spot: u64,
    #[prost(uint32, tag = 2)]
    pub bet: u32,
    #[prost(sint64, tag = 3)]
    pub amount: i64,
}

/// Each spot's bet in cents, and the side bets.
pub fn store_bets(bets: &Bets) -> (Vec<i64>, Vec<StoredSideStake>) {
    let side = |&SideStake { spot, bet, amount }| StoredSideStake {
        spot: spot as u64,
        bet: bet.code(),
        amount: amount.cents(),
    };
    (bets.main.iter().map(|bet| bet.cents()).collect(), bets.sides.iter().map(side).collect())
}

pub fn open_bets(main: Vec<i64>, sides: Vec<StoredSideStake>) -> Opened<Bets> {
    let side = |StoredSideStake { spot, bet, amount }| {
        Ok(SideStake { spot: narrow(spot)?, bet: Coded::from_code(bet)?, amount: Money::from_cents(amount) })
    };
    Ok(Bets {
        main: main.into_iter().map(Money::from_cents).collect(),
        sides: sides.into_iter().map(side).collect::<Opened<_>>()?,
    })
}
