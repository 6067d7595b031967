//! Room for the players' hands.

use std::ops::{Deref, DerefMut};

use arrayvec::ArrayVec;

use crate::game::{Bets, PlayerHand, Spot};

/// The most hands at any table: four on each spot.
pub const MOST_HANDS: usize = Bets::MAX_SPOTS * 4;

/// Up to `N` hands, in playing order. It dereferences to them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hands<const N: usize>(ArrayVec<PlayerHand, N>);

impl<const N: usize> Hands<N> {
    /// No hands. Where `N` is one, they must be staked before they are read.
    #[inline]
    pub fn new() -> Self {
        Self(ArrayVec::new())
    }

    /// Starts afresh, with a hand of no cards on each spot.
    #[inline]
    pub fn stake(&mut self, spots: &[Spot]) {
        self.0.clear();
        for (number, &spot) in spots.iter().enumerate() {
            self.0.push(PlayerHand::on(number, spot));
        }
    }

    /// Puts a hand in this place, and moves the later ones along.
    #[inline]
    pub fn insert(&mut self, place: usize, hand: PlayerHand) {
        self.0.insert(place, hand);
    }
}

impl<const N: usize> Deref for Hands<N> {
    type Target = [PlayerHand];

    /// Where there is room for one hand, the length is a constant, so every loop over hands compiles away.
    #[inline]
    fn deref(&self) -> &[PlayerHand] {
        if N == 1 { &self.0[..1] } else { &self.0 }
    }
}

impl<const N: usize> DerefMut for Hands<N> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [PlayerHand] {
        if N == 1 { &mut self.0[..1] } else { &mut self.0 }
    }
}
