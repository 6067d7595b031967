//! The value of every move on every first two cards, for a deck that cannot run dry.

use super::lattice::{HANDS, place_of};
use super::policy::{pair_in, unsplit_moves};
use super::round::{Opening, chance_of_two, first_two_cards};
use super::shoe::POINTS_FOR_A_ROUND;
use super::split::PairSplit;
use super::stakes::{chance_of, payout};
use super::sweep::{ALL_UPS, ByUp, Sweep, plus};
use super::{MoveValues, Policy};
use crate::cards::{Counts, Value};
use crate::game::{Move, Outcome, Rules};

/// A hand that is rarer than this moves no average.
const NEGLIGIBLE: f64 = 1e-7;

/// Whether `deck` lasts through any hand, with the pair cards that a split sets aside.
pub fn can_survey(rules: &Rules, deck: &Counts) -> bool {
    deck.points() >= POINTS_FOR_A_ROUND && splits(rules, deck).all(|split| split.deck_lasts())
}

/// Every opening that a deck can deal. The deck must be one that [`can_survey`] passes.
pub fn survey(rules: &Rules, deck: &Counts, policy: Option<&dyn Policy>) -> Vec<Opening> {
    openings(rules, deck, &mut Sweep::new(rules, ALL_UPS, policy))
}

/// As [`survey`] under best play. It also shows `visit` each longer hand that hitting leads to, as if it
/// were an opening that can only hit or stand.
pub fn survey_with_draws(rules: &Rules, deck: &Counts, mut visit: impl FnMut(&Opening)) -> Vec<Opening> {
    let mut sweep = Sweep::new(rules, ALL_UPS, None);
    let openings = openings(rules, deck, &mut sweep);
    let mut reached = vec![ByUp::default(); HANDS.len()];
    for opening in openings.iter().filter(|opening| opening.values.best() == Some(Move::Hit)) {
        reached[place_of(&opening.cards)][opening.up.index()] = chance_of_two(&opening.cards, deck);
    }
    for (hand, node) in HANDS.iter().enumerate().filter(|(_, node)| node.total.points() < 21) {
        let mut hitting = reached[hand];
        if hitting.iter().all(|&chance| chance < NEGLIGIBLE) {
            continue;
        }
        if node.size > 2 {
            let (stake, stand) = (sweep.stake(hand), sweep.net(hand, &sweep.standing.returns[hand]));
            let hit = sweep.net(hand, &sweep.drawing(hand, &sweep.played));
            for (place, up) in Value::ALL.into_iter().enumerate() {
                let (chance, mut values) = (hitting[place], MoveValues::default());
                values[Move::Stand] = Some(chance * stand[place]);
                values[Move::Hit] = Some(chance * hit[place]);
                visit(&Opening { cards: node.cards, up, stake: chance * stake[place], values });
                hitting[place] = if hit[place] > stand[place] { chance } else { 0.0 };
            }
        }
        let left = deck.less(&node.cards);
        for (card, next) in node.children() {
            reached[next] = plus(&reached[next], chance_of(card, &left), &hitting);
        }
    }
    openings
}

/// Every opening that a deck can deal. It leaves `sweep` solved for unsplit hands.
fn openings(rules: &Rules, deck: &Counts, sweep: &mut Sweep) -> Vec<Opening> {
    let mut split_values = [[0.0; 10]; 10];
    for split in splits(rules, deck) {
        split_values[split.pair.index()] = split.value(sweep);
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
fn splits(rules: &Rules, deck: &Counts) -> impl Iterator<Item = PairSplit> {
    let pairs = Value::ALL.into_iter().filter(|&pair| rules.most_hands(pair) > 1 && deck[pair] >= 2);
    pairs.map(|pair| PairSplit::new(rules, pair, 1, deck.without(pair).without(pair)))
}
