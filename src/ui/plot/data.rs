//! What a plot shows, and the figures that can be read off it.

use super::Axis;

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
    pub(super) fn class(&self) -> &'static str {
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

/// Some series over two axes.
#[derive(PartialEq)]
pub struct PlotData {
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

impl PlotData {
    /// The series that have names, front to back.
    pub(super) fn named(&self) -> impl Iterator<Item = &Series> {
        self.series.iter().rev().filter(|series| !series.name.is_empty())
    }

    /// Where the last of its bars ends, if it has any.
    pub(super) fn end_of_bars(&self) -> Option<f64> {
        self.series
            .iter()
            .find_map(|series| if let Shape::Bars(end) = series.shape { Some(end) } else { None })
    }

    /// Where a place starts and ends. Only a bar's has a width.
    pub(super) fn extent(&self, place: usize) -> [f64; 2] {
        let start = self.places[place];
        [start, self.end_of_bars().map_or(start, |last| self.places.get(place + 1).copied().unwrap_or(last))]
    }

    /// How far along the middle of a place is.
    pub(super) fn middle(&self, place: usize) -> f64 {
        let [start, end] = self.extent(place);
        self.along.1.share(start.midpoint(end))
    }

    /// The place that is nearest to a point so far along.
    pub(super) fn nearest(&self, share: f64) -> Option<usize> {
        let distance = |place| (self.middle(place) - share).abs();
        (0..self.places.len()).min_by(|&one, &other| distance(one).total_cmp(&distance(other)))
    }

    /// A place, and then each named series' value there.
    pub(super) fn figures(&self, place: usize) -> Vec<String> {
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
    pub(super) fn heads(&self) -> Vec<&'static str> {
        std::iter::once(self.along.0).chain(self.named().map(|series| series.name)).collect()
    }

    /// The figures of every bar, or of about ten places of a line, the last first.
    pub(super) fn rows(&self) -> Vec<Vec<String>> {
        let stride = if self.end_of_bars().is_some() { 1 } else { self.places.len().div_ceil(10).max(1) };
        (0..self.places.len()).rev().step_by(stride).map(|place| self.figures(place)).collect()
    }
}
