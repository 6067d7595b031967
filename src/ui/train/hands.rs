//! The drills whose answer is a move.

use strum::VariantArray;
use yew::{Html, html};

use super::{feedback, index_progress};
use crate::app::train::{Msg, Train};
use crate::app::{Model, words};
use crate::game::Move;
use crate::strategy::Count;
use crate::train::{Drill, Filter, Question};
use crate::ui::Sender;
use crate::ui::forms::select;
use crate::ui::table::{MoveButtons, Seats};
use crate::ui::widgets::{button, element, text};

/// A hand and the moves, or after a wrong answer the way on.
pub fn drill(model: &Model, state: &Train, send: &Sender) -> Vec<Html> {
    let Some(Question { round, true_count, position, .. }) = &state.hand else {
        let is_empty = state.syllabus.as_ref().is_some_and(|syllabus| syllabus.0.is_empty());
        return vec![if is_empty {
            text("p", "", "No play changes with the count at this table.")
        } else {
            index_progress(model)
        }];
    };
    let (table, rules) = (&state.table, state.table.rules);
    // An index is about two moves, so the others are held back. Nobody misses doubling a hard 12 or more.
    let total = position.hand.total();
    let is_missed = |choice| choice != Move::Double || total.is_soft() || total.points() < 12;
    let is_held_back = |&choice: &Move| {
        is_missed(choice) && !round.moves.contains(choice) && round.moves.contains(Move::Hit)
    };
    let held_back: Vec<_> = position.moves.iter().filter(is_held_back).map(Move::key).collect();
    let unless =
        if held_back.is_empty() { String::new() } else { format!("You cannot {}.", held_back.join(" or ")) };
    let count = true_count.map(|count| format!("True count {}", Count::whole(count))).unwrap_or_default();
    let (spoken, controls) = match state.is_correcting() {
        true => (String::new(), button("button primary", "Next hand", send.click(Msg::Proceed))),
        false => (
            format!("{count} {unless} {}", words::describe_hand(table, round, true)),
            html! { <MoveButtons {rules} round={round.clone()} send={send.clone()} /> },
        ),
    };
    let footer = match state.drill {
        Some(Drill::Strategy) => {
            element("div", "chooser").with([filter(state, send), edge_against_player(model, state)])
        }
        _ => Html::default(),
    };
    let seats = Seats { table, round, name: "You", event: None, totals: true };
    let heading = true_count
        .map(|_| element("div", "true-count").with([text("h2", "", &count), text("small", "", &unless)]))
        .unwrap_or_default();
    vec![
        element("div", "").with([heading, seats.snapshot()]),
        element("div", "answers").with([controls]),
        feedback(state, &spoken),
        footer,
    ]
}

/// The choice of hands, among the kinds that the table has.
fn filter(state: &Train, send: &Sender) -> Html {
    let applies = |filter: &&Filter| filter.applies_at(&state.table.rules);
    let entry = |&filter: &Filter| {
        (<&str>::from(filter).to_owned(), filter == state.filter, Msg::Filter(filter).into())
    };
    select("Hands", Filter::VARIANTS.iter().filter(applies).map(entry).collect(), send)
}

/// The house edge against this player as they play now, beside the table's best.
pub fn edge_against_player(model: &Model, state: &Train) -> Html {
    let rules = &state.table.rules;
    let (Some(syllabus), Some(analysis)) = (&state.syllabus, model.answers.analysis(rules)) else {
        return Html::default();
    };
    let course = model.progress.course(rules);
    let (best, errors) = (-analysis.round.play, syllabus.cost(course, model.now));
    element("p", "edge").with([
        (if course.is_telling() {
            "House edge against you "
        } else {
            "A first guess at the edge against you: "
        })
        .into(),
        text("b", "", &format!("≈{}", words::percent(best + errors, 2))),
        format!("; at best {}", words::marked(&words::percent(best, 2), analysis.round.precision)).into(),
    ])
}
