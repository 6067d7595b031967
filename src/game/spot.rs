//! A place at the table where a hand is dealt, and whose it is.

use super::Money;

/// Whose a spot is, along with every hand that is played on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Owner {
    /// The user's. Only these hands move the bankroll.
    #[default]
    You,
    /// Another player's, who never insures and always has the money.
    Other,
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

    /// The sum of the user's bets on some spots.
    #[inline]
    pub(super) fn your_total(spots: &[Self]) -> Money {
        spots.iter().filter(|spot| spot.owner == Owner::You).map(|spot| spot.bet).sum()
    }
}
