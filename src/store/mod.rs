//! What is stored, in what form, and when. See `docs/saves.md`.
//!
//! The [`Keeper`] is the one policy: it decides when to write, retry, refuse and set aside. It is
//! pure, and asks for each step as a [`StoreRequest`], which is served in one transaction of a [`Backend`].

mod aside;
mod backend;
pub mod backup;
mod keeper;
mod record;
mod records;
mod request;
mod stored;
mod transaction;
mod version_1;

pub use aside::{Aside, Contents};
pub use backend::{Backend, Failure, Shelf, ShelfChange};
pub use keeper::{Checked, Errand, Keeper, News, Order, Role, StoreEvent, Timer};
pub use record::{Kind, Record, Unreadable, page_key, page_number, page_record};
pub use records::Records;
pub use request::{StoreReply, StoreRequest};
