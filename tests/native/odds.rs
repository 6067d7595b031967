//! Positions, and what holds of their odds under any rules.

use game_of_21::cards::{Counts, Pack, Seed, Value};
use game_of_21::game::{Game, Money, Move, Preset, Table};
use game_of_21::odds::{
    Odds, OddsError, Position, Precision, Situation, dealer_totals, evaluate, round_value, round_value_under,
};
use game_of_21::strategy::{Analysis, Standard};
use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::support::{
    assert_near, bets, dice, moves, others_play_at_random, random_bets, random_rules, stacked, table, values,
};

fn position_after(changes: &str, dollars: &[i64], top: &str, made: &str) -> Position {
    let mut game = stacked(table("vegas", changes), 1000, top);
    game.deal(bets(dollars)).unwrap();
    for choice in moves(made) {
        game.play(choice).unwrap();
    }
    Position::at_table(game.rules(), &game.view()).unwrap()
}

fn assert_sound(position: &Position, odds: &Odds) {
    assert!(odds.moves.iter().map(|odds| odds.choice).eq(position.moves.iter()));
    for odds in &odds.moves {
        let chances = odds.chances;
        assert!(odds.value.abs() <= 8.0 + 1e-9, "{odds:?} in {position:?}");
        assert!(
            chances.win.min(chances.push).min(chances.bust) >= 0.0 && chances.bust <= chances.lose + 1e-12
        );
        assert_near(chances.win + chances.push + chances.lose, 1.0, 1e-9, &(odds, position));
    }
    let dealer = odds.dealer;
    assert_near(
        dealer.totals.iter().sum::<f64>() + dealer.blackjack + dealer.pushing_22 + dealer.bust,
        1.0,
        1e-9,
        position,
    );
    assert!((0.0..=1.0 + 1e-12).contains(&odds.next_card_busts));
}

#[test]
fn every_position_in_random_play_has_sound_odds_and_a_judgement() {
    let (mut dice, mut dry) = (dice(21), 0);
    for _ in 0..40 {
        let rules = random_rules(&mut dice);
        let chart = Analysis::of(&rules, rules.pack().counts()).unwrap().chart;
        let table = Table { rules, ..Preset::Vegas.into() };
        let mut game = Game::new(table, Money::dollars(5000), Seed::draw(&mut dice));
        for _ in 0..40 {
            if game.deal(random_bets(&game, &mut dice)).is_err() {
                break;
            }
            others_play_at_random(&mut game, &mut dice);
            while let Some(choice) = game.view().round.moves.iter().choose(&mut dice) {
                let position = Position::at_table(&rules, &game.view()).unwrap();
                let odds = evaluate(&position);
                assert_sound(&position, &odds);
                let judgement = Standard::Perfect.judge(&(&chart).into(), &position, &odds, choice).unwrap();
                assert_eq!(judgement.mistake.is_some(), judgement.given_up > 0.0);
                dry += u32::from(position.unseen.size() <= 2);
                game.play(choice).unwrap();
                others_play_at_random(&mut game, &mut dice);
            }
        }
    }
    assert!(dry > 10, "only {dry} decisions were on a deck running dry");
}

#[test]
fn any_small_deck_has_a_round_value_that_no_chart_beats() {
    let mut dice = dice(5);
    for _ in 0..60 {
        let rules = random_rules(&mut dice);
        let size = dice.random_range(4..24);
        let deck = rules.pack().counts().values().sample(&mut dice, size).into_iter().collect();
        let Analysis { chart, round } = Analysis::of(&rules, deck).unwrap();
        let by_chart = round_value_under(&rules, &deck, &chart).unwrap();
        // A chart's split hands can beat those played as is best without resplits, by a hair.
        let slack = if round.precision == Precision::Exact { 1e-12 } else { 1e-2 };
        assert!(
            round.total().abs() < 2.0 && by_chart.total() <= round.total() + slack,
            "{deck:?}, {rules:?}"
        );
    }
}

#[test]
fn no_figure_depends_on_the_face_down_card_or_the_order() {
    let odds = |top| evaluate(&position_after("decks=1", &[10], top, ""));
    assert_eq!(odds("8 T 8 2 5 6 7"), odds("8 T 8 K A A 9"));
    assert_ne!(odds("8 T 8 2"), odds("8 9 8 2"));
}

#[test]
fn a_position_at_the_table_counts_every_hand() {
    let position = position_after("", &[10, 10], "8 5 6 8 4 T 8", "split");
    assert_eq!((position.spot_hands, position.hands_waiting, position.unseen.size()), (2, 2, 306));
    assert_eq!(position.discards, Counts::default());
    // With a hand already split off, there is room for one resplit fewer.
    let split = |spot_hands| {
        let odds = evaluate(&Situation { spot_hands, ..*position }.try_into().unwrap());
        odds.of(Move::Split).unwrap().value
    };
    assert!(split(1) > split(2) && split(2) > split(3));
}

#[test]
fn figures_say_when_they_are_estimates() {
    let rules = Preset::Vegas.rules();
    let precisions = |unseen, hands_waiting| {
        let facts = *Position::new(&rules, &values("8 8"), Value::Six, unseen).unwrap();
        let odds = evaluate(&Situation { hands_waiting, ..facts }.try_into().unwrap());
        [Move::Hit, Move::Split].map(|choice| odds.of(choice).unwrap().precision)
    };
    let few = values("2 5 9 T").into_iter().collect();
    assert_eq!(precisions(Pack::standard(1).counts(), 2), [Precision::Exact, Precision::SplitsAssumed]);
    assert_eq!(precisions(few, 0), [Precision::Exact, Precision::Rough]);
    assert_eq!(precisions(few, 1), [Precision::Rough; 2]);
    assert_eq!(round_value(&Preset::GameOf21.rules(), few).unwrap().precision, Precision::Exact);
}

#[test]
fn a_typed_blackjack_can_only_stand() {
    let odds = evaluate(&Position::dealt(&Preset::Vegas.rules(), &values("A K"), Value::Ten, &[]).unwrap());
    assert_eq!(odds.moves.len(), 1);
    assert_near(odds.of(Move::Stand).unwrap().value, 1.5, 1e-12, &odds);
}

#[test]
fn bad_input_is_named() {
    let rules = Preset::SingleDeck.rules();
    let dealt = |hand, removed| Position::dealt(&rules, &values(hand), Value::Ace, &values(removed));
    let among = |unseen| Position::new(&rules, &values("5 6"), Value::Ace, unseen);
    let facts = *dealt("T 6", "").unwrap();
    let game = Game::new(Preset::Vegas.into(), Money::dollars(10), Seed::default());
    for (result, message) in [
        (dealt("T", ""), "A hand needs at least two cards."),
        (dealt("T 9 5", ""), "That hand is bust, with 24."),
        (dealt("A A", "A A"), "That takes 5 cards of value A, but the deck has only 4."),
        (among(Counts([u16::MAX; 10])), "That takes 65536 cards of value A, but the deck has only 4."),
        (among(Counts::default()), "Too few cards are left to play the round."),
        (
            among(values("T K").into_iter().collect()),
            "Every unseen card gives the dealer a blackjack, so this hand would not be played.",
        ),
        (
            Situation { moves: moves("stand split").into_iter().collect(), ..facts }.try_into(),
            "Splitting is not possible with that hand.",
        ),
        (Position::at_table(game.rules(), &game.view()), "No hand is waiting for a decision."),
    ] {
        assert_eq!(result.unwrap_err().to_string(), message);
    }
    assert_eq!(round_value(&rules, Counts::default()), Err(OddsError::TooFewCards));
    assert!(matches!(round_value(&rules, Pack::standard(2).counts()), Err(OddsError::TooMany { .. })));
    assert!(matches!(
        dealer_totals(&rules, Value::Two, Pack::standard(1).counts()),
        Err(OddsError::TooMany { .. })
    ));
}
