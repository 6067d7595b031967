//! What the engine reports. Reading these needs none of the engine.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::game::Move;

/// How far a figure can be trusted, from most to least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Precision {
    /// Exact, but for floating-point rounding.
    Exact,
    /// Exact if split hands are played without sight of each other. Best play may gain a little more.
    SplitsAssumed,
    /// The deck could run dry while other hands draw, and their cards are not followed.
    Rough,
}

impl Precision {
    /// Whether the figure should be marked as an estimate.
    pub fn is_estimate(self) -> bool {
        self != Self::Exact
    }
}

/// How a hand may end. Winning, pushing and losing add up to one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chances {
    /// The chance to win.
    pub win: f64,
    /// The chance that the stake comes back.
    pub push: f64,
    /// The chance to lose, by busting and surrender too.
    pub lose: f64,
    /// The chance to go over 21.
    pub bust: f64,
}

/// How the dealer's hand may end, if it is played out. The chances add up to one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DealerTotals {
    /// The chances of 17 to 21, leaving out a blackjack.
    pub totals: [f64; 5],
    /// The chance of a blackjack.
    pub blackjack: f64,
    /// The chance of 22, where that pushes.
    pub pushing_22: f64,
    /// The chance of any other total over 21.
    pub bust: f64,
}

impl DealerTotals {
    /// The totals on which the dealer stands.
    pub const FINALS: [u8; 5] = [17, 18, 19, 20, 21];

    /// Each total from 17 to 21, with its chance.
    pub fn standing(&self) -> impl Iterator<Item = (u8, f64)> {
        Self::FINALS.into_iter().zip(self.totals)
    }

    /// Every ending but a blackjack: a total that stands for it, and its chance.
    pub fn endings(&self) -> impl Iterator<Item = (u8, f64)> {
        self.standing().chain([(22, self.pushing_22), (23, self.bust)])
    }

    /// The chances once a look has found no blackjack, or `None` if it must find one.
    pub fn given_no_blackjack(&self) -> Option<Self> {
        let rest = 1.0 - self.blackjack;
        let totals = self.totals.map(|chance| chance / rest);
        (rest > 0.0).then_some(Self {
            totals,
            blackjack: 0.0,
            pushing_22: self.pushing_22 / rest,
            bust: self.bust / rest,
        })
    }
}

/// The odds of one move, with the best play after it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoveOdds {
    /// The move.
    pub choice: Move,
    /// The expected net win for each unit of the hand's stake, with any double, split or insurance.
    pub value: f64,
    /// How the hand may end, insurance aside. For a split, how one hand that is not resplit may end.
    pub chances: Chances,
    /// How far these can be trusted.
    pub precision: Precision,
}

impl MoveOdds {
    /// The one with the highest value.
    pub(super) fn best(moves: &[Self]) -> Option<&Self> {
        moves.iter().reduce(|best, odds| if odds.value > best.value { odds } else { best })
    }
}

/// The odds of a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    /// Each legal move, in the order of [`Move`].
    pub moves: Vec<MoveOdds>,
    /// How the dealer ends if the player takes no more cards.
    pub dealer: DealerTotals,
    /// The chance that one more card busts the hand.
    pub next_card_busts: f64,
}

impl Odds {
    /// The odds of a move, if it is legal.
    pub fn of(&self, choice: Move) -> Option<&MoveOdds> {
        self.moves.iter().find(|odds| odds.choice == choice)
    }

    /// The odds of the move with the highest value.
    pub fn best(&self) -> Option<&MoveOdds> {
        MoveOdds::best(&self.moves)
    }
}

/// A value for each of some moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MoveValues([Option<f64>; Move::VARIANTS.len()]);

impl MoveValues {
    /// The moves that have a value, in the order of [`Move`].
    pub fn iter(&self) -> impl Iterator<Item = (Move, f64)> {
        Move::VARIANTS.iter().filter_map(|&choice| Some((choice, self[choice]?)))
    }

    /// The move with the highest value.
    #[inline(never)]
    pub fn best(&self) -> Option<Move> {
        self.iter().reduce(|best, other| if other.1 > best.1 { other } else { best }).map(|best| best.0)
    }

    /// Adds each of `other`'s values, times `weight`.
    #[inline(never)]
    pub(crate) fn add(&mut self, weight: f64, other: &Self) {
        for (sum, value) in self.0.iter_mut().zip(other.0) {
            if let Some(value) = value {
                *sum = Some(sum.unwrap_or_default() + weight * value);
            }
        }
    }
}

impl Index<Move> for MoveValues {
    type Output = Option<f64>;

    fn index(&self, choice: Move) -> &Option<f64> {
        &self.0[choice as usize]
    }
}

impl IndexMut<Move> for MoveValues {
    fn index_mut(&mut self, choice: Move) -> &mut Option<f64> {
        &mut self.0[choice as usize]
    }
}

/// The value of a round on one spot, before the deal.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundValue {
    /// The value if insurance is always declined. The house edge is its negative.
    pub play: f64,
    /// What taking insurance adds. Under best play it is taken whenever it pays.
    pub insurance: f64,
    /// How far these can be trusted.
    pub precision: Precision,
}

impl RoundValue {
    /// The value with insurance.
    pub fn total(&self) -> f64 {
        self.play + self.insurance
    }
}
