//! Draws the model. Components know no rules: they are handed what to show and send back messages.
//!
//! Parts with state or effects of their own are Yew components. The rest are plain functions,
//! which cost the download far less.

mod calculator;
mod card;
mod chart;
mod chips;
mod editor;
mod focus;
mod forms;
mod header;
mod help;
mod notices;
mod numbers;
mod odds;
mod page;
mod plot;
mod question;
mod replay;
mod review;
mod sender;
mod settings;
mod simulator;
mod storage;
mod table;
mod tables;
mod train;
mod welcome;
mod widgets;

pub use page::page;
pub use sender::Sender;
