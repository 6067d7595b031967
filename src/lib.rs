//! Blackjack in the browser, for play money.
//!
//! Each module uses only those listed before it:
//!
//! - [`cards`]: cards, hands and the deck.
//! - [`game`]: rules, rounds and money. Moves go in, events come out.
//! - [`odds`]: the exact value of moves and rounds.
//! - [`strategy`]: basic strategy, and the judging of a move.
//! - [`review`]: the history, and what it says of mistakes and luck.
//! - [`train`]: drills and their schedule.
//! - [`sim`]: many rounds, played by a strategy.
//! - [`jobs`]: what the page asks of a worker, and the replies.
//! - [`preferences`]: the player's settings and their own tables.
//! - [`store`]: the stored format, and when to write, retry, refuse or set aside.
//! - [`app`]: the model, its messages and a pure `update`; links.
//! - `ui` draws the model, and `browser` carries out its effects. They exist only on wasm, do not
//!   use each other, and are joined by `root`.
#![warn(clippy::missing_docs_in_private_items)]

pub mod app;
pub mod cards;
pub mod game;
pub mod jobs;
pub mod odds;
pub mod preferences;
pub mod review;
pub mod sim;
pub mod store;
pub mod strategy;
pub mod train;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod browser;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod root;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod ui;

/// An allocator that is smaller and faster on wasm than the standard one.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
