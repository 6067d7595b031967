//! The options of a table, as the editor explains them.

use super::FormError;
use crate::game::{Money, Rule, RulesError, Variant};
use crate::words::{capitalised, line_name};

/// An option's name.
pub fn option_label(rule: Rule) -> String {
    let label = match rule {
        Rule::Game => "Game",
        Rule::DoubleCards => "Double after hitting",
        Rule::LateLoss => "A late blackjack takes",
        Rule::Charlie => "Charlie",
        Rule::Side => "Side bets",
        Rule::Before => "Players before you",
        Rule::After => "Players after you",
        Rule::Pitch => "Pitch game",
        Rule::Pay(line) => &format!("{} pays", line_name(line)),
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
    };
    label.to_owned()
}

/// What an option means, in a line.
pub fn option_about(rule: Rule) -> &'static str {
    match rule {
        Rule::Game => {
            "Spanish 21 has no Tens, but bonuses. Free Bet gives doubles and splits, but the dealer’s 22 pushes."
        }
        Rule::DoubleCards => "Whether a hand of three or more cards may double too.",
        Rule::LateLoss => "Where the dealer does not look first: whether doubles and splits are lost too.",
        Rule::Charlie => "A hand of so many cards that is not bust wins, unless the dealer has blackjack.",
        Rule::Side => "The side bets on offer.",
        Rule::Before => {
            "They play by the chart. You see more cards, but the edge of a fresh deck is the same."
        }
        Rule::After => "Those who play between you and the dealer.",
        Rule::Pitch => "Other players’ first two cards are dealt face down.",
        Rule::Pay(_) => "",
        Rule::Decks => "How many decks are shuffled together.",
        Rule::Dealing => {
            "American and hole first: the dealer looks for blackjack before you play. The others do not."
        }
        Rule::Soft17 => "What the dealer does on a 17 that counts an ace as 11.",
        Rule::Ties => "Who gets the stake when the totals are equal.",
        Rule::Blackjack => "The win for 21 on the first two cards.",
        Rule::Double => "Which totals may double the stake for one last card.",
        Rule::Das => "Whether a hand made by splitting may double.",
        Rule::Hands => "How many hands one spot can become; 1 means no splitting.",
        Rule::Rsa => "Whether a split ace that draws an ace may split again.",
        Rule::Hsa => {
            "Yes: they play like any split hand, so they may double where those may. No: one card each."
        }
        Rule::Surrender => {
            "Give up half the stake. It is late surrender if the dealer looks for blackjack first, and early if not."
        }
        Rule::Insurance => "A side bet on the dealer’s blackjack when an ace shows.",
        Rule::Min => "The least that a spot can bet, in whole dollars.",
        Rule::Max => "The most that a spot can bet, in whole dollars, or “none”.",
        Rule::Cut => "The fewest cards to start a round.",
        Rule::BelowCut => "What happens when fewer cards than that are left.",
    }
}

/// What is wrong with an option, in the editor's own terms.
pub fn option_error(error: &FormError) -> String {
    match error {
        FormError::Rules(RulesError { conflict: Some(conflict), .. }) => conflict.to_string(),
        FormError::Rules(error @ RulesError { rule: Rule::Pay(line), .. }) => {
            format!("The pay for “{}” must be {}.", line_name(*line), error.range(""))
        }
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
        (Rule::Game, _) => value.parse().map_or_default(Variant::name).to_owned(),
        (Rule::DoubleCards, _) => (if value == "any" { "Yes" } else { "No" }).to_owned(),
        (Rule::Surrender, "no-ace") => "Not against an ace".to_owned(),
        (Rule::LateLoss, "all") => "All stakes".to_owned(),
        (Rule::LateLoss, _) => "Original bets only".to_owned(),
        (Rule::Charlie, "5" | "6" | "7") => format!("{value} cards"),
        (Rule::Ties, "dealer") => "Dealer wins".to_owned(),
        (Rule::Ties, "dealer-21") => "Dealer wins at 21".to_owned(),
        (Rule::Double, "10-11" | "9-11") => value.replace('-', "–"),
        (Rule::BelowCut, "end") => "End the game".to_owned(),
        _ => capitalised(&value.replace('-', " ")),
    }
}
