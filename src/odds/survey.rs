//! The value of every move on every first two cards, for a deck that cannot run dry.

use super::lattice::place_of;
use super::policy::{pair_in, unsplit_moves};
use super::round::{Opening, first_two_cards};
use super::shoe::POINTS_FOR_A_ROUND;
use super::split::Split;
use super::stakes::payout;
use super::sweep::{ALL_UPS, Sweep};
use super::{MoveValues, Policy};
use crate::cards::{Counts, Value};
use crate::game::{Move, Outcome, Rules};

/// Whether `deck` lasts through any hand, with the pair cards that a split sets aside.
pub fn can_survey(rules: &Rules, deck: &Counts) -> bool {
    deck.points() >= POINTS_FOR_A_ROUND && splits(rules, deck).all(|split| split.deck_lasts())
}

/// Every opening that a deck can deal. The deck must be one that [`can_survey`] passes.
pub fn survey(rules: &Rules, deck: &Counts, policy: Option<&dyn Policy>) -> Vec<Opening> {
    let mut sweep = Sweep::new(rules, ALL_UPS, policy);
    let mut split_values = [[0.0; 10]; 10];
    for split in splits(rules, deck) {
        split_values[split.pair.index()] = split.value(&mut sweep);
    }
    sweep.deck = *deck;
    sweep.solve(None);

    let mut openings = Vec::new();
    for (cards, chance) in first_two_cards(deck) {
        let hand = place_of(&cards);
        let stake = sweep.stake(hand);
        let mut values = [MoveValues::default(); 10];
        for choice in unsplit_moves(rules, &cards).iter() {
            let by_up = match (choice, pair_in(&cards)) {
                (Move::Split, Some(pair)) => split_values[pair.index()],
                (Move::Surrender, _) => stake.map(|stake| stake * payout(rules, Outcome::Surrendered)),
                (Move::Double, _) => sweep.net(hand, &sweep.doubling(hand)),
                (Move::Hit, _) => sweep.net(hand, &sweep.drawing(hand, &sweep.played)),
                _ => sweep.net(hand, &sweep.standing.returns[hand]),
            };
            for (values, value) in values.iter_mut().zip(by_up) {
                values[choice] = Some(chance * value);
            }
        }
        for up in Value::ALL.into_iter().filter(|&up| deck[up] > cards[up]) {
            openings.push(Opening {
                cards,
                up,
                stake: chance * stake[up.index()],
                values: values[up.index()],
            });
        }
    }
    openings
}

/// The splits that the rules allow and the deck can deal.
fn splits(rules: &Rules, deck: &Counts) -> impl Iterator<Item = Split> {
    let pairs = Value::ALL.into_iter().filter(|&pair| rules.most_hands(pair) > 1 && deck[pair] >= 2);
    pairs.map(|pair| Split::new(rules, pair, 1, deck.without(pair).without(pair)))
}
