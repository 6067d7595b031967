//! The pieces that a simulation is cut into.

use rand_core::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use super::bettor::Bettor;
use super::kit::Kit;
use super::seat::Seat;
use super::{Playbook, Setup, Sums};
use crate::cards::Seed;

/// About how many rounds a chunk has: a few hundredths of a second's work.
const CHUNK_ROUNDS: i64 = 750_000;

/// One job for a worker. Its result depends on nothing else.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chunk {
    /// What is being simulated.
    pub(super) setup: Setup,
    /// Its place among the set-up's chunks.
    pub(super) number: u32,
    /// How the hands are played.
    pub(super) playbook: Playbook,
}

impl Setup {
    /// The most chunks that it takes. They are numbered from zero.
    pub(super) fn chunks(&self) -> u32 {
        u32::try_from((self.most_rounds() - 1) / self.chunk_rounds() + 1).unwrap_or(u32::MAX)
    }

    /// The rounds in every chunk but the last: a whole number of trips.
    fn chunk_rounds(&self) -> i64 {
        (CHUNK_ROUNDS / self.trip_rounds()).max(1) * self.trip_rounds()
    }
}

impl Chunk {
    /// Its place among the set-up's chunks.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// Plays its rounds, from a fresh deck. This belongs in a worker.
    pub fn run(&self) -> Sums {
        let setup = &self.setup;
        let first = i64::from(self.number) * setup.chunk_rounds();
        let kit = Kit::new(setup, &self.playbook);
        let seat = Seat::new(&setup.rules.without_limits(), &kit, self.generator());
        let bettor = Bettor::new(setup, &setup.ladder(&self.playbook.counts), seat, first);
        bettor.play(setup.chunk_rounds().min(setup.most_rounds() - first))
    }

    /// A fast generator, seeded by way of a strong one so that neighbouring seeds and chunks are unrelated.
    fn generator(&self) -> Xoshiro256PlusPlus {
        let mut key = Seed::default();
        key.0[..8].copy_from_slice(&self.setup.seed.to_le_bytes());
        key.0[8..12].copy_from_slice(&self.number.to_le_bytes());
        Xoshiro256PlusPlus::from_seed(key.fork().0)
    }
}
