//! One shoe of practice for a counter.

use rand_core::Rng;

use crate::cards::{Counts, below, shuffle};
use crate::game::Rules;
use crate::strategy::System;

/// How many swaps are tried before settling for the count that has been reached.
const SWAPS: usize = 10_000;

/// A shoe that a counter plays to its end, and then gets a report on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShoeDrill {
    /// With the coach at hand.
    Practice,
    /// With no help, and a dealer who waits only so many seconds between rounds.
    Test(u8),
}

/// The cards left of a random shoe with a high count: so many of Hi-Lo's points above a fresh shoe's. Two fifths of
/// the cards before the cut have gone.
pub fn high_shoe(rules: &Rules, system: System, rise: u8, rng: &mut impl Rng) -> Counts {
    let mut cards: Vec<_> = rules.pack().counts().values().collect();
    shuffle(&mut cards, rng);
    let (seen, left) = cards.split_at_mut(usize::from(rules.deck_size() - rules.cut) * 2 / 5);
    let (tags, mut unseen): (_, Counts) = (system.tags(), left.iter().copied().collect());
    let wanted = system.centred_true_count(&rules.pack().counts()) + f64::from(rise) * system.scale();
    for _ in 0..SWAPS {
        if seen.is_empty() || system.centred_true_count(&unseen) >= wanted {
            break;
        }
        let (gone, kept) = (&mut seen[below(seen.len(), rng)], &mut left[below(left.len(), rng)]);
        if tags[kept.index()] > tags[gone.index()] {
            unseen = unseen.without(*kept).with(*gone);
            std::mem::swap(gone, kept);
        }
    }
    unseen
}
