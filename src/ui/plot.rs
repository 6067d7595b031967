//! Lines and bands over a common scale.

use yew::{Html, html};

use super::widgets::{element, text};
use crate::app::words;

/// The side of the square that a plot is drawn in. The styles stretch it, and keep its lines thin.
const SIDE: f64 = 1000.0;

/// A line, or a band between two lines.
pub struct Series {
    /// Its name in the legend and in the table of figures; with none, it is in neither.
    pub name: &'static str,
    /// Its style: `line`, `dashed`, `faint`, `band`, `inner band` or `gold band`.
    pub class: &'static str,
    /// Its low and high value at each of the plot's places; for a line they are equal.
    pub values: Vec<(f64, f64)>,
}

impl Series {
    /// A line through these values.
    pub fn line(name: &'static str, class: &'static str, values: impl Iterator<Item = f64>) -> Self {
        Self { name, class, values: values.map(|value| (value, value)).collect() }
    }
}

/// A plot, with its legend and its figures as a table.
pub struct Plot<'a> {
    /// What it shows, in a sentence.
    pub label: &'a str,
    /// What the places along it count.
    pub along: &'a str,
    /// The places, in rising order. They are drawn evenly spaced.
    pub places: Vec<f64>,
    /// What is drawn, back to front.
    pub series: Vec<Series>,
    /// Writes a value.
    pub show: &'a dyn Fn(f64) -> String,
}

impl Plot<'_> {
    /// Draws it.
    pub fn view(&self) -> Html {
        let values = || self.series.iter().flat_map(|series| &series.values);
        let low = values().fold(f64::INFINITY, |low, value| low.min(value.0));
        let high = values().fold(low, |high, value| high.max(value.1));
        let (first, last) =
            (self.places.first().copied().unwrap_or(0.0), self.places.last().copied().unwrap_or(0.0));
        let scaled = |share: f64| words::decimal(share * SIDE, 0);
        let y = |value: f64| scaled(if high > low { (high - value) / (high - low) } else { 0.5 });
        let steps = self.places.iter().skip(1).fold(0.0, |steps: f64, _| steps + 1.0).max(1.0);
        let point = |(step, value): (u16, f64)| format!("{},{}", scaled(f64::from(step) / steps), y(value));
        let shape = |Series { class, values, .. }: &Series| {
            let mut points: Vec<_> = (0..).zip(values.iter().map(|value| value.1)).map(point).collect();
            if class.ends_with("band") {
                points.reverse();
                points.extend((0..).zip(values.iter().map(|value| value.0)).map(point));
            }
            polyline(class, points.join(" "))
        };
        let zero = (low < 0.0 && high > 0.0).then(|| polyline("zero", format!("0,{0} 1000,{0}", y(0.0))));
        let shapes: Html = self.series.iter().map(shape).chain(zero).collect();
        let picture = html! {
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" role="img" aria-label={self.label.to_owned()}>
                {shapes}
            </svg>
        };
        let key = |series: &Series| element("li", "").with([text("i", series.class, ""), series.name.into()]);
        element("figure", "plot").with([
            element("div", "scale").with([high, low].map(|value| text("span", "", &(self.show)(value)))),
            picture,
            element("div", "along").with(
                [words::grouped(first), self.along.to_owned(), words::grouped(last)]
                    .map(|part| text("span", "", &part)),
            ),
            element("ul", "keys-to-plot").with(self.named().map(key)),
            element("details", "").with([text("summary", "", "Figures"), self.table()]),
        ])
    }

    /// The series that have names, front to back.
    fn named(&self) -> impl Iterator<Item = &Series> {
        self.series.iter().rev().filter(|series| !series.name.is_empty())
    }

    /// The values at about ten of the places, the last among them.
    fn table(&self) -> Html {
        let shown = |&(low, high): &(f64, f64)| match high > low {
            true => format!("{} to {}", (self.show)(low), (self.show)(high)),
            false => (self.show)(low),
        };
        let row = |place: usize| {
            let values = self.named().map(|series| shown(&series.values[place]));
            std::iter::once(words::grouped(self.places[place])).chain(values).collect()
        };
        let heads: Vec<_> =
            std::iter::once(self.along).chain(self.named().map(|series| series.name)).collect();
        let places = (0..self.places.len()).rev().step_by(self.places.len().div_ceil(10).max(1)).rev();
        super::widgets::data_table(&heads, places.map(row).collect())
    }
}

/// A line through points.
fn polyline(class: &'static str, points: String) -> Html {
    html! { <polyline {class} {points} /> }
}
