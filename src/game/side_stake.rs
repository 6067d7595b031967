//! Money on a side bet.

use serde::{Deserialize, Serialize};

use super::{Money, PayLines, Rules, SideBet};
use crate::cards::{Card, split_list};

/// A side bet that the user places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SideStake {
    /// Which of the user's spots it is on, from the left.
    pub spot: usize,
    /// The bet.
    pub bet: SideBet,
    /// The money.
    pub amount: Money,
}

impl SideStake {
    /// The most that goes on a side bet at any table. With the highest pays, it keeps sums far from overflow.
    pub const LIMIT: Money = Money::dollars(1_000_000);

    /// Reads one spot's side bets: `pairs:5,poker:5`. One of nothing is left out.
    pub fn read_list(text: &str, spot: usize, rules: &Rules) -> Result<Vec<Self>, String> {
        let mut sides: Vec<Self> = Vec::new();
        for item in split_list(text) {
            let read =
                item.split_once(':').and_then(|(bet, amount)| Some((bet.parse::<SideBet>().ok()?, amount)));
            let (bet, amount) =
                read.ok_or("must be side bets with their amounts, such as pairs:5,poker:5")?;
            let amount =
                Money::parse_dollars(amount).map_err(|error| format!("has an amount that {error}"))?;
            if !rules.side.contains(bet) {
                return Err(format!("names {}, which this table does not offer", bet.name()));
            } else if sides.iter().any(|side| side.bet == bet) {
                return Err(format!("names {} twice", bet.name()));
            }
            sides.push(Self { spot, bet, amount });
        }
        sides.retain(|side| side.amount > Money::ZERO);
        Ok(sides)
    }

    /// Some side bets as [`Self::read_list`] reads them.
    pub fn list<'a>(sides: impl IntoIterator<Item = &'a Self>) -> String {
        sides
            .into_iter()
            .map(|side| format!("{}:{}", side.bet.key(), side.amount.decimal()))
            .collect::<Vec<_>>()
            .join(",")
    }
}

/// A side bet in a round. All of it is in plain view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SideHand {
    /// What was staked.
    pub stake: SideStake,
    /// The spot's first two cards and the up card, once they have been dealt.
    pub cards: Option<[Card; 3]>,
}

impl SideHand {
    /// The lines that it is paid on, once its cards have been dealt.
    pub fn lines(&self, dealer_blackjack: bool) -> Option<PayLines> {
        Some(self.stake.bet.lines_won(self.cards?, dealer_blackjack))
    }

    /// Its net win; zero until its cards have been dealt.
    pub fn net(&self, rules: &Rules, dealer_blackjack: bool) -> Money {
        self.lines(dealer_blackjack)
            .map_or(Money::ZERO, |lines| rules.pays.payout(&lines).on(self.stake.amount))
    }
}
