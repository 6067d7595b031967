//! How a hand and a round can end.

use strum::VariantArray;

/// Why a hand won, lost or tied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Outcome {
    /// Won with a blackjack.
    Blackjack,
    /// A blackjack that took 1:1 against an ace.
    EvenMoney,
    /// Won because the dealer went over 21.
    DealerBust,
    /// Won with the higher total.
    Higher,
    /// Tied, and the stake came back.
    Push,
    /// Given up for half the stake.
    Surrendered,
    /// Tied at a table where that loses.
    TieLost,
    /// Lost with the lower total.
    Lower,
    /// Lost to the dealer's blackjack.
    DealerBlackjack,
    /// Went over 21.
    Bust,
}

/// How a whole round went for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Came out ahead.
    Won,
    /// Came out level.
    Tied,
    /// Came out behind.
    Lost,
}

impl Verdict {
    /// The verdict on a signed gain.
    pub fn of(gain: i64) -> Self {
        match gain {
            1.. => Self::Won,
            0 => Self::Tied,
            _ => Self::Lost,
        }
    }
}
