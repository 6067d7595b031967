//! A table's rules, in full sentences.

use crate::game::{BelowCut, Dealing, Doubling, Rule, Rules, Table, Ties};
use crate::words::{dealer, surrender_kind};

/// One headed paragraph of the help.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HelpTopic {
    /// The heading.
    pub heading: &'static str,
    /// The paragraph.
    pub text: String,
}

/// How to play at a table.
pub fn topics(table: &Table) -> Vec<HelpTopic> {
    let (rules, dealer) = (&table.rules, dealer(table));
    let goal = format!(
        "Finish closer to 21 than the {dealer}, without going over. Number cards count their number, and \
         jacks, queens and kings count 10. An ace counts 11 when it fits, which makes the total soft, and \
         otherwise 1."
    );
    let turn = "Hit takes a card; Stand ends your turn. A hand stands by itself on 21, and is bust over 21: \
                it loses at once.";
    let dealers_turn = format!(
        "The {dealer} has no choices: it draws to 16 or less, and {}, even when that loses.",
        Rule::Soft17.in_brief(rules)
    );
    let topics = [
        ("The goal", Some(goal)),
        ("The deal", Some(dealing(rules, dealer))),
        ("Hit or stand", Some(turn.to_owned())),
        ("Double", doubling(rules)),
        ("Split", splitting(rules)),
        ("Surrender", surrender(rules, dealer)),
        ("Insurance", insurance(rules, dealer)),
        ("After your turn", Some(dealers_turn)),
        ("Winning", Some(winning(rules, dealer))),
        ("Bets and the deck", Some(bets_and_deck(rules))),
    ];
    topics.into_iter().filter_map(|(heading, text)| Some(HelpTopic { heading, text: text? })).collect()
}

/// How the first cards come.
fn dealing(rules: &Rules, dealer: &str) -> String {
    match rules.dealing {
        Dealing::HoleFirst | Dealing::American => format!(
            "You get two cards. So does the {dealer}, one of them face down. Showing an ace or a ten-value \
             card, the {dealer} looks for a blackjack, which ends the round at once."
        ),
        Dealing::PlayerFirst => format!(
            "You get two cards, and a blackjack wins there and then. Otherwise the {dealer} takes two, one \
             face down, and finds a blackjack only after your turn. It then takes every stake."
        ),
        Dealing::European => format!(
            "You get two cards and the {dealer} one. The second comes after your turn, and a blackjack then \
             takes every stake, doubles and splits included."
        ),
    }
}

/// How doubling works, where it is allowed.
fn doubling(rules: &Rules) -> Option<String> {
    let hands = match rules.double {
        Doubling::Never => return None,
        Doubling::TenToEleven => "two cards that make hard 10 or 11",
        Doubling::NineToEleven => "two cards that make hard 9, 10 or 11",
        Doubling::Any => "any two cards",
    };
    let after_split = match (rules.hands > 1, rules.double_after_split) {
        (false, _) => "",
        (true, true) => " A split hand may double too.",
        (true, false) => " A split hand may not double.",
    };
    Some(format!("On {hands}, double your stake and take exactly one more card.{after_split}"))
}

/// How splitting works, where it is allowed.
fn splitting(rules: &Rules) -> Option<String> {
    let draw = if rules.hit_split_aces { "play like any split hand" } else { "get one card each" };
    let again = if rules.resplit_aces && rules.hands > 2 { "may" } else { "may not" };
    (rules.hands > 1).then(|| {
        format!(
            "Two cards of the same value can become two hands, for a second stake, up to {} hands. Split aces \
             {draw}, and {again} be split again. 21 after a split is not a blackjack.",
            rules.hands
        )
    })
}

/// How surrender works, where it is allowed.
fn surrender(rules: &Rules, dealer: &str) -> Option<String> {
    let when =
        if rules.dealer_looks() { "once it is known not to be" } else { "even if that turns out to be" };
    rules.surrender.then(|| {
        format!(
            "As your first move, give up the hand and get half the stake back. It is {} surrender: you may \
             give in to the {dealer}’s hand {when} a blackjack.",
            surrender_kind(rules)
        )
    })
}

/// How insurance works, where it is offered.
fn insurance(rules: &Rules, dealer: &str) -> Option<String> {
    let even_money = if rules.offers_even_money() {
        " Your own blackjack is offered even money instead: 1:1, whatever happens."
    } else {
        ""
    };
    rules.insurance.then(|| {
        format!(
            "When the {dealer} shows an ace, you may bet half your stake that it is a blackjack. That pays \
             2:1.{even_money}"
        )
    })
}

/// Who wins, and what is paid.
fn winning(rules: &Rules, dealer: &str) -> String {
    let ties = match rules.ties {
        Ties::Push => "A tie is a push: your stake comes back.".to_owned(),
        Ties::Dealer21 => format!("The {dealer} wins a tie at 21. Any other tie returns your stake."),
        Ties::Dealer => format!("The {dealer} wins every tie."),
    };
    format!(
        "The higher total wins, and pays as much as you staked. A blackjack is 21 on your first two cards: it \
         beats any other 21 and pays {}. {ties}",
        Rule::Blackjack.get(rules)
    )
}

/// The limits, and how long the deck lasts.
fn bets_and_deck(rules: &Rules) -> String {
    let then = match rules.below_cut {
        BelowCut::End => "the game ends",
        BelowCut::Shuffle => "they are all shuffled again",
    };
    format!(
        "Bets are whole dollars of play money, from {} to {}. The {} cards carry over from round to round. When a \
         round leaves fewer than {}, {then}.",
        rules.min,
        rules.max.map_or_else(|| "all you have".to_owned(), |max| max.to_string()),
        rules.deck_size(),
        rules.cut
    )
}
