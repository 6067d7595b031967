//! Blackjack in the browser, for play money.
//!
//! Each module uses only those listed before it:
//!
//! - [`cards`]: cards, hands and the deck.
//! - [`game`]: rules, rounds and money. Moves go in, events come out.
//! - [`app`]: the model, its messages and a pure `update`; links; the saved format.
//! - `ui` draws the model, and `browser` carries out its effects. They exist only on wasm, do not
//!   use each other, and are joined by `root`.
#![warn(clippy::missing_docs_in_private_items)]

pub mod app;
pub mod cards;
pub mod game;

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
pub mod root;
#[cfg(target_arch = "wasm32")]
mod ui;
