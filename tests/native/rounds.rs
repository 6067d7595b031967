//! Worked rounds, played exactly.

use game_of_21::cards::{CardSet, Deck};
use game_of_21::game::{Ending, Event, Game, Money, Move, Outcome, Preset, Refusal, Round, Tally, View};
use game_of_21::strategy::Chart;
use serde::Deserialize;

use crate::support::{bets, cards, moves, rows, stacked, table, with_sides};

fn totals(game: &Game) -> (String, Option<u8>) {
    let round = game.view().round;
    let player: Vec<_> = round.your_hands().map(|hand| hand.cards.total().points().to_string()).collect();
    (player.join(" "), round.dealer_total().map(game_of_21::cards::Total::points))
}

/// Deals `top` at a table, and makes the moves.
fn played(preset: &str, changes: &str, bankroll: i64, stakes: &[i64], top: &str, made: &str) -> Game {
    let mut game = stacked(table(preset, changes), bankroll, top);
    game.deal(bets(stakes)).unwrap();
    for choice in moves(made) {
        game.play(choice).unwrap();
    }
    game
}

#[derive(Deserialize)]
struct Case {
    what: String,
    table: String,
    changes: String,
    bankroll: i64,
    #[serde(alias = "bet")]
    bets: String,
    #[serde(default)]
    sides: String,
    cards: String,
    moves: String,
    offered: String,
    player: String,
    dealer: Option<u8>,
    net: String,
}

#[test]
fn every_worked_round_gives_its_offers_totals_and_net() {
    for case in ["rounds.csv", "floor-rounds.csv"].into_iter().flat_map(rows::<Case>) {
        let what = &case.what;
        let mut game = stacked(table(&case.table, &case.changes), case.bankroll, &case.cards);
        let cards_before = game.view().deck.left;
        let chart = (game.rules().others() > 0).then(|| Chart::basic(game.rules()));
        let by_chart = |round: &Round| chart.as_ref()?.play(round);
        let main: Vec<_> = case.bets.split(' ').map(|bet| bet.parse().unwrap()).collect();
        game.deal(with_sides(&main, &case.sides)).unwrap();
        game.play_others(&by_chart);
        for (choice, offered) in moves(&case.moves).into_iter().zip(case.offered.split(' ')) {
            assert_eq!(game.view().round.moves, moves(offered).into_iter().collect(), "{what}");
            game.play(choice).unwrap();
            game.play_others(&by_chart);
        }
        let net = Money::from_cents(case.net.replace('.', "").parse().unwrap());
        let view = game.view();
        assert_eq!(totals(&game), (case.player, case.dealer), "{what}");
        assert_eq!(view.round.net, Some(net), "{what}");
        assert_eq!(view.bankroll, Money::dollars(case.bankroll) + net, "{what}");
        assert_eq!(cards_before - view.deck.left, cards(&case.cards).len(), "{what}");
    }
}

#[derive(Deserialize)]
struct SampleRound {
    cards_left: usize,
    cards: String,
    moves: String,
    player: String,
    dealer: u8,
    net: i64,
}

#[test]
fn the_sample_game_plays_to_the_end_of_its_deck() {
    let rounds = rows::<SampleRound>("sample-game.csv");
    let deck: Vec<_> = rounds.iter().map(|round| round.cards.as_str()).collect();
    let mut game = stacked(Preset::GameOf21.into(), 1000, &deck.join(" "));
    for round in rounds {
        assert_eq!(game.view().deck.left, round.cards_left);
        game.deal(bets(&[10])).unwrap();
        for choice in moves(&round.moves) {
            game.play(choice).unwrap();
        }
        assert_eq!(totals(&game), (round.player, Some(round.dealer)));
        assert_eq!(game.view().round.net, Some(Money::dollars(round.net)));
    }
    assert_eq!(game.ending(), Some(Ending::DeckFinished));
    assert_eq!((game.view().deck.left, game.view().bankroll), (5, Money::dollars(1010)));
    assert_eq!(game.tally(), Tally { won: 5, lost: 4, tied: 0, net: Money::dollars(10) });
}

#[test]
fn spots_are_dealt_insured_and_played_left_to_right() {
    let game = played(
        "vegas",
        "",
        1000,
        &[10, 20, 30],
        "T A 8 A 9 K 8 7 3 T 9",
        "insure even-money decline stand split double stand",
    );
    assert_eq!(totals(&game), ("19 21 21 17".to_owned(), Some(18)));
    assert_eq!(game.view().round.net, Some(Money::dollars(-5 + 10 + 20 + 60 - 30)));
}

#[test]
fn player_first_pays_a_blackjack_at_once_on_any_spot() {
    let game = played("simple", "", 1000, &[10, 20], "A T K 9 A Q", "stand");
    let outcomes: Vec<_> = game.view().round.hands.iter().map(|hand| hand.outcome.unwrap()).collect();
    assert_eq!(outcomes, [Outcome::Blackjack, Outcome::DealerBlackjack]);
    assert_eq!(totals(&played("simple", "", 1000, &[10, 20], "A A K K", "")), ("21 21".to_owned(), None));
}

#[test]
fn winnings_cannot_be_staked_before_the_round_is_settled() {
    let mut game = played("vegas", "dealing=player-first", 25, &[10, 10], "A 5 K 6 9 9", "");
    assert_eq!(game.play(Move::Double), Err(Refusal::Short(Move::Double, Money::dollars(5))));
}

#[test]
fn a_refused_move_says_why() {
    for (preset, bankroll, top, made, choice, reason) in [
        ("vegas", 15, "5 6 5 T", "", Move::Double, "Doubling needs $5 more."),
        ("vegas", 99, "5 6 4 T", "", Move::Split, "Splitting needs two cards of the same value."),
        (
            "vegas",
            99,
            "2 6 4 T 3",
            "hit",
            Move::Surrender,
            "Surrendering is only for a hand's first two cards.",
        ),
        ("vegas", 99, "5 A 4 9", "", Move::Hit, "Answer the offer of insurance first."),
        ("european", 99, "A 6 8", "", Move::Double, "This table doubles only on hard 9 to 11."),
        (
            "european",
            99,
            "8 6 8 8",
            "split",
            Move::Split,
            "This table splits that pair into 2 hands at most.",
        ),
        (
            "single-deck",
            99,
            "8 6 8 T 3",
            "split",
            Move::Double,
            "Doubling is not allowed after a split here.",
        ),
        ("game-of-21", 99, "5 6 5 9", "", Move::Split, "Splitting is not allowed at this table."),
    ] {
        let mut game = played(preset, "", bankroll, &[10], top, made);
        assert_eq!(game.play(choice).unwrap_err().to_string(), reason);
    }
}

#[test]
fn a_dry_deck_finishes_the_round_from_the_discards() {
    let mut deck = Deck::in_order(&cards("9 9 9"), &cards("2 K 3 7 2 2"));
    let mut round = Round::new(Preset::GameOf21.rules());
    round.deal(&bets(&[10]), Money::dollars(10), &mut deck, &mut ()).unwrap();
    for _ in 0..3 {
        round.play(Move::Hit, &mut deck, &mut ()).unwrap();
    }
    assert_eq!(round.hands()[0].cards.cards(), cards("2 3 2 2 9"));
    let seen = View::of(&round, &deck).deck;
    assert_eq!((seen.left, seen.unseen.counts.0), (0, [0, 0, 0, 0, 0, 0, 0, 0, 0, 1]));
}

#[test]
fn nothing_seen_depends_on_the_face_down_card_until_it_is_turned() {
    let scenes = |top| stacked(Preset::GameOf21.into(), 100, top).deal(bets(&[10])).unwrap();
    let (first, second) = (scenes("TC 2C 5C KC"), scenes("TC 9H 5C KC"));
    assert_eq!(first, second);
    assert!(first.iter().any(|scene| scene.event == Event::Looked { found: false }));
}
