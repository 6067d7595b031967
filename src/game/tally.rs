//! The score of one game.

use std::ops::Add;

use super::{Money, Verdict};

/// Rounds won, lost and tied since the game began, and what they came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Rounds won.
    pub won: u32,
    /// Rounds lost.
    pub lost: u32,
    /// Rounds tied.
    pub tied: u32,
    /// The net win.
    pub net: Money,
}

impl Tally {
    /// The number of rounds.
    pub fn rounds(self) -> u32 {
        self.won.saturating_add(self.lost).saturating_add(self.tied)
    }

    /// Counts a settled round.
    pub(super) fn count(&mut self, verdict: Verdict, net: Money) {
        let rounds = match verdict {
            Verdict::Won => &mut self.won,
            Verdict::Lost => &mut self.lost,
            Verdict::Tied => &mut self.tied,
        };
        *rounds = rounds.saturating_add(1);
        self.net += net;
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            won: self.won.saturating_add(other.won),
            lost: self.lost.saturating_add(other.lost),
            tied: self.tied.saturating_add(other.tied),
            net: self.net + other.net,
        }
    }
}
