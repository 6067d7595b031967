//! The sentences that the screen shows and a screen reader speaks.

mod coach;
mod figures;
mod names;
mod options;
mod result;
mod review;
mod rules;
mod simulation;
mod speech;
mod storage;

pub use coach::{ESTIMATE, advice, correction, edge, index_plays};
pub use figures::{cents, decimal, grouped, marked, percent, roughly, signed};
pub use names::{MAX_NAME, capitalised, count, dealer, move_name, table_name, table_title};
pub use options::{option_about, option_label, value_label};
pub use result::{Headline, ending, hand_result, reason};
pub use review::{accuracy, habit, round_in_brief, verdict};
pub use rules::{Topic, felt, help, pitch, summary};
pub use simulation::{betting_name, outlook, play_name, units};
pub use speech::{
    bets_fitted, cards, deck_news, describe_bets, describe_hand, describe_table, narrate, prompt,
};
pub use storage::{aside_name, not_replaced, offline, set_aside, why_unsaved};
