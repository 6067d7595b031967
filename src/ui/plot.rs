//! Lines, bands and bars over two labelled axes.

use web_sys::Element;
use yew::{Html, PointerEvent, Properties, component, html, use_node_ref, use_state_eq};

use super::numbers::exact;
use super::widgets::{data_table, element, text};
use crate::app::axis::Axis;
use crate::app::words;

/// The side of the square that a plot is drawn in. The styles stretch it, and keep its lines thin.
const SIDE: f64 = 1000.0;

/// How a series is drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// A line in this style: `line`, `dashed` or `faint`.
    Line(&'static str),
    /// A band between its low and high values.
    Band,
    /// Bars, each from its place to the next. The last ends here.
    Bars(f64),
}

/// Something that is drawn.
#[derive(PartialEq)]
pub struct Series {
    /// Its name in the legend and among the figures; with none, it is in neither.
    pub name: &'static str,
    /// How it is drawn.
    pub shape: Shape,
    /// Its low and high value at each of the plot's places; only a band's differ.
    pub values: Vec<[f64; 2]>,
}

impl Series {
    /// A line or bars with these values.
    pub fn new(name: &'static str, shape: Shape, values: impl Iterator<Item = f64>) -> Self {
        Self { name, shape, values: values.map(|value| [value; 2]).collect() }
    }

    /// Its class in the styles.
    fn class(&self) -> &'static str {
        match self.shape {
            Shape::Line(style) => style,
            Shape::Band => "band",
            Shape::Bars(_) => "column",
        }
    }

    /// Every value of some series.
    pub fn all_values(series: &[Self]) -> impl Iterator<Item = f64> {
        series.iter().flat_map(|series| series.values.as_flattened()).copied()
    }
}

/// What a [`Plot`] shows.
#[derive(PartialEq, Properties)]
pub struct PlotProps {
    /// What it shows, in a sentence.
    pub label: &'static str,
    /// The axis along it, and its name.
    pub along: (&'static str, Axis),
    /// The axis up it, and its name.
    pub up: (&'static str, Axis),
    /// The places along it, in rising order.
    pub places: Vec<f64>,
    /// What is drawn, back to front.
    pub series: Vec<Series>,
}

/// A plot, with its legend and its figures as a table. Pointing at it reads off the nearest values.
#[component]
pub fn Plot(plot: &PlotProps) -> Html {
    let (area, pointed) = (use_node_ref(), use_state_eq(|| None::<f64>));
    let on_point = {
        let (area, pointed) = (area.clone(), pointed.clone());
        move |event: PointerEvent| {
            let bounds = area.cast::<Element>().map(|area| area.get_bounding_client_rect());
            pointed.set(bounds.map(|bounds| (f64::from(event.client_x()) - bounds.x()) / bounds.width()));
        }
    };
    let place = pointed.and_then(|share| plot.nearest(share));
    let cursor = place.map(|place| rule("cursor", [plot.middle(place); 2], [0.0, 1.0]));
    let reading = place.map_or_else(
        || "Point at the plot, or touch it, to read its values.".into(),
        |place| plot.reading(place),
    );
    let key = |series: &Series| element("li", "").with([text("i", series.class(), ""), series.name.into()]);
    html! {
        <figure class="plot">
            <small class="up-name">{plot.up.0}</small>
            {labels("up", &plot.up.1)}
            <div ref={area} class="area" onpointerdown={on_point.clone()} onpointermove={on_point}>
                <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" role="img" aria-label={plot.label}>
                    <g>{plot.grid()}</g>
                    <g>{plot.series.iter().map(|series| plot.draw(series)).collect::<Html>()}</g>
                    {cursor}
                </svg>
            </div>
            {labels("along", &plot.along.1)}
            <small class="along-name">{plot.along.0}</small>
            <p class="reading">{reading}</p>
            {(plot.series.len() > 1).then(|| element("ul", "keys-to-plot").with(plot.named().map(key)))}
            <details><summary>{"Figures"}</summary>{plot.table()}</details>
        </figure>
    }
}

impl PlotProps {
    /// The series that have names, front to back.
    fn named(&self) -> impl Iterator<Item = &Series> {
        self.series.iter().rev().filter(|series| !series.name.is_empty())
    }

    /// Where the last of its bars ends, if it has any.
    fn end_of_bars(&self) -> Option<f64> {
        self.series
            .iter()
            .find_map(|series| if let Shape::Bars(end) = series.shape { Some(end) } else { None })
    }

    /// Where a place starts and ends. Only a bar's has a width.
    fn extent(&self, place: usize) -> [f64; 2] {
        let start = self.places[place];
        [start, self.end_of_bars().map_or(start, |last| self.places.get(place + 1).copied().unwrap_or(last))]
    }

    /// How far along the middle of a place is.
    fn middle(&self, place: usize) -> f64 {
        let [start, end] = self.extent(place);
        self.along.1.share(start.midpoint(end))
    }

    /// The place that is nearest to a point so far along.
    fn nearest(&self, share: f64) -> Option<usize> {
        let distance = |place| (self.middle(place) - share).abs();
        (0..self.places.len()).min_by(|&one, &other| distance(one).total_cmp(&distance(other)))
    }

    /// A faint line at each tick, and a stronger one at zero.
    fn grid(&self) -> Html {
        let class = |tick: f64| if tick == 0.0 { "zero" } else { "tick" };
        let (along, up) = (&self.along.1, &self.up.1);
        let upright =
            along.ticks().into_iter().map(|(tick, _)| rule(class(tick), [along.share(tick); 2], [0.0, 1.0]));
        let level =
            up.ticks().into_iter().map(|(tick, _)| rule(class(tick), [0.0, 1.0], [up.share(tick); 2]));
        upright.chain(level).collect()
    }

    /// A series, drawn.
    fn draw(&self, series: &Series) -> Html {
        let at = |place: f64, value: f64| (self.along.1.share(place), self.up.1.share(value));
        let values = || self.places.iter().copied().zip(&series.values);
        let edge = |end: usize| values().map(move |(place, value)| at(place, value[end]));
        match series.shape {
            Shape::Line(style) => polyline(style, edge(0)),
            Shape::Band => polyline(series.class(), edge(0).chain(edge(1).rev())),
            Shape::Bars(_) => {
                let bar = |(place, &[height, _]): (usize, &[f64; 2])| {
                    let [start, end] = self.extent(place);
                    let (left, right) = (start + (end - start) * 0.08, end - (end - start) * 0.08);
                    let corners = [at(left, 0.0), at(left, height), at(right, height), at(right, 0.0)];
                    polyline(if start < 0.0 { "column behind" } else { "column" }, corners.into_iter())
                };
                series.values.iter().enumerate().map(bar).collect()
            }
        }
    }

    /// A place, and then each named series' value there.
    fn figures(&self, place: usize) -> Vec<String> {
        let range = |axis: &Axis, ends: [f64; 2]| match ends.map(|end| axis.measure.read(end)) {
            [low, high] if low == high => low,
            [low, high] => format!("{low} to {high}"),
        };
        let along = range(&self.along.1, self.extent(place));
        std::iter::once(along)
            .chain(self.named().map(|series| range(&self.up.1, series.values[place])))
            .collect()
    }

    /// The names of the [`Self::figures`].
    fn heads(&self) -> Vec<&str> {
        std::iter::once(self.along.0).chain(self.named().map(|series| series.name)).collect()
    }

    /// The figures at a place, in a line.
    fn reading(&self, place: usize) -> Html {
        let named = self.heads().into_iter().zip(self.figures(place));
        named.map(|(name, figure)| html! { <span>{name}{": "}<b>{figure}</b>{" "}</span> }).collect()
    }

    /// Every bar, or about ten places of a line, the last first.
    fn table(&self) -> Html {
        let stride = if self.end_of_bars().is_some() { 1 } else { self.places.len().div_ceil(10).max(1) };
        data_table(
            &self.heads(),
            (0..self.places.len()).rev().step_by(stride).map(|place| self.figures(place)).collect(),
        )
    }
}

/// The labels of an axis's ticks.
fn labels(class: &'static str, axis: &Axis) -> Html {
    let label = |(tick, label): (f64, String)| html! { <span style={format!("--at:{}", exact(axis.share(tick)))}>{label}</span> };
    html! { <div {class} aria-hidden="true">{axis.ticks().into_iter().map(label).collect::<Html>()}</div> }
}

/// A straight line, from how far along and how far up its ends are.
fn rule(class: &'static str, along: [f64; 2], up: [f64; 2]) -> Html {
    polyline(class, along.into_iter().zip(up))
}

/// A line through points, each given as how far along and how far up it is.
fn polyline(class: &'static str, points: impl Iterator<Item = (f64, f64)>) -> Html {
    let scaled = |share: f64| words::decimal(share.clamp(0.0, 1.0) * SIDE, 0);
    let points: Vec<_> =
        points.map(|(along, up)| format!("{},{}", scaled(along), scaled(1.0 - up))).collect();
    html! { <polyline {class} points={points.join(" ")} /> }
}
