//! What is said of a counter's bets, counts and errors.

use super::{Remark, count};
use crate::game::{Bets, Money, Table};
use crate::review::Lapse;
use crate::strategy::{Count, DeckEstimate, IndexKey, IndexSet, Profile, RampBet, Reading};

/// Some equal bets: `$40`, or `$40 on each of 2 spots`.
pub fn bets(bets: &[Money]) -> String {
    match bets {
        [first, ..] if bets.len() > 1 && bets.iter().all(|bet| bet == first) => {
            format!("{first} on each of {} spots", bets.len())
        }
        _ => super::list(bets.iter().map(Money::to_string).collect(), "and"),
    }
}

/// The correction of some bets, if they were not the ramp's.
pub fn off_ramp(RampBet { reading, asked, allowed }: &RampBet, made: &Bets) -> Option<Remark> {
    let does = match asked.is_empty() {
        true => "sits out".to_owned(),
        false if *asked == allowed.main => format!("bets {}", bets(asked)),
        false => {
            format!("bets {}, and the nearest that you could bet was {}", bets(asked), bets(&allowed.main))
        }
    };
    let count = reading.true_count.map_or(reading.running, Count::whole);
    (made.main != allowed.main).then(|| {
        Remark::new(format!("Your ramp {does}.")).then(&format!(
            "The {} was {count}, and you bet {}.",
            reading.name(),
            bets(&made.main)
        ))
    })
}

/// The first of a profile's bets that a table does not take, and why.
pub fn beyond_limits(profile: &Profile, table: &Table) -> Option<String> {
    let unit = profile.unit?;
    profile.ramp_at(&table.rules).wagers().filter(|wager| wager.units > 0).find_map(|wager| {
        let made = Bets::on(vec![wager.each(unit); wager.spots.into()]);
        let error = made.check(&table.rules, Money::LIMIT).err()?;
        Some(format!("{} does not take {}. {error}", table.name(), bets(&made.main)))
    })
}

/// The running count, and any true count that it makes: `+6, a true count of +2`.
pub fn both_counts(reading: Reading) -> String {
    let true_count = reading.true_count.map(|_| format!(", {reading}"));
    format!("{}{}", reading.running, true_count.unwrap_or_default())
}

/// A kind of error.
pub fn lapse_name(kind: Lapse) -> &'static str {
    match kind {
        Lapse::Count => "Count",
        Lapse::Bet => "Bet",
        Lapse::Index => "Index play",
        Lapse::Insurance => "Insurance",
    }
}

/// What an index play is about: `16 v 10`, or `Insurance`.
pub fn index_cell(IndexKey { row, up, .. }: IndexKey) -> String {
    row.map_or_else(|| "Insurance".to_owned(), |row| super::capitalised(&format!("{row} v {up}")))
}

/// How a profile gets the count that it goes by.
pub fn reckoning(profile: &Profile) -> String {
    if !profile.system.is_balanced() {
        return "by the running count".to_owned();
    }
    let decks = match profile.estimate {
        DeckEstimate::Exact => "exact decks",
        DeckEstimate::Half => "half decks",
        DeckEstimate::Whole => "whole decks",
    };
    format!("{decks}, rounded {}", profile.rounding.in_words())
}

/// How a profile counts and plays, in a line: "Zen · half decks, rounded down · the best 20 indices".
pub fn profile_summary(profile: &Profile) -> String {
    let own = profile.indices.edits.len();
    let indices = match (profile.indices.set, own) {
        (IndexSet::NONE, 1..) => format!("{} of your own", count(own, "index play")),
        (IndexSet::NONE, _) => "no index plays".to_owned(),
        (IndexSet::All, _) => "all index plays".to_owned(),
        (IndexSet::Illustrious, _) => "the Illustrious 18 and Fab 4".to_owned(),
        (IndexSet::Best(most), _) => format!("the best {}", count(most, "index play")),
    };
    let changed = (own > 0 && profile.indices.set != IndexSet::NONE).then(|| format!(", {own} changed"));
    let chart = (!profile.chart.is_empty())
        .then(|| format!(" · {} of the chart changed", count(profile.chart.len(), "cell")));
    format!(
        "{} · {} · {indices}{}{}",
        profile.system.name(),
        reckoning(profile),
        changed.unwrap_or_default(),
        chart.unwrap_or_default()
    )
}
