//! The application, without a browser: a [`Model`], and an [`update()`] that is pure.
//!
//! ```text
//! click, key, timer → Msg → update(&mut Model, Msg) → Effects → browser → Msg
//!                                  Model → components
//! ```

mod answers;
pub mod axis;
pub mod calculator;
pub mod chart;
mod coach;
mod counting;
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
pub mod replay;
pub mod review;
pub mod safekeeping;
mod seating;
pub mod settings;
pub mod simulator;
mod storage;
pub mod tables;
pub mod train;
mod update;
pub mod words;

pub use answers::{Answer, Answers};
pub use coach::{Coaching, MadeMove};
pub use counting::CountCheck;
pub use effect::{Effect, File, Sound};
pub use keys::Key;
pub use model::{Model, Screen};
pub use storage::{StorageMsg, StorageNotice};
pub use update::{Msg, update};
