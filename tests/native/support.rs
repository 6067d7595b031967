//! Builders and seeded generators that the tests share.

use std::cell::RefCell;

use game_of_21::cards::{Card, CardPattern, Seed, Value};
use game_of_21::game::{Bets, Game, Money, Move, Preset, Rule, Rules, Scene, SideBet, SideStake, Table};
use game_of_21::strategy::{Profile, Standard, System};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_core::SeedableRng;
pub use rand_xoshiro::Xoshiro256PlusPlus as Dice;
use serde::de::DeserializeOwned;
use strum::VariantArray;

pub fn dice(seed: u64) -> Dice {
    Dice::seed_from_u64(seed)
}

/// The rows of a file in `tests/data`.
pub fn rows<T: DeserializeOwned>(file: &str) -> Vec<T> {
    let path = format!("{}/tests/data/{file}", env!("CARGO_MANIFEST_DIR"));
    let rows: Vec<T> = csv::Reader::from_path(path).unwrap().deserialize().map(Result::unwrap).collect();
    assert!(!rows.is_empty());
    rows
}

/// Every cell of a CSV file, its header included.
pub fn cells(file: &[u8]) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(file);
    reader.deserialize().map(Result::unwrap).collect()
}

/// A preset with changes written as in a link: `decks=2&das=no`.
pub fn table(preset: &str, changes: &str) -> Table {
    let preset: Preset = preset.parse().unwrap();
    let pairs = changes.split('&').filter_map(|change| change.split_once('='));
    let changes: Vec<_> = pairs
        .map(|(key, value)| (Rule::ALL.into_iter().find(|rule| rule.key() == key).unwrap(), value))
        .collect();
    Table { rules: preset.rules().with(&changes).unwrap(), ..preset.into() }
}

/// Cards from text; those without a suit are clubs.
pub fn cards(text: &str) -> Vec<Card> {
    let first = |pattern: CardPattern| Card::all().find(|&card| pattern.matches(card)).unwrap();
    CardPattern::parse_list(text).unwrap().into_iter().map(first).collect()
}

pub fn moves(text: &str) -> Vec<Move> {
    text.split([' ', '/']).filter(|word| !word.is_empty()).map(|word| word.parse().unwrap()).collect()
}

pub fn bets(dollars: &[i64]) -> Bets {
    Bets::on(dollars.iter().copied().map(Money::dollars).collect())
}

/// Bets with side bets on the first spot, written as `pairs:5 poker:1`.
pub fn with_sides(dollars: &[i64], sides: &str) -> Bets {
    let side = |text: &str| {
        let (bet, amount) = text.split_once(':').unwrap();
        SideStake { spot: 0, bet: bet.parse().unwrap(), amount: Money::dollars(amount.parse().unwrap()) }
    };
    Bets { sides: sides.split_whitespace().map(side).collect(), ..bets(dollars) }
}

/// A game whose deck starts with `top`.
pub fn stacked(table: Table, bankroll: i64, top: &str) -> Game {
    let game = Game::new(table, Money::dollars(bankroll), Seed::default());
    game.stacked(&CardPattern::parse_list(top).unwrap()).unwrap()
}

/// Any valid rules, with small decks and low cuts favoured so that decks often run dry.
pub fn random_rules(dice: &mut Dice) -> Rules {
    let listed = Rule::ALL.iter().filter_map(|&rule| Some((rule, *rule.choices().choose(dice)?)));
    let mut changes: Vec<_> = listed.collect();
    changes.push((Rule::Cut, ["6", "6", "7", "15", "52"].choose(dice).unwrap()));
    changes.push((Rule::Min, ["0", "1", "5"].choose(dice).unwrap()));
    changes.push((Rule::Max, ["none", "20", "1000"].choose(dice).unwrap()));
    changes.push((
        Rule::Side,
        ["none", "pairs,match", "poker,ladies", "pairs,poker,ladies,match"].choose(dice).unwrap(),
    ));
    if dice.random_bool(0.6) {
        changes.push((Rule::Decks, ["1", "2"].choose(dice).unwrap()));
    }
    if dice.random_bool(0.4) {
        changes.push((Rule::Game, "blackjack"));
    }
    if dice.random_bool(0.4) {
        changes.extend([(Rule::Before, "0"), (Rule::After, "0")]);
    }
    // An option that conflicts with the others goes back to the Vegas Shoe's.
    loop {
        match Preset::Vegas.rules().with(&changes) {
            Ok(rules) => return rules,
            Err(error) => changes.retain(|&(rule, _)| rule != error.rule),
        }
    }
}

/// Bets that the game accepts, on any number of spots, with any side bets.
pub fn random_bets(game: &Game, dice: &mut Dice) -> Bets {
    let main: Vec<i64> = (0..dice.random_range(1..=3)).map(|_| dice.random_range(0..40)).collect();
    let mut wanted = bets(&main);
    for spot in 0..main.len() {
        for &bet in SideBet::VARIANTS {
            wanted.sides.push(SideStake {
                spot,
                bet,
                amount: Money::dollars(dice.random_range(-5..5).max(0)),
            });
        }
    }
    wanted.fitted(game.rules(), game.view().bankroll)
}

/// Lets the other players make any legal moves, until it is the user's turn or the round is over.
pub fn others_play_at_random(game: &mut Game, dice: &mut Dice) -> Vec<Scene> {
    let dice = RefCell::new(dice);
    game.play_others(&|round| round.moves().iter().choose(&mut dice.borrow_mut()))
}

/// The values of cards written as text.
pub fn values(text: &str) -> Vec<Value> {
    cards(text).into_iter().map(Card::value).collect()
}

#[track_caller]
pub fn assert_near(found: f64, expected: f64, tolerance: f64, case: &dyn std::fmt::Debug) {
    assert!((found - expected).abs() <= tolerance, "found {found}, expected {expected}, in {case:?}");
}

/// The standard of a counter who keeps to a system's usual profile.
pub fn counting(system: System) -> Standard {
    Standard::Counting(Profile::of(system).into())
}
