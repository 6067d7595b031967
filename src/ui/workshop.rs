//! What the counter's screens have in common: the steps between them, and the pocket card.

use yew::prelude::*;

use super::{DataTable, tag_table};
use crate::game::{Money, Move, Table};
use crate::state::Address;
use crate::state::link::{Link, PLANNER, PROFILE, SHOE};
use crate::strategy::{Count, Index, Indices, Profile, Ramp, Wager};
use crate::words;

/// The link to the planner as it was left, unless that was with a link's profile.
pub fn planner_link(address: &Address) -> Link {
    address
        .last_at(PLANNER)
        .filter(|link| !link.query().has_profile())
        .cloned()
        .unwrap_or_else(|| Link::to(PLANNER))
}

/// The links to the profile, the planner and the practice shoes.
pub fn workshop_steps(address: &Address) -> Html {
    let step = |(path, name): (&str, &str)| {
        let link = if path == PLANNER { planner_link(address) } else { Link::to(path) };
        html! { <li><a href={link.to_string()} aria-current={address.is_at(path).then_some("page")}>{name}</a></li> }
    };
    html! {
        <nav aria-label="Counter’s workshop">
            <ol class="workshop">{for [(PROFILE, "Profile"), (PLANNER, "Plan bets"), (SHOE, "Practise")].map(step)}</ol>
        </nav>
    }
}

/// The bet at each count: in dollars, or else in units.
pub fn ramp_table(ramp: &Ramp, unit: Option<Money>, count_name: &str) -> Html {
    let bet = |wager: Wager| match (wager.units, unit) {
        (0, _) => "Sit out".to_owned(),
        (_, Some(unit)) => words::bets(&vec![wager.each(unit); wager.spots.into()]),
        (units, None) if wager.spots > 1 => {
            format!("{} on each of {} spots", words::count(units, "unit"), wager.spots)
        }
        (units, None) => words::count(units, "unit"),
    };
    let starts = std::iter::once(None).chain(ramp.steps().iter().map(|step| Some(step.0)));
    let ends = ramp.steps().iter().map(|step| Some(step.0 - 1)).chain([None]);
    let row = |((from, to), wager): ((Option<i32>, Option<i32>), Wager)| {
        let counts = match (from.map(Count::whole), to.map(Count::whole)) {
            (None, None) => "Any".to_owned(),
            (None, Some(to)) => format!("{to} or less"),
            (Some(from), None) => format!("{from} or more"),
            (Some(from), Some(to)) if from == to => from.to_string(),
            (Some(from), Some(to)) => format!("{from} to {to}"),
        };
        vec![counts, bet(wager)]
    };
    let heads = vec![words::capitalised(count_name).into(), "Bet".into()];
    html! { <DataTable {heads} rows={starts.zip(ends).zip(ramp.wagers()).map(row).collect::<Vec<_>>()} /> }
}

/// A profile's bets at a table, and any that the table does not take.
pub fn checked_ramp(profile: &Profile, table: &Table) -> Html {
    html! {
        <>
            {ramp_table(&profile.ramp_at(&table.rules), profile.unit, profile.system.count_name())}
            if let Some(error) = words::beyond_limits(profile, table) { <p class="error">{error}</p> }
        </>
    }
}

/// A profile's tags, ramp and index plays at a table, on a card that is all that is printed.
pub fn pocket_card(profile: &Profile, table: &Table, indices: &Indices) -> Html {
    let (system, rules) = (profile.system, &table.rules);
    let play = |index: &Index| {
        let (choice, count) = match index.at_or_above == index.question() {
            true => (index.at_or_above, format!("{} up", Count::whole(index.index))),
            false => (index.below, format!("{} down", Count::whole(index.index - 1))),
        };
        let choice = if choice == Move::Insure { "Take" } else { words::move_name(choice) };
        html! { <li><span>{words::index_cell(index.key())}</span>{" "}<b>{format!("{choice} {count}")}</b></li> }
    };
    html! {
        <section class="pocket-card">
            <h3>{format!("{} at {}", profile.title(), table.name())}</h3>
            <small>{format!("{} · starts at {}", words::capitalised(&words::reckoning(profile)), system.start(rules.pack()))}</small>
            {tag_table(system)}
            {checked_ramp(profile, table)}
            <ul>{for indices.all().iter().map(play)}</ul>
        </section>
    }
}
