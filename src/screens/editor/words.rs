//! The options of a table, as the editor explains them.

use super::FormError;
use crate::game::{Money, Rule};
use crate::words::capitalised;

/// An option's name.
pub fn option_label(rule: Rule) -> &'static str {
    match rule {
        Rule::Decks => "Decks",
        Rule::Dealing => "Dealing",
        Rule::Soft17 => "Dealer on soft 17",
        Rule::Ties => "Ties",
        Rule::Blackjack => "Blackjack pays",
        Rule::Double => "Doubling",
        Rule::Das => "Double after a split",
        Rule::Hands => "Most hands by splitting",
        Rule::Rsa => "Resplit aces",
        Rule::Hsa => "Hit split aces",
        Rule::Surrender => "Surrender",
        Rule::Insurance => "Insurance",
        Rule::Min => "Minimum bet",
        Rule::Max => "Maximum bet",
        Rule::Cut => "Cut card",
        Rule::BelowCut => "At the cut card",
    }
}

/// What an option means, in a line.
pub fn option_about(rule: Rule) -> &'static str {
    match rule {
        Rule::Decks => "How many 52-card decks are shuffled together.",
        Rule::Dealing => {
            "American and hole first: the dealer looks for blackjack before you play. The others do not."
        }
        Rule::Soft17 => "What the dealer does on a 17 that counts an ace as 11.",
        Rule::Ties => "Who gets the stake when the totals are equal.",
        Rule::Blackjack => "The win for 21 on the first two cards.",
        Rule::Double => "Which two-card hands may double the stake for one last card.",
        Rule::Das => "Whether a hand made by splitting may double.",
        Rule::Hands => "How many hands one spot can become; 1 means no splitting.",
        Rule::Rsa => "Whether a split ace that draws an ace may split again.",
        Rule::Hsa => {
            "Yes: they play like any split hand, so they may double where those may. No: one card each."
        }
        Rule::Surrender => "Give up half the stake: late where the dealer looks first, early elsewhere.",
        Rule::Insurance => "A side bet on the dealer’s blackjack when an ace shows.",
        Rule::Min => "The least that a spot can bet, in whole dollars.",
        Rule::Max => "The most that a spot can bet, in whole dollars, or “none”.",
        Rule::Cut => "The fewest cards to start a round. All of them means a shuffle every round.",
        Rule::BelowCut => "What happens when fewer cards than that are left.",
    }
}

/// What is wrong with an option, in the editor's own terms.
pub fn option_error(error: &FormError) -> String {
    match error {
        FormError::Rules(error) if error.rule != Rule::Max => {
            format!("{} must be {}.", option_label(error.rule), error.range("the maximum bet"))
        }
        _ => format!(
            "{} must be “none”, or whole dollars from $1 to {}.",
            option_label(Rule::Max),
            Money::LIMIT
        ),
    }
}

/// The name of one of an option's values.
pub fn value_label(rule: Rule, value: &str) -> String {
    match (rule, value) {
        (Rule::Ties, "dealer") => "Dealer wins".to_owned(),
        (Rule::Ties, "dealer-21") => "Dealer wins at 21".to_owned(),
        (Rule::Double, "10-11" | "9-11") => value.replace('-', "–"),
        (Rule::BelowCut, "end") => "End the game".to_owned(),
        _ => capitalised(&value.replace('-', " ")),
    }
}
