//! A way to play that goes by totals, as a chart does.

use crate::cards::{Counts, Total, Value};
use crate::game::{Move, Moves, Rules};

/// What a chart is told about a decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    /// The hand's total.
    pub total: Total,
    /// The shared value, if the hand is two cards of one value.
    pub pair: Option<Value>,
    /// The dealer's up card.
    pub up: Value,
}

impl Decision {
    /// The decision on a hand, which must not be bust.
    pub fn new(hand: &Counts, up: Value) -> Self {
        Self { total: hand.total(), pair: pair_in(hand), up }
    }

    /// The same hand, taken only as a total.
    pub fn unpaired(self) -> Self {
        Self { pair: None, ..self }
    }
}

/// A fixed way to play.
pub trait Policy {
    /// One of the `legal` moves.
    fn choose(&self, decision: Decision, legal: Moves) -> Move;
}

/// The shared value, if `hand` is two cards of one value.
pub(super) fn pair_in(hand: &Counts) -> Option<Value> {
    Value::ALL.into_iter().find(|&value| hand[value] == 2).filter(|_| hand.size() == 2)
}

/// The moves open to an unsplit hand, with money no object.
pub(super) fn unsplit_moves(rules: &Rules, hand: &Counts) -> Moves {
    let total = hand.total();
    let draws = total.points() < 21;
    let opening = draws && hand.size() == 2;
    let offers = [
        (Move::Stand, true),
        (Move::Hit, draws),
        (Move::Double, opening && rules.may_double(total, false)),
        (Move::Split, pair_in(hand).is_some_and(|pair| rules.most_hands(pair) > 1)),
        (Move::Surrender, opening && rules.surrender),
    ];
    offers.into_iter().filter_map(|(choice, offered)| offered.then_some(choice)).collect()
}

/// The moves open to a hand that has been hit or split, and may draw.
pub(super) fn later_moves(may_double: bool) -> Moves {
    [Move::Stand, Move::Hit].into_iter().chain(may_double.then_some(Move::Double)).collect()
}

/// The answers to an offer of insurance.
pub(super) fn insurance_moves() -> Moves {
    [Move::Insure, Move::Decline].into_iter().collect()
}
