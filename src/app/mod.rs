//! The application, without a browser: a [`Model`], and an [`update()`] that is pure.
//!
//! ```text
//! click, key, timer → Msg → update(&mut Model, Msg) → Effects → browser → Msg
//!                                  Model → components
//! ```

mod answers;
pub mod backup;
pub mod calculator;
pub mod chart;
mod coach;
mod counting;
mod custody;
pub mod editor;
mod effect;
pub mod history;
mod indices;
mod keys;
mod lesson;
pub mod link;
mod model;
mod navigation;
pub mod play;
mod preferences;
pub mod replay;
pub mod review;
pub mod save;
mod seals;
mod seating;
pub mod settings;
pub mod simulator;
pub mod train;
mod update;
pub mod words;

pub use answers::{Answer, Answers};
pub use coach::{Coach, Coaching, MadeMove};
pub use counting::{CountCheck, CountDisplay};
pub use custody::{Custody, SaveFailure, StorageMsg, Stored};
pub use effect::{Effect, Request, Sound};
pub use indices::KeptIndices;
pub use keys::Key;
pub use model::{Model, Screen};
pub use preferences::{Flash, Preference, Preferences, Speed};
pub use seals::Seals;
pub use update::{Msg, update};
