//! A plot's lines, bands and bars, in SVG.

use yew::prelude::*;

use super::{PlotData, PlotProps, Series, Shape};
use crate::words;

/// The side of the square that a plot is drawn in. The styles stretch it, and keep its lines thin.
const SIDE: f64 = 1000.0;

/// The grid, and each series over it.
#[component]
pub fn Drawing(PlotProps { data }: &PlotProps) -> Html {
    html! {
        <>
            <g>{grid(data)}</g>
            <g>{for data.series.iter().map(|series| draw(data, series))}</g>
        </>
    }
}

/// A faint line at each tick, and a stronger one at zero.
fn grid(data: &PlotData) -> Html {
    let class = |tick: f64| if tick == 0.0 { "zero" } else { "tick" };
    let (along, up) = (&data.along.1, &data.up.1);
    let upright =
        along.ticks().into_iter().map(|(tick, _)| rule(class(tick), [along.share(tick); 2], [0.0, 1.0]));
    let level = up.ticks().into_iter().map(|(tick, _)| rule(class(tick), [0.0, 1.0], [up.share(tick); 2]));
    upright.chain(level).collect()
}

/// A series, drawn.
fn draw(data: &PlotData, series: &Series) -> Html {
    let at = |place: f64, value: f64| (data.along.1.share(place), data.up.1.share(value));
    let values = || data.places.iter().copied().zip(&series.values);
    let edge = |end: usize| values().map(move |(place, value)| at(place, value[end]));
    match series.shape {
        Shape::Line(style) => polyline(style, edge(0)),
        Shape::Band => polyline(series.class(), edge(0).chain(edge(1).rev())),
        Shape::Bars(_) => {
            let bar = |(place, &[height, _]): (usize, &[f64; 2])| {
                let [start, end] = data.extent(place);
                let (left, right) = (start + (end - start) * 0.08, end - (end - start) * 0.08);
                let corners = [at(left, 0.0), at(left, height), at(right, height), at(right, 0.0)];
                polyline(if start < 0.0 { "column behind" } else { "column" }, corners.into_iter())
            };
            series.values.iter().enumerate().map(bar).collect()
        }
    }
}

/// A straight line, from how far along and how far up its ends are.
pub fn rule(class: &'static str, along: [f64; 2], up: [f64; 2]) -> Html {
    polyline(class, along.into_iter().zip(up))
}

/// A line through points, each given as how far along and how far up it is.
fn polyline(class: &'static str, points: impl Iterator<Item = (f64, f64)>) -> Html {
    let scaled = |share: f64| words::decimal(share.clamp(0.0, 1.0) * SIDE, 0);
    let points: Vec<_> =
        points.map(|(along, up)| format!("{},{}", scaled(along), scaled(1.0 - up))).collect();
    html! { <polyline {class} points={points.join(" ")} /> }
}
