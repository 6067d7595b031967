//! What the simulator says.

use crate::game::{Money, real};
use crate::sim::{Betting, Bounded, PlayStyle, Report, Setup, Trips};
use crate::words::{chance, count, grouped, percent, roughly};

/// What is said of Martingale before it has failed often enough.
const TOO_FEW_LOSSES: &str = "Doubling up wins a little often and loses a lot rarely, and this run has not met \
                              enough of those losses to measure. No pattern of bets changes the edge.";

/// A way to play.
pub fn play_name(play: PlayStyle) -> &'static str {
    match play {
        PlayStyle::Basic => "Basic strategy",
        PlayStyle::Indices => "Index plays",
        PlayStyle::CopyDealer => "Copy the dealer",
        PlayStyle::NeverBust => "Never bust",
    }
}

/// A way to bet.
pub fn betting_name(betting: Betting) -> &'static str {
    match betting {
        Betting::Flat => "Flat bets",
        Betting::Ramp => "Ramp",
        Betting::Martingale => "Martingale",
    }
}

/// A set-up's ways to play and to bet, with the profile that they go by.
pub fn ways(setup: &Setup) -> String {
    let profile = setup.counts_cards().then(|| setup.profile.title());
    let play = if setup.play == PlayStyle::Basic && !setup.profile.chart.is_empty() {
        "Own chart"
    } else {
        play_name(setup.play)
    };
    profile.into_iter().chain([play, betting_name(setup.betting)]).collect::<Vec<_>>().join(" · ")
}

/// So many betting units, in money.
pub fn units(setup: &Setup, units: f64) -> Money {
    roughly(units * setup.unit.as_cents())
}

/// What tells one set-up from another, besides its table and its ways to play and bet.
pub fn stakes(setup: &Setup) -> String {
    let ramp = match setup.betting {
        Betting::Ramp => format!("Ramp {} · ", setup.profile.ramp_at(&setup.rules)),
        _ if setup.spots > 1 => format!("{} spots · ", setup.spots),
        _ => String::new(),
    };
    let sides = setup
        .sides
        .iter()
        .map(|side| format!("{} on {} · ", side.amount, side.bet.name()))
        .collect::<Vec<_>>()
        .concat();
    let (pace, hours) = (count(setup.rounds_per_hour, "round"), count(setup.trip_hours, "hour"));
    format!("{ramp}{sides}{} unit · {} bankroll · {hours} at {pace} an hour", setup.unit, setup.bankroll)
}

/// The interval of a chance: "44.2% to 45.9%".
pub fn chance_range(Bounded { interval: [low, high], .. }: Bounded) -> String {
    match (low < 0.001, high >= 0.999) {
        (true, false) if high >= 0.001 => format!("under {}", percent(high, 1)),
        (false, true) if low < 0.999 => format!("over {}", percent(low, 1)),
        (true, true) => "anything from 0% to 100%".to_owned(),
        (true, false) => chance(high),
        (false, true) => chance(low),
        (false, false) => format!("{} to {}", percent(low, 1), percent(high, 1)),
    }
}

/// A simulation's results, in plain words.
pub fn outlook(setup: &Setup, report: &Report) -> String {
    let [low, high] = report.hourly.interval().map(|end| units(setup, end));
    let (hourly, margin) = (units(setup, report.hourly.value).abs(), units(setup, report.hourly.margin()));
    let win = match (low > Money::ZERO, high < Money::ZERO) {
        _ if !report.is_reliable => TOO_FEW_LOSSES.to_owned(),
        (true, _) => format!("On average this wins {hourly} an hour, give or take {margin}."),
        (_, true) => format!("On average this loses {hourly} an hour, give or take {margin}."),
        _ => format!("It is too close to call: between {} and {} an hour.", low.signed(), high.signed()),
    };
    [win]
        .into_iter()
        .chain(report.trips.as_ref().map(|trips| on_trips(setup, trips)))
        .collect::<Vec<_>>()
        .join(" ")
}

/// How a trip ends, or that too few were played to say.
fn on_trips(setup: &Setup, trips: &Trips) -> String {
    let hours = count(setup.trip_hours, "hour");
    if trips.count < Trips::ENOUGH {
        let (played, enough) =
            (count(trips.count, "trip"), grouped(real(setup.trip_rounds() * Trips::ENOUGH)));
        return format!(
            "{played} of {hours} is too few to say how a trip ends. That takes {enough} rounds or more."
        );
    }
    format!(
        "A trip of {hours} ends ahead {} of the time. The chance of losing the whole {} on it is {}.",
        chance_range(trips.ahead),
        setup.bankroll,
        chance_range(trips.ruin)
    )
}
