//! Sentences and figures that several screens show, or that a screen reader speaks.

mod coach;
mod figures;
mod hands;
mod names;
mod result;
mod rules;
mod storage;

pub use coach::{Remark, advice, correction, edge, estimate, index_plays};
pub use figures::{MoveFigure, cents, decimal, grouped, marked, percent, roughly, signed, signed_percent};
pub use hands::{cards, describe_cards, describe_hand, describe_state, hand_does, prompt, total_if_said};
pub use names::{
    MAX_NAME, capitalised, count, dealer, distinct_names, list, move_name, player_name, table_title,
};
pub use result::{Headline, hand_notes, hand_result, reason};
pub use rules::{in_full, limits, pitch, summary, surrender_kind};
pub use storage::{aside_name, not_replaced, set_aside, why_unsaved};
