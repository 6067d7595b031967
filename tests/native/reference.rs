//! The odds engine against values computed elsewhere.

use game_of_21::cards::{Counts, Pack, Supply, Value};
use game_of_21::game::{Move, Rules};
use game_of_21::odds::{Position, SideOdds, Suits, dealer_totals, evaluate, round_value, round_value_under};
use game_of_21::strategy::{Analysis, Chart, Row};
use serde::Deserialize;

use crate::support::{assert_near, cards, rows, table, values};

/// Ten counts, or `None` for an empty field.
fn counts(text: &str) -> Option<Counts> {
    let counts: Vec<u16> = text.split_whitespace().map(|count| count.parse().unwrap()).collect();
    counts.try_into().ok().map(Counts)
}

fn vegas(decks: u8, hits_soft_17: u8) -> Rules {
    table("vegas", &format!("decks={decks}&soft17={}", ["stand", "hit"][usize::from(hits_soft_17)])).rules
}

/// The derived charts for a dealer who stands on soft 17, and one who hits it.
fn six_deck_charts() -> [Chart; 2] {
    [0, 1].map(|hits| Analysis::of(&vegas(6, hits), Pack::standard(6).counts()).unwrap().chart)
}

#[test]
fn every_hand_has_its_reference_values() {
    #[derive(Debug, Deserialize)]
    struct Case {
        table: String,
        changes: String,
        hand: String,
        dealer: String,
        unseen: String,
        stand: Option<f64>,
        hit: Option<f64>,
        double: Option<f64>,
        split: Option<f64>,
    }
    for case in rows::<Case>("hand-values.csv") {
        let (rules, hand, up) =
            (table(&case.table, &case.changes).rules, values(&case.hand), values(&case.dealer)[0]);
        let position = match counts(&case.unseen) {
            Some(unseen) => Position::new(&rules, &hand, up, unseen),
            None => Position::dealt(&rules, &hand, up, &[]),
        };
        let odds = evaluate(&position.unwrap());
        let moves = [Move::Stand, Move::Hit, Move::Double, Move::Split];
        for (choice, expected) in moves.into_iter().zip([case.stand, case.hit, case.double, case.split]) {
            assert_eq!(odds.of(choice).is_some(), expected.is_some(), "{choice:?} in {case:?}");
            if let (Some(odds), Some(expected)) = (odds.of(choice), expected) {
                assert_near(odds.value, expected, 1e-9, &(choice, &case));
            }
        }
    }
}

#[test]
fn every_round_has_its_reference_value() {
    for case in rows::<(String, String, String, f64, f64)>("round-values.csv") {
        let (preset, changes, unseen, expected, tolerance) = &case;
        let rules = table(preset, changes).rules;
        let deck = counts(unseen).unwrap_or(rules.pack().counts());
        assert_near(round_value(&rules, deck).unwrap().play, *expected, *tolerance, &case);
    }
}

#[test]
fn a_round_played_by_the_chart_has_its_reference_value() {
    let charts = six_deck_charts();
    for case in rows::<(String, String, f64)>("chart-values.csv") {
        let rules = table(&case.0, &case.1).rules;
        let value = round_value_under(&rules, &rules.pack().counts(), &charts[rules.soft17 as usize]);
        assert_near(value.unwrap().total(), case.2, 2e-5, &case);
    }
}

#[test]
fn the_dealer_has_the_reference_totals() {
    for case in rows::<(u8, u8, u8, String, [f64; 7])>("dealer.csv") {
        let (decks, hits_soft_17, looked, up, expected) = &case;
        let up = values(up)[0];
        let dealer =
            dealer_totals(&vegas(*decks, *hits_soft_17), up, Pack::standard(*decks).counts().without(up))
                .unwrap();
        let dealer = if *looked == 1 { dealer.given_no_blackjack().unwrap() } else { dealer };
        for (chance, expected) in
            dealer.totals.into_iter().chain([dealer.blackjack, dealer.bust]).zip(expected)
        {
            assert_near(chance, *expected, 1e-9, &case);
        }
    }
}

#[test]
fn the_six_deck_charts_are_the_published_ones() {
    let charts = six_deck_charts();
    for (hits_soft_17, kind, hand, codes) in rows::<(usize, String, String, [String; 10])>("chart.csv") {
        let row = match kind.as_str() {
            "hard" => Row::Hard(hand.parse().unwrap()),
            "soft" => Row::Soft(hand.parse().unwrap()),
            _ => Row::Pair(values(&hand)[0]),
        };
        let ups = Value::ALL.into_iter().cycle().skip(1).take(10);
        let derived: Vec<_> = ups.map(|up| charts[hits_soft_17].cell(row, up).code()).collect();
        assert_eq!(derived, codes, "{row}, with soft 17 rule {hits_soft_17}");
    }
}

#[test]
fn every_hand_of_the_floor_has_its_reference_values() {
    for case in rows::<(String, String, String, String, [Option<f64>; 4])>("floor-hand-values.csv") {
        let (preset, changes, hand, up, expected) = &case;
        let rules = table(preset, changes).rules;
        let unseen = rules.pack().stock().less(&cards(&format!("{hand} {up}")).into_iter().collect());
        let position = Position::dealt(&rules, &values(hand), values(up)[0], &[]).unwrap();
        let odds = evaluate(&position.with_suits(Suits::new(&cards(hand), unseen)));
        for (choice, expected) in
            [Move::Stand, Move::Hit, Move::Double, Move::Split].into_iter().zip(expected)
        {
            assert_eq!(odds.of(choice).is_some(), expected.is_some(), "{choice:?} in {case:?}");
            let tolerance = if choice == Move::Split && rules.has_bonuses() { 1e-3 } else { 1e-9 };
            if let (Some(odds), Some(expected)) = (odds.of(choice), expected) {
                assert_near(odds.value, *expected, tolerance, &(choice, &case));
            }
        }
    }
}

#[test]
fn every_round_of_the_floor_has_its_reference_value() {
    for case in rows::<(String, String, f64, f64)>("floor-round-values.csv") {
        let rules = table(&case.0, &case.1).rules;
        assert_near(round_value(&rules, rules.pack().counts()).unwrap().play, case.2, case.3, &case);
    }
}

#[test]
fn spanish_21_and_free_bet_have_their_published_edges() {
    for (preset, changes, percent) in
        [("spanish", "", 0.37), ("spanish", "soft17=hit", 0.78), ("free-bet", "", 1.0)]
    {
        let rules = table(preset, changes).rules;
        assert_near(
            -100.0 * round_value(&rules, rules.pack().counts()).unwrap().play,
            percent,
            0.03,
            &(preset, changes),
        );
    }
}

#[test]
fn every_side_bet_has_its_reference_value() {
    for case in rows::<(String, String, String, String, f64)>("side-bets.csv") {
        let (preset, changes, bet, removed, expected) = &case;
        let rules = table(preset, changes).rules;
        let deck = Supply::from(rules.pack().stock()).less(&cards(removed));
        assert_near(
            SideOdds::count(bet.parse().unwrap(), rules.pack(), &deck).value(&rules.pays),
            *expected,
            1e-9,
            &case,
        );
    }
}
