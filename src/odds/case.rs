//! What bears on a hand's play besides its total.

use serde::{Deserialize, Serialize};

use crate::cards::{Counts, Value};
use crate::game::{DoubleCards, PlayerHand, Rules, Suiting, trio_card};

/// What is staked on a hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Holding {
    /// Its spot's first bet.
    #[default]
    Bet,
    /// Money that was added by a split.
    Added,
    /// A free token.
    Token,
    /// A doubled stake, which may yet be rescued.
    Doubled,
}

impl Holding {
    /// What a hand at the table holds, given whether a split added it to its spot.
    pub fn of(hand: &PlayerHand, is_added: bool) -> Self {
        match (hand.doubled, hand.tokens > 0, is_added) {
            (true, ..) => Self::Doubled,
            (false, true, _) => Self::Token,
            (false, false, true) => Self::Added,
            (false, false, false) => Self::Bet,
        }
    }

    /// What the new hand holds when a pair of this value is split.
    pub(super) fn after_split(rules: &Rules, pair: Value) -> Self {
        if rules.splits_free(pair) { Self::Token } else { Self::Added }
    }
}

/// The kinds of hand that a chart tells apart, although their totals are the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Case {
    /// Any hand that is none of the others. At most tables that is every hand.
    #[default]
    Usual,
    /// A hand of so many cards, from three up. A table's highest number takes in longer hands too.
    Cards(u8),
    /// Two cards that could become 6-7-8 or 7-7-7. A pair of sevens in mixed suits is the usual pair.
    Trio(Suiting),
    /// A hand that holds a free token.
    Token,
    /// The same after a hit, where it may still double but must pay to.
    DrawnToken,
    /// A hand that has been doubled.
    Doubled,
}

impl Case {
    /// The case of a hand.
    pub fn of(rules: &Rules, hand: &Counts, holding: Holding, suiting: Suiting) -> Self {
        let cards = u8::try_from(hand.size()).unwrap_or(u8::MAX).min(Self::most_cards(rules));
        let is_mixed_pair = suiting == Suiting::Mixed && hand[Value::Seven] == 2;
        match holding {
            Holding::Doubled => Self::Doubled,
            Holding::Token if cards > 2 => Self::DrawnToken,
            Holding::Token => Self::Token,
            _ if cards > 2 => Self::Cards(cards),
            _ if rules.has_bonuses() && trio_card(hand).is_some() && !is_mixed_pair => Self::Trio(suiting),
            _ => Self::Usual,
        }
    }

    /// The number of cards beyond which a table's play no longer changes.
    pub fn most_cards(rules: &Rules) -> u8 {
        match rules.charlie.cards() {
            Some(cards) => cards - 1,
            // The best bonus is for seven cards.
            None if rules.has_bonuses() => 6,
            None if rules.has_tokens() && rules.double_cards == DoubleCards::Any => 3,
            None => 2,
        }
    }

    /// Every case that a table has, the usual one first. Each comes after its [`Self::simpler`] one.
    pub fn all(rules: &Rules) -> Vec<Self> {
        let most = Self::most_cards(rules);
        let mut cases: Vec<_> = std::iter::once(Self::Usual).chain((3..=most).map(Self::Cards)).collect();
        if rules.has_bonuses() {
            cases.extend(Suiting::ALL.map(Self::Trio));
            cases.extend(rules.has_rescues().then_some(Self::Doubled));
        }
        if rules.has_token_hands() {
            cases.push(Self::Token);
            cases.extend((most > 2).then_some(Self::DrawnToken));
        }
        cases
    }

    /// Whether its hands are enough like the usual ones to share their index plays.
    pub fn has_indices(self, rules: &Rules) -> bool {
        self == Self::Usual || (self == Self::Cards(3) && !rules.has_tokens())
    }

    /// The case whose play it takes, for a hand too rare to have been valued.
    pub fn simpler(self) -> Self {
        match self {
            Self::Cards(cards @ 4..) => Self::Cards(cards - 1),
            Self::DrawnToken => Self::Token,
            _ => Self::Usual,
        }
    }
}
