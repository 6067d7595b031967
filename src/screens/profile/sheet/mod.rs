//! The parts of a profile, to and from spreadsheets. `docs/counting.md` gives the layouts.

mod cards;
mod cells;
mod chart;
mod indices;
mod ramp;
mod tags;

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::game::Rules;
use crate::strategy::{Chart, Indices, Profile};

/// The most bytes in a sheet: a hundred times what a chart needs.
pub const MOST_BYTES: u32 = 200_000;

/// A part of a profile. Each has a tab, and a sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Part {
    /// The tags, and how the count is kept.
    #[default]
    System,
    /// The ramp.
    Bets,
    /// The index plays.
    Indices,
    /// The chart.
    Chart,
}

/// What is said of a sheet that is too large.
pub fn too_large() -> String {
    format!("That is over {} KB, which is far more than any part of a profile.", MOST_BYTES / 1000)
}

impl Part {
    /// The profile with this part as a sheet has it, or what is wrong with the sheet. A chart is read as changes to the
    /// table's `basic` one.
    pub fn read(
        self,
        text: &str,
        profile: &Profile,
        rules: &Rules,
        basic: Option<&Chart>,
    ) -> Result<Profile, String> {
        if text.len() > MOST_BYTES as usize {
            return Err(too_large());
        } else if text.contains('\0') {
            return Err(
                "That is not text. Save the sheet as CSV, or copy its cells and paste them.".to_owned()
            );
        }
        let (lines, mut profile) = (cells::lines(text), profile.clone());
        if lines.is_empty() {
            return Err("There is nothing to read: paste some cells, or load a file.".to_owned());
        }
        match self {
            Self::System => profile = profile.with_system(tags::read(lines)?, rules.pack()),
            Self::Bets => profile.ramp = Some(ramp::read(lines, profile.unit)?),
            Self::Indices => profile.indices = indices::read(&lines, rules)?,
            Self::Chart => {
                profile.chart = chart::read(&lines, basic.ok_or("The table’s chart is not ready yet.")?)?;
            }
        }
        Ok(profile)
    }

    /// This part of a profile at a table as a CSV file, given the table's chart and the profile's index plays there.
    pub fn write(
        self,
        profile: &Profile,
        rules: &Rules,
        basic: Option<&Chart>,
        indices: Option<&Indices>,
    ) -> Option<Vec<u8>> {
        Some(match self {
            Self::System => tags::write(profile.system),
            Self::Bets => ramp::write(&profile.ramp_at(rules)),
            Self::Indices => indices::write(indices?),
            Self::Chart => chart::write(&profile.chart_at(basic?)),
        })
    }
}
