//! Many rounds of [`Round`](crate::game::Round), played by a strategy. `docs/simulator.md` gives the method.
//!
//! [`Playbook::new`] and [`Chunk::run`] do the heavy work, and belong in a worker. The page checks a
//! [`Setup`], has a [`Simulation`] hand out its chunks, and reads a [`Report`].
//!
//! ```
//! use game_of_21::game::Preset;
//! use game_of_21::sim::{Playbook, SimSettings, Setup, Simulation};
//! use game_of_21::strategy::Indices;
//!
//! let setup = Setup::try_from(SimSettings::at(Preset::Vegas.rules()))?;
//! let playbook = Playbook::new(&setup, &Indices::default());
//! let edge = Simulation::new(setup, playbook).finish().unwrap().edge;
//! assert!(edge.margin() <= 0.0001 && (edge.value + 0.00557).abs() < 4.0 * edge.error);
//! # Ok::<(), game_of_21::sim::SetupError>(())
//! ```

mod any_luck;
mod batches;
mod bettor;
mod chunk;
mod common_luck;
mod counter;
mod counting;
mod csv;
mod estimate;
mod field;
mod guide;
mod kit;
mod number;
mod outlook;
mod planner;
mod playbook;
mod report;
mod seat;
mod settings;
mod setup;
mod side_luck;
mod simulation;
mod spread;
mod sums;
mod urn;

pub use chunk::Chunk;
pub use counting::AtCount;
pub use estimate::{Bounded, Estimate};
pub use field::{Field, Problem, SetupError};
pub use number::{Margin, parse_count, parse_percent};
pub use outlook::Outlook;
pub use planner::{BetPlan, Goal, Planner};
pub use playbook::Playbook;
pub use report::{Report, Trips};
pub use settings::{Betting, PlayStyle, SimSettings};
pub use setup::Setup;
pub use simulation::Simulation;
pub use spread::Bar;
pub use sums::Sums;

use crate::game::real;
