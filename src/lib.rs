//! Blackjack in the browser, for play money.
//!
//! Each module uses only those listed before it:
//!
//! 1. [`cards`]: cards, hands and the deck.
//! 2. [`game`]: rules, rounds and money. Moves go in, events come out.
//! 3. [`odds`]: the exact value of moves and rounds.
//! 4. [`strategy`]: basic strategy, and the judging of a move.
#![warn(clippy::missing_docs_in_private_items)]

pub mod cards;
pub mod game;
pub mod odds;
pub mod strategy;
