//! What a screen reader is told, and the news shown under the cards.

use super::{Headline, count, dealer, ending, hand_result, move_name, percent, reason};
use crate::cards::{Card, CardSet, Total};
use crate::game::{Bets, Event, Game, Move, RoundView, Table, View};

/// "A", "A and B", "A, B and C".
pub(super) fn list(mut items: Vec<String>, conjunction: &str) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

/// The names of some cards.
pub fn cards(cards: &[Card]) -> String {
    list(cards.iter().map(Card::to_string).collect(), "and")
}

/// ": soft 17" after a hand's cards, if totals are said.
fn making(total: Total, is_said: bool) -> String {
    if is_said { format!(": {total}") } else { String::new() }
}

/// The subject of a sentence about one hand, with the right one of two verbs.
fn hand_does(round: &RoundView, hand: usize, you_do: &str, it_does: &str) -> String {
    if round.hands.len() == 1 { format!("You {you_do}") } else { format!("Hand {} {it_does}", hand + 1) }
}

/// What a change did, from its events and any news, and what the player can do next.
pub fn narrate(game: &Game, events: &[Event], news: Option<&str>, totals: bool) -> String {
    let (table, view) = (game.round_table(), game.view());
    let (round, dealer) = (&view.round, dealer(table));
    let mut said = Vec::new();
    if events.contains(&Event::Staked) {
        said.push(describe_cards(table, round, totals));
    } else {
        said.extend(events.iter().enumerate().filter_map(|(place, &event)| match event {
            Event::PlayerCard { hand, card } => {
                let drawn_later =
                    |later: &&Event| matches!(later, Event::PlayerCard { hand: to, .. } if *to == hand);
                let held = round.hands[hand].cards.cards();
                let so_far = &held[..held.len() - events[place + 1..].iter().filter(drawn_later).count()];
                let total: Total = so_far.iter().map(|card| card.value()).collect();
                Some(format!(
                    "{} the {card}{}.",
                    hand_does(round, hand, "draw", "draws"),
                    making(total, totals)
                ))
            }
            Event::Turned { card, .. } => Some(format!("The {dealer} turns the {card}.")),
            Event::DealerCard(card) => Some(format!("The {dealer} draws the {card}.")),
            Event::Moved(Move::Hit) => None,
            Event::Moved(choice) => Some(format!("{}.", move_name(choice))),
            _ => None,
        }));
    }
    said.extend(news.map(str::to_owned));
    if events.contains(&Event::Settled) || round.turn.is_some() {
        said.push(describe_state(table, round, totals));
    } else if game.ending().is_none() {
        said.push(format!("{}. Place your bet.", table.name()));
    }
    if let Some(over) = game.ending() {
        let tally = game.tally();
        said.push(ending(over, game, &view));
        said.push(format!("Won {}, lost {}, tied {}.", tally.won, tally.lost, tally.tied));
    }
    if !game.is_in_round() {
        said.push(format!("Bankroll {}.", view.bankroll));
    }
    said.join(" ")
}

/// Everything on the table.
pub fn describe_table(table: &Table, view: &View, totals: bool) -> String {
    let View { bankroll, deck, round } = view;
    let stakes = Bets(round.hands.iter().map(|hand| hand.stake).collect());
    let play = if round.hands.is_empty() {
        "Place your bet.".to_owned()
    } else {
        format!(
            "{} {} {}",
            describe_cards(table, round, totals),
            describe_bets(&stakes),
            describe_state(table, round, totals)
        )
    };
    let whole = f64::from(table.rules.deck_size());
    let tray = || {
        format!(
            "The tray is {} full",
            percent(f64::from(u16::try_from(deck.discards).unwrap_or(0)) / whole, 0)
        )
    };
    format!(
        "{play} Bankroll {bankroll}. {}.",
        if totals { format!("{} left", count(deck.left, "card")) } else { tray() }
    )
}

/// A round's cards, and then its result or the moves on offer.
pub fn describe_hand(table: &Table, round: &RoundView, totals: bool) -> String {
    format!("{} {}", describe_cards(table, round, totals), describe_state(table, round, totals))
}

/// Every hand's cards and total.
fn describe_cards(table: &Table, round: &RoundView, totals: bool) -> String {
    let mut said: Vec<_> = (round.hands.iter().enumerate())
        .map(|(place, hand)| {
            let subject = hand_does(round, place, "have", "has");
            let total = if hand.is_blackjack() {
                ": blackjack".to_owned()
            } else {
                making(hand.cards.total(), totals)
            };
            format!("{subject} {}{total}.", cards(hand.cards.cards()))
        })
        .collect();
    if let Some(total) = round.dealer_total() {
        let shown: Vec<_> = round.dealer_cards().collect();
        said.push(format!("The {} shows {}{}.", dealer(table), cards(&shown), making(total, totals)));
    }
    said.join(" ")
}

/// The result of a settled round, or the moves on offer in a live one.
fn describe_state(table: &Table, round: &RoundView, totals: bool) -> String {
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

/// The amount on each spot.
pub fn describe_bets(bets: &Bets) -> String {
    format!("Bet {}.", amounts(bets))
}

/// "$10 and $25".
fn amounts(bets: &Bets) -> String {
    list(bets.0.iter().map(ToString::to_string).collect(), "and")
}

/// Why the bets changed by themselves.
pub fn bets_fitted(wanted: &Bets, fitted: &Bets) -> String {
    let limit = if fitted.total() > wanted.total() { "least" } else { "most" };
    let bets_are = if fitted.0.len() == 1 { "bet is" } else { "bets are" };
    format!("Your {bets_are} now {}, the {limit} allowed.", amounts(fitted))
}

/// What a change revealed that the cards themselves do not show.
pub fn deck_news(table: &Table, events: &[Event], view: &View) -> Option<String> {
    let round = &view.round;
    let insured = round.hands.iter().any(|hand| hand.insurance.is_some());
    let uninsurable = events.iter().find_map(|event| match *event {
        Event::Uninsurable(hand) => {
            let whose = if round.hands.len() > 1 { format!(" on hand {}", hand + 1) } else { String::new() };
            Some(format!("You could not afford {} for insurance{whose}.", round.hands[hand].insurance_cost()))
        }
        _ => None,
    });
    let deck = if events.contains(&Event::Shuffled) {
        Some(format!("Fresh shuffle: all {} cards are back.", view.deck.left))
    } else if round.net.is_some() {
        None
    } else if view.deck.left == 0 {
        Some("The deck is empty: the discards are shuffled to finish the round.".to_owned())
    } else if events.contains(&Event::Looked { found: false }) {
        let insurance = if insured { ", so the insurance is lost" } else { "" };
        Some(format!("The {} looked: no blackjack{insurance}.", dealer(table)))
    } else {
        None
    };
    uninsurable.into_iter().chain(deck).reduce(|first, second| format!("{first} {second}"))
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
