//! Other players' hands, free tokens and large payouts.

use game_of_21::cards::Deck;
use game_of_21::game::{
    BetError, Money, Move, Outcome, Owner, Payout, PlayerHand, Preset, Refusal, Round, RoundView, Spot,
    Verdict,
};

use crate::support::{cards, moves};

fn yours(dollars: i64) -> Spot {
    Spot::yours(Money::dollars(dollars))
}

fn other(dollars: i64) -> Spot {
    Spot { owner: Owner::Other, bet: Money::dollars(dollars) }
}

/// Deals `top` at the Vegas Shoe, and makes the moves, whoever's they are.
fn played(spots: &[Spot], bankroll: i64, top: &str, made: &str) -> (Round, Deck) {
    let (mut round, mut deck) = (Round::new(Preset::Vegas.rules()), Deck::in_order(&[], &cards(top)));
    round.deal_spots(spots, Money::dollars(bankroll), &mut deck, &mut ()).unwrap();
    for choice in moves(made) {
        round.play(choice, &mut deck, &mut ()).unwrap();
    }
    (round, deck)
}

#[test]
fn only_your_hands_move_your_money() {
    // The first player splits 8,8 and doubles one hand. You stand on 19, and the last player has 12.
    let (spots, top) = ([other(500), yours(10), other(100)], "8 T T 8 8 9 2 T 3 4 9");
    let (waiting, _) = played(&spots, 10, top, "split double stand");
    assert_eq!(waiting.bankroll(), Money::ZERO);
    assert_eq!(RoundView::from(&waiting).active_hand().unwrap().owner, Owner::You);

    let (round, _) = played(&spots, 10, top, "split double stand stand stand");
    let hands: Vec<_> =
        round.hands().iter().map(|hand| (hand.owner, hand.net(round.rules()).whole_dollars())).collect();
    assert_eq!(hands, [(Owner::Other, -1000), (Owner::Other, -500), (Owner::You, 10), (Owner::Other, -100)]);
    assert_eq!((round.net(), round.bankroll()), (Some(Money::dollars(10)), Money::dollars(20)));
}

#[test]
fn your_bankroll_limits_only_your_own_bets_and_moves() {
    let (mut round, mut deck) = played(&[other(50), yours(10)], 15, "5 5 6 6 6 T 9", "double");
    assert_eq!(
        round.play(Move::Double, &mut deck, &mut ()),
        Err(Refusal::Short(Move::Double, Money::dollars(5)))
    );
    let refused = Round::new(Preset::Vegas.rules()).deal_spots(
        &[other(5), yours(20)],
        Money::dollars(15),
        &mut deck,
        &mut (),
    );
    assert_eq!(refused, Err(BetError::OverBankroll(Money::dollars(15))));
}

#[test]
fn another_player_is_not_offered_insurance() {
    let (spots, top) = ([other(10), yours(10), other(10)], "T T T A 9 9 9 7");
    let turn = |made| played(&spots, 100, top, made).0.turn().map(|turn| (turn.hand, turn.insurance));
    assert_eq!([turn(""), turn("decline")], [Some((1, true)), Some((0, false))]);
}

#[test]
fn another_players_live_hand_makes_the_dealer_draw() {
    let (round, _) = played(&[yours(10), other(10)], 100, "T T 6 6 9 T K 2", "hit stand");
    assert_eq!((round.dealer().total().points(), round.net()), (18, Some(Money::dollars(-10))));
}

#[test]
fn a_round_that_you_sit_out_is_no_win_of_yours() {
    let (round, _) = played(&[other(10)], 0, "A 9 K 9", "");
    let view = RoundView::from(&round);
    assert_eq!((view.hands[0].outcome, view.net), (Some(Outcome::Blackjack), Some(Money::ZERO)));
    assert_eq!((view.is_blackjack_win(), view.verdict(round.rules())), (false, Some(Verdict::Tied)));
}

#[test]
fn a_token_wins_like_money_and_costs_nothing_when_it_loses() {
    for (outcome, net) in
        [(Outcome::Higher, 20), (Outcome::Push, 0), (Outcome::Surrendered, -5), (Outcome::Bust, -10)]
    {
        let (stake, tokens) = (Money::dollars(20), Money::dollars(10));
        let hand = PlayerHand { stake, tokens, outcome: Some(outcome), ..PlayerHand::default() };
        assert_eq!(hand.net(&Preset::Vegas.rules()), Money::dollars(net), "{outcome:?}");
    }
}

#[test]
fn any_casinos_odds_are_paid_to_the_cent() {
    for (won, staked, bet, cents) in
        [(7, 5, 7, 980), (2, 1, 10, 2000), (1000, 1, 1_000_000_000_000, 100_000_000_000_000_000)]
    {
        assert_eq!(Payout::odds(won, staked).on(Money::dollars(bet)), Money::from_cents(cents));
    }
}
