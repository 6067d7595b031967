//! The value of every move on every first two cards, for a deck that cannot run dry.

use std::array::from_fn;

use super::lattice::{HANDS, count, place_of};
use super::policy::{pair_in, unsplit_moves};
use super::round::{Opening, first_two_cards};
use super::shoe::POINTS_FOR_A_ROUND;
use super::split::{Split, SplitHand, SplitHands};
use super::stakes::payout;
use super::sweep::{ALL_UPS, ByUp, Sweep, Ups};
use super::{MoveValues, Policy};
use crate::cards::{Counts, Value};
use crate::game::{Move, Outcome, Rules};

/// Whether `deck` lasts through any hand, with the pair cards that a split sets aside.
pub fn can_survey(rules: &Rules, deck: &Counts) -> bool {
    let set_aside = splits(rules, deck).map(|split| split.points_set_aside()).max();
    deck.points() >= POINTS_FOR_A_ROUND + set_aside.unwrap_or(0)
}

/// Every opening that a deck can deal. The deck must be one that [`can_survey`] passes.
pub fn survey(rules: &Rules, deck: &Counts, policy: Option<&dyn Policy>) -> Vec<Opening> {
    let mut sweep = Sweep::new(rules, *deck, policy);
    let mut split_values = [[0.0; 10]; 10];
    for split in splits(rules, deck) {
        sweep.deck = deck.without(split.pair);
        split_values[split.pair.index()] = split_value(&mut sweep, rules, &split, policy);
    }
    sweep.deck = *deck;
    sweep.solve(Counts::default(), true);

    let mut openings = Vec::new();
    for (cards, chance) in first_two_cards(deck) {
        let hand = place_of(cards.values());
        let stake = sweep.stake(hand);
        let mut values = [MoveValues::default(); 10];
        for choice in unsplit_moves(rules, &cards).iter() {
            let by_up = match (choice, pair_in(&cards)) {
                (Move::Split, Some(pair)) => split_values[pair.index()],
                (Move::Surrender, _) => stake.map(|stake| stake * payout(rules, Outcome::Surrendered)),
                (Move::Double, _) => net(&sweep.doubling(hand), &stake),
                (Move::Hit, _) => net(&sweep.drawing(hand, &sweep.played), &stake),
                _ => net(&sweep.standing[hand], &stake),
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

/// The net win of a hand that returns so much on such a stake.
fn net(returns: &ByUp, stake: &ByUp) -> ByUp {
    from_fn(|up| returns[up] - stake[up])
}

/// The value of a split, from a sweep whose deck is without the other hand's card.
fn split_value(sweep: &mut Sweep, rules: &Rules, split: &Split, policy: Option<&dyn Policy>) -> ByUp {
    let (pair, mut cases) = (split.pair, SplitHands::new());
    let (single, matched) = (place_of([pair]), place_of([pair; 2]));
    let values = |sweep: &Sweep| {
        let any = net(&sweep.drawing(single, &sweep.played), &sweep.stake(single));
        (any, net(&sweep.played[matched], &sweep.stake(matched)))
    };
    sweep.solve(HANDS[single].cards, rules.split_hand_draws(pair));
    cases.push(values(sweep));
    if split.most_removed() > 0 {
        let Reach { mut hands, mut standing } = Reach::from(sweep, single);
        for _ in 0..split.most_removed() {
            sweep.deck = sweep.deck.without(pair);
            let possible = |hand: u16| HANDS[usize::from(hand)].cards[pair] <= sweep.deck[pair];
            hands.retain(|&hand| possible(hand));
            standing.retain(|&(hand, _)| possible(hand));
            sweep.stand(&standing);
            hands.iter().rev().for_each(|&hand| sweep.replay(hand.into()));
            cases.push(values(sweep));
        }
    }
    Value::ALL.map(|up| {
        let against =
            |(any, matched): &(ByUp, ByUp)| SplitHand { any: any[up.index()], matched: matched[up.index()] };
        split.value(&cases.iter().map(against).collect::<SplitHands<_>>(), up, policy)
    })
}

/// The hands that the chosen moves lead to, which are far fewer than all.
struct Reach {
    /// Those that are played, in the order of the lattice.
    hands: Vec<u16>,
    /// Those that stand, and against which up cards; like hands are together.
    standing: Vec<(u16, Ups)>,
}

impl Reach {
    /// Follows the moves chosen in `sweep` from a hand of one card.
    fn from(sweep: &Sweep, single: usize) -> Self {
        let (mut played, mut doubled) = (vec![0; HANDS.len()], vec![0; HANDS.len()]);
        for (_, next) in HANDS[single].children() {
            played[next] = ALL_UPS;
        }
        let (mut hands, mut standing) = (Vec::new(), Vec::new());
        for (hand, node) in (0..count(&HANDS)).zip(HANDS.iter()) {
            let place = usize::from(hand);
            if played[place] | doubled[place] == 0 || !sweep.deck.contains(&node.cards) {
                continue;
            }
            let (ups, choices) = (played[place], sweep.choices[place]);
            for (_, next) in node.children() {
                played[next] |= ups & choices.hits;
                doubled[next] |= ups & choices.doubles;
            }
            let stands = doubled[place] | (ups & !choices.hits & !choices.doubles);
            hands.extend((ups != 0).then_some(hand));
            standing.extend((stands != 0).then_some((hand, stands)));
        }
        standing.sort_unstable_by_key(|&(hand, ups)| (ups, hand));
        Self { hands, standing }
    }
}
