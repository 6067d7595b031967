//! The first bets of a round.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Money, Refusal, Rules, Spot};

/// One bet for each spot played, left to right.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bets(pub Vec<Money>);

/// Why bets cannot be staked. Nothing is dealt.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum BetError {
    /// The table does not seat that many spots.
    #[error("This table seats 1 to {most} spots.")]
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

    /// The sum of the bets.
    #[inline]
    pub fn total(&self) -> Money {
        self.0.iter().copied().sum()
    }

    /// The spots that they are placed on, all the user's.
    pub fn spots(&self) -> Vec<Spot> {
        self.0.iter().copied().map(Spot::yours).collect()
    }

    /// Checks them against the table's limits and the bankroll.
    pub fn check(&self, rules: &Rules, bankroll: Money) -> Result<(), BetError> {
        check_spots(&self.spots(), rules, bankroll)
    }

    /// The nearest bets that the table and the bankroll allow. The last spots are cut or dropped first.
    pub fn fitted(&self, rules: &Rules, bankroll: Money) -> Self {
        let max = rules.highest_bet();
        let mut left = bankroll.floor();
        let mut fitted = Vec::new();
        for &bet in self.0.iter().take(rules.max_spots()) {
            if left < rules.min && !fitted.is_empty() {
                break;
            }
            let bet = bet.min(max).min(left).max(rules.min);
            left -= bet;
            fitted.push(bet);
        }
        Self(fitted)
    }
}

/// Checks everyone's bets against the table's limits, and the user's against the bankroll.
pub(super) fn check_spots(spots: &[Spot], rules: &Rules, bankroll: Money) -> Result<(), BetError> {
    if !(1..=rules.max_spots()).contains(&spots.len()) {
        return Err(BetError::Spots { most: rules.max_spots() });
    }
    let max = rules.highest_bet();
    for &Spot { bet, .. } in spots {
        if bet < rules.min {
            return Err(BetError::UnderMinimum(rules.min));
        } else if bet > max {
            return Err(BetError::OverMaximum(max));
        } else if bet != bet.floor() {
            return Err(BetError::Fractional);
        }
    }
    if Spot::your_total(spots) > bankroll { Err(BetError::OverBankroll(bankroll)) } else { Ok(()) }
}

impl Default for Bets {
    /// A newcomer's bet.
    fn default() -> Self {
        Self(vec![Money::dollars(10)])
    }
}
