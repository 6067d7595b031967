//! Basic strategy and index plays, derived from the odds; counting; and the judging of a move.
//!
//! [`Analysis::of`] and [`IndexJob::run`] run the engine, and belong in a worker. All the rest only reads
//! their results.

mod advice;
mod analysis;
mod chart;
mod count;
mod crossover;
mod index_choice;
mod indices;
mod judge;
mod own_chart;
mod profile;
mod ramp;
mod reason;
mod reckoning;
mod row;
mod sample;
mod scale;
mod system;

pub use advice::{Advice, Book, Ground};
pub use analysis::Analysis;
pub(crate) use chart::answer_insurance;
pub use chart::{Cell, Chart};
pub use count::{Count, CountError};
pub use crossover::IndexJob;
pub(crate) use crossover::nearest;
pub use index_choice::{IndexChoice, IndexKey, IndexSet, IndexUse};
pub(crate) use indices::QUESTIONS;
pub use indices::{Index, Indices, KeptIndices};
pub use judge::{Judgement, Mistake, Standard};
pub use own_chart::{CellEdit, CellPlay};
pub use profile::{Profile, RampBet};
pub use ramp::{Ramp, RampError, Wager};
pub use reason::Reason;
pub use reckoning::{DeckEstimate, Reading, Reckoning, Rounding};
pub use row::Row;
pub use scale::CountScale;
pub use system::{OwnTags, System, TagsError};
