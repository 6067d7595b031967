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
//! - [`words`]: sentences and figures that several screens show.
//! - [`state`]: what the screens share; links, messages and effects.
//! - [`ui`]: components that several screens use.
//! - [`screens`]: a folder for each screen. None uses another.
//! - [`app`]: the loop, the router and the frame around every screen.
//! - `browser` carries out the effects, and `root` joins it to the app. They exist only on wasm.
#![warn(clippy::missing_docs_in_private_items)]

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

// The worker is built without these.
#[cfg(feature = "page")]
pub mod app;
#[cfg(feature = "page")]
pub mod screens;
#[cfg(feature = "page")]
pub mod state;
#[cfg(feature = "page")]
pub mod ui;
#[cfg(feature = "page")]
pub mod words;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod browser;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod root;

/// An allocator that is smaller and faster on wasm than the standard one.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
