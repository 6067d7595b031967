//! The figures that a simulation has come to so far.

use super::batches::Batches;
use super::sums::PATH_POINTS;
use super::{Bar, Betting, Bounded, Counting, Estimate, Setup, Sums, real, units};

/// With fewer batches, the error is itself too uncertain to plot or to report.
const FEWEST_BATCHES: i64 = 30;

/// Until Martingale has lost this many runs, its rare large losses are too few to average.
const FEWEST_RUNS_LOST: i64 = 100;

/// The results of a simulation. Amounts are in betting units, and a round sat out counts as a round.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// How many rounds have been dealt.
    pub rounds: i64,
    /// The mean net win a round.
    pub mean: Estimate,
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
    /// How many Martingale runs were given up at a loss.
    pub runs_lost: i64,
    /// The estimate of [`Self::edge`] after so many rounds: at most 90 points, evenly spaced on a log scale.
    pub convergence: Vec<(i64, Estimate)>,
    /// What became of the trips, once one is complete.
    pub trips: Option<Trips>,
    /// The figures by true count, for a counter who does not bet by Martingale.
    pub counting: Option<Counting>,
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
    /// Reads the sums of some of a set-up's chunks; `None` if they hold too few rounds to say anything.
    pub fn new(setup: &Setup, sums: &Sums) -> Option<Self> {
        let rounds = sums.rounds();
        let (mut mean_bet, mut mean_square) = (0.0, 0.0);
        for (step, bet) in sums.steps.iter().zip(setup.ladder()).filter(|(step, _)| step.rounds > 0) {
            let staked = real(bet * step.rounds) / real(rounds);
            mean_bet += staked;
            mean_square += staked * real(bet) * step.mean_square();
        }
        let per_bet = if mean_bet > 0.0 { 1.0 / mean_bet } else { 0.0 };
        let (mut batches, mut convergence) = (Batches::default(), Vec::new());
        for &stage in &sums.stages {
            batches += stage;
            if stage.count > 0 && batches.count >= FEWEST_BATCHES {
                convergence.push((batches.rounds, batches.mean().times(per_bet)));
            }
        }
        let (&(_, edge), mean) = (convergence.last()?, batches.mean());
        // The variance that each round adds to a long run, including its covariance with nearby rounds.
        let variance = mean.error * mean.error * real(rounds);
        // Martingale cannot change the edge, so it never counts as winning, whatever a short run shows.
        let is_martingale = setup.betting == Betting::Martingale;
        let wins = |mean: f64| mean > 0.0 && !is_martingale;
        let (pace, bankroll) = (real(setup.rounds_per_hour), setup.bankroll_units());
        let ruin = |mean| if wins(mean) { (-2.0 * mean * bankroll / variance).exp() } else { 1.0 };
        let n0 = |mean| if wins(mean) { variance / (mean * mean) } else { f64::INFINITY };
        Some(Self {
            rounds,
            mean,
            edge,
            hourly: mean.times(pace),
            is_reliable: !is_martingale || sums.runs_lost >= FEWEST_RUNS_LOST,
            mean_bet,
            deviation: (mean_square - mean.value * mean.value).sqrt(),
            hourly_deviation: Estimate { value: 1.0, error: batches.deviation_error() }
                .times((variance * pace).sqrt()),
            lifetime_ruin: Bounded::falling_with(mean, ruin),
            n0: wins(mean.value).then(|| Bounded::falling_with(mean, n0)),
            runs_lost: sums.runs_lost,
            convergence,
            trips: (sums.trips > 0).then(|| Trips::new(sums, bankroll)),
            counting: setup.steps_by_count().then(|| Counting::new(setup, sums)),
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
        let played = sums.paths.as_chunks().0.iter().filter(|path: &&[i64; PATH_POINTS]| path[0] > 0);
        Self {
            count: sums.trips,
            ruin: Bounded::chance(sums.ruined, sums.trips),
            ahead: Bounded::chance(sums.ahead, sums.trips),
            spread: sums.spread.bars(sums.trips, -bankroll),
            paths: played.map(|path| path.map(units)).collect(),
        }
    }
}
