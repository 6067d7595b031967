//! What a bet wins or loses for each dollar staked.

use std::fmt;

use super::{Money, Verdict};

/// A net win for each unit staked. It is a whole number of tenths, so whole dollars are paid to the cent.
///
/// ```
/// use game_of_21::game::{Money, Payout};
///
/// assert_eq!(Payout::odds(7, 5).on(Money::dollars(7)).to_string(), "$9.80");
/// assert_eq!(Payout::odds(1000, 1).on(Money::dollars(25)).to_string(), "$25,000");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Payout(i32);

impl Payout {
    /// The stake is lost.
    pub const LOSS: Self = Self(-10);
    /// Half of the stake is lost.
    pub const HALF_LOSS: Self = Self(-5);
    /// The stake comes back.
    pub const PUSH: Self = Self(0);
    /// As much is won as was staked.
    pub const EVEN: Self = Self::odds(1, 1);

    /// `won` for each `staked`, as a table's sign says it: 3 to 2.
    ///
    /// # Panics
    /// If that is not a whole number of tenths.
    pub const fn odds(won: u16, staked: u16) -> Self {
        let (tenths, staked) = (10 * won as i32, staked as i32);
        assert!(tenths % staked == 0, "a payout is a whole number of tenths");
        Self(tenths / staked)
    }

    /// The net win on a stake of whole dollars.
    #[inline]
    pub const fn on(self, stake: Money) -> Money {
        stake.tenths(self.0)
    }

    /// The net win on a stake of one.
    #[inline]
    pub fn per_unit(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    /// Whether it is a win, a tie or a loss.
    #[inline]
    pub fn verdict(self) -> Verdict {
        Verdict::of(self.0.into())
    }
}

impl fmt::Display for Payout {
    /// Writes a win as a table's sign does: `3:2`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let common = [10, 5, 2].into_iter().find(|common| self.0 % common == 0).unwrap_or(1);
        write!(f, "{}:{}", self.0 / common, 10 / common)
    }
}
