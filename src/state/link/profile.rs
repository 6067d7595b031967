//! A counter's profile, as the options of a link.

use super::{Link, LinkError, Query};
use crate::cards::{Value, split_list};
use crate::game::{Money, Move};
use crate::strategy::{CellEdit, CellPlay, Count, IndexKey, IndexSet, IndexUse, Profile, Ramp, Row, System};
use crate::words;

/// The options that say how a player counts and plays. `ramp` and `unit` mean something without them.
const COUNTING_KEYS: [&str; 8] =
    ["count", "tags", "start", "estimate", "rounding", "indices", "own-indices", "own-chart"];

impl Query {
    /// Whether it says how a player counts.
    pub fn has_profile(&self) -> bool {
        COUNTING_KEYS.iter().any(|key| self.has(key))
    }

    /// Takes `count`, or `tags` and `start`.
    pub fn system(&mut self) -> Result<Option<System>, LinkError> {
        let known = || format!("must be one of {}", System::NAMED.map(System::key).join(", "));
        if !self.has("tags") {
            return self.value("count", |key| System::from_key(key).ok_or_else(known));
        }
        let start =
            self.value("start", |text| text.parse::<Count>().or(Err("must be a whole or half number")))?;
        self.value("count", |_| Err::<(), _>("cannot go with “tags”"))?;
        self.value("tags", |text| {
            System::read_own(split_list(text), start.unwrap_or_default()).map_err(unusable)
        })
    }

    /// Takes how a player counts and plays: a profile but for its ramp and its unit.
    pub fn counting(&mut self) -> Result<Profile, LinkError> {
        let mut profile = Profile::of(self.system()?.unwrap_or_default());
        profile.name = self.text("profile").and_then(|name| words::table_title(&name)).unwrap_or_default();
        profile.estimate = self
            .value("estimate", |text| text.parse().or(Err("must be exact, half or whole")))?
            .unwrap_or_default();
        profile.rounding = self
            .value("rounding", |text| text.parse().or(Err("must be down, zero or nearest")))?
            .unwrap_or_default();
        profile.indices.set = self.value("indices", str::parse)?.unwrap_or_default();
        let wrong = "must be plays such as 16vT:stand:1, 12v4:stand:off or insure:3, each only once";
        profile.indices.edits = self
            .value("own-indices", |text| read_each(text, read_index_edit, |edit| edit.0).ok_or(wrong))?
            .unwrap_or_default();
        let wrong = "must be cells such as 16vT:S or A7v2:Ds, each only once";
        profile.chart = self
            .value("own-chart", |text| {
                read_each(text, read_cell_edit, |edit| (edit.row, edit.up)).ok_or(wrong)
            })?
            .unwrap_or_default();
        Ok(profile)
    }

    /// Takes a whole profile.
    pub fn profile(&mut self) -> Result<Profile, LinkError> {
        Ok(Profile {
            ramp: self.value("ramp", |text| text.parse::<Ramp>().map_err(unusable))?,
            unit: self.value("unit", Money::parse_dollars)?.filter(|&unit| unit > Money::ZERO),
            ..self.counting()?
        })
    }
}

impl Link {
    /// Adds a system.
    pub fn system(self, system: System) -> Self {
        if !matches!(system, System::Own(_)) {
            return self.with("count", system.key());
        }
        let start = Some(system.own_start()).filter(|&start| start != Count::ZERO);
        self.with("tags", &system.tags().map(Count::plain).join(","))
            .maybe("start", start.map(Count::plain).as_deref())
    }

    /// Adds how a player counts and plays: the system, and what else is not as usual.
    pub fn counting(self, profile: &Profile) -> Self {
        let (usual, indices) = (Profile::default(), &profile.indices);
        let list = |items: Vec<String>| (!items.is_empty()).then(|| items.join(","));
        self.maybe("profile", Some(profile.name.as_str()).filter(|name| !name.is_empty()))
            .system(profile.system)
            .maybe("estimate", (profile.estimate != usual.estimate).then(|| profile.estimate.into()))
            .maybe("rounding", (profile.rounding != usual.rounding).then(|| profile.rounding.into()))
            .maybe("indices", (indices.set != IndexSet::All).then(|| indices.set.to_string()).as_deref())
            .maybe(
                "own-indices",
                list(indices.edits.iter().copied().map(write_index_edit).collect()).as_deref(),
            )
            .maybe("own-chart", list(profile.chart.iter().copied().map(write_cell_edit).collect()).as_deref())
    }

    /// Adds a whole profile.
    pub fn profile(self, profile: &Profile) -> Self {
        self.counting(profile)
            .maybe("ramp", profile.ramp.as_ref().map(Ramp::to_string).as_deref())
            .maybe("unit", profile.unit.map(Money::decimal).as_deref())
    }
}

/// An error of whole sentences, as the rest of one that names an option.
fn unusable(error: impl std::fmt::Display) -> String {
    let sentences = format!("{error}");
    format!("cannot be used ({})", sentences.trim_end_matches('.'))
}

/// Reads each item of a list, unless one is wrong or two are about the same thing.
fn read_each<T, About: PartialEq>(
    text: &str,
    read: fn(&str) -> Option<T>,
    about: fn(&T) -> About,
) -> Option<Vec<T>> {
    let items: Vec<_> = split_list(text).map(read).collect::<Option<_>>()?;
    let is_first = |(place, item)| items[..place].iter().all(|earlier| about(earlier) != about(item));
    items.iter().enumerate().all(is_first).then_some(items)
}

/// Writes a cell: `16vT`.
fn write_cell(row: Row, up: Value) -> String {
    format!("{}v{}", row.code(), up.letter())
}

/// Reads a cell.
fn read_cell(text: &str) -> Option<(Row, Value)> {
    let (row, up) = text.split_once(['v', 'V'])?;
    Row::read(row).zip(Value::read(up))
}

/// Writes a change to an index play: `16vT:stand:1`, `insure:off`.
fn write_index_edit((IndexKey { row, up, question }, edit): (IndexKey, IndexUse)) -> String {
    let cell = row.map_or_default(|row| format!("{}:", write_cell(row, up)));
    let edit = match edit {
        IndexUse::Off => "off".to_owned(),
        IndexUse::On => "on".to_owned(),
        IndexUse::At(count) => count.to_string(),
    };
    format!("{cell}{}:{edit}", question.key())
}

/// Reads one.
fn read_index_edit(text: &str) -> Option<(IndexKey, IndexUse)> {
    let (play, edit) = text.rsplit_once(':')?;
    let key = match play.split_once(':') {
        Some((cell, question)) => {
            read_cell(cell).and_then(|(row, up)| IndexKey::of_hand(row, up, question.parse().ok()?))
        }
        None => (play == Move::Insure.key()).then_some(IndexKey::INSURANCE),
    };
    key.zip(IndexUse::read(edit))
}

/// Writes a change to the chart: `16vT:S`.
fn write_cell_edit(CellEdit { row, up, play }: CellEdit) -> String {
    format!("{}:{}", write_cell(row, up), play.code())
}

/// Reads one.
fn read_cell_edit(text: &str) -> Option<CellEdit> {
    let (cell, code) = text.split_once(':')?;
    let (row, up) = read_cell(cell)?;
    Some(CellEdit { row, up, play: CellPlay::from_code(row, code)? })
}
