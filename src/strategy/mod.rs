//! Basic strategy, derived from the odds, and the judging of a move.
//!
//! [`Analysis::of`] runs the engine, and belongs in a worker. All the rest only reads its results.

mod analysis;
mod chart;
mod judge;
mod reason;
mod row;

pub use analysis::Analysis;
pub use chart::{Cell, Chart};
pub use judge::{Advice, Judgement, Mistake, Standard};
pub use reason::Reason;
pub use row::Row;
