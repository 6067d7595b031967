//! A simulation's plots.

use std::rc::Rc;

use yew::prelude::*;

use crate::game::real;
use crate::sim::{Report, Setup, Trips};
use crate::ui::plot::{Axis, Measure, Plot, PlotData, Series, Shape};

/// A plot under its label.
fn panel(data: PlotData) -> Html {
    html! { <div class="panel"><h3>{data.label}</h3><Plot data={Rc::new(data)} /></div> }
}

/// So many betting units, in dollars.
fn dollars(setup: &Setup, units: f64) -> f64 {
    units * setup.unit.as_cents() / 100.0
}

/// How trips end.
pub fn spread(setup: &Setup, trips: &Trips) -> Html {
    let end = trips.spread.last().map_or(0.0, |bar| dollars(setup, bar.to));
    let series = vec![Series::new("Trips", Shape::Bars(end), trips.spread.iter().map(|bar| bar.share))];
    let edges = trips.spread.iter().flat_map(|bar| [bar.from, bar.to, 0.0]).map(|edge| dollars(setup, edge));
    panel(PlotData {
        label: "How trips end",
        along: ("Net win", Axis::spanning(Measure::Gain, edges)),
        up: (
            "Share of trips",
            Axis::spanning(Measure::Share, Series::all_values(&series).chain([0.0])).rounded_out(),
        ),
        places: trips.spread.iter().map(|bar| dollars(setup, bar.from)).collect(),
        series,
    })
}

/// The bankroll along some trips.
pub fn fan(setup: &Setup, trips: &Trips) -> Html {
    if trips.paths.is_empty() {
        return Html::default();
    }
    // A trip of a few rounds has several points at each.
    let mut points: Vec<_> = (0..Trips::POINTS).collect();
    points.dedup_by_key(|point| setup.rounds_at_point(*point));
    let range = |&point: &usize| {
        let at_point = trips.paths.iter().map(|path: &[f64; _]| dollars(setup, path[point]));
        at_point.fold([f64::MAX, 0.0], |[low, high], money| [low.min(money), high.max(money)])
    };
    let mut series = vec![Series {
        name: "Worst to best of these trips",
        shape: Shape::Band,
        values: points.iter().map(range).collect(),
    }];
    let line = |(place, path): (usize, &[f64; _])| {
        let (name, style) = if place == 0 { ("The first trip", "line") } else { ("", "faint") };
        Series::new(name, Shape::Line(style), points.iter().map(|&point| dollars(setup, path[point])))
    };
    series.extend(trips.paths.iter().enumerate().rev().map(line));
    let places: Vec<_> = points.iter().map(|&point| real(setup.rounds_at_point(point))).collect();
    panel(PlotData {
        label: "Your bankroll on some trips",
        along: ("Rounds", Axis::spanning(Measure::Count, places.iter().copied())),
        up: ("Bankroll", Axis::spanning(Measure::Dollars, Series::all_values(&series)).rounded_out()),
        places,
        series,
    })
}

/// The estimate of the edge, as the rounds add up.
pub fn convergence(report: &Report) -> Html {
    // The first few estimates are so wide that they would flatten the rest.
    let points = || report.convergence.iter().filter(|(rounds, _)| *rounds >= report.rounds / 200);
    let series = vec![
        Series {
            name: "95% interval",
            shape: Shape::Band,
            values: points().map(|(_, edge)| edge.interval()).collect(),
        },
        Series::new("Your edge", Shape::Line("line"), points().map(|(_, edge)| edge.value)),
    ];
    let places: Vec<_> = points().map(|&(rounds, _)| real(rounds)).collect();
    panel(PlotData {
        label: "The estimate settling",
        along: ("Rounds", Axis::spanning(Measure::Count, places.iter().copied()).logarithmic()),
        up: ("Your edge", Axis::spanning(Measure::Edge, Series::all_values(&series)).rounded_out()),
        places,
        series,
    })
}
