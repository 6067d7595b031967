//! How a round holds its rules.

use std::ops::Deref;

use super::{Charlie, DoubleCards, LateLoss, Options, Rules, SideBets, Variant};

/// What a [`Round`](super::Round) reads its rules from.
pub trait RuleBook {
    /// The rules.
    fn get(&self) -> impl Deref<Target = Rules> + Copy;
}

impl RuleBook for Rules {
    #[inline]
    fn get(&self) -> impl Deref<Target = Self> + Copy {
        self
    }
}

/// The rules of a table that has none of the rarer ones and no other player, played without side bets.
///
/// The compiler can see which rules those leave out, so a simulated round is not slowed by their code.
#[derive(Clone, Copy, Debug)]
pub struct PlainRules(Rules);

impl PlainRules {
    /// A table's rules, if they are plain.
    pub fn of(rules: &Rules) -> Option<Self> {
        let plain = Self(*rules);
        (Options { side: rules.side, ..**plain.get() } == **rules).then_some(plain)
    }
}

impl Deref for PlainRules {
    type Target = Rules;

    #[inline]
    fn deref(&self) -> &Rules {
        &self.0
    }
}

impl RuleBook for PlainRules {
    #[inline]
    fn get(&self) -> impl Deref<Target = Rules> + Copy {
        Self(self.0.with_same_dealer(Options {
            game: Variant::Blackjack,
            double_cards: DoubleCards::Two,
            late_loss: LateLoss::All,
            charlie: Charlie::Never,
            side: SideBets::NONE,
            before: 0,
            after: 0,
            pitch: false,
            ..*self.0
        }))
    }
}
