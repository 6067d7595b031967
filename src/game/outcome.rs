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
    /// Won by the number of its cards.
    Charlie,
    /// A Spanish 21 with no bonus.
    TwentyOne,
    /// A Spanish 21 of five cards.
    FiveCard21,
    /// A Spanish 21 of six cards.
    SixCard21,
    /// A Spanish 21 of seven cards or more.
    SevenCard21,
    /// A Spanish 6-7-8 or 7-7-7 in mixed suits.
    MixedTrio,
    /// The same in one suit.
    SuitedTrio,
    /// The same in spades.
    SpadeTrio,
    /// Tied, and the stake came back.
    Push,
    /// The stake came back because the dealer ended on 22, at Free Bet.
    Dealer22,
    /// Given up for half the stake. After a double, that is a rescue.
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
