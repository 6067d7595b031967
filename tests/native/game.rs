//! Whole games: what holds over any rules, spots and moves.

use game_of_21::cards::{CardSet, Seed};
use game_of_21::game::{
    BetError, Bets, Ending, Event, Game, Money, Move, Preset, Refusal, Rules, Scene, Table, View,
};
use rand::RngExt;
use rand::seq::IndexedRandom;
use strum::VariantArray;

use crate::support::{bets, dice, others_play_at_random, random_bets, random_rules, stacked, table};

fn on_table(view: &View) -> Money {
    let sides = view.round.sides.iter().map(|side| side.stake.amount);
    view.round.your_hands().map(|hand| hand.money() + hand.insurance.unwrap_or_default()).chain(sides).sum()
}

/// Checks one step's scenes, and returns whether the deck ran dry in them.
fn check_scenes(scenes: &[Scene], rules: &Rules, wealth: Money) -> bool {
    let mut ran_dry = false;
    for Scene { view, .. } in scenes.iter().filter(|scene| scene.event != Event::Shuffled) {
        match view.round.net {
            None => assert_eq!(view.bankroll + on_table(view), wealth),
            Some(net) => {
                let blackjack = view.round.dealer_has_blackjack();
                let hands =
                    view.round.your_hands().map(|hand| hand.net(rules) + hand.insurance_net(blackjack));
                assert_eq!(
                    hands
                        .chain(view.round.sides.iter().map(|side| side.net(rules, blackjack)))
                        .sum::<Money>(),
                    net
                );
                assert_eq!(view.bankroll, wealth + net);
            }
        }
        assert!(view.bankroll >= Money::ZERO);
        let shown: usize = view.round.hands.iter().map(|hand| hand.cards.size()).sum();
        let face_down: usize = view.round.hands.iter().map(|hand| usize::from(hand.face_down)).sum();
        let dealt = view.round.dealer.len() + shown + face_down;
        let counted = dealt + view.deck.left + view.deck.discards;
        let dry = view.deck.left == 0 && view.deck.discards == 0;
        assert!(counted == usize::from(rules.deck_size()) || dry);
        let hidden = face_down + view.round.dealer.iter().filter(|card| card.is_none()).count();
        assert!(usize::from(view.deck.unseen.counts.size()) == view.deck.left + hidden || dry);
        ran_dry |= dry;
    }
    ran_dry
}

#[test]
fn random_play_conserves_cards_and_money_and_survives_saving() {
    let mut dry_rounds = 0;
    for seed in 0..150 {
        let dice = &mut dice(seed);
        let rules = random_rules(dice);
        let bankroll = Money::dollars(dice.random_range(5..600));
        let mut game = Game::new(Table { rules, ..Table::default() }, bankroll, Seed::draw(dice));
        for _ in 0..60 {
            match game.ending() {
                Some(Ending::DeckFinished) => game.new_deck().unwrap(),
                Some(_) => game.start_afresh(bankroll).unwrap(),
                None => {}
            }
            let wealth = game.view().bankroll;
            let staked = if dice.random_bool(0.1) { Bets::NONE } else { random_bets(&game, dice) };
            let mut scenes = game.deal(staked).unwrap();
            // Twelve hands of at most twenty moves each, and most picks are refused.
            for _ in 0..2000 {
                if game.awaits_other() {
                    assert_eq!(game.play(Move::Stand), Err(Refusal::NotYourTurn));
                    assert_eq!(Game::restore(game.save()).as_ref(), Some(&game), "seed {seed}");
                    scenes.extend(others_play_at_random(&mut game, dice));
                }
                if !game.is_in_round() {
                    break;
                }
                let (before, choice) = (game.clone(), *Move::VARIANTS.choose(dice).unwrap());
                let played = game.play(choice);
                assert_eq!(played.is_ok(), before.view().round.moves.contains(choice), "seed {seed}");
                assert!(before.view().round.moves.iter().count() > 1, "a lone move makes itself");
                match played {
                    // Restoring also checks that the deck holds every card exactly once.
                    Ok(_) => assert_eq!(Game::restore(game.save()).as_ref(), Some(&game), "seed {seed}"),
                    Err(_) => assert_eq!(game, before),
                }
                scenes.extend(played.unwrap_or_default());
            }
            assert!(!game.is_in_round(), "seed {seed}");
            assert_eq!(scenes.last().unwrap().view, game.view(), "seed {seed}");
            assert!(game.view().round.dealer.iter().all(Option::is_some));
            dry_rounds += usize::from(check_scenes(&scenes, &rules, wealth));
        }
    }
    assert!(dry_rounds > 50, "only {dry_rounds} rounds ran dry");
}

#[test]
fn the_cut_is_tested_when_a_round_is_settled() {
    let mut game = stacked(table("simple", "cut=51"), 100, "A K");
    let scenes = game.deal(bets(&[10])).unwrap();
    let ending: Vec<_> =
        scenes.iter().rev().take(2).map(|scene| (scene.event, scene.view.deck.left)).collect();
    assert_eq!(ending, [(Event::Shuffled, 52), (Event::Settled, 50)]);

    let mut game = stacked(table("simple", "cut=50"), 100, "A K");
    game.deal(bets(&[10])).unwrap();
    assert_eq!(game.view().deck.left, 50);
}

#[test]
fn the_money_can_end_a_game() {
    for (preset, bankroll, ending) in
        [("game-of-21", 10, Ending::OutOfMoney), ("vegas", 14, Ending::UnderMinimum)]
    {
        let mut game = stacked(table(preset, ""), bankroll, "5 K 5 A");
        game.deal(bets(&[10])).unwrap();
        assert_eq!(game.ending(), Some(ending));
        assert_eq!(game.deal(bets(&[0])), Err(BetError::GameOver));
        game.new_deck().unwrap();
        assert_eq!(game.tally().lost, 1, "a shuffle does not lift this ending, so its summary stands");
        game.start_afresh(Game::STARTING_BANKROLL).unwrap();
        assert_eq!((game.ending(), game.view().bankroll), (None, Money::dollars(1000)));
    }
}

#[test]
fn a_round_in_play_cannot_be_walked_away_from() {
    let mut game = stacked(Preset::GameOf21.into(), 100, "T 9 6 9");
    game.deal(bets(&[10])).unwrap();
    let before = game.clone();
    let attempts = [
        game.new_deck(),
        game.change_table(Preset::Simple.into()),
        game.start_afresh(Money::ZERO),
        game.quit(),
    ];
    assert_eq!(attempts, [Err(Refusal::RoundInPlay); 4]);
    assert_eq!(game.deal(bets(&[10])), Err(BetError::RoundInPlay));
    assert_eq!(game, before);
}

#[test]
fn bets_outside_the_limits_stake_nothing() {
    let mut game = stacked(table("single-deck", ""), 1500, "");
    for (stakes, error) in [
        (&[4][..], BetError::UnderMinimum(Money::dollars(5))),
        (&[1001], BetError::OverMaximum(Money::dollars(1000))),
        (&[1000, 501], BetError::OverBankroll(Money::dollars(1500))),
        (&[5, 5, 5], BetError::Spots { most: 2 }),
    ] {
        assert_eq!(game.deal(bets(stakes)), Err(error));
        assert_eq!(game.view().bankroll, Money::dollars(1500));
    }
}

#[test]
fn a_bet_that_no_longer_fits_drops_to_the_most_allowed() {
    let vegas = Preset::Vegas.rules();
    assert_eq!(bets(&[50]).fitted(&vegas, Money::from_cents(3750)), bets(&[37]));
    assert_eq!(bets(&[5000, 0]).fitted(&vegas, Money::dollars(9000)), bets(&[1000, 5]));
    assert_eq!(bets(&[20, 20, 20]).fitted(&vegas, Money::dollars(33)), bets(&[20, 13]));
}

#[test]
fn a_round_played_for_nothing_still_counts_as_won() {
    let mut game = stacked(Preset::GameOf21.into(), 100, "A 5 K 6");
    game.deal(bets(&[0])).unwrap();
    assert_eq!((game.tally().won, game.tally().tied), (1, 0));
}
