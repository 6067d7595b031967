//! The best bets for a bankroll, from one run's figures at each count.
//!
//! While the spots at each count stay the same, the bets do not change the cards, so no ramp needs a run of its own.

use super::{AtCount, Outlook};
use crate::game::{Money, Rules, real, rounded};
use crate::strategy::{Ramp, Wager};

/// How many scales are tried for a ramp, evenly spaced on a log scale; and then as many again around the best.
const SCALES: u8 = 50;

/// A floor on a count's mean square, which is about 1.3. A count that came once and pushed would seem to have no risk.
const LEAST_SQUARE: f64 = 0.5;

/// What a player asks of their bets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goal {
    /// The bankroll.
    pub bankroll: Money,
    /// The greatest chance of ever losing it.
    pub risk: f64,
    /// The most times the smallest bet that the largest may be.
    pub spread: f64,
    /// The chip of which every bet is a whole number.
    pub chip: Money,
    /// The count below which rounds are sat out, if any are.
    pub sit_out_below: Option<i32>,
}

/// Some bets, and what they come to.
#[derive(Clone, Debug, PartialEq)]
pub struct BetPlan {
    /// The bets.
    pub ramp: Ramp,
    /// One unit of the ramp.
    pub unit: Money,
    /// What a round comes to, in cents.
    pub outlook: Outlook,
    /// The most that the mean's standard error can be, in cents.
    pub error: f64,
    /// If they do not meet the risk, the least bankroll with which they would. No other bets need less.
    pub needs: Option<Money>,
}

/// One count, for each unit on each of its spots.
#[derive(Clone, Copy)]
struct Chance {
    /// The count's own figures.
    at: AtCount,
    /// What its rounds add to the mean of all rounds.
    mean: f64,
    /// What they add to the mean square.
    square: f64,
    /// What the bet there is in proportion to; `None` sits out.
    merit: Option<f64>,
}

/// A run's figures, ready for any bets.
pub struct Planner(Vec<Chance>);

impl Planner {
    /// Takes a run's figures, for a player who sits out below a count.
    ///
    /// A count's merit is its mean over its mean square. Where chance has left that lower than the count's before,
    /// the two are pooled, so that no bet falls as the count rises.
    pub fn new(by_count: &[AtCount], sit_out_below: Option<i32>) -> Self {
        let chance = |&at: &AtCount| {
            let spots = f64::from(at.spots);
            let (mean, square) = (
                at.frequency * spots * at.edge.value,
                at.frequency * spots * spots * at.mean_square.max(LEAST_SQUARE),
            );
            Chance { at, mean, square, merit: None }
        };
        let mut chances: Vec<_> = by_count.iter().map(chance).collect();
        let first =
            chances.partition_point(|chance| sit_out_below.is_some_and(|count| chance.at.count < count));
        let mut pools: Vec<(usize, f64, f64)> = Vec::new();
        for place in first..chances.len() {
            let mut pool = (place, chances[place].mean, chances[place].square);
            while let Some(before) = pools.pop_if(|before| before.1 * pool.2 >= pool.1 * before.2) {
                pool = (before.0, before.1 + pool.1, before.2 + pool.2);
            }
            chances[pool.0..=place].iter_mut().for_each(|chance| chance.merit = Some(pool.1 / pool.2));
            pools.push(pool);
        }
        Self(chances)
    }

    /// What a round comes to, given the bet for each merit.
    fn outlook(&self, bet: impl Fn(f64) -> f64) -> Outlook {
        let (mut mean, mut square) = (0.0, 0.0);
        for chance in &self.0 {
            let bet = chance.merit.map_or(0.0, &bet);
            (mean, square) = (mean + bet * chance.mean, square + bet * bet * chance.square);
        }
        Outlook { mean, variance: square - mean * mean }
    }

    /// The scale that is worth most for a spread, as the merit that is bet one unit. It is looked for from betting one
    /// unit everywhere to betting the most on any edge.
    fn best_scale(&self, spread: f64, worth: &dyn Fn(f64) -> f64) -> f64 {
        let merits = || self.0.iter().filter_map(|chance| chance.merit).filter(|&merit| merit > 0.0);
        let best_between = |high: f64, low: f64| {
            let step = ((low / high).ln() / f64::from(SCALES)).exp();
            let scales =
                std::iter::successors(Some(high), |scale| Some(scale * step)).take(usize::from(SCALES) + 1);
            let rated = scales.map(|scale| (scale, worth(scale)));
            (rated.max_by(|one, other| one.1.total_cmp(&other.1)).map_or(high, |best| best.0), step)
        };
        let (rough, step) =
            best_between(merits().fold(1e-9, f64::max), merits().fold(1.0, f64::min) / spread);
        best_between(rough / step, rough * step).0
    }

    /// The bets of one unit to `spread` units, in any fractions, that have the highest SCORE.
    pub fn best(&self, spread: f64) -> Outlook {
        let outlook = |scale: f64| self.outlook(|merit| (merit / scale).clamp(1.0, spread));
        outlook(self.best_scale(spread, &|scale| outlook(scale).score()))
    }

    /// The bets in whole chips, within a table's limits, that win most at the risk; or else those that come nearest to
    /// it. There are none if no bets win.
    pub fn plan(&self, rules: &Rules, goal: &Goal) -> Option<BetPlan> {
        let (chip, bankroll) = (goal.chip.as_cents(), goal.bankroll.as_cents() / goal.chip.as_cents());
        let (least, most) =
            Goal::chips_allowed(rules, goal.chip).map(|(least, most)| (real(least), real(most)))?;
        let ideal = (bankroll / self.best(goal.spread).bankroll_for(goal.risk)).floor();
        let smallest_bets =
            [least, ideal - 1.0, ideal, ideal + 1.0, ideal + 2.0, (most / goal.spread).ceil(), most];
        let bets = |(smallest, scale): (f64, f64)| {
            let largest = (smallest * goal.spread).floor().min(most);
            move |merit: f64| (smallest * merit / scale).round().clamp(smallest, largest)
        };
        let rate = |tried| match self.outlook(bets(tried)) {
            outlook if outlook.mean > 0.0 => {
                worth(outlook, Some(outlook.bankroll_for(goal.risk)).filter(|&needed| needed > bankroll))
            }
            _ => f64::MIN,
        };
        let tries = smallest_bets
            .map(|chips| chips.clamp(least, most))
            .map(|chips| (chips, self.best_scale(goal.spread, &|scale| rate((chips, scale)))));
        let chosen = tries.into_iter().max_by(|&one, &other| rate(one).total_cmp(&rate(other)))?;
        let outlook = Some(self.outlook(bets(chosen))).filter(|outlook| outlook.mean > 0.0)?;
        let chips: Vec<_> = self.0.iter().map(|chance| chance.merit.map_or(0.0, bets(chosen))).collect();
        let needed = outlook.bankroll_for(goal.risk);
        let (ramp, chips_a_unit) = self.ramp(&chips)?;
        let error = |(Chance { at, .. }, chips): (&Chance, &f64)| {
            chips * f64::from(at.spots) * at.frequency * at.edge.error
        };
        Some(BetPlan {
            ramp,
            unit: Money::from_cents(goal.chip.cents() * chips_a_unit),
            outlook: Outlook { mean: outlook.mean * chip, variance: outlook.variance * chip * chip },
            error: chip * self.0.iter().zip(&chips).map(error).sum::<f64>(),
            needs: (needed > bankroll).then(|| Money::nearest((needed * chip / 100.0).ceil() * 100.0)),
        })
    }

    /// The ramp that bets so many chips at each count, and the chips in its unit, which is as large as can be.
    fn ramp(&self, chips: &[f64]) -> Option<(Ramp, i64)> {
        let common = |mut one: i64, mut other: i64| {
            while other > 0 {
                (one, other) = (other, one % other);
            }
            one
        };
        let unit = chips.iter().copied().map(rounded).fold(0, common).max(1);
        let step = |(Chance { at, .. }, &chips): (&Chance, &f64)| {
            (
                at.count,
                Wager { units: u32::try_from(rounded(chips) / unit).unwrap_or(u32::MAX), spots: at.spots },
            )
        };
        Some((Ramp::of_bets(self.0.iter().zip(chips).map(step)).ok()?, unit))
    }
}

impl BetPlan {
    /// What plans are ranked by.
    pub fn worth(&self) -> f64 {
        worth(self.outlook, self.needs.map(Money::as_cents))
    }
}

/// What bets are ranked by: their win if they meet the risk, and after those the bankroll that they need.
fn worth(outlook: Outlook, needs: Option<f64>) -> f64 {
    needs.map_or(outlook.mean, |needed| -needed)
}

impl Goal {
    /// The fewest and the most of a chip that a table takes as a bet, if it takes any number of them.
    pub fn chips_allowed(rules: &Rules, chip: Money) -> Option<(i64, i64)> {
        let least = (rules.min.cents().max(1) - 1) / chip.cents() + 1;
        let most = (super::settings::largest_bet(rules).cents() / chip.cents()).min(Ramp::MOST_UNITS.into());
        (least <= most).then_some((least, most))
    }
}
