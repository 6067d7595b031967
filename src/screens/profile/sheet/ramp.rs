//! A ramp in a sheet: each count beside its bet and any spots, down the sheet or across it.

use super::cells::{Line, is_note, turned};
use crate::game::{Bets, Money};
use crate::review::Spreadsheet;
use crate::strategy::{Count, Ramp, Wager};

/// The most lines of a ramp that is written across: counts, bets and spots.
const MOST_ACROSS: usize = 3;

/// The words that head the counts.
const COUNT_HEADS: &[&str] = &["count", "tc", "rc", "true", "running", "from"];

/// What a sheet's bets are in.
#[derive(Clone, Copy, PartialEq, Eq)]
enum BetsIn {
    /// Units.
    Units,
    /// Dollars.
    Dollars,
    /// It does not say.
    Either,
}

/// Where a sheet has what.
struct Columns {
    /// The column of the counts.
    count: usize,
    /// That of the bets.
    bet: usize,
    /// That of the spots.
    spots: Option<usize>,
    /// What the bets are in.
    bets_in: BetsIn,
}

impl Columns {
    /// The columns that a heading names, if the line is one.
    fn named(line: &Line) -> Option<Self> {
        let kinds = [
            (&["units", "unit"][..], BetsIn::Units),
            (&["dollars", "$"], BetsIn::Dollars),
            (&["bet", "bets", "wager"], BetsIn::Either),
        ];
        let count = line.column_of(COUNT_HEADS)?;
        let (bet, bets_in) = kinds
            .into_iter()
            .find_map(|(words, kind)| Some((line.column_of(words).filter(|&bet| bet != count)?, kind)))?;
        Some(Self { count, bet, spots: line.column_of(&["spots", "hands", "boxes"]), bets_in })
    }
}

/// Where a bet holds.
#[derive(Clone, Copy)]
enum BetRange {
    /// Below the first step, which the sheet may say is at this count.
    Floor(Option<i32>),
    /// From a count up.
    From(i32),
}

impl BetRange {
    /// The count that it starts at, if it has one.
    fn count(self) -> Option<i32> {
        match self {
            Self::Floor(_) => None,
            Self::From(count) => Some(count),
        }
    }
}

/// Reads where a bet holds.
fn read_count(cell: &str) -> Option<BetRange> {
    if cell.starts_with(['<', '≤'])
        || ["below", "less", "lower", "under"].iter().any(|word| cell.contains(word))
    {
        let takes_it_in =
            cell.starts_with('≤') || ["<=", " or ", " and "].iter().any(|mark| cell.contains(mark));
        let count = cell.split(['<', '≤', '=', ' ']).find_map(|word| Ramp::read_count(word).ok());
        return Some(BetRange::Floor(count.map(|count| count + i32::from(takes_it_in))));
    }
    let count = cell.trim_start_matches(['≥', '=']).trim_start_matches(">=").trim_end_matches(['+', ' ']);
    let count = [" or ", " and ", " to ", " up"]
        .iter()
        .fold(count, |count, word| count.split(word).next().unwrap_or(count));
    Ramp::read_count(count).ok().map(BetRange::From)
}

/// Reads a ramp. Bets in dollars must be whole numbers of the profile's unit.
pub fn read(mut lines: Vec<Line>, unit: Option<Money>) -> Result<Ramp, String> {
    lines.retain(|line| !is_note(line));
    // Written across, it has headings down its first column, or more counts on a line than a step has cells.
    let is_across =
        |line: &Line| line.filled().filter(|cell| read_count(cell).is_some()).count() > MOST_ACROSS;
    if !lines.iter().any(|line| Columns::named(line).is_some()) {
        let is_headed =
            |line: &Line| line.column_of(COUNT_HEADS) == Some(0) && read_count(line.cell(1)).is_some();
        let first = lines.iter().position(|line| is_headed(line) || is_across(line));
        if let Some(first) = first.filter(|first| lines.len() - first <= MOST_ACROSS) {
            lines = turned(&lines[first..]);
        }
    }
    let header = lines.iter().position(|line| Columns::named(line).is_some());
    let plain = Columns { count: 0, bet: 1, spots: Some(2), bets_in: BetsIn::Either };
    let columns = header.and_then(|header| Columns::named(&lines[header])).unwrap_or(plain);
    let is_title = |line: &&Line| {
        header.is_none()
            && read_count(line.cell(0)).is_none()
            && !line.cell(1).contains(|letter: char| letter.is_ascii_digit())
    };
    let (mut floor, mut floor_end, mut steps, mut is_unsure) = (None, None, Vec::new(), false);
    for line in lines[header.map_or(0, |header| header + 1)..].iter().skip_while(is_title) {
        let range = read_count(line.cell(columns.count))
            .ok_or_else(|| line.unreadable(line.cell(columns.count), "a whole count"))?;
        let wager = read_wager(line, &columns, range.count(), unit)?;
        is_unsure |= columns.bets_in == BetsIn::Either && !line.cell(columns.bet).contains('$');
        match range {
            BetRange::From(count) => steps.push((count, wager)),
            BetRange::Floor(_) if floor.replace(wager).is_some() => {
                return Err(line.error("this is a second bet for the lowest counts."));
            }
            BetRange::Floor(end) => floor_end = end.map(|end| (line, end)),
        }
    }
    if let Some(((line, end), first)) = floor_end.zip(steps.iter().map(|step| step.0).min())
        && end != first
    {
        let [last, first] = [end - 1, first].map(Count::whole);
        return Err(line.error(&format!(
            "this bet goes up to {last}, but the next starts at {first}. Give each count one bet."
        )));
    }
    let least = floor
        .into_iter()
        .chain(steps.iter().map(|step| step.1))
        .map(|wager| wager.units)
        .filter(|&units| units > 0)
        .min();
    match least {
        None if steps.is_empty() => Err("There is no ramp here. Give each count beside its bet.".to_owned()),
        // Nobody's smallest bet is five units, but many people's is five dollars.
        Some(least @ 5..) if is_unsure => Err(format!(
            "Bets from {least} up could be units or dollars. Head their column “units” or “dollars”."
        )),
        _ => Ramp::new(floor.unwrap_or_else(|| Ramp::implied_floor(&steps)), steps)
            .map_err(|error| error.to_string()),
    }
}

/// Reads a line's bet, which may carry its own spots: `6`, `6x2`, `$60`.
fn read_wager(
    line: &Line,
    columns: &Columns,
    count: Option<i32>,
    unit: Option<Money>,
) -> Result<Wager, String> {
    let cell = line.cell(columns.bet);
    if ["sit", "out", "wong", "none"].iter().any(|word| cell.contains(word)) {
        return Ok(Wager::of(0));
    }
    let (bet, spots) =
        cell.split_once(['x', '×']).unwrap_or((cell, columns.spots.map_or("", |spots| line.cell(spots))));
    // Both orders are written: 50x2 and 2x50.
    let is_spots = |text: &str| text.trim().parse().is_ok_and(|spots: usize| spots <= Bets::MAX_SPOTS);
    let (bet, spots) = if cell.contains(['x', '×']) && is_spots(bet) && !is_spots(spots) {
        (spots, bet)
    } else {
        (bet, spots)
    };
    let amount = Money::parse_dollars(bet).map_err(|_| line.unreadable(cell, "a whole bet"))?;
    let unit = match columns.bets_in == BetsIn::Dollars || bet.contains('$') {
        true => unit.ok_or_else(|| line.error("its bet is in dollars, so set a betting unit first."))?,
        false => Money::dollars(1),
    };
    if amount.cents() % unit.cents() != 0 {
        return Err(line.error(&format!("{amount} is not a whole number of your {unit} units.")));
    }
    let spots = Money::parse_dollars(spots).map_or_else(|_| spots.to_owned(), Money::decimal);
    Wager::read(count, &(amount.cents() / unit.cents()).to_string(), &spots)
        .map_err(|error| line.error(&error.to_string()))
}

/// Writes a ramp.
pub fn write(ramp: &Ramp) -> Vec<u8> {
    let mut sheet = Spreadsheet::new(["count", "units", "spots"]);
    let counts =
        std::iter::once("below".to_owned()).chain(ramp.steps().iter().map(|step| step.0.to_string()));
    for (count, Wager { units, spots }) in counts.zip(ramp.wagers()) {
        sheet.push([&count, &units.to_string(), &spots.to_string()]);
    }
    sheet.into_bytes()
}
