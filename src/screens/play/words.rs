//! What the table says: on its felt, under the cards and to a screen reader.

use crate::cards::{CardSet, Total};
use crate::game::{
    Bets, Charlie, DoubleCards, Ending, Event, Game, Move, Outcome, RoundView, Rule, Rules, Table, Ties,
    Variant, View,
};
use crate::words::{
    capitalised, count, dealer, describe_cards, describe_held, describe_state, free_doubles, hand_does, list,
    move_name, outright_win, side_results, stake, total_if_said,
};

/// What is printed on the felt: a large line, and some short rules under it.
pub fn felt(table: &Table) -> (String, Vec<String>) {
    let (rules, dealer) = (&table.rules, capitalised(dealer(table)));
    let mut small = vec![format!("{dealer} {}", Rule::Soft17.in_brief(rules))];
    match rules.ties {
        Ties::Dealer => small.push(format!("{dealer} wins ties")),
        Ties::Dealer21 => small.push(format!("{dealer} wins ties at 21")),
        Ties::Push => {}
    }
    match rules.game {
        Variant::Spanish => {
            small.extend(["Your 21 always wins", "Bonus 21s: 5+ cards, 6-7-8, 7-7-7"].map(str::to_owned))
        }
        Variant::FreeBet => {
            small.extend(free_doubles(rules).map(|(least, most)| format!("Free doubles on {least}–{most}")));
            small.extend(rules.has_token_hands().then(|| "Free splits but for tens".to_owned()));
            small.push("22 pushes".to_owned());
        }
        Variant::Blackjack => {}
    }
    let house_rules = [
        (Rule::Charlie, rules.charlie != Charlie::Never),
        (Rule::DoubleCards, rules.double_cards == DoubleCards::Any && rules.ever_allows(Move::Double)),
        (Rule::Surrender, rules.ever_allows(Move::Surrender)),
        (Rule::LateLoss, rules.refunds_added_stakes()),
    ];
    small.extend(
        house_rules.iter().filter(|(_, holds)| *holds).map(|(rule, _)| capitalised(&rule.in_brief(rules))),
    );
    small.extend(rules.insurance.then(|| "Insurance pays 2 to 1".to_owned()));
    (format!("Blackjack pays {}", Rule::Blackjack.get(rules).replace(':', " to ")), small)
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
        said.extend(side_results(&table.rules, round).filter(|_| round.net.is_none()));
    } else {
        let mut last_told = None;
        said.extend(events.iter().enumerate().filter_map(|(place, &event)| match event {
            // Another player's hand is told once, as it now stands.
            Event::PlayerCard { hand, .. }
            | Event::Shown { hand, .. }
            | Event::OtherMoved { hand, choice: Move::Surrender }
                if !round.hands[hand].is_yours() =>
            {
                (last_told.replace(hand) != Some(hand)).then(|| describe_held(round, hand, totals))
            }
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
    if events.contains(&Event::Settled) || game.is_in_round() {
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
    let stakes = match round.your_hands().map(stake).collect::<Vec<_>>() {
        stakes if stakes.is_empty() => "You are sitting out.".to_owned(),
        stakes => format!("Bet {}.", list(stakes, "and")),
    };
    let play = if round.hands.is_empty() {
        "Place your bet.".to_owned()
    } else {
        format!(
            "{} {} {}",
            describe_cards(table, round, totals),
            stakes,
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

/// The amount on each spot, and on each side bet.
pub fn describe_bets(bets: &Bets) -> String {
    let sides = bets.sides.iter().map(|side| format!(" {} {}.", side.bet.name(), side.amount));
    format!("Bet {}.{}", amounts(bets), sides.collect::<String>())
}

/// "$10 and $25".
fn amounts(bets: &Bets) -> String {
    list(bets.main.iter().map(ToString::to_string).collect(), "and")
}

/// Why the bets changed by themselves.
pub fn bets_fitted(wanted: &Bets, fitted: &Bets) -> Option<String> {
    let limit = if fitted.main > wanted.main { "least" } else { "most" };
    let bets_are = if fitted.main.len() == 1 { "bet is" } else { "bets are" };
    let spots = fitted.main.len();
    let fewer = (spots < wanted.main.len()).then(|| format!("You now play {}.", count(spots, "spot")));
    let main = (!wanted.main.starts_with(&fitted.main))
        .then(|| format!("Your {bets_are} now {}, the {limit} allowed.", amounts(fitted)));
    let are_sides_cut = wanted.sides.iter().filter(|side| side.spot < spots).ne(&fitted.sides);
    sentences([fewer, main, are_sides_cut.then(|| "Your side bets are cut to the most allowed.".to_owned())])
}

/// Those of some sentences that there are, run together.
fn sentences<const N: usize>(said: [Option<String>; N]) -> Option<String> {
    said.into_iter().flatten().reduce(|first, second| format!("{first} {second}"))
}

/// What a change revealed that the cards themselves do not show.
pub fn news(table: &Table, events: &[Event], view: &View) -> Option<String> {
    let round = &view.round;
    let uninsurable = events.iter().find_map(|event| match *event {
        Event::Uninsurable(spot) => {
            let place = round.hands.iter().position(|hand| hand.spot == spot)?;
            let several = round.your_hands().count() > 1;
            let whose =
                if several { format!(" on hand {}", round.your_number(place)) } else { String::new() };
            Some(format!(
                "You could not afford {} for insurance{whose}.",
                round.hands[place].first_stake().tenths(5)
            ))
        }
        _ => None,
    });
    sentences([
        uninsurable,
        token_news(&table.rules, events, round),
        win_news(&table.rules, events, round),
        deck_news(table, events, view),
    ])
}

/// What a free token is, when the move just made has brought one.
fn token_news(rules: &Rules, events: &[Event], round: &RoundView) -> Option<String> {
    let [Event::Moved(choice), ..] = events else { return None };
    let drawn_to = events
        .iter()
        .find_map(|event| if let Event::PlayerCard { hand, .. } = event { Some(*hand) } else { None })?;
    let hand = &round.hands[drawn_to];
    let is_free = match choice {
        Move::Split => hand.split_from.is_some_and(|pair| rules.splits_free(pair)),
        Move::Double => rules.is_free(*choice, &hand.cards.cards().split_last()?.1.iter().copied().collect()),
        _ => false,
    };
    is_free.then(|| {
        format!("A free {} token wins like money, and costs nothing if it loses.", hand.first_stake())
    })
}

/// What a hand has just won without a showdown, unless the round's result is about to say so.
fn win_news(rules: &Rules, events: &[Event], round: &RoundView) -> Option<String> {
    let is_told_by_result = round.net.is_some() && round.your_hands().count() == 1;
    let is_blackjack_possible = round.net.is_none()
        && !rules.dealer_looks()
        && round.up_card(rules.dealing).is_some_and(|up| up.value().blackjack_partner().is_some());
    let won = |event: &Event| {
        let Event::PlayerCard { hand, .. } = *event else { return None };
        let hand = Some(&round.hands[hand]).filter(|hand| hand.is_yours())?;
        let may_yet_lose = is_blackjack_possible && hand.outcome == Some(Outcome::Charlie);
        let proviso = if may_yet_lose { ", unless they meet a blackjack" } else { "" };
        Some(format!("Your {}{proviso}.", outright_win(rules, hand)?))
    };
    events.iter().filter(|_| !is_told_by_result).find_map(won)
}

/// What has become of the deck, or what the dealer's look found.
fn deck_news(table: &Table, events: &[Event], view: &View) -> Option<String> {
    if events.contains(&Event::Shuffled) {
        // A machine shuffles after every round, which is no news.
        let is_routine = table.rules.has_shuffling_machine() && events.contains(&Event::Settled);
        (!is_routine).then(|| format!("Fresh shuffle: all {} cards are back.", view.deck.left))
    } else if view.round.net.is_some() {
        None
    } else if view.deck.left == 0 {
        Some("The deck is empty: the discards are shuffled to finish the round.".to_owned())
    } else if events.contains(&Event::Looked { found: false }) {
        let insured = view.round.hands.iter().any(|hand| hand.insurance.is_some());
        let insurance = if insured { ", so the insurance is lost" } else { "" };
        Some(format!("The {} looked: no blackjack{insurance}.", dealer(table)))
    } else {
        None
    }
}
