//! A place at the table where a hand is dealt, and whose it is.

use super::{Money, Rules};

/// Whose a spot is, along with every hand that is played on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Owner {
    /// The user's. Only these hands move the bankroll.
    #[default]
    You,
    /// Another player's, who never insures and always has the money. They are numbered from the left.
    Other(u8),
}

/// A spot that is about to be dealt to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    /// Who plays it.
    pub owner: Owner,
    /// Its first bet.
    pub bet: Money,
}

impl Spot {
    /// One of the user's spots.
    #[inline]
    pub const fn yours(bet: Money) -> Self {
        Self { owner: Owner::You, bet }
    }

    /// The spot of the other player with this number. Each has a usual bet, within the table's limits.
    fn other(number: u8, rules: &Rules) -> Self {
        let usual = Money::dollars([10, 25, 15, 50, 10, 20][usize::from(number) % 6]);
        Self { owner: Owner::Other(number), bet: usual.clamp(rules.min, rules.highest_bet()) }
    }

    /// Every spot in seat order, given the user's bets. A round that would have none is dealt to a neighbour.
    pub fn all(rules: &Rules, bets: &[Money]) -> Vec<Self> {
        let others = if bets.is_empty() { rules.others().max(1) } else { rules.others() };
        let other = |number| Self::other(number, rules);
        let yours = bets.iter().copied().map(Self::yours);
        (0..rules.before).map(other).chain(yours).chain((rules.before..others).map(other)).collect()
    }

    /// The sum of the user's bets on some spots.
    #[inline]
    pub(super) fn your_total(spots: &[Self]) -> Money {
        spots.iter().filter(|spot| spot.owner == Owner::You).map(|spot| spot.bet).sum()
    }
}
