//! The shuffle is uniform, and a seed always gives the same deck.

use std::collections::HashMap;

use game_of_21::cards::{Card, CardSet, Deck, Pack, Seed, shuffle};
use rand::RngExt;
use rand_core::Rng;

/// Pearson's statistic for how evenly `shuffle` reaches the 120 orders of five items.
fn chi_square<R: Rng>(rng: &mut R, shuffle: impl Fn(&mut [u8], &mut R)) -> f64 {
    let (orders, expected) = (120, 500);
    let mut seen: HashMap<[u8; 5], u32> = HashMap::new();
    for _ in 0..orders * expected {
        let mut items = [0, 1, 2, 3, 4];
        shuffle(&mut items, rng);
        *seen.entry(items).or_default() += 1;
    }
    let squares: f64 = seen.values().map(|&count| f64::from(count).powi(2)).sum();
    squares / f64::from(expected) - f64::from(orders * expected)
}

#[test]
fn every_order_is_equally_likely_and_the_classic_mistakes_are_caught() {
    // Exceeded once in a thousand fair runs, at 119 degrees of freedom.
    let limit = 172.4;
    let rng = &mut Seed([7; 32]).generator();
    assert!(chi_square(rng, shuffle) < limit);
    let never_stays =
        chi_square(rng, |items, rng| (1..5).rev().for_each(|i| items.swap(i, rng.random_range(0..i))));
    let swaps_anywhere =
        chi_square(rng, |items, rng| (0..5).for_each(|i| items.swap(i, rng.random_range(0..5))));
    assert!(never_stays > limit && swaps_anywhere > limit);
}

#[test]
fn every_card_reaches_every_place_equally_often() {
    let (mut source, expected) = (Seed([9; 32]), 200);
    let mut seen: HashMap<(usize, Card), u32> = HashMap::new();
    for _ in 0..52 * expected {
        let deck = Deck::shuffled(Pack::standard(1), &mut source.fork().generator());
        for placed in deck.cards().iter().copied().enumerate() {
            *seen.entry(placed).or_default() += 1;
        }
    }
    let squares: f64 = seen.values().map(|&count| f64::from(count).powi(2)).sum();
    let statistic = squares / f64::from(expected) - f64::from(52 * 52 * expected);
    // The mean is 52 × 51, and the standard deviation 74.
    assert!((statistic - 2652.0).abs() < 4.0 * 74.0, "{statistic}");
}

#[test]
fn a_seed_gives_the_same_deck_in_every_release() {
    let deck = Deck::shuffled(Pack::standard(1), &mut Seed([21; 32]).fork().generator());
    assert_eq!(format!("{:?}", &deck.cards()[..10]), "[4S, 7S, TH, KC, 7H, 8H, TC, 9S, 4C, TS]");
}
