//! A report as a file for a spreadsheet.

use strum::VariantArray;

use super::{Betting, Bounded, Estimate, Field, Report, Setup, real};
use crate::game::{Rule, fixed};
use crate::review::{Spreadsheet, typed_text};
use crate::strategy::Ramp;

/// The columns' names.
const HEADER: [&str; 7] = ["figure", "at", "value", "standard_error", "low_95", "high_95", "unit"];
/// What amounts are in. The row `unit` gives one in dollars.
const UNITS: &str = "betting units";
/// What an edge is in.
const OF_BET: &str = "share of the bet";
/// What a figure about trips is in.
const OF_TRIPS: &str = "share of trips";

impl Report {
    /// The set-up and its figures, one a row. `at` is the count, the rounds so far or the start of a
    /// bar, for figures that come in a series.
    pub fn to_csv(&self, table: &str, setup: &Setup) -> Vec<u8> {
        let mut sheet = ReportSheet(Spreadsheet::new(HEADER));
        sheet.set_up(table, setup);
        sheet.figure("rounds-dealt", None, real(self.rounds), "rounds");
        sheet.estimate("edge", None, self.edge, OF_BET);
        sheet.estimate("win-a-round", None, self.mean, UNITS);
        sheet.estimate("win-a-round-as-dealt", None, self.dealt_mean, UNITS);
        sheet.estimate("win-an-hour", None, self.hourly, UNITS);
        sheet.figure("mean-bet", None, self.mean_bet, UNITS);
        sheet.figure("deviation-a-round", None, self.deviation, UNITS);
        sheet.estimate("deviation-an-hour", None, self.hourly_deviation, UNITS);
        sheet.bounded("lifetime-ruin", self.lifetime_ruin, "chance");
        if let Some(n0) = self.n0 {
            sheet.bounded("n0", n0, "rounds");
            sheet.bounded("score", self.score, "dollars");
        }
        if let Some(trips) = &self.trips {
            sheet.figure("trips-played", None, real(trips.count), "trips");
            sheet.bounded("trip-ruin", trips.ruin, OF_TRIPS);
            sheet.bounded("trip-ahead", trips.ahead, OF_TRIPS);
            for bar in &trips.spread {
                sheet.figure(
                    "trip-share",
                    Some(bar.from),
                    bar.share,
                    "share of trips; their net win is from at (betting units) to the next row’s",
                );
            }
        }
        for at in &self.by_count {
            let count = Some(at.count.into());
            sheet.figure("count-frequency", count, at.frequency, "share of rounds");
            sheet.estimate("count-edge", count, at.edge, OF_BET);
            sheet.figure("count-mean-square", count, at.mean_square, "squared bets");
            at.kelly.iter().for_each(|&units| sheet.figure("kelly-ramp", count, real(units), UNITS));
        }
        for &(rounds, edge) in &self.convergence {
            sheet.estimate("edge-so-far", Some(real(rounds)), edge, OF_BET);
        }
        sheet.0.into_bytes()
    }
}

/// A report's file, with a method for each kind of row.
struct ReportSheet(Spreadsheet<{ HEADER.len() }>);

impl ReportSheet {
    /// Adds the table and the settings. The side bets' pays are left out unless one is placed.
    fn set_up(&mut self, table: &str, setup: &Setup) {
        self.setting("table", &typed_text(table), "");
        for rule in Rule::ALL {
            if matches!(rule, Rule::Side | Rule::Pay(_)) && setup.sides.is_empty() {
                continue;
            }
            // A spreadsheet would read 3:2 as a time, and 9-11 as a date.
            let (value, unit) = match (rule, rule.get(&setup.rules)) {
                (Rule::Blackjack | Rule::Double, value) => (value.replace([':', '-'], " to "), ""),
                (Rule::Min | Rule::Max, value) => (value, "dollars"),
                (Rule::Cut, value) => (value, "cards"),
                (_, value) => (value, ""),
            };
            self.setting(rule.key(), &value, unit);
        }
        if setup.counts_cards() {
            let profile = &setup.profile;
            self.setting("count", profile.system.key(), "");
            for (card, tag) in (1..).zip(profile.system.tags()) {
                self.figure("tag", Some(card.into()), tag.as_real(), "points; at is the card, an ace as 1");
            }
            self.setting("estimate", profile.estimate.into(), "");
            self.setting("rounding", profile.rounding.into(), "");
            self.setting("indices", &profile.indices.set.to_string(), "");
        }
        for field in Field::VARIANTS {
            match field {
                Field::Ramp if setup.betting == Betting::Ramp => {
                    self.ramp(&setup.profile.ramp_at(&setup.rules))
                }
                Field::Ramp => {}
                Field::Precision => self.setting(field.key(), &field.get(setup), "percent of the bet"),
                Field::Unit | Field::Bankroll => self.setting(field.key(), &field.get(setup), "dollars"),
                Field::Pace => self.setting(field.key(), &field.get(setup), "rounds an hour"),
                _ => self.setting(field.key(), &field.get(setup), ""),
            }
        }
    }

    /// Adds a row of one setting.
    fn setting(&mut self, name: &str, value: &str, unit: &str) {
        self.0.push([name, "", value, "", "", "", unit]);
    }

    /// Adds a row of numbers: its place in a series, the value, its error and the ends of its interval.
    fn row(&mut self, name: &str, numbers: [Option<f64>; 5], unit: &str) {
        let [at, value, error, low, high] = &numbers.map(cell);
        self.0.push([name, at, value, error, low, high, unit]);
    }

    /// Adds rows for each step of a ramp. The bet below the first step has no count.
    fn ramp(&mut self, ramp: &Ramp) {
        let counts = std::iter::once(None).chain(ramp.steps().iter().map(|step| Some(step.0.into())));
        for (count, wager) in counts.zip(ramp.wagers()) {
            self.figure("ramp", count, wager.units.into(), UNITS);
            self.figure("ramp-spots", count, wager.spots.into(), "spots");
        }
    }

    /// Adds a figure that has no error of its own.
    fn figure(&mut self, name: &str, at: Option<f64>, value: f64, unit: &str) {
        self.row(name, [at, Some(value), None, None, None], unit);
    }

    /// Adds a figure with its standard error and its interval.
    fn estimate(&mut self, name: &str, at: Option<f64>, estimate: Estimate, unit: &str) {
        let [low, high] = estimate.interval().map(Some);
        self.row(name, [at, Some(estimate.value), Some(estimate.error), low, high], unit);
    }

    /// Adds a figure with its interval.
    fn bounded(&mut self, name: &str, Bounded { value, interval: [low, high] }: Bounded, unit: &str) {
        self.row(name, [None, Some(value), None, Some(low), Some(high)], unit);
    }
}

/// A number to seven decimal places, or to none if they are all zero. One that is not finite is left blank.
fn cell(number: Option<f64>) -> String {
    number.map_or_default(|number| fixed(number, 7).trim_end_matches(".0000000").to_owned())
}
