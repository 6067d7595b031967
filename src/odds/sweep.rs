//! Every hand against all the up cards in one pass, for a deck that cannot run dry.
//!
//! The up card is treated as drawn after the player's cards, which changes no chance. All ten then share
//! the player's draws, and each figure is weighted by the chance of its up card as well.
//!
//! Hands are valued by what they *return*, stake included, so that busting and a dealer's blackjack add
//! nothing and can be left out of every sum.

use std::array::from_fn;

use super::lattice::{HANDS, Node};
use super::policy::later_moves;
use super::stakes::{blackjack_chance, chance_of, chance_of_play};
use super::standing::Standing;
use super::{Decision, Policy};
use crate::cards::{Counts, Value};
use crate::game::{Move, Rules};

/// A figure for each up card, aces first.
pub type ByUp = [f64; 10];

/// A set of up cards, a bit each.
pub type Ups = u16;

/// Every up card.
pub const ALL_UPS: Ups = (1 << 10) - 1;

/// The up cards against which a hand draws.
#[derive(Clone, Copy, Debug, Default)]
pub struct HandMoves {
    /// Those that it hits against.
    pub hits: Ups,
    /// Those that it doubles against.
    pub doubles: Ups,
}

/// The returns of hands, by their place in the lattice.
pub struct Sweep<'a> {
    /// The table's rules.
    rules: &'a Rules,
    /// How hands are played; `None` is best play.
    pub policy: Option<&'a dyn Policy>,
    /// The up cards that are valued. Figures for the rest mean nothing.
    pub ups: Ups,
    /// The cards that the hands, the up card and the dealer's draws all come from.
    pub deck: Counts,
    /// What each hand returns by standing.
    pub standing: Standing,
    /// What each hand returns with its chosen move.
    pub played: Vec<ByUp>,
    /// The move chosen for each hand.
    pub choices: Vec<HandMoves>,
}

impl<'a> Sweep<'a> {
    /// A sweep that has no deck yet.
    pub fn new(rules: &'a Rules, ups: Ups, policy: Option<&'a dyn Policy>) -> Self {
        let (played, choices) = (vec![[0.0; 10]; HANDS.len()], vec![HandMoves::default(); HANDS.len()]);
        Self { rules, policy, ups, deck: Counts::default(), standing: Standing::new(rules), played, choices }
    }

    /// The stake on a hand: the chance of each up card, and that the hand is played against it.
    pub fn stake(&self, hand: usize) -> ByUp {
        let left = self.deck.less(&HANDS[hand].cards);
        let mut stake = ByUp::default();
        for (up, stake) in Value::ALL.into_iter().zip(&mut stake) {
            *stake =
                chance_of(up, &left) * chance_of_play(self.rules, blackjack_chance(up, &left.without(up)));
        }
        stake
    }

    /// The value of a hand that returns so much.
    pub fn net(&self, hand: usize, returns: &ByUp) -> ByUp {
        plus(returns, -1.0, &self.stake(hand))
    }

    /// What a hand returns from one more card, given what the hands that it makes return.
    pub fn drawing(&self, hand: usize, returns: &[ByUp]) -> ByUp {
        let node = &HANDS[hand];
        let left = self.deck.less(&node.cards);
        let mut sum = [0.0; 10];
        for (card, next) in node.children() {
            sum = plus(&sum, left[card].into(), &returns[next]);
        }
        let share = 1.0 / f64::from(left.size().max(1));
        sum.map(|sum| sum * share)
    }

    /// What a hand returns by doubling, less the second stake.
    pub fn doubling(&self, hand: usize) -> ByUp {
        self.net(hand, &self.drawing(hand, &self.standing.returns).map(|once| 2.0 * once))
    }

    /// Chooses and values the move of every hand of two cards or more, or of every hand split from a pair.
    pub fn solve(&mut self, split: Option<Value>) {
        let may_draw = split.is_none_or(|pair| self.rules.split_hand_draws(pair));
        let is_dealt = |hand: &Node| {
            let sized = hand.size == 2 || (may_draw && hand.size > 2);
            sized && split.is_none_or(|pair| hand.cards[pair] > 0) && self.deck.contains(&hand.cards)
        };
        let wanted: Vec<Ups> = HANDS.iter().map(|hand| if is_dealt(hand) { self.ups } else { 0 }).collect();
        self.standing.update(&self.deck, &wanted);
        for hand in (0..wanted.len()).rev().filter(|&hand| wanted[hand] != 0) {
            if may_draw && HANDS[hand].total.points() < 21 {
                self.choose(hand);
            } else {
                (self.played[hand], self.choices[hand]) = (self.standing.returns[hand], HandMoves::default());
            }
        }
    }

    /// Chooses and values the move of a hand that has been hit or split.
    fn choose(&mut self, hand: usize) {
        let node = &HANDS[hand];
        let may_double = node.size == 2 && self.rules.may_double(node.total, true);
        let (stand, hit) = (self.standing.returns[hand], self.drawing(hand, &self.played));
        let double = if may_double { self.doubling(hand) } else { [f64::NEG_INFINITY; 10] };
        let mut choices = HandMoves::default();
        if let Some(policy) = self.policy {
            let (decision, legal) = (Decision::new(&node.cards, Value::Ace), later_moves(may_double));
            for up in Value::ALL {
                let choice = policy.choose(Decision { up, ..decision }, legal);
                choices.hits |= Ups::from(choice == Move::Hit) << up.index();
                choices.doubles |= Ups::from(choice == Move::Double) << up.index();
            }
        } else {
            for up in 0..10 {
                choices.hits |= Ups::from(hit[up] > stand[up]) << up;
                choices.doubles |= Ups::from(double[up] > hit[up] && double[up] > stand[up]) << up;
            }
            choices.hits &= !choices.doubles;
        }
        self.choices[hand] = choices;
        self.played[hand] = select(choices.doubles, &double, &select(choices.hits, &hit, &stand));
    }

    /// Values a hand by the move already chosen for it.
    pub fn replay(&mut self, hand: usize) {
        let (HandMoves { hits, doubles }, mut played) = (self.choices[hand], self.standing.returns[hand]);
        if hits != 0 {
            played = select(hits, &self.drawing(hand, &self.played), &played);
        }
        if doubles != 0 {
            played = select(doubles, &self.doubling(hand), &played);
        }
        self.played[hand] = played;
    }
}

/// `base`, and `more` so many times over.
pub fn plus(base: &ByUp, times: f64, more: &ByUp) -> ByUp {
    from_fn(|up| base[up] + times * more[up])
}

/// `chosen` against the up cards in `ups`, and `otherwise` against the rest.
fn select(ups: Ups, chosen: &ByUp, otherwise: &ByUp) -> ByUp {
    from_fn(|up| if ups >> up & 1 == 1 { chosen[up] } else { otherwise[up] })
}
