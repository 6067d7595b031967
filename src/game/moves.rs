//! The player's moves, and why one may be refused.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};
use thiserror::Error;

use super::Money;

/// A decision by the player.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Move {
    /// Take a card.
    Hit,
    /// Take no more cards.
    Stand,
    /// Double the stake, for exactly one more card.
    Double,
    /// Make two hands of a pair.
    Split,
    /// Give up the hand and half its stake.
    Surrender,
    /// Bet half the stake that the dealer has blackjack.
    Insure,
    /// Take 1:1 for a blackjack, whatever the dealer holds.
    EvenMoney,
    /// Refuse insurance or even money.
    Decline,
}

impl Move {
    /// Its name in links and files.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// The move as it follows "to" or "cannot".
    pub fn verb(self) -> &'static str {
        match self {
            Self::Hit => "hit",
            Self::Stand => "stand",
            Self::Double => "double",
            Self::Split => "split",
            Self::Surrender => "surrender",
            Self::Insure => "insure",
            Self::EvenMoney => "take even money",
            Self::Decline => "decline",
        }
    }

    /// The move as the subject of a sentence.
    pub fn gerund(self) -> &'static str {
        match self {
            Self::Hit => "Hitting",
            Self::Stand => "Standing",
            Self::Double => "Doubling",
            Self::Split => "Splitting",
            Self::Surrender => "Surrendering",
            Self::Insure => "Insurance",
            Self::EvenMoney => "Even money",
            Self::Decline => "Declining",
        }
    }

    /// Whether it answers an offer of insurance, as against playing a hand.
    #[inline]
    pub fn answers_insurance(self) -> bool {
        matches!(self, Self::Insure | Self::EvenMoney | Self::Decline)
    }
}

/// A set of moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Moves(u16);

const _: () = assert!(Move::VARIANTS.len() <= u16::BITS as usize, "`Moves` needs a bit for each move");

impl Moves {
    /// Whether `choice` is among them.
    #[inline]
    pub fn contains(self, choice: Move) -> bool {
        self.0 >> choice as u8 & 1 == 1
    }

    /// The moves, in the order of [`Move`].
    pub fn iter(self) -> impl Iterator<Item = Move> {
        Move::VARIANTS.iter().copied().filter(move |&choice| self.contains(choice))
    }
}

impl FromIterator<Move> for Moves {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        Self(moves.into_iter().fold(0, |bits, choice| bits | 1 << choice as u8))
    }
}

/// Why a move is not on offer. A refused move changes nothing.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Refusal {
    /// No round is being played.
    #[error("Deal first: no hand is in play.")]
    NoRound,
    /// Something that is done between rounds was asked for during one.
    #[error("Finish this round first.")]
    RoundInPlay,
    /// It is another player's turn.
    #[error("Wait for the other players.")]
    NotYourTurn,
    /// An offer of insurance is waiting.
    #[error("Answer the offer of insurance first.")]
    InsuranceWaiting,
    /// No insurance is on offer.
    #[error("Insurance is offered only before play, when the dealer shows an ace.")]
    NoInsuranceNow,
    /// Insurance was asked for where even money is offered.
    #[error("A blackjack is offered even money instead of insurance.")]
    EvenMoneyInstead,
    /// Even money was asked for where insurance is offered.
    #[error("Even money is only for a blackjack, where it pays 3:2 and ties push.")]
    NoEvenMoney,
    /// The table never allows the move.
    #[error("{} is not allowed at this table.", .0.gerund())]
    NotAtThisTable(Move),
    /// The hand has more than two cards.
    #[error("{} is only for a hand's first two cards.", .0.gerund())]
    NotTwoCards(Move),
    /// The hand came from a split.
    #[error("{} is not allowed after a split here.", .0.gerund())]
    AfterSplit(Move),
    /// The hand has been doubled, and is asked only whether to give it up.
    #[error("A doubled hand takes no more cards: stand, or surrender to rescue half the stake.")]
    AfterDouble,
    /// The table has no surrender against an ace.
    #[error("This table has no surrender against an ace.")]
    AgainstAnAce,
    /// The total is not one that may double.
    #[error("This table doubles only on hard {0} to 11.")]
    DoubleOnlyFrom(u8),
    /// The two cards differ in value.
    #[error("Splitting needs two cards of the same value.")]
    NotAPair,
    /// The spot has as many hands as it may.
    #[error("This table splits that pair into {0} hands at most.")]
    TooManyHands(u8),
    /// The hand is a split ace that may not draw.
    #[error("A split ace takes only one card at this table.")]
    SplitAce,
    /// The bankroll is short by this much.
    #[error("{} needs {} more.", .0.gerund(), .1)]
    Short(Move, Money),
}
