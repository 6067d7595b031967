//! A round's hands, as a screen reader is told of them.

use super::{Headline, dealer, hand_result, list, move_name, reason};
use crate::cards::{Card, CardSet, Total};
use crate::game::{Move, RoundView, Table};

/// The names of some cards.
pub fn cards(cards: &[Card]) -> String {
    list(cards.iter().map(Card::to_string).collect(), "and")
}

/// ": soft 17" after a hand's cards, if totals are said.
pub fn total_if_said(total: Total, is_said: bool) -> String {
    if is_said { format!(": {total}") } else { String::new() }
}

/// The subject of a sentence about one hand, with the right one of two verbs.
pub fn hand_does(round: &RoundView, hand: usize, you_do: &str, it_does: &str) -> String {
    if round.hands.len() == 1 { format!("You {you_do}") } else { format!("Hand {} {it_does}", hand + 1) }
}

/// A round's cards, and then its result or the moves on offer.
pub fn describe_hand(table: &Table, round: &RoundView, totals: bool) -> String {
    format!("{} {}", describe_cards(table, round, totals), describe_state(table, round, totals))
}

/// Every hand's cards and total.
pub fn describe_cards(table: &Table, round: &RoundView, totals: bool) -> String {
    let mut said: Vec<_> = (round.hands.iter().enumerate())
        .map(|(place, hand)| {
            let subject = hand_does(round, place, "have", "has");
            let total = if hand.is_blackjack() {
                ": blackjack".to_owned()
            } else {
                total_if_said(hand.cards.total(), totals)
            };
            format!("{subject} {}{total}.", cards(hand.cards.cards()))
        })
        .collect();
    if let Some(total) = round.dealer_total() {
        let shown: Vec<_> = round.dealer_cards().collect();
        said.push(format!("The {} shows {}{}.", dealer(table), cards(&shown), total_if_said(total, totals)));
    }
    said.join(" ")
}

/// The result of a settled round, or the moves on offer in a live one.
pub fn describe_state(table: &Table, round: &RoundView, totals: bool) -> String {
    if let Some(Headline { word, net, .. }) = Headline::of(round, &table.rules) {
        let each =
            (round.hands.iter().zip(1..).filter(|_| round.hands.len() > 1)).filter_map(|(hand, number)| {
                Some(format!(
                    " Hand {number}: {}, {}.",
                    hand_result(hand.outcome?),
                    hand.net(&table.rules).signed()
                ))
            });
        return format!("{word}, {}. {}{}", net.signed(), reason(table, round), each.collect::<String>());
    }
    let (Some(turn), Some(hand)) = (round.turn, round.active_hand()) else { return String::new() };
    let moves = list(round.moves.iter().map(|choice| move_name(choice).to_owned()).collect(), "or");
    let holding = if totals { hand.cards.total().to_string() } else { cards(hand.cards.cards()) };
    let which = (round.hands.len() > 1).then(|| format!("Hand {}, {holding}: ", turn.hand + 1));
    let terms = turn.insurance.then(|| prompt(round, totals) + " ");
    format!("{}{}{moves}?", which.unwrap_or_default(), terms.unwrap_or_default())
}

/// The question that a live round puts to the player.
pub fn prompt(round: &RoundView, totals: bool) -> String {
    let (Some(turn), Some(hand)) = (round.turn, round.active_hand()) else { return String::new() };
    if round.moves.contains(Move::EvenMoney) {
        format!("Take a sure {} now?", hand.stake)
    } else if turn.insurance {
        format!("Insure against a blackjack for {}?", hand.insurance_cost())
    } else if !totals {
        "Your move.".to_owned()
    } else {
        format!("{} {}. Your move.", hand_does(round, turn.hand, "have", "has"), hand.cards.total())
    }
}
