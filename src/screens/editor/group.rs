//! How the editor's options are grouped, so that only the common ones show at first.

use crate::game::Rule;

/// Some options that stand together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionGroup {
    /// What most tables' signs state. It is always open.
    Common,
    /// The other rules of play.
    Rarer,
    /// When the cards are shuffled.
    Shuffling,
    /// The side bets and their pays.
    SideBets,
    /// Who else is at the table.
    Players,
}

impl OptionGroup {
    /// The groups that open on a tap, each with its heading.
    pub const FOLDED: [(Self, &str); 4] = [
        (Self::Rarer, "More rules"),
        (Self::Shuffling, "Shuffling"),
        (Self::SideBets, "Side bets"),
        (Self::Players, "Other players"),
    ];

    /// The group that an option is in.
    pub fn of(rule: Rule) -> Self {
        match rule {
            Rule::Game
            | Rule::Decks
            | Rule::Soft17
            | Rule::Blackjack
            | Rule::Double
            | Rule::Das
            | Rule::Surrender
            | Rule::Min
            | Rule::Max => Self::Common,
            Rule::Dealing
            | Rule::Ties
            | Rule::DoubleCards
            | Rule::Hands
            | Rule::Rsa
            | Rule::Hsa
            | Rule::Insurance
            | Rule::LateLoss
            | Rule::Charlie => Self::Rarer,
            Rule::Cut | Rule::BelowCut => Self::Shuffling,
            Rule::Side | Rule::Pay(_) => Self::SideBets,
            Rule::Before | Rule::After | Rule::Pitch => Self::Players,
        }
    }

    /// Its options.
    pub fn rules(self) -> impl Iterator<Item = Rule> {
        Rule::ALL.into_iter().filter(move |&rule| Self::of(rule) == self)
    }
}
