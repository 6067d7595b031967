//! The number that stands for each value of an enum. A number is never changed or used again.

use super::{Opened, Unreadable};
use crate::cards::Value;
use crate::game::{
    BelowCut, BlackjackPays, Charlie, Dealing, DoubleCards, Doubling, LateLoss, Move, PayLine, Preset,
    SideBet, Soft17, Suiting, Ties, Variant,
};
use crate::preferences::{Coach, CountDisplay, Speed};
use crate::review::Check;
use crate::strategy::{DeckEstimate, Rounding};
use crate::train::Drill;

/// An enum that is stored as a number.
pub trait Coded: Copy {
    /// This value's number.
    fn code(self) -> u32;

    /// The value with this number. One that is not known was added by a later release.
    fn from_code(code: u32) -> Opened<Self>;
}

/// The number of each value.
pub fn store_codes<T: Coded>(values: &[T]) -> Vec<u32> {
    values.iter().map(|value| value.code()).collect()
}

/// The value of each number.
pub fn open_codes<T: Coded>(codes: Vec<u32>) -> Opened<Vec<T>> {
    codes.into_iter().map(T::from_code).collect()
}

/// Numbers an enum's values. A value that is left out fails the build.
macro_rules! codes {
    ($($name:ident { $($value:ident = $code:literal),+ })+) => {$(
        impl Coded for $name {
            fn code(self) -> u32 {
                match self {
                    $(Self::$value => $code,)+
                }
            }

            fn from_code(code: u32) -> Opened<Self> {
                match code {
                    $($code => Ok(Self::$value),)+
                    _ => Err(Unreadable::Newer),
                }
            }
        }
    )+};
}

codes! {
    Value { Ace = 0, Two = 1, Three = 2, Four = 3, Five = 4, Six = 5, Seven = 6, Eight = 7, Nine = 8, Ten = 9 }
    Move { Hit = 0, Stand = 1, Double = 2, Split = 3, Surrender = 4, Insure = 5, EvenMoney = 6, Decline = 7 }
    Preset {
        GameOf21 = 0, Simple = 1, Vegas = 2, Atlantic = 3, DoubleDeck = 4, SingleDeck = 5, European = 6,
        Strip = 7, Spanish = 8, FreeBet = 9
    }
    Dealing { HoleFirst = 0, American = 1, PlayerFirst = 2, European = 3 }
    Soft17 { Stand = 0, Hit = 1 }
    Ties { Push = 0, Dealer21 = 1, Dealer = 2 }
    BlackjackPays { OneToOne = 0, SixToFive = 1, ThreeToTwo = 2, SevenToFive = 3, TwoToOne = 4 }
    Variant { Blackjack = 0, Spanish = 1, FreeBet = 2 }
    DoubleCards { Two = 0, Any = 1 }
    LateLoss { All = 0, Original = 1 }
    Charlie { Never = 0, Five = 5, Six = 6, Seven = 7 }
    SideBet { Pairs = 0, Poker = 1, Ladies = 2, Match = 3 }
    PayLine {
        PerfectPair = 0, ColouredPair = 1, MixedPair = 2,
        SuitedThree = 3, StraightFlush = 4, ThreeOfAKind = 5, Straight = 6, Flush = 7,
        QueensAndBlackjack = 8, Queens = 9, Identical20 = 10, Suited20 = 11, Any20 = 12,
        SuitedMatch = 13, RankMatch = 14
    }
    Suiting { Mixed = 0, Suited = 1, Spades = 2 }
    Doubling { Never = 0, TenToEleven = 1, NineToEleven = 2, Any = 3 }
    BelowCut { End = 0, Shuffle = 1 }
    DeckEstimate { Exact = 0, Half = 1, Whole = 2 }
    Rounding { Down = 0, Zero = 1, Nearest = 2 }
    Check { Wins = 0, Pushes = 1, Blackjacks = 2, Busts = 3, DealerBusts = 4 }
    Drill { Strategy = 0, Running = 1, Countdown = 2, Tray = 3, TrueCount = 4, Betting = 5, Indices = 6 }
    Speed { Slow = 0, Normal = 1, Fast = 2, Instant = 3 }
    Coach { Off = 0, Mistakes = 1, Odds = 2 }
    CountDisplay { Hidden = 0, Shown = 1, Asked = 2 }
}
