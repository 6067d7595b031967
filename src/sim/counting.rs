//! What each true count is worth, and how to bet on it.

use super::setup::COUNTS;
use super::sums::Returns;
use super::{Betting, Estimate, Setup, Sums, real};
use crate::game::rounded;
use crate::strategy::Ramp;

/// The rounds that began at one Hi-Lo true count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AtCount {
    /// The true count, rounded down. −10 and +10 take in all beyond them.
    pub true_count: i32,
    /// Their share of all rounds.
    pub frequency: f64,
    /// Their net win for each unit bet; or what it would have been, if they were sat out.
    pub edge: Estimate,
}

/// The figures that matter only to a counter.
#[derive(Clone, Debug, PartialEq)]
pub struct Counting {
    /// Each true count that came up, lowest first.
    pub by_count: Vec<AtCount>,
    /// The bets that would grow this bankroll fastest, if some count clearly favours the player.
    pub kelly: Option<Ramp>,
}

impl Counting {
    /// Reads sums whose steps are true counts.
    pub(super) fn new(setup: &Setup, sums: &Sums) -> Self {
        let (mut by_count, mut by_bet) = (Vec::new(), [Returns::default(); Ramp::STEPS]);
        for (true_count, &returns) in COUNTS.zip(&sums.steps).filter(|(_, returns)| returns.rounds > 0) {
            let frequency = real(returns.rounds) / real(sums.rounds());
            by_count.push(AtCount { true_count, frequency, edge: returns.edge() });
            by_bet[Ramp::step(true_count)] += returns;
        }
        Self { by_count, kelly: kelly(setup, &by_bet) }
    }
}

/// Kelly's bet at each step of a ramp: the bankroll, times the edge, over the mean square of the win.
///
/// Bets stay within the table's limits and never fall as the count rises. Where there is no clear edge the
/// bet is the least allowed, unless the set-up's own ramp sits out.
fn kelly(setup: &Setup, by_bet: &[Returns; Ramp::STEPS]) -> Option<Ramp> {
    let least = (setup.rules.min.cents() - 1) / setup.unit.cents() + 1;
    let most = setup.most_units().min(Ramp::MOST_UNITS.into());
    let (mut ramp, mut best) = (setup.ramp, None);
    for (bet, returns) in ramp.0.iter_mut().zip(by_bet) {
        if returns.rounds > 0 && returns.edge().value > returns.edge().margin() {
            let share = returns.edge().value / returns.mean_square();
            best = best.max(Some(rounded(share * setup.bankroll_units())));
        }
        if *bet > 0 || best.is_some() || setup.betting != Betting::Ramp {
            *bet = u16::try_from(best.unwrap_or(0).max(least).max(1).min(most)).ok()?;
        }
    }
    best.map(|_| ramp)
}
