//! A result over time, in a bounded number of points.

/// Running sums after some number of rounds. Amounts are in cents.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// The number of rounds.
    pub rounds: u32,
    /// The net win.
    pub net: f64,
    /// The net win to expect from the way that they were played, mistakes included.
    pub expected: f64,
    /// The variance of the net win.
    pub variance: f64,
}

/// Evenly spaced points, thinned by half whenever there are too many.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path(pub(crate) Vec<Point>);

impl Path {
    /// The most points kept: about one to every few pixels.
    const MOST: u32 = 128;

    /// Takes the sums after one more round.
    pub(super) fn push(&mut self, latest: Point) {
        let stride = latest.rounds.div_ceil(Self::MOST).next_power_of_two();
        self.0.retain(|point| point.rounds.is_multiple_of(stride));
        self.0.push(latest);
    }

    /// The sums after the latest round.
    pub fn latest(&self) -> Point {
        self.0.last().copied().unwrap_or_default()
    }

    /// The points, from before the first round to after the latest.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        std::iter::once(Point::default()).chain(self.0.iter().copied())
    }
}

impl Point {
    /// How far from the expected result ordinary luck reaches, 19 times in 20.
    pub fn luck(&self) -> f64 {
        2.0 * self.variance.sqrt()
    }
}
