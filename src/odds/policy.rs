//! A way to play that goes by totals, as a chart does.

use super::{Case, Holding};
use crate::cards::{CardSet, Counts, Total, Value};
use crate::game::{Move, Moves, PlayerHand, Rules, Suiting};

/// What a chart is told about a decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    /// The hand's total.
    pub total: Total,
    /// The shared value, if the hand is two cards of one value.
    pub pair: Option<Value>,
    /// The dealer's up card.
    pub up: Value,
    /// What else bears on it.
    pub case: Case,
}

impl Decision {
    /// The decision on a hand of the usual case, which must not be bust.
    pub fn new(hand: &Counts, up: Value) -> Self {
        Self { total: hand.total(), pair: pair_in(hand), up, case: Case::Usual }
    }

    /// The decision on a hand at the table.
    pub fn at_table(rules: &Rules, hand: &PlayerHand, up: Value) -> Self {
        let cards = &hand.cards;
        // Working out the case would halve the chart's speed at the tables that have only one.
        let case = if Case::most_cards(rules) > 2 || rules.has_tokens() {
            Case::of(rules, &cards.counts(), Holding::of(hand, false), hand.suiting())
        } else {
            Case::Usual
        };
        Self { total: cards.total(), pair: cards.pair(), up, case }
    }

    /// The decision on a hand whose suits are not followed.
    pub(super) fn unsuited(rules: &Rules, hand: &Counts, holding: Holding, up: Value) -> Self {
        Self { case: Case::of(rules, hand, holding, Suiting::Mixed), ..Self::new(hand, up) }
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

/// Whether a hand that is not bust has a choice to make.
#[inline]
pub(super) fn plays_on(rules: &Rules, total: Total, cards: u16) -> bool {
    total.points() < 21 && !rules.is_charlie(cards.into())
}

/// The moves open to an unsplit hand, with money no object.
pub(super) fn unsplit_moves(rules: &Rules, hand: &Counts, up: Value) -> Moves {
    let (total, cards) = (hand.total(), hand.size());
    let draws = plays_on(rules, total, cards);
    offered([
        (Move::Hit, draws),
        (Move::Double, draws && rules.doubles_on(cards.into()) && rules.may_double(total, false)),
        (Move::Split, pair_in(hand).is_some_and(|pair| rules.most_hands(pair) > 1)),
        (Move::Surrender, draws && cards == 2 && rules.may_surrender(up)),
    ])
}

/// The moves open to the second hand of a split, with money no object.
pub(super) fn split_moves(rules: &Rules, hand: &Counts) -> Moves {
    let (total, cards, pair) = (hand.total(), hand.size(), pair_in(hand));
    let draws = plays_on(rules, total, cards) && pair.is_none_or(|pair| rules.split_hand_draws(pair));
    offered([
        (Move::Hit, draws),
        (Move::Double, draws && rules.doubles_on(cards.into()) && rules.may_double(total, true)),
        (Move::Split, pair.is_some_and(|pair| rules.most_hands(pair) > 2)),
    ])
}

/// The moves open to a hand that has been hit or split, and may draw.
pub(super) fn later_moves(may_double: bool) -> Moves {
    offered([(Move::Hit, true), (Move::Double, may_double)])
}

/// The moves open to a hand that has been doubled.
pub(super) fn doubled_moves(rules: &Rules, total: Total, up: Value) -> Moves {
    offered([(Move::Surrender, total.points() < 21 && rules.may_rescue(up))])
}

/// Standing, and those of some moves that are on offer.
fn offered<const N: usize>(moves: [(Move, bool); N]) -> Moves {
    moves
        .into_iter()
        .filter_map(|(choice, is_offered)| is_offered.then_some(choice))
        .chain([Move::Stand])
        .collect()
}

/// The answers to an offer of insurance.
pub(super) fn insurance_moves() -> Moves {
    [Move::Insure, Move::Decline].into_iter().collect()
}
