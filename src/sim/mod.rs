//! Many rounds of [`Round`](crate::game::Round), played by a strategy. `docs/simulator.md` gives the method.
//!
//! [`Playbook::new`] and [`Chunk::run`] do the heavy work, and belong in a worker. The page checks a
//! [`Setup`], hands out its chunks, merges their [`Sums`] and reads a [`Report`].
//!
//! ```
//! use game_of_21::game::Preset;
//! use game_of_21::sim::{Playbook, Report, SimSettings, Setup, Sums};
//! use game_of_21::strategy::Indices;
//!
//! let setup = Setup::try_from(SimSettings { rounds: 1_000_000, ..SimSettings::at(Preset::Vegas.rules()) })?;
//! let playbook = Playbook::new(&setup.rules, setup.play, &Indices::default());
//! let mut sums = Sums::default();
//! for number in 0..setup.chunks() {
//!     sums.merge(&setup.chunk(number, &playbook).run());
//! }
//! let edge = Report::new(&setup, &sums).unwrap().edge;
//! assert!((edge.value + 0.0055).abs() < 4.0 * edge.error);
//! # Ok::<(), game_of_21::sim::SetupError>(())
//! ```

mod batches;
mod bettor;
mod chunk;
mod counter;
mod counting;
mod csv;
mod estimate;
mod field;
mod number;
mod playbook;
mod report;
mod seat;
mod settings;
mod setup;
mod spread;
mod sums;

pub use chunk::Chunk;
pub use counting::{AtCount, Counting};
pub use estimate::{Bounded, Estimate};
pub use field::{Field, Problem, SetupError};
pub use number::parse_count;
pub use playbook::Playbook;
pub use report::{Report, Trips};
pub use settings::{Betting, PlayStyle, SimSettings};
pub use setup::{COUNTS, Setup};
pub use spread::Bar;
pub use sums::Sums;

use crate::game::real;

/// Money is summed in tenths of a betting unit, of which every payout is a whole number.
const TENTHS: i64 = 10;

/// Tenths of a betting unit, in units.
fn units(tenths: i64) -> f64 {
    real(tenths) / real(TENTHS)
}
