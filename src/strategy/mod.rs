//! Basic strategy and index plays, derived from the odds; counting; and the judging of a move.
//!
//! [`Analysis::of`] and [`IndexJob::run`] run the engine, and belong in a worker. All the rest only reads
//! their results.

mod advice;
mod analysis;
mod chart;
mod count;
mod crossover;
mod indices;
mod judge;
mod ramp;
mod reason;
mod row;
mod sample;
mod system;

pub use advice::{Advice, Book, Ground};
pub use analysis::Analysis;
pub(crate) use chart::answer_insurance;
pub use chart::{Cell, Chart};
pub use count::{Count, CountError};
pub use crossover::IndexJob;
pub(crate) use indices::QUESTIONS;
pub use indices::{Index, Indices, KeptIndices};
pub use judge::{Judgement, Mistake, Standard};
pub use ramp::{Ramp, RampError};
pub use reason::Reason;
pub use row::Row;
pub use system::System;
