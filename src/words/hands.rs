//! A round's hands, as a screen reader is told of them.

use super::{Headline, count, dealer, hand_result, list, move_name, other_name, reason, side_results};
use crate::cards::{Card, CardSet, Total};
use crate::game::{Money, Move, Outcome, Owner, PlayerHand, RoundView, Table};

/// The names of some cards.
pub fn cards(cards: &[Card]) -> String {
    list(cards.iter().map(Card::to_string).collect(), "and")
}

/// ": soft 17" after a hand's cards, if totals are said.
pub fn total_if_said(total: Total, is_said: bool) -> String {
    if is_said { format!(": {total}") } else { String::new() }
}

/// What a hand has staked: "$10", "$10 + $10 free" or "$20 free".
pub fn stake(hand: &PlayerHand) -> String {
    match (hand.money(), hand.free()) {
        (money, Money::ZERO) => money.to_string(),
        (Money::ZERO, tokens) => format!("{tokens} free"),
        (money, tokens) => format!("{money} + {tokens} free"),
    }
}

/// The subject of a sentence about one hand, with the right one of two verbs.
pub fn hand_does(round: &RoundView, place: usize, you_do: &str, it_does: &str) -> String {
    match (round.hands[place].owner, round.your_hands().count()) {
        (Owner::Other(number), _) => format!("{} {it_does}", other_name(number)),
        (Owner::You, 1) => format!("You {you_do}"),
        (Owner::You, _) => format!("Hand {} {it_does}", round.your_number(place)),
    }
}

/// A round's cards, and then its result or the moves on offer.
pub fn describe_hand(table: &Table, round: &RoundView, totals: bool) -> String {
    format!("{} {}", describe_cards(table, round, totals), describe_state(table, round, totals))
}

/// One hand's cards and total.
pub fn describe_held(round: &RoundView, place: usize, totals: bool) -> String {
    let hand = &round.hands[place];
    let total = match hand.is_blackjack() {
        true => ": blackjack".to_owned(),
        false => total_if_said(hand.cards.total(), totals && hand.face_down == 0),
    };
    let face_down = (hand.face_down > 0).then(|| format!("{} face down", count(hand.face_down, "card")));
    let held = face_down.into_iter().chain(hand.cards.cards().iter().map(Card::to_string)).collect();
    let has =
        if hand.outcome == Some(Outcome::Surrendered) && !hand.is_yours() { "surrenders" } else { "has" };
    format!("{} {}{total}.", hand_does(round, place, "have", has), list(held, "and"))
}

/// Every hand's cards and total.
pub fn describe_cards(table: &Table, round: &RoundView, totals: bool) -> String {
    let mut said: Vec<_> = (0..round.hands.len()).map(|place| describe_held(round, place, totals)).collect();
    if let Some(total) = round.dealer_total() {
        let shown: Vec<_> = round.dealer_cards().collect();
        said.push(format!("The {} shows {}{}.", dealer(table), cards(&shown), total_if_said(total, totals)));
    }
    said.join(" ")
}

/// The result of a settled round, or the moves on offer in a live one.
pub fn describe_state(table: &Table, round: &RoundView, totals: bool) -> String {
    let several = round.your_hands().count() > 1;
    if let Some(Headline { word, net, .. }) = Headline::of(round, &table.rules) {
        let each = round.your_hands().zip(1..).filter(|_| several).map(|(hand, number)| {
            format!(" Hand {number}: {}, {}.", hand_result(hand), hand.net(&table.rules).signed())
        });
        let sides = side_results(&table.rules, round).map(|sides| format!(" {sides}"));
        return format!(
            "{word}, {}. {}{}",
            net.signed(),
            reason(table, round),
            each.chain(sides).collect::<String>()
        );
    }
    let (Some(turn), Some(hand)) = (round.turn, round.active_hand()) else { return String::new() };
    let moves = list(round.moves.iter().map(|choice| move_name(choice).to_owned()).collect(), "or");
    let holding = if totals { hand.cards.total().to_string() } else { cards(hand.cards.cards()) };
    let which = several.then(|| format!("Hand {}, {holding}: ", round.your_number(turn.hand)));
    let terms = (turn.insurance || hand.doubled).then(|| prompt(round, totals) + " ");
    format!("{}{}{moves}?", which.unwrap_or_default(), terms.unwrap_or_default())
}

/// The question that a live round puts to the player.
pub fn prompt(round: &RoundView, totals: bool) -> String {
    let (Some(turn), Some(hand)) = (round.turn, round.active_hand()) else { return String::new() };
    if round.moves.contains(Move::EvenMoney) {
        format!("Take a sure {} now?", hand.stake)
    } else if turn.insurance {
        format!("Insure against a blackjack for {}?", hand.insurance_cost())
    } else if hand.doubled {
        format!("Stand, or surrender to rescue {} of your {}?", hand.first_stake(), hand.stake)
    } else if !totals {
        "Your move.".to_owned()
    } else {
        format!("{} {}. Your move.", hand_does(round, turn.hand, "have", "has"), hand.cards.total())
    }
}
