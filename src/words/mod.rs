//! Sentences and figures that several screens show, or that a screen reader speaks.

mod coach;
mod counting;
mod figures;
mod hands;
mod names;
mod result;
mod rules;
mod side;
mod storage;

pub use coach::{Remark, advice, correction, edge, estimate, hand_name, index_plays, trio_start};
pub use counting::{
    bets, beyond_limits, both_counts, index_cell, lapse_name, off_ramp, profile_summary, reckoning,
};
pub use figures::{
    MoveFigure, cents, chance, decimal, grouped, marked, percent, roughly, signed, signed_percent,
};
pub use hands::{
    cards, describe_cards, describe_hand, describe_held, describe_state, hand_does, prompt, stake,
    total_if_said,
};
pub use names::{
    MAX_NAME, capitalised, count, dealer, distinct_names, list, move_name, other_name, player_name,
    table_title,
};
pub use result::{Headline, hand_notes, hand_result, outright_win, reason};
pub use rules::{blurb, counting_caveat, free_doubles, in_full, limits, summary};
pub use side::{SideEdge, line_name, pay, side_bet_about, side_bet_name, side_results, whose_edge};
pub use storage::{aside_name, not_replaced, set_aside, why_unsaved};
