//! What each count is worth, and how to bet on it.

use super::sums::Returns;
use super::{Estimate, Setup, real};
use crate::game::rounded;
use crate::strategy::Wager;

/// The rounds that began at one count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AtCount {
    /// The count. It takes in those up to the next that is listed, and the two ends take in all beyond them.
    pub count: i32,
    /// Their share of all rounds.
    pub frequency: f64,
    /// How many spots were played.
    pub spots: u8,
    /// Their net win for each unit bet; or what it would have been, if they were sat out.
    pub edge: Estimate,
    /// The mean square of that win.
    pub mean_square: f64,
    /// The units on each spot that would grow the bankroll fastest, once some count clearly favours the player.
    pub kelly: Option<i64>,
}

/// The figures of each count that came up, lowest first, given the ladder's bets and what was dealt on each step.
pub(super) fn by_count(
    setup: &Setup,
    counts: &[i32],
    ladder: &[Wager],
    steps: &[Returns],
    rounds: i64,
) -> Vec<AtCount> {
    let least = (setup.least_bet().cents() - 1) / setup.unit.cents() + 1;
    let (mut found, mut kelly) = (Vec::new(), None);
    for ((&count, wager), step) in
        counts.iter().zip(ladder).zip(steps).filter(|(_, step)| step.fair.rounds > 0.0)
    {
        let staked = setup.bets(wager.each(setup.unit).max(setup.unit), wager.spots).total().as_cents();
        let mean_square = step.squares / step.fair.rounds / (staked * staked);
        // A rare count has too few batches for an error, so it is given that of rounds as they are dealt.
        let rough = Estimate {
            value: step.fair.win / step.fair.rounds / staked,
            error: (mean_square.max(1.0) / step.fair.rounds).sqrt(),
        };
        let edge = step.fair.mean().map_or(rough, |mean| mean.times(1.0 / staked));
        if edge.value > edge.margin() {
            let bet = setup.in_units(setup.bankroll) * edge.value / mean_square / f64::from(wager.spots);
            kelly = kelly.max(Some(rounded(bet).max(least).min(setup.most_units())));
        }
        let frequency = step.fair.rounds / real(rounds);
        found.push(AtCount { count, frequency, spots: wager.spots, edge, mean_square, kelly });
    }
    found
}
