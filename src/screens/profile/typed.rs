//! The profile's fields, while they are being typed in.

use crate::game::Money;
use crate::strategy::{Count, IndexKey, IndexSet, IndexUse, Profile, Ramp, System, Wager};

/// The text of a group of fields that stand or fall together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Typed {
    /// One's own ten tags, and then their start.
    Tags(Vec<String>),
    /// The betting unit.
    Unit(String),
    /// The ramp's counts, units and spots, three to a step. The first step is the floor, whose count is not read.
    Ramp(Vec<String>),
    /// How many of the best indices are used.
    Best(String),
    /// The count of one index play.
    Index(IndexKey, String),
}

/// The fields in a step of a ramp.
pub const STEP_FIELDS: usize = 3;

impl Typed {
    /// The text of a system's tags and start.
    pub fn tags_of(system: System) -> Vec<String> {
        system.tags().into_iter().chain([system.own_start()]).map(Count::plain).collect()
    }

    /// The text of a ramp's fields.
    pub fn steps_of(ramp: &Ramp) -> Vec<String> {
        let counts = std::iter::once(String::new()).chain(ramp.steps().iter().map(|step| step.0.to_string()));
        counts
            .zip(ramp.wagers())
            .flat_map(|(count, wager)| [count, wager.units.to_string(), wager.spots.to_string()])
            .collect()
    }

    /// Whether they are the same group of fields.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Index(key, _), Self::Index(other, _)) => key == other,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }

    /// A profile as the text changes it, or what is wrong with the text.
    pub fn applied_to(&self, profile: &Profile) -> Result<Profile, String> {
        let mut profile = profile.clone();
        match self {
            Self::Tags(texts) => profile.system = read_tags(texts)?,
            Self::Unit(text) if text.trim().is_empty() => profile.unit = None,
            Self::Unit(text) => match Money::parse_dollars(text) {
                Ok(Money::ZERO) => return Err("Betting unit must be $1 or more.".to_owned()),
                unit => profile.unit = Some(unit.map_err(|error| format!("Betting unit {error}."))?),
            },
            Self::Ramp(texts) => profile.ramp = Some(read_ramp(texts).map_err(|error| error.to_string())?),
            Self::Best(text) => {
                let most = text.trim().parse().ok().filter(|most| (1..1000).contains(most));
                profile.indices.set =
                    IndexSet::Best(most.ok_or("How many must be a whole number from 1 to 999.")?);
            }
            Self::Index(key, text) => {
                let count =
                    Ramp::read_count(text).or(Err("An index must be a whole count, such as 3 or −1."))?;
                profile.indices.set_edit(*key, Some(IndexUse::At(count)));
            }
        }
        Ok(profile)
    }
}

/// Reads ten tags and a start. The start has a field only while the tags are unbalanced.
fn read_tags(texts: &[String]) -> Result<System, String> {
    let (start, tags) = texts.split_last().ok_or("")?;
    let system =
        System::read_own(tags.iter().map(String::as_str), Count::ZERO).map_err(|error| error.to_string())?;
    if system.is_balanced() {
        return Ok(system);
    }
    let start = start.parse().or(Err("The start must be a whole or half number, such as 0 or −20."))?;
    System::own(&system.tags(), start).map_err(|error| error.to_string())
}

/// Reads a ramp's fields.
fn read_ramp(texts: &[String]) -> Result<Ramp, crate::strategy::RampError> {
    let (mut floor, mut steps) = (Wager::of(1), Vec::new());
    for (place, [count, units, spots]) in texts.as_chunks::<STEP_FIELDS>().0.iter().enumerate() {
        let count = (place > 0).then(|| Ramp::read_count(count)).transpose()?;
        let wager = Wager::read(count, units, spots)?;
        match count {
            Some(count) => steps.push((count, wager)),
            None => floor = wager,
        }
    }
    Ramp::new(floor, steps)
}
