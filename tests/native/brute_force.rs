//! The odds engine against every order of a tiny deck, played through `Round`.

use std::collections::BTreeMap;

use game_of_21::cards::{Card, CardSet, Counts, Deck, Stock, Value};
use game_of_21::game::{Money, Move, Outcome, Round, Rules, SideBet, View};
use game_of_21::odds::{Position, SideOdds, Situation, evaluate, round_value};
use rand::RngExt;
use rand::seq::IndexedRandom;
use strum::VariantArray;

use crate::support::{assert_near, bets, cards, dice, table, with_sides};

/// One order of the deck, part played.
#[derive(Clone)]
struct World {
    round: Round,
    deck: Deck,
}

/// Sums over worlds: the net win in stakes, and the hands won, pushed, lost and bust.
type Sums = [f64; 5];

/// Every distinct order of some cards. Each is as likely as any other.
fn orders(cards: &[Card]) -> Vec<Vec<Card>> {
    if cards.is_empty() {
        return vec![Vec::new()];
    }
    let firsts = (0..cards.len()).filter(|&place| !cards[..place].contains(&cards[place]));
    let starting = |place: usize| {
        let rest = orders(&[&cards[..place], &cards[place + 1..]].concat());
        rest.into_iter().map(move |rest| [&[cards[place]], &rest[..]].concat())
    };
    firsts.flat_map(starting).collect()
}

/// Deals every order of the deck, with every order of the discards. A fixed shuffle of those is as good.
fn deal_all(rules: Rules, deck: &[Card], discards: &[Card]) -> Vec<World> {
    let (mut worlds, discards) = (Vec::new(), orders(discards));
    for order in orders(deck) {
        for discards in &discards {
            let mut world = World { round: Round::new(rules), deck: Deck::in_order(discards, &order) };
            world.round.deal(&bets(&[10]), Money::dollars(100), &mut world.deck, &mut ()).unwrap();
            worlds.push(world);
        }
    }
    worlds
}

fn settled(round: &Round) -> Sums {
    let outcome = round.hands()[0].outcome.unwrap();
    let paid = round.rules().payout(outcome).on(Money::dollars(1)).cents();
    let net = f64::from(i32::try_from(round.net().unwrap().cents()).unwrap()) / 1000.0;
    let [win, push, lose, bust] = [paid > 0, paid == 0, paid < 0, outcome == Outcome::Bust].map(f64::from);
    [net, win, push, lose, bust]
}

fn add(sums: &mut Sums, more: Sums) {
    sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
}

/// Plays each set of worlds that look alike to the player as is best for it, and checks the engine there.
fn best_play(worlds: Vec<World>, all: &Counts, checked: &mut u32) -> Sums {
    let (mut sums, mut alike) = ([0.0; 5], BTreeMap::<_, Vec<World>>::new());
    for world in worlds {
        if world.round.turn().is_some() {
            let seen = (world.round.dealer().visible().next(), world.round.hands()[0].cards.cards().to_vec());
            alike.entry(seen).or_default().push(world);
        } else {
            add(&mut sums, settled(&world.round));
        }
    }
    for worlds in alike.into_values() {
        add(&mut sums, best_move(&worlds, all, checked));
    }
    sums
}

/// Tries every move on worlds that look alike.
fn best_move(worlds: &[World], all: &Counts, checked: &mut u32) -> Sums {
    let World { round, deck } = &worlds[0];
    let facts = Situation::from(Position::at_table(round.rules(), &View::of(round, deck)).unwrap());
    let discards = all.less(&facts.unseen).less(&facts.hand).without(facts.up);
    let odds = evaluate(&Situation { discards, ..facts }.try_into().unwrap());
    let count = f64::from(u32::try_from(worlds.len()).unwrap());
    let mut best = [f64::NEG_INFINITY; 5];
    for choice in round.moves().iter() {
        let mut after = worlds.to_vec();
        for World { round, deck } in &mut after {
            round.play(choice, deck, &mut ()).unwrap();
        }
        let (sums, found) = (best_play(after, all, checked), odds.of(choice).unwrap());
        best = if sums[0] > best[0] { sums } else { best };
        // Insurance that was bought earlier is no part of a move's value.
        if round.hands()[0].insurance.is_some() {
            continue;
        }
        // A doubled hand's values are for each unit of the doubled stake.
        let stakes = if round.hands()[0].doubled { 2.0 } else { 1.0 };
        assert_near(found.value * stakes, sums[0] / count, 1e-12, &(choice, &facts));
        // Later moves of equal value may differ in their chances.
        let has_later_moves = choice == Move::Hit || (choice == Move::Double && round.rules().has_bonuses());
        if !has_later_moves && !choice.answers_insurance() {
            let chances = [found.chances.win, found.chances.push, found.chances.lose, found.chances.bust];
            for (chance, sum) in chances.into_iter().zip(&sums[1..]) {
                assert_near(chance, sum / count, 1e-12, &(choice, &facts));
            }
        }
        *checked += 1;
    }
    best
}

/// One table for each dealing and tie rule, with doubling and surrender but no splits.
fn tables() -> impl Iterator<Item = Rules> {
    ["hole-first", "american", "player-first", "european"].into_iter().flat_map(|dealing| {
        [("push", "hit"), ("dealer-21", "stand"), ("dealer", "hit")].map(|(ties, soft17)| {
            table("vegas", &format!("dealing={dealing}&ties={ties}&soft17={soft17}&hands=1&insurance=no"))
                .rules
        })
    })
}

fn counts(cards: &[Card]) -> Counts {
    cards.iter().map(|card| card.value()).collect()
}

#[test]
fn a_deck_that_lasts_agrees_with_every_order() {
    for rules in tables() {
        for deck in ["A 2 5 6 9 T T", "A A 6 7 T T T", "3 4 4 8 8 T T"].map(cards) {
            let (worlds, mut checked) = (deal_all(rules, &deck, &[]), 0);
            let count = f64::from(u32::try_from(worlds.len()).unwrap());
            let sums = best_play(worlds, &counts(&deck), &mut checked);
            assert_near(
                round_value(&rules, counts(&deck)).unwrap().play,
                sums[0] / count,
                1e-12,
                &(rules, deck),
            );
            assert!(checked > 20);
        }
    }
}

#[test]
fn the_floors_rules_agree_with_every_order() {
    for (preset, changes, deck) in [
        ("vegas", "charlie=5&double-cards=any", "A A 2 2 3 T T T T"),
        ("european", "charlie=5&double=any&surrender=no-ace&late-loss=original", "A A 2 2 3 T T T T"),
        ("vegas", "dealing=player-first&late-loss=original&double-cards=any", "A 2 4 5 9 T T T"),
        ("free-bet", "double-cards=any", "A 2 4 6 6 T T T"),
        ("spanish", "", "A A 2 2 5 K K K K"),
        ("spanish", "surrender=no-ace", "A 6S 7S 7S 8S 8H K K"),
    ] {
        let (rules, deck) = (table(preset, &format!("{changes}&hands=1&insurance=no")).rules, cards(deck));
        let (worlds, mut checked) = (deal_all(rules, &deck, &[]), 0);
        let count = f64::from(u32::try_from(worlds.len()).unwrap());
        let sums = best_play(worlds, &counts(&deck), &mut checked);
        let value = round_value(&rules, Stock::from_iter(deck)).unwrap();
        assert_near(value.play, sums[0] / count, 1e-12, &(preset, changes));
        assert!(checked > 100);
    }
}

#[test]
fn side_bets_agree_with_every_order() {
    let (rules, deck) =
        (table("strip", "side=pairs,poker,ladies,match&insurance=no").rules, cards("QH QH QH AH KH JS QD"));
    for &bet in SideBet::VARIANTS {
        let (staked, all, mut net) =
            (with_sides(&[10], &format!("{}:1", bet.key())), orders(&deck), Money::ZERO);
        for order in &all {
            let (mut round, mut deck) = (Round::new(rules), Deck::in_order(&[], order));
            round.deal(&staked, Money::dollars(100), &mut deck, &mut ()).unwrap();
            net += round.sides()[0].net(&rules, round.dealer().is_two_card_21());
        }
        let odds = SideOdds::count(bet, rules.pack(), &Stock::from_iter(deck.clone()).into());
        let mean = net.as_cents() / 100.0 / f64::from(u32::try_from(all.len()).unwrap());
        assert_near(odds.value(&rules.pays), mean, 1e-12, &bet);
    }
}

#[test]
fn a_deck_that_runs_dry_agrees_with_every_order() {
    let (mut dice, pool, mut checked) = (dice(4), cards("A A 2 2 3 4 5 6 T"), 0);
    for rules in tables() {
        // With three cards, even the face-down one is a discard.
        for size in [3, 4, 5, 5] {
            let deck: Vec<_> = (0..size).map(|_| *pool.choose(&mut dice).unwrap()).collect();
            let discards = cards(["A T T T T", "2 9 9 9 9"][dice.random_range(0..2)]);
            let all = counts(&[&deck[..], &discards].concat());
            best_play(deal_all(rules, &deck, &discards), &all, &mut checked);
        }
    }
    assert!(checked > 2000, "{checked}");
}

#[test]
fn insurance_and_even_money_agree_with_every_order() {
    for dealing in ["hole-first", "american", "player-first", "european"] {
        let rules = table("vegas", &format!("dealing={dealing}&hands=1")).rules;
        let deck = cards("A A 5 7 T T T");
        let worlds = deal_all(rules, &deck, &[]);
        let count = f64::from(u32::try_from(worlds.len()).unwrap());
        let value = round_value(&rules, counts(&deck)).unwrap();
        assert!(value.insurance > 0.0);
        assert_near(value.total(), best_play(worlds, &counts(&deck), &mut 0)[0] / count, 1e-12, &dealing);
    }
}

#[test]
fn resplit_aces_agree_with_every_order() {
    // Split aces take no decisions, so nothing is assumed of them.
    let tables =
        ["dealing=american", "dealing=european", "dealing=european&late-loss=original", "game=free-bet"];
    for (hands, dealing) in [2, 3, 4].into_iter().flat_map(|hands| tables.map(|changes| (hands, changes))) {
        let rules = table("vegas", &format!("hands={hands}&{dealing}&rsa=yes&insurance=no")).rules;
        let (mut net, mut count, rest) = (0.0, 0.0, cards("A A A 9 9 9 T T T T"));
        for order in orders(&rest) {
            let (mut round, mut deck) =
                (Round::new(rules), Deck::in_order(&[], &[cards("A T A"), order].concat()));
            round.deal(&bets(&[10]), Money::dollars(100), &mut deck, &mut ()).unwrap();
            count += f64::from(round.turn().is_some());
            while round.turn().is_some() {
                round.play(Move::Split, &mut deck, &mut ()).unwrap();
            }
            net += if round.hands().len() > 1 { settled(&round)[0] } else { 0.0 };
        }
        let odds = evaluate(&Position::new(&rules, &[Value::Ace; 2], Value::Ten, counts(&rest)).unwrap());
        assert_near(odds.of(Move::Split).unwrap().value, net / count, 1e-12, &(hands, dealing));
    }
}
