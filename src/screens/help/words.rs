//! A table's rules, in full sentences.

use crate::game::{
    BelowCut, Dealing, DoubleCards, Doubling, Move, Outcome, Rule, Rules, SideBet, Surrender, Table, Ties,
};
use crate::words::{count, counting_caveat, dealer, free_doubles, list, pay, side_bet_about};

/// How a side bet is placed and paid.
const SIDE_BETS: &str = "Tap a side bet’s circle, and then the chips. It can be as much as that spot’s bet. The first \
                         cards decide it, whatever the hand then does, and it is paid when the round ends. Pays, \
                         beside the circles, gives each one’s edge.";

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
        ("Spanish 21", rules.has_bonuses().then(|| spanish(rules, dealer))),
        ("Free Bet", rules.has_tokens().then(|| free_bet(rules, dealer))),
        ("The deal", Some(dealing(rules, dealer))),
        ("Hit or stand", Some(turn.to_owned())),
        ("Double", doubling(rules)),
        ("Split", splitting(rules)),
        ("Surrender", surrender(rules, dealer)),
        ("Rescue", rescue(rules)),
        ("Charlie", charlie(rules, dealer)),
        ("Insurance", insurance(rules, dealer)),
        ("After your turn", Some(dealers_turn)),
        ("Winning", Some(winning(rules, dealer))),
        ("Bets and the deck", Some(bets_and_deck(rules))),
        ("Other players", others(rules, dealer)),
        ("Side bets", (!rules.side.is_empty()).then(|| SIDE_BETS.to_owned())),
    ];
    let sides = rules.side.iter().map(|bet| (bet.name(), Some(side_bet(rules, bet))));
    topics
        .into_iter()
        .chain(sides)
        .filter_map(|(heading, text)| Some(HelpTopic { heading, text: text? }))
        .collect()
}

/// What sets Spanish 21 apart.
fn spanish(rules: &Rules, dealer: &str) -> String {
    use Outcome::{FiveCard21, MixedTrio, SevenCard21, SixCard21, SpadeTrio, SuitedTrio};
    let [five, six, seven, mixed, suited, spades] =
        [FiveCard21, SixCard21, SevenCard21, MixedTrio, SuitedTrio, SpadeTrio]
            .map(|bonus| rules.payout(bonus));
    format!(
        "The decks have no Tens, though jacks, queens and kings stay. Your 21 wins at once, and your blackjack beats \
         the {dealer}’s. Unless you doubled, a 21 of five cards pays {five}, of six {six} and of seven or more {seven}. \
         6-7-8 or 7-7-7 pays {mixed}, in one suit {suited} and in spades {spades}."
    )
}

/// What sets Free Bet apart.
fn free_bet(rules: &Rules, dealer: &str) -> String {
    let doubles =
        free_doubles(rules).map(|(least, most)| format!("doubling two cards of hard {least} to {most}"));
    let splits = rules.has_token_hands().then(|| "splitting any pair but tens".to_owned());
    let free: Vec<_> = doubles.into_iter().chain(splits).collect();
    let push = format!("When the {dealer} ends on 22, every hand still in play pushes.");
    if free.is_empty() {
        return push;
    }
    format!(
        "You pay nothing for {}: the house adds a token as large as your bet. A token wins like money, and costs \
         nothing when it loses, so a hand that holds only a token is played more boldly. {push}",
        list(free, "or")
    )
}

/// How a doubled hand is rescued, where it can be.
fn rescue(rules: &Rules) -> Option<String> {
    let text = "After a double that leaves you under 21, you may still surrender. That loses half of the doubled stake.";
    rules.has_rescues().then(|| text.to_owned())
}

/// How a hand wins by its number of cards, where it can.
fn charlie(rules: &Rules, dealer: &str) -> Option<String> {
    let cards = rules.charlie.cards()?;
    Some(format!(
        "A hand of {cards} cards that is not bust stands by itself and wins, unless the {dealer} has blackjack."
    ))
}

/// How the other players play, if there are any.
fn others(rules: &Rules, dealer: &str) -> Option<String> {
    let cards = match rules.pitch {
        true => {
            "Their first two cards stay face down until they bust, double, split, surrender or have a blackjack."
        }
        false => "Their cards are dealt face up, and count as seen.",
    };
    (rules.others() > 0).then(|| {
        format!(
            "You share the table with {}. They play by the chart against the {dealer}, and their results never touch \
             your money. {cards} Tap the table to hurry them, or press Sit out to watch a round.",
            count(rules.others(), "other player")
        )
    })
}

/// What a side bet is on, and what it pays.
fn side_bet(rules: &Rules, bet: SideBet) -> String {
    let lines = bet.lines().map(|line| format!("{} {}", line.name(), pay(rules, line))).collect();
    format!("{} It pays: {}.", side_bet_about(bet), list(lines, "and"))
}

/// How the first cards come.
fn dealing(rules: &Rules, dealer: &str) -> String {
    let takes = match rules.refunds_added_stakes() {
        true => "only your original bet: what you added by doubling or splitting comes back",
        false => "every stake, doubles and splits included",
    };
    match rules.dealing {
        Dealing::HoleFirst | Dealing::American => format!(
            "You get two cards. So does the {dealer}, one of them face down. Showing an ace or a ten-value \
             card, the {dealer} looks for a blackjack, which ends the round at once."
        ),
        Dealing::PlayerFirst => format!(
            "You get two cards, and a blackjack wins there and then. Otherwise the {dealer} takes two, one \
             face down, and finds a blackjack only after your turn. It then takes {takes}."
        ),
        Dealing::European => format!(
            "You get two cards and the {dealer} one. The second comes after your turn, and a blackjack then \
             takes {takes}."
        ),
    }
}

/// How doubling works, where it is allowed.
fn doubling(rules: &Rules) -> Option<String> {
    let cards = if rules.double_cards == DoubleCards::Any { "two or more cards" } else { "two cards" };
    let hands = match rules.double {
        Doubling::Never => return None,
        Doubling::TenToEleven => format!("{cards} that make hard 10 or 11"),
        Doubling::NineToEleven => format!("{cards} that make hard 9, 10 or 11"),
        Doubling::Any => format!("any {cards}"),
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
    let unless = if rules.surrender == Surrender::NoAce { " It is not offered against an ace." } else { "" };
    rules.ever_allows(Move::Surrender).then(|| {
        format!(
            "As your first move, give up the hand and get half the stake back. It is {} surrender: you may \
             give in to the {dealer}’s hand {when} a blackjack.{unless}",
            rules.dealing.surrender_timing()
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
    let deck = match rules.has_shuffling_machine() {
        true => String::new(),
        false => format!(
            " The {} cards carry over from round to round. When a round leaves fewer than {}, {then}.",
            rules.deck_size(),
            rules.cut
        ),
    };
    let most = rules.max.map_or_else(|| "all you have".to_owned(), |max| max.to_string());
    let caveat = counting_caveat(rules).map_or_default(|caveat| format!(" {caveat}"));
    format!("Bets are whole dollars of play money, from {} to {most}.{deck}{caveat}", rules.min)
}
