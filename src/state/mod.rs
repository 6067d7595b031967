//! What every screen shares: the preferences, the saved game, the history and the worker's answers.
//!
//! A screen reads [`Shared`], and changes it only through its methods. Nothing here knows any screen or the DOM.
//! Whatever must happen outside is asked for as an [`Effect`], and the outcome comes back as a [`Msg`].

mod address;
mod analyst;
mod answers;
mod effect;
mod games;
mod history;
mod judging;
mod key;
pub mod link;
mod msg;
mod needs;
mod owner;
mod runs;
mod safekeeping;
mod shared;
mod site;
mod storage;
mod storage_notice;
mod update;

pub use address::Address;
pub use analyst::{Analyst, WorkerMsg};
pub use answers::{Answer, Answers};
pub use effect::{Crew, Download, Effect, RawAnswer, Sound};
pub use games::{GameRequest, Games};
pub use history::{History, Lookup};
pub use judging::{Hint, MadeBet, MadeMove};
pub use key::Key;
pub use msg::{Msg, ScreenMsg, SharedMsg, Then};
pub use needs::{GameUse, Needs};
pub use owner::SharedOwner;
pub use runs::{Run, Runs, Ticket};
pub use safekeeping::{DataRequest, Safekeeping, SafekeepingMsg};
pub use shared::Shared;
pub use site::{Install, Offline};
pub use storage::{AllRecords, StorageMsg};
pub use storage_notice::StorageNotice;
