//! A report as a file for a spreadsheet.

use strum::VariantArray;

use super::{Estimate, Field, Report, Setup, real, rounded};
use crate::game::Rule;

impl Report {
    /// The set-up and its figures, one a row. `at` is the true count, the rounds so far or the start of a
    /// bar, for figures that come in a series. Amounts are in betting units.
    pub fn to_csv(&self, setup: &Setup) -> String {
        let mut sheet = Sheet(String::from("figure,at,value,standard_error\n"));
        for rule in Rule::VARIANTS {
            sheet.row([rule.key(), "", &rule.get(&setup.rules), ""]);
        }
        for field in Field::VARIANTS {
            sheet.row([field.key(), "", &field.get(setup), ""]);
        }
        sheet.figure("rounds-dealt", None, real(self.rounds));
        sheet.estimate("edge", None, self.edge);
        sheet.estimate("win-a-round", None, self.mean);
        sheet.estimate("win-an-hour", None, self.hourly);
        sheet.figure("mean-bet", None, self.mean_bet);
        sheet.figure("deviation-a-round", None, self.deviation);
        sheet.figure("deviation-an-hour", None, self.hourly_deviation);
        sheet.figure("lifetime-ruin", None, self.lifetime_ruin);
        if let Some(n0) = self.n0 {
            sheet.figure("n0", None, n0);
        }
        if let Some(trips) = &self.trips {
            sheet.estimate("trip-ruin", None, trips.ruin);
            sheet.estimate("trip-ahead", None, trips.ahead);
            for bar in &trips.spread {
                sheet.figure("trip-share", Some(bar.from), bar.share);
            }
        }
        if let Some(counting) = &self.counting {
            for count in &counting.by_count {
                sheet.figure("count-frequency", Some(count.true_count.into()), count.frequency);
                sheet.estimate("count-edge", Some(count.true_count.into()), count.edge);
            }
            if let Some(kelly) = counting.kelly {
                sheet.row(["kelly-ramp", "", &kelly.to_string(), ""]);
            }
        }
        for &(rounds, edge) in &self.convergence {
            sheet.estimate("edge-so-far", Some(real(rounds)), edge);
        }
        sheet.0
    }
}

/// CSV text, none of whose cells needs quoting.
struct Sheet(String);

impl Sheet {
    /// Adds a row.
    fn row(&mut self, cells: [&str; 4]) {
        for (cell, end) in cells.into_iter().zip([',', ',', ',', '\n']) {
            self.0.push_str(cell);
            self.0.push(end);
        }
    }

    /// Adds a figure that has no error of its own.
    fn figure(&mut self, name: &str, at: Option<f64>, value: f64) {
        self.row([name, &cell(at), &cell(Some(value)), ""]);
    }

    /// Adds a figure with its standard error.
    fn estimate(&mut self, name: &str, at: Option<f64>, estimate: Estimate) {
        self.row([name, &cell(at), &cell(Some(estimate.value)), &cell(Some(estimate.error))]);
    }
}

/// A number to seven decimal places at most, by way of integers: float printing is a large download.
fn cell(number: Option<f64>) -> String {
    /// Ten to the power of the places.
    const SCALE: u64 = 10_000_000;
    let Some(number) = number else { return String::new() };
    let (whole, part) =
        (rounded(number.trunc()).unsigned_abs(), rounded(number.fract() * 1e7).unsigned_abs());
    let sign = if number < 0.0 && whole + part > 0 { "-" } else { "" };
    match (whole + part / SCALE, part % SCALE) {
        (whole, 0) => format!("{sign}{whole}"),
        (whole, part) => format!("{sign}{whole}.{part:07}"),
    }
}
