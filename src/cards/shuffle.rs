//! Unbiased shuffling, and the seeds that drive it.

use chacha20::ChaCha20Rng;
use rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// A key for the `ChaCha20` generator.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(pub [u8; 32]);

impl Seed {
    /// Takes a seed from a generator.
    pub fn draw(rng: &mut impl Rng) -> Self {
        let mut seed = Self::default();
        rng.fill_bytes(&mut seed.0);
        seed
    }

    /// The generator that this seed keys.
    pub fn generator(self) -> impl Rng {
        ChaCha20Rng::from_seed(self.0)
    }

    /// Yields a new seed and moves this one on. Neither reveals the other.
    pub fn fork(&mut self) -> Self {
        let mut rng = self.generator();
        *self = Self::draw(&mut rng);
        Self::draw(&mut rng)
    }
}

/// Puts `items` in a uniformly random order (Fisher–Yates, from the top down).
///
/// Saved games depend on the exact order that a seed gives, which `rand` does not promise to keep.
pub fn shuffle<T>(items: &mut [T], rng: &mut impl Rng) {
    for place in 0..items.len().saturating_sub(1) {
        items.swap(place, place + below(items.len() - place, rng));
    }
}

/// A uniform number below `bound`, by Lemire's multiply-and-reject method.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "the halves of a product are taken apart")]
pub(crate) fn below(bound: usize, rng: &mut impl Rng) -> usize {
    let bound = bound as u32;
    loop {
        let product = u64::from(rng.next_u32()) * u64::from(bound);
        let fraction = product as u32;
        if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
            return (product >> 32) as usize;
        }
    }
}

/// Sends each of the `first` items to a random place from its own on: Fisher–Yates, run backwards. They go
/// in twos, so there must be one more item to spare.
///
/// If the others were in random order, all now are. This is for simulations, and rejects nothing: among
/// 416 items, the odds of a place are out by one part in ten million at most.
#[inline]
pub(super) fn shuffle_in<T>(items: &mut [T], first: usize, rng: &mut impl Rng) {
    for two in (0..first.div_ceil(2)).rev() {
        let word = rng.next_u64();
        for (place, fraction) in [(2 * two + 1, word >> 32), (2 * two, word % (1 << 32))] {
            items.swap(place, place + ((fraction * (items.len() - place) as u64) >> 32) as usize);
        }
    }
}
