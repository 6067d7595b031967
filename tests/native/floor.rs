//! Other players, face-down cards, side bets and free tokens, in a round.

use game_of_21::cards::{CardSet, Deck};
use game_of_21::game::{BetError, Bets, Event, Game, Money, Move, Outcome, Owner, Refusal, Round, SideBet};
use game_of_21::odds::{Case, Holding, Position};
use game_of_21::strategy::{Chart, Row};

use crate::support::{bets, cards, moves, stacked, table, values, with_sides};

/// Deals `top`, and makes the moves, whoever's they are.
fn played(changes: &str, staked: &Bets, bankroll: i64, top: &str, made: &str) -> (Round, Deck) {
    let (mut round, mut deck) = (Round::new(table("vegas", changes).rules), Deck::in_order(&[], &cards(top)));
    round.deal(staked, Money::dollars(bankroll), &mut deck, &mut ()).unwrap();
    for choice in moves(made) {
        round.play(choice, &mut deck, &mut ()).unwrap();
    }
    (round, deck)
}

#[test]
fn only_your_hands_move_your_money() {
    // The first player splits 8,8 and doubles one hand. You stand on 19, and the last player has 12.
    let made = "split double stand stand stand";
    let (round, _) = played("before=1&after=1", &bets(&[10]), 10, "8 T T 8 8 9 2 T 3 4 9", made);
    let hands: Vec<_> =
        round.hands().iter().map(|hand| (hand.owner, hand.net(round.rules()).whole_dollars())).collect();
    assert_eq!(
        hands,
        [(Owner::Other(0), -20), (Owner::Other(0), -10), (Owner::You, 10), (Owner::Other(1), -25)]
    );
    assert_eq!((round.net(), round.bankroll()), (Some(Money::dollars(10)), Money::dollars(20)));
}

#[test]
fn your_bankroll_limits_only_your_own_moves() {
    let (mut round, mut deck) = played("before=1", &bets(&[10]), 15, "5 5 6 6 6 T 9", "double");
    assert_eq!(
        round.play(Move::Double, &mut deck, &mut ()),
        Err(Refusal::Short(Move::Double, Money::dollars(5)))
    );
}

#[test]
fn another_player_is_not_offered_insurance() {
    let turn = |made| {
        let (round, _) = played("before=1&after=1", &bets(&[10]), 100, "T T T A 9 9 9 7", made);
        round.turn().map(|turn| (turn.hand, turn.insurance))
    };
    assert_eq!([turn(""), turn("decline")], [Some((1, true)), Some((0, false))]);
}

#[test]
fn other_players_take_seats_from_your_spots() {
    let mut game = stacked(table("vegas", "before=2&after=3"), 100, "");
    assert_eq!(game.deal(bets(&[5, 5, 5])), Err(BetError::Spots { most: 2 }));
    game.deal(bets(&[5, 5])).unwrap();
    let yours: Vec<_> = game.view().round.your_hands().map(|hand| hand.spot).collect();
    assert_eq!(yours, [2, 3]);
}

#[test]
fn a_round_that_is_sat_out_changes_only_the_deck() {
    for (changes, top, hands) in [("", "A 9 K 9", 1), ("after=2", "A A 9 K K 9", 2)] {
        let mut game = stacked(table("vegas", changes), 100, top);
        game.deal(Bets::NONE).unwrap();
        let view = game.view();
        assert_eq!((view.round.hands.len(), view.deck.left), (hands, 312 - cards(top).len()));
        assert_eq!(
            (view.bankroll, game.tally().rounds(), game.bets()),
            (Money::dollars(100), 0, &bets(&[10]))
        );
        assert!(!view.round.is_blackjack_win());
    }
}

/// A pitch game in which the user has 16 against a 9, after a player who holds these cards.
fn pitched(first: &str, second: &str, next: &str) -> Game {
    stacked(table("spanish", "before=1&pitch=yes"), 100, &format!("{first} KC 9C {second} 6C 8C {next}"))
}

#[test]
fn nothing_seen_depends_on_another_players_face_down_cards() {
    // One hand draws to a 21 that has won already, and the other stands on 12.
    let [one, other] = [("6S", "7S", "8S"), ("2H", "2D", "8S")].map(|(first, second, next)| {
        let mut game = pitched(first, second, next);
        let mut scenes = game.deal(bets(&[10])).unwrap();
        let hit_once =
            |round: &Round| Some(if round.hands()[0].cards.size() == 2 { Move::Hit } else { Move::Stand });
        scenes.extend(game.play_others(&hit_once));
        (scenes, game.view(), Position::at_table(game.rules(), &game.view()).unwrap())
    });
    assert_eq!(one, other);
    assert_eq!((one.1.deck.left, one.1.deck.unseen.counts.size()), (288 - 7, 288 - 4));
}

#[test]
fn face_down_cards_are_turned_only_when_the_rules_say() {
    for (first, second, made, is_shown) in [
        ("KH", "6H", "stand", false),
        ("2H", "6H", "hit stand", false),
        ("KH", "6H", "hit", true),
        ("5H", "6H", "double", true),
        ("8H", "8D", "split", true),
        ("KH", "6H", "surrender", true),
        ("AH", "KH", "", true),
    ] {
        let (mut game, made) =
            (pitched(first, second, "QD"), std::cell::RefCell::new(moves(made).into_iter()));
        let mut scenes = game.deal(bets(&[10])).unwrap();
        scenes.extend(game.play_others(&|_| made.borrow_mut().next()));
        assert_eq!(game.view().round.hands[0].face_down == 0, is_shown, "{first} {second}");
        game.play_others(&|_| Some(Move::Stand));
        scenes.extend(game.play(Move::Stand).unwrap());
        let shown = scenes.iter().filter(|scene| matches!(scene.event, Event::Shown { hand: 0, .. }));
        assert_eq!((shown.count(), game.view().round.hands[0].face_down), (1, 0));
    }
}

#[test]
fn a_fresh_deck_finishes_a_round_that_has_every_card_on_the_table() {
    let (round, mut deck) = played("after=1", &bets(&[10]), 100, "2 2 T 2 2 T", "hit stand stand");
    assert_eq!((round.hands()[0].cards.size(), deck.on_table().len(), round.net().is_some()), (3, 7, true));
    deck.drop_spare_deck();
    assert_eq!((deck.piles().concat(), deck.size()), (cards("2 2 T 2 2 T"), 0));
}

#[test]
fn a_side_bet_that_the_table_cannot_take_stakes_nothing() {
    let mut game = stacked(table("strip", ""), 20, "");
    for (sides, error) in [
        ("pairs:11", BetError::SideBetTooLarge(SideBet::Pairs, Money::dollars(10))),
        ("match:1", BetError::NoSuchSideBet(SideBet::Match)),
        ("pairs:1 pairs:1", BetError::NoSuchSideBet(SideBet::Pairs)),
        ("pairs:10 poker:1", BetError::OverBankroll(Money::dollars(20))),
    ] {
        assert_eq!(game.deal(with_sides(&[10], sides)), Err(error));
        assert_eq!((game.view().bankroll, game.is_in_round()), (Money::dollars(20), false));
    }
}

#[test]
fn a_side_bet_is_decided_by_your_own_cards_even_after_a_split() {
    let staked = with_sides(&[10], "pairs:2");
    let (round, _) = played(
        "before=1&side=pairs&pairs-coloured=15",
        &staked,
        100,
        "T 8H 9 T 8D 9 T T",
        "stand split stand stand",
    );
    assert_eq!(round.net(), Some(Money::dollars(30)));
}

#[test]
fn a_paid_double_on_a_token_risks_only_the_money() {
    for (last, net) in [("3", 10 + 20), ("T", 10 - 10)] {
        let top = format!("9 8 9 T T 9 {last}");
        let (round, _) = played("game=free-bet&hands=2", &bets(&[10]), 20, &top, "split stand double");
        let second = &round.hands()[1];
        assert_eq!((second.money(), second.free()), (Money::dollars(10), Money::dollars(10)));
        assert_eq!(round.net(), Some(Money::dollars(net)));
    }
}

#[test]
fn a_late_blackjack_takes_one_bet_from_each_spot() {
    let changes = "dealing=european&late-loss=original&charlie=5";
    let (round, _) = played(
        changes,
        &bets(&[10, 20]),
        200,
        "8 2 T 8 2 3 T 2 T 2 2 2 A",
        "split double double hit hit hit",
    );
    let nets: Vec<_> = round.hands().iter().map(|hand| hand.net(round.rules()).whole_dollars()).collect();
    assert_eq!((nets, round.hands()[2].outcome), (vec![-10, 0, -20], Some(Outcome::DealerBlackjack)));
}

#[test]
fn the_chart_goes_by_the_number_of_cards_the_suits_and_the_stake() {
    let [spanish, free_bet] = ["spanish", "free-bet"].map(|preset| Chart::basic(&table(preset, "").rules));
    let best = |chart: &Chart, case, row, up| chart.cell_of(case, row, values(up)[0]).best;
    let spades = Case::Trio(game_of_21::game::Suiting::Spades);
    assert_eq!(best(&spanish, Case::Usual, Row::Hard(15), "2"), Move::Stand);
    assert_eq!(best(&spanish, Case::Cards(4), Row::Hard(15), "2"), Move::Hit);
    assert_eq!(best(&spanish, Case::Usual, Row::Hard(14), "6"), Move::Stand);
    assert_eq!(best(&spanish, spades, Row::Hard(14), "6"), Move::Hit);
    assert_eq!(best(&spanish, Case::Doubled, Row::Hard(16), "K"), Move::Surrender);
    assert_eq!(best(&spanish, Case::Doubled, Row::Hard(16), "6"), Move::Stand);
    assert_eq!(best(&free_bet, Case::Usual, Row::Hard(17), "9"), Move::Stand);
    assert_eq!(best(&free_bet, Case::Token, Row::Hard(17), "9"), Move::Hit);

    let mut game = stacked(table("free-bet", ""), 100, "8 9 8 9 T 9");
    game.deal(bets(&[10])).unwrap();
    for (choice, holding) in [(Move::Split, Holding::Bet), (Move::Stand, Holding::Token)] {
        game.play(choice).unwrap();
        assert_eq!(Position::at_table(game.rules(), &game.view()).unwrap().holding, holding);
    }
}
