//! What the table says: on its felt, under the cards and to a screen reader.

use crate::cards::{CardSet, Total};
use crate::game::{Bets, Ending, Event, Game, Move, Rule, Table, Ties, View};
use crate::words::{
    capitalised, count, dealer, describe_cards, describe_state, hand_does, list, move_name, total_if_said,
};

/// What is printed on the felt: a large line, and a small one.
pub fn felt(table: &Table) -> (String, String) {
    let (rules, dealer) = (&table.rules, capitalised(dealer(table)));
    let mut small = vec![format!("{dealer} {}", Rule::Soft17.in_brief(rules))];
    match rules.ties {
        Ties::Dealer => small.push(format!("{dealer} wins ties")),
        Ties::Dealer21 => small.push(format!("{dealer} wins ties at 21")),
        Ties::Push => {}
    }
    small.extend(rules.insurance.then(|| "Insurance pays 2 to 1".to_owned()));
    (format!("Blackjack pays {}", Rule::Blackjack.get(rules).replace(':', " to ")), small.join(" · "))
}

/// Why the game is over.
pub fn ending(ending: Ending, game: &Game, view: &View) -> String {
    let rounds = count(game.tally().rounds(), "round");
    match ending {
        Ending::DeckFinished => format!("The deck is finished, with {} left.", count(view.deck.left, "card")),
        Ending::OutOfMoney => format!("You are out of money, after {rounds}."),
        Ending::UnderMinimum => format!("You have less than the {} minimum.", game.rules().min),
        Ending::Quit => format!("You have left the table, after {rounds}."),
    }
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
                    total_if_said(total, totals)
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
    let whole = usize::from(table.rules.deck_size());
    let tray = || format!("The tray is {}% full", (deck.discards * 100 + whole / 2) / whole);
    format!(
        "{play} Bankroll {bankroll}. {}.",
        if totals { format!("{} left", count(deck.left, "card")) } else { tray() }
    )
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
