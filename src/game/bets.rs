//! The first bets of a round.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Money, Refusal, Rules, SideBet, SideStake};

/// What the user stakes on a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bets {
    /// One bet for each spot played, left to right. With none, the user sits the round out.
    pub main: Vec<Money>,
    /// The side bets.
    pub sides: Vec<SideStake>,
}

/// Why bets cannot be staked. Nothing is dealt.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum BetError {
    /// The table does not seat that many spots.
    #[error("This table has room for {}.", if *most == 1 { "only one spot of yours".to_owned() } else { format!("1 to {most} spots of yours") })]
    Spots {
        /// The most that it seats.
        most: usize,
    },
    /// A bet has cents.
    #[error("Bets are whole dollars.")]
    Fractional,
    /// A bet is under this minimum.
    #[error("The minimum bet at this table is {0}.")]
    UnderMinimum(Money),
    /// A bet is over this maximum.
    #[error("The maximum bet at this table is {0}.")]
    OverMaximum(Money),
    /// The table has no such side bet, or it is not on one of the spots, or is there twice.
    #[error("{} is not offered at this table.", .0.name())]
    NoSuchSideBet(SideBet),
    /// A side bet is over its spot's bet, or over the limit of all side bets, which is this.
    #[error("{} can be {} at most{}.", .0.name(), .1, if *.1 < SideStake::LIMIT { ", as much as its spot’s bet" } else { "" })]
    SideBetTooLarge(SideBet, Money),
    /// The bets come to more than this bankroll.
    #[error("That is more than your bankroll of {0}.")]
    OverBankroll(Money),
    /// The last round is not finished.
    #[error("{}", Refusal::RoundInPlay)]
    RoundInPlay,
    /// The game has ended.
    #[error("This game is over.")]
    GameOver,
}

impl Bets {
    /// The most spots at any table.
    pub const MAX_SPOTS: usize = 3;

    /// Sitting a round out.
    pub const NONE: Self = Self::on(Vec::new());

    /// These bets, with no side bet.
    pub const fn on(main: Vec<Money>) -> Self {
        Self { main, sides: Vec::new() }
    }

    /// The sum of the spots' bets.
    pub fn main_total(&self) -> Money {
        self.main.iter().copied().sum()
    }

    /// The sum of all the bets.
    pub fn total(&self) -> Money {
        self.main_total() + self.sides.iter().map(|side| side.amount).sum()
    }

    /// The most that a side bet on this spot can be.
    pub fn side_limit(&self, spot: usize) -> Money {
        self.main.get(spot).map_or(Money::ZERO, |&bet| bet.min(SideStake::LIMIT))
    }

    /// Checks them against the table's limits and the bankroll.
    pub fn check(&self, rules: &Rules, bankroll: Money) -> Result<(), BetError> {
        if self.main.len() > rules.max_spots() {
            return Err(BetError::Spots { most: rules.max_spots() });
        }
        let max = rules.highest_bet();
        for &bet in &self.main {
            if bet < rules.min {
                return Err(BetError::UnderMinimum(rules.min));
            } else if bet > max {
                return Err(BetError::OverMaximum(max));
            } else if bet != bet.floor() {
                return Err(BetError::Fractional);
            }
        }
        self.check_sides(rules)?;
        if self.total() > bankroll { Err(BetError::OverBankroll(bankroll)) } else { Ok(()) }
    }

    /// Checks the side bets against the table and their spots.
    pub fn check_sides(&self, rules: &Rules) -> Result<(), BetError> {
        for (place, &SideStake { spot, bet, amount }) in self.sides.iter().enumerate() {
            let is_repeated = self.sides[..place].iter().any(|other| (other.spot, other.bet) == (spot, bet));
            if !rules.side.contains(bet) || spot >= self.main.len() || is_repeated {
                return Err(BetError::NoSuchSideBet(bet));
            } else if amount > self.side_limit(spot) {
                return Err(BetError::SideBetTooLarge(bet, self.side_limit(spot)));
            } else if amount != amount.floor() || amount <= Money::ZERO {
                return Err(BetError::Fractional);
            }
        }
        Ok(())
    }

    /// The nearest bets that the table and the bankroll allow. Side bets are cut first, and then the last spots.
    pub fn fitted(&self, rules: &Rules, bankroll: Money) -> Self {
        let max = rules.highest_bet();
        let mut left = bankroll.floor();
        let mut fitted = Self::NONE;
        for &bet in self.main.iter().take(rules.max_spots()) {
            if left < rules.min && !fitted.main.is_empty() {
                break;
            }
            let bet = bet.min(max).min(left).max(rules.min);
            left -= bet;
            fitted.main.push(bet);
        }
        for side in self.sides.iter().filter(|side| rules.side.contains(side.bet)) {
            let amount = side.amount.min(fitted.side_limit(side.spot)).min(left);
            if amount > Money::ZERO {
                left -= amount;
                fitted.sides.push(SideStake { amount, ..*side });
            }
        }
        fitted
    }
}

impl Default for Bets {
    /// A newcomer's bet.
    fn default() -> Self {
        Self::on(vec![Money::dollars(10)])
    }
}
