//! Spanish 21's bonuses.

use serde::{Deserialize, Serialize};

use super::{Outcome, PlayerHand};
use crate::cards::{CardSet, Counts, Suit, Value};

/// How the suits of a 6-7-8 or a 7-7-7 go together, or those of two cards that could become one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Suiting {
    /// They differ.
    Mixed,
    /// They are all one, but not spades.
    Suited,
    /// They are all spades.
    Spades,
}

impl Suiting {
    /// Every value, from the least paid.
    pub const ALL: [Self; 3] = [Self::Mixed, Self::Suited, Self::Spades];

    /// How these suits go together.
    pub fn of(suits: impl IntoIterator<Item = Suit>) -> Self {
        let mut suits = suits.into_iter();
        match suits.next().filter(|&first| suits.all(|suit| suit == first)) {
            Some(Suit::Spades) => Self::Spades,
            Some(_) => Self::Suited,
            None => Self::Mixed,
        }
    }

    /// The outcome of a 6-7-8 or a 7-7-7 in such suits.
    pub fn outcome(self) -> Outcome {
        match self {
            Self::Mixed => Outcome::MixedTrio,
            Self::Suited => Outcome::SuitedTrio,
            Self::Spades => Outcome::SpadeTrio,
        }
    }
}

/// The values that a trio is made of. Three of them come to 21 only as 6-7-8 or 7-7-7.
const TRIO_VALUES: [Value; 3] = [Value::Six, Value::Seven, Value::Eight];

/// How many of some cards could be part of a trio.
fn trio_cards(cards: &Counts) -> u16 {
    TRIO_VALUES.iter().map(|&value| cards[value]).sum()
}

/// The card that makes a 6-7-8 or a 7-7-7 of a hand, if one does.
pub fn trio_card(hand: &Counts) -> Option<Value> {
    let completes = |&card: &Value| hand.points() + u16::from(card.points()) == 21;
    (hand.size() == 2 && trio_cards(hand) == 2).then(|| TRIO_VALUES.into_iter().find(completes))?
}

/// The outcome of a Spanish 21 that was not doubled.
pub fn spanish_21(hand: &Counts, suiting: Suiting) -> Outcome {
    match hand.size() {
        3 if trio_cards(hand) == 3 => suiting.outcome(),
        5 => Outcome::FiveCard21,
        6 => Outcome::SixCard21,
        7.. => Outcome::SevenCard21,
        _ => Outcome::TwentyOne,
    }
}

/// The outcome of a Spanish 21 at the table.
pub(super) fn spanish_outcome(hand: &PlayerHand) -> Outcome {
    if hand.doubled { Outcome::TwentyOne } else { spanish_21(&hand.cards.counts(), hand.suiting()) }
}
