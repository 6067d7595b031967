//! What the simulator says.

use super::{percent, roughly};
use crate::game::Money;
use crate::sim::{Betting, Play, Report, Setup};

/// What is said of Martingale before it has failed often enough.
const TOO_FEW_LOSSES: &str = "Doubling up wins a little often and loses a lot rarely, and this run has not met \
                              enough of those losses to measure. No pattern of bets changes the edge.";

/// A way to play.
pub fn play_name(play: Play) -> &'static str {
    match play {
        Play::Basic => "Basic strategy",
        Play::Indices => "Hi-Lo indices",
        Play::CopyDealer => "Copy the dealer",
        Play::NeverBust => "Never bust",
    }
}

/// A way to bet.
pub fn betting_name(betting: Betting) -> &'static str {
    match betting {
        Betting::Flat => "Flat bets",
        Betting::Ramp => "Hi-Lo ramp",
        Betting::Martingale => "Martingale",
    }
}

/// So many betting units, in money.
pub fn units(setup: &Setup, units: f64) -> Money {
    roughly(units * setup.unit.as_cents())
}

/// A simulation's results, in plain words.
pub fn outlook(setup: &Setup, report: &Report) -> String {
    let [low, high] = report.hourly.interval().map(|end| units(setup, end));
    let hourly = units(setup, report.hourly.value).abs();
    let mut said = match (low > Money::ZERO, high < Money::ZERO) {
        _ if !report.is_reliable => TOO_FEW_LOSSES.to_owned(),
        (true, _) => format!("On average this wins {hourly} an hour."),
        (_, true) => format!("On average this loses {hourly} an hour."),
        _ => format!("It is too close to call: between {} and {} an hour.", low.signed(), high.signed()),
    };
    if let Some(trips) = &report.trips {
        let ahead = percent(trips.ahead.value, 0);
        let ruin =
            if trips.ruin.value < 0.001 { "under 0.1%".to_owned() } else { percent(trips.ruin.value, 1) };
        let (hours, bankroll) = (setup.trip_hours, setup.bankroll);
        said = format!(
            "{said} A trip of {hours} hours ends ahead {ahead} of the time. \
             The chance of losing the whole {bankroll} on it is {ruin}."
        );
    }
    said
}
