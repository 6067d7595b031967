//! Finds an order for pieces of a file in which each is like those just before it.
//!
//! gzip finds a repeat only within the last 32 KB, and the nearer it is the less it costs.

use std::collections::{BTreeMap, BTreeSet};

/// How many bytes make a run that two pieces can share.
const RUN: usize = 6;
/// A run counts for half as much once this many more bytes have been placed.
const HALF_LIFE: f64 = 6000.0;
/// A piece's score is divided by its length to this power. At 1, the short pieces would all go first.
const LENGTH_POWER: f64 = 0.7;

/// A run of bytes that several pieces have.
struct SharedRun {
    /// Those pieces.
    pieces: Vec<usize>,
    /// The weight of the last of them to be placed.
    weight: f64,
}

/// The index of every piece, in that order. The next is always the one that has most in common with the latest.
#[expect(clippy::cast_precision_loss, reason = "no file is that long")]
pub fn order(pieces: &[&[u8]]) -> Vec<usize> {
    let mut shared = shared_runs(pieces);
    let divisors: Vec<_> = pieces.iter().map(|piece| (piece.len() as f64).powf(LENGTH_POWER)).collect();
    let mut scores = vec![0.0_f64; pieces.len()];
    let mut left: BTreeSet<_> = (0..pieces.len()).collect();
    let mut order = Vec::new();
    let mut weight = 1.0;
    while let Some(&next) = left.iter().max_by(|&&one, &&other| scores[one].total_cmp(&scores[other])) {
        left.remove(&next);
        order.push(next);
        // Each piece weighs more than the last, so that the older scores need no lowering.
        weight *= (pieces[next].len() as f64 / HALF_LIFE).exp2();
        for run in pieces[next].windows(RUN).collect::<BTreeSet<_>>() {
            let Some(run) = shared.get_mut(run) else { continue };
            // A run that most pieces have will be near in any order.
            let gain = (weight - run.weight) / (run.pieces.len() as f64).sqrt();
            run.weight = weight;
            for &piece in &run.pieces {
                scores[piece] += gain / divisors[piece];
            }
        }
    }
    order
}

/// The runs that are in more than one piece.
fn shared_runs<'a>(pieces: &[&'a [u8]]) -> BTreeMap<&'a [u8], SharedRun> {
    let mut runs = BTreeMap::new();
    for (index, piece) in pieces.iter().enumerate() {
        for run in piece.windows(RUN).collect::<BTreeSet<_>>() {
            runs.entry(run).or_insert(SharedRun { pieces: Vec::new(), weight: 0.0 }).pieces.push(index);
        }
    }
    runs.retain(|_, run| run.pieces.len() > 1);
    runs
}
