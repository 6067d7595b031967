//! What the rules pay, as values.

use super::DealerTotals;
use crate::cards::{Counts, Value};
use crate::game::{Money, Outcome, PlayerHand, Rules, Suiting, spanish_21};

/// The net win for an outcome, for each unit staked.
pub fn payout(rules: &Rules, outcome: Outcome) -> f64 {
    rules.payout(outcome).per_unit()
}

/// The chance that the next card of `deck` has this value; zero if the deck is empty.
pub fn chance_of(card: Value, deck: &Counts) -> f64 {
    f64::from(deck[card]) / f64::from(deck.size().max(1))
}

/// The chance that the next card of `deck` makes a blackjack with `up`.
pub fn blackjack_chance(up: Value, deck: &Counts) -> f64 {
    up.blackjack_partner().map_or(0.0, |partner| chance_of(partner, deck))
}

/// The chance that a hand gets played, given the chance of a dealer's blackjack.
///
/// The engine weights every figure by this, and divides it out only at the end. The face-down card can
/// then be treated as the dealer's next draw, and still shifts the odds of the player's own.
pub fn chance_of_play(rules: &Rules, blackjack: f64) -> f64 {
    if rules.dealer_looks() { 1.0 - blackjack } else { 1.0 }
}

/// The value of the rounds that end on the dealer's look, for a hand that is not a blackjack.
pub fn value_of_look(rules: &Rules, blackjack: f64) -> f64 {
    (1.0 - chance_of_play(rules, blackjack)) * payout(rules, Outcome::DealerBlackjack)
}

/// How a player's blackjack can end, with each chance, given the chance that the dealer has one too.
pub fn blackjack_outcomes(rules: &Rules, blackjack: f64) -> [(Outcome, f64); 2] {
    let tie = if rules.blackjack_wins_at_once() { 0.0 } else { blackjack };
    [(Outcome::Blackjack, 1.0 - tie), (rules.tie(21), tie)]
}

/// How a hand that stands on `points` can end, with each chance. A blackjack found by a look is left out.
pub fn standing_outcomes(rules: &Rules, points: u8, dealer: &DealerTotals) -> [(Outcome, f64); 8] {
    let mut outcomes = [(Outcome::DealerBlackjack, found_late(rules, dealer.blackjack)); 8];
    for (outcome, (total, chance)) in outcomes[1..].iter_mut().zip(dealer.endings()) {
        *outcome = (rules.showdown(points, total), chance);
    }
    outcomes
}

/// The chance that a dealer's blackjack is found after the players have moved, given the chance of one.
pub fn found_late(rules: &Rules, blackjack: f64) -> f64 {
    if rules.dealer_looks() { 0.0 } else { blackjack }
}

/// The outcome of a hand that wins without a showdown, was not doubled, and is in mixed suits.
pub fn outright_outcome(rules: &Rules, hand: &Counts) -> Outcome {
    if rules.has_bonuses() { spanish_21(hand, Suiting::Mixed) } else { Outcome::Charlie }
}

/// What insurance adds to a hand's value, given the chance of a dealer's blackjack.
pub fn insurance_value(blackjack: f64) -> f64 {
    let mut hand = PlayerHand { stake: Money::dollars(1), ..PlayerHand::default() };
    hand.insurance = Some(hand.insurance_cost());
    let net = |found| hand.insurance_net(found).as_cents() / hand.stake.as_cents();
    blackjack * net(true) + (1.0 - blackjack) * net(false)
}
