//! The player's history, and what it says: was it the house, their mistakes, or luck?
//!
//! [`Assessor`] runs the odds engine, and belongs in a worker. See `docs/review.md`.

mod account;
mod assessment;
mod assessor;
mod counting;
mod csv;
mod entry;
mod ledger;
mod path;
mod seal;
mod spreadsheet;

pub use account::{Account, Habit, Split};
pub use assessment::{Assessment, Check, Expectation, SideSums, Slip};
pub use assessor::Assessor;
pub use counting::{CountedSitting, Lapse, LapseSum, Lapses};
pub use csv::history_csv;
pub use entry::{Entry, Mark, Page, SideMark, Timestamp};
pub use ledger::{Ledger, Span};
pub use path::{Path, Point};
pub use seal::{Origin, Seal, Seals, hex_digest};
pub(crate) use spreadsheet::{Spreadsheet, typed_text};
