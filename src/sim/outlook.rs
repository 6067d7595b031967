//! What a mean and a variance say of the long run.

/// A round's mean win and its variance, in any one unit of money. Rounds that are sat out count too.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outlook {
    /// The mean.
    pub mean: f64,
    /// The variance.
    pub variance: f64,
}

impl Outlook {
    /// N0: the rounds after which the expected win is one standard deviation. A loser's has no end.
    pub fn n0(self) -> f64 {
        if self.mean > 0.0 { self.variance / (self.mean * self.mean) } else { f64::INFINITY }
    }

    /// SCORE: the dollars won in 100 rounds with $10,000 bet at the Kelly scale. A loser's is zero.
    pub fn score(self) -> f64 {
        1e6 / self.n0()
    }

    /// The chance of ever losing a bankroll, playing on without end.
    pub fn ruin(self, bankroll: f64) -> f64 {
        if self.mean > 0.0 { (-2.0 * self.mean * bankroll / self.variance).exp() } else { 1.0 }
    }

    /// The bankroll whose [`Self::ruin`] is this risk. A loser's has no end.
    pub fn bankroll_for(self, risk: f64) -> f64 {
        if self.mean > 0.0 { -risk.ln() * self.variance / (2.0 * self.mean) } else { f64::INFINITY }
    }
}
