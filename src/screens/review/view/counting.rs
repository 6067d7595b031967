//! A counter's errors, and how they go from sitting to sitting.

use std::rc::Rc;

use strum::VariantArray;
use yew::prelude::*;

use crate::preferences::{CountDisplay, Preference};
use crate::review::{CountedSitting, Lapse, LapseSum, Lapses};
use crate::screens::review::{Fault, Place, Scope, Section};
use crate::state::Shared;
use crate::strategy::Standard;
use crate::ui::plot::{Axis, Measure, Plot, PlotData, Series, Shape};
use crate::ui::{DataTable, Sender, Switch, lapse_tiles, local_time};
use crate::words;

/// The errors of each kind, what is being checked, and the latest sittings.
pub fn panels(
    lapses: &Lapses,
    sittings: &[CountedSitting],
    scope: &Scope,
    shared: &Shared,
    send: &Sender,
) -> Html {
    let rounds_with = |kind| {
        Some(
            Place {
                section: Section::Rounds,
                scope: Scope { only: Some(Fault::Lapse(kind)), ..scope.clone() },
            }
            .link(),
        )
    };
    let (now, profile) = (shared.preferences(), shared.preferences().profile().clone());
    let standard = move |on| {
        Preference::Standard(if on { Standard::Counting(profile.clone()) } else { Standard::Basic })
    };
    html! {
        <>
            {lapse_tiles(lapses, &rounds_with)}
            if sittings.len() > 1 {
                <section class="panel">
                    <h2>{"From sitting to sitting, at all tables"}</h2>
                    <Plot data={Rc::new(trend(sittings))} />
                    <details><summary>{"Errors and checks of each kind"}</summary>{by_sitting(sittings)}</details>
                </section>
            }
            <section class="panel">
                <Switch
                    label="Check my play against my profile"
                    about="Bets, index plays and insurance in your own game, whether or not the coach speaks."
                    on={now.standard.profile().is_some()}
                    onflip={send.with(standard)}
                />
                <Switch
                    label="Ask me for the count"
                    about="After about one round in four."
                    on={now.count == CountDisplay::Asked}
                    onflip={send.with(|on| Preference::Count(if on { CountDisplay::Asked } else { CountDisplay::Hidden }))}
                />
            </section>
        </>
    }
}

/// The share of checks that were errors, in each sitting.
fn trend(sittings: &[CountedSitting]) -> PlotData {
    let share = |LapseSum { checked, wrong, .. }| f64::from(wrong) / f64::from(checked.max(1));
    let series = vec![Series::new(
        "Errors",
        Shape::Line("line"),
        sittings.iter().map(|sitting| share(sitting.lapses.total())),
    )];
    let places: Vec<f64> = (1_u8..).take(sittings.len()).map(f64::from).collect();
    PlotData {
        label: "The share of checks that were errors, in each of the latest sittings",
        along: ("Sitting, the latest last", Axis::spanning(Measure::Count, places.iter().copied())),
        up: (
            "Checks that were errors",
            Axis::spanning(Measure::Share, Series::all_values(&series).chain([0.0])).rounded_out(),
        ),
        places,
        series,
    }
}

/// Each sitting's errors and checks, the latest first.
fn by_sitting(sittings: &[CountedSitting]) -> Html {
    let names = Lapse::VARIANTS.iter().map(|&kind| words::lapse_name(kind));
    let heads: Vec<_> = std::iter::once("Sitting").chain(names).map(AttrValue::from).collect();
    let row = |sitting: &CountedSitting| {
        let sums = sitting.lapses.0.map(|sum| format!("{}/{}", sum.wrong, sum.checked));
        std::iter::once(local_time(sitting.at)).chain(sums).collect::<Vec<_>>()
    };
    html! { <DataTable {heads} rows={sittings.iter().rev().map(row).collect::<Vec<_>>()} /> }
}
