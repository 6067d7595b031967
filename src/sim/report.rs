//! The figures that a simulation has come to so far.

use super::batches::Batches;
use super::counting::by_count;
use super::sums::PATH_POINTS;
use super::{AtCount, Bar, Betting, Bounded, Estimate, Outlook, Setup, Sums, real};
use crate::game::rounded;

/// Until Martingale has lost this many runs, its rare large losses are too few to average.
const FEWEST_RUNS_LOST: i64 = 100;

/// The results of a simulation. Amounts are in betting units, and a round sat out counts as a round.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// How many rounds have been dealt.
    pub rounds: i64,
    /// The mean net win a round, with the luck taken out, as it is of every mean here but the next.
    pub mean: Estimate,
    /// The mean net win of the rounds as they were dealt.
    pub dealt_mean: Estimate,
    /// The net win for each unit of the first bets. The house edge is its negative.
    pub edge: Estimate,
    /// The mean net win an hour.
    pub hourly: Estimate,
    /// Whether the intervals can be trusted. Martingale's cannot until it has failed often enough.
    pub is_reliable: bool,
    /// The mean first bet, over all the rounds.
    pub mean_bet: f64,
    /// The standard deviation of a round.
    pub deviation: f64,
    /// The standard deviation of an hour.
    pub hourly_deviation: Estimate,
    /// The chance of ever losing the bankroll, playing on without end.
    pub lifetime_ruin: Bounded,
    /// N0: the rounds after which the expected win is one standard deviation. Only a winner has one,
    /// and its interval has no end while the win is in doubt.
    pub n0: Option<Bounded>,
    /// SCORE, which is zero for a loser.
    pub score: Bounded,
    /// How many Martingale runs were given up at a loss.
    pub runs_lost: i64,
    /// The estimate of [`Self::edge`] after so many rounds: at most 90 points, evenly spaced on a log scale.
    pub convergence: Vec<(i64, Estimate)>,
    /// What became of the trips, once one is complete.
    pub trips: Option<Trips>,
    /// The figures of each count that came up, lowest first, for a counter who does not bet by Martingale.
    pub by_count: Vec<AtCount>,
}

/// What became of the trips, each played from the full bankroll until its end or ruin.
#[derive(Clone, Debug, PartialEq)]
pub struct Trips {
    /// How many were played.
    pub count: i64,
    /// The risk of ruin: that less than the table's minimum is left before the trip is over.
    pub ruin: Bounded,
    /// The chance of ending with a profit.
    pub ahead: Bounded,
    /// Their net wins: at most 96 bars of one width, but for the first, which stops at the bankroll.
    pub spread: Vec<Bar>,
    /// The bankroll along each of the first 40, at 51 even intervals from start to end.
    pub paths: Vec<[f64; PATH_POINTS]>,
}

impl Report {
    /// Reads the sums of a set-up's first chunks, which told these counts apart; `None` if they hold too few rounds to
    /// say anything.
    pub(super) fn new(setup: &Setup, counts: &[i32], sums: &Sums) -> Option<Self> {
        let (rounds, ladder, per_unit) =
            (real(sums.rounds), setup.ladder(counts), 1.0 / setup.unit.as_cents());
        let (mut mean_bet, mut mean_square) = (0.0, 0.0);
        for (step, wager) in sums.steps.iter().zip(&ladder).filter(|(_, wager)| wager.units > 0) {
            mean_bet += setup.in_units(setup.bets(wager.each(setup.unit), wager.spots).total())
                * step.fair.rounds
                / rounds;
            mean_square += step.squares * per_unit * per_unit / rounds;
        }
        let per_bet = if mean_bet > 0.0 { per_unit / mean_bet } else { 0.0 };
        let (mut batches, mut convergence) = (Batches::default(), Vec::new());
        for &stage in sums.stages.iter().filter(|stage| stage.rounds > 0.0) {
            batches += stage;
            convergence.extend(batches.mean().map(|mean| (rounded(batches.rounds), mean.times(per_bet))));
        }
        let (mean, dealt_mean) = (batches.mean()?.times(per_unit), sums.dealt.mean()?.times(per_unit));
        let variance = mean_square - dealt_mean.value * dealt_mean.value;
        // Martingale cannot change the edge, so it never counts as winning, whatever a short run shows.
        let is_martingale = setup.betting == Betting::Martingale;
        let outlook = |mean: f64| Outlook { mean: if is_martingale { 0.0 } else { mean }, variance };
        let (pace, bankroll) = (real(setup.rounds_per_hour), setup.in_units(setup.bankroll));
        let n0 = Bounded::falling_with(mean, |mean| outlook(mean).n0());
        Some(Self {
            rounds: sums.rounds,
            mean,
            dealt_mean,
            edge: convergence.last()?.1,
            hourly: mean.times(pace),
            is_reliable: !is_martingale || sums.runs_lost >= FEWEST_RUNS_LOST,
            mean_bet,
            deviation: variance.sqrt(),
            // The batches take in each round's covariance with those near it.
            hourly_deviation: Estimate { value: 1.0, error: sums.dealt.deviation_error() }
                .times(dealt_mean.error * (rounds * pace).sqrt()),
            lifetime_ruin: Bounded::falling_with(mean, |mean| outlook(mean).ruin(bankroll)),
            n0: n0.value.is_finite().then_some(n0),
            score: Bounded {
                value: outlook(mean.value).score(),
                interval: mean.interval().map(|end| outlook(end).score()),
            },
            runs_lost: sums.runs_lost,
            convergence,
            trips: (sums.trips > 0).then(|| Trips::new(sums, bankroll)),
            by_count: match setup.counts_cards() && !is_martingale {
                true => by_count(setup, counts, &ladder, &sums.steps, sums.rounds),
                false => Vec::new(),
            },
        })
    }
}

impl Trips {
    /// With fewer trips, a chance is uncertain by more than ten points either way.
    pub const ENOUGH: i64 = 100;
    /// How many points each of [`Self::paths`] has.
    pub const POINTS: usize = PATH_POINTS;

    /// Reads sums that hold a trip, from a bankroll of so many units.
    fn new(sums: &Sums, bankroll: f64) -> Self {
        Self {
            count: sums.trips,
            ruin: Bounded::chance(sums.ruined, sums.trips),
            ahead: Bounded::chance(sums.ahead, sums.trips),
            spread: sums.spread.bars(sums.trips, -bankroll),
            paths: sums.paths.as_chunks().0.to_vec(),
        }
    }
}
