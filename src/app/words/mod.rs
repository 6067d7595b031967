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

pub use coach::{advice, correction, edge, estimate, index_plays};
pub use figures::{cents, decimal, grouped, marked, percent, roughly, signed, signed_percent};
pub use names::{MAX_NAME, capitalised, count, dealer, distinct_names, move_name, table_name, table_title};
pub use options::{option_about, option_error, option_label, value_label};
pub use result::{Headline, ending, hand_notes, hand_result, reason};
pub use review::{accuracy, habit, round_in_brief, verdict};
pub use rules::{Topic, felt, help, in_full, limits, pitch, summary};
pub use simulation::{betting_name, chance, chance_range, outlook, play_name, stakes, units};
pub use speech::{
    bets_fitted, cards, deck_news, describe_bets, describe_hand, describe_table, narrate, prompt,
};
pub use storage::{aside_name, not_replaced, offline, set_aside, why_unsaved};
