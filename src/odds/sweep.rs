//! Every hand against all the up cards in one pass, for a deck that cannot run dry.
//!
//! The up card is treated as drawn after the player's cards, which changes no chance. All ten then share
//! the player's draws, and each figure is weighted by the chance of its up card as well.
//!
//! Hands are valued by what they *return*, stake included, so that busting and a dealer's blackjack add
//! nothing and can be left out of every sum.

use std::array::from_fn;

use super::Policy;
use super::lattice::{HANDS, Node};
use super::standing::Standing;
use crate::cards::{Counts, Value};
use crate::game::Rules;

/// A figure for each up card, aces first.
pub type ByUp = [f64; 10];

/// A set of up cards, a bit each.
pub type Ups = u16;

/// Every up card.
pub const ALL_UPS: Ups = (1 << 10) - 1;

/// A deck, and what standing returns on it. A [`HandPlan`](super::plan::HandPlan) chooses the moves.
pub struct Sweep<'a> {
    /// The table's rules.
    pub rules: &'a Rules,
    /// How hands are played; `None` is best play.
    pub policy: Option<&'a dyn Policy>,
    /// The up cards that are valued. Figures for the rest mean nothing.
    pub ups: Ups,
    /// The cards that the hands, the up card and the dealer's draws all come from.
    pub deck: Counts,
    /// What each hand returns by standing.
    pub standing: Standing<'a>,
}

impl<'a> Sweep<'a> {
    /// A sweep that has no deck yet.
    pub fn new(rules: &'a Rules, ups: Ups, policy: Option<&'a dyn Policy>) -> Self {
        Self { rules, policy, ups, deck: Counts::default(), standing: Standing::new(rules) }
    }

    /// Values standing on every hand of two cards or more, or on every hand split from a pair. It lists their places.
    pub fn deal(&mut self, deck: Counts, split: Option<Value>) -> Vec<usize> {
        let may_draw = split.is_none_or(|pair| self.rules.split_hand_draws(pair));
        let longest = if may_draw { self.rules.charlie.cards().map_or(u16::MAX, u16::from) } else { 2 };
        let is_dealt = |hand: &Node| {
            (2..=longest).contains(&hand.size)
                && split.is_none_or(|pair| hand.cards[pair] > 0)
                && deck.contains(&hand.cards)
        };
        let wanted: Vec<Ups> = HANDS.iter().map(|hand| if is_dealt(hand) { self.ups } else { 0 }).collect();
        self.deck = deck;
        self.standing.update(&deck, &wanted);
        (0..wanted.len()).filter(|&hand| wanted[hand] != 0).collect()
    }

    /// The first bet on a hand: the chance of each up card, and that the hand is played against it.
    pub fn stake(&self, hand: usize) -> ByUp {
        self.up_cards(hand, self.rules.dealer_looks())
    }

    /// The same for a stake that a double or a split adds, which a late blackjack may leave.
    pub fn added_stake(&self, hand: usize) -> ByUp {
        self.up_cards(hand, self.rules.dealer_looks() || self.rules.refunds_added_stakes())
    }

    /// The chance of each up card against a hand, perhaps only where it makes no blackjack.
    fn up_cards(&self, hand: usize, without_blackjacks: bool) -> ByUp {
        let left = self.deck.less(&HANDS[hand].cards);
        let size = f64::from(left.size());
        let share = 1.0 / size.max(1.0);
        let mut chances = left.0.map(|count| f64::from(count) * share);
        if without_blackjacks {
            let blackjack = chances[Value::Ace.index()] * f64::from(left[Value::Ten]) / (size - 1.0).max(1.0);
            chances[Value::Ace.index()] -= blackjack;
            chances[Value::Ten.index()] -= blackjack;
        }
        chances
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
}

/// `base`, and `more` so many times over.
pub fn plus(base: &ByUp, times: f64, more: &ByUp) -> ByUp {
    from_fn(|up| base[up] + times * more[up])
}

/// `chosen` against the up cards in `ups`, and `otherwise` against the rest.
pub fn select(ups: Ups, chosen: &ByUp, otherwise: &ByUp) -> ByUp {
    from_fn(|up| if ups >> up & 1 == 1 { chosen[up] } else { otherwise[up] })
}

/// The up cards, by their places, of which something holds.
pub fn ups_where(holds: impl Fn(usize) -> bool) -> Ups {
    (0..10).fold(0, |ups, up| ups | Ups::from(holds(up)) << up)
}
