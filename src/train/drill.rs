//! The drills.

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::game::{Move, Rules};
use crate::strategy::System;

/// Something to practise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Drill {
    /// The right move for a hand.
    Strategy,
    /// The running count of some cards.
    Running,
    /// The count of nearly a whole deck, against the clock.
    Countdown,
    /// The decks left, from the discard tray.
    Tray,
    /// The true count, from a running count.
    TrueCount,
    /// The bet for a count.
    Betting,
    /// The right move at a count.
    Indices,
}

impl Drill {
    /// Whether its answer is an amount, as against a count, which has a sign.
    pub fn asks_for_amount(self) -> bool {
        matches!(self, Self::Tray | Self::Betting)
    }

    /// Whether it has a meaning for a system. Only a balanced one has a true count to work out.
    pub fn suits(self, system: System) -> bool {
        self != Self::TrueCount || system.is_balanced()
    }
}

/// The hands that the strategy drill asks about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(ascii_case_insensitive, serialize_all = "kebab-case")]
pub enum Filter {
    /// Any.
    #[default]
    All,
    /// Hard totals.
    Hard,
    /// Soft totals.
    Soft,
    /// Pairs.
    Pairs,
    /// Those where surrender is right, or nearly.
    Surrender,
}

impl Filter {
    /// Whether a table has such hands.
    pub fn applies_at(self, rules: &Rules) -> bool {
        match self {
            Self::Pairs => rules.ever_allows(Move::Split),
            Self::Surrender => rules.ever_allows(Move::Surrender),
            Self::All | Self::Hard | Self::Soft => true,
        }
    }
}
