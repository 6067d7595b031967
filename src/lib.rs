//! Blackjack in the browser, for play money.
//!
//! Each module uses only those listed before it:
//!
//! 1. [`cards`]: cards, hands and the deck.
//! 2. [`game`]: rules, rounds and money. Moves go in, events come out.
#![warn(clippy::missing_docs_in_private_items)]

pub mod cards;
pub mod game;
