//! The drills whose answer is a move.

use strum::VariantArray;
use yew::prelude::*;

use super::{Feedback, edge_against_player};
use crate::game::Move;
use crate::screens::train::{TrainMsg, TrainScreen};
use crate::state::Shared;
use crate::strategy::Count;
use crate::train::{Drill, Filter, Question};
use crate::ui::{Choices, IndexProgress, Select, Sender, Snapshot, move_buttons};
use crate::words;

/// A hand and the moves, or after a wrong answer the way on.
pub fn drill(screen: &TrainScreen, shared: &Shared, send: &Sender) -> Html {
    let Some(question @ Question { round, count: given, .. }) = &screen.hand else {
        return html! {
            if screen.syllabus.as_ref().is_some_and(|syllabus| syllabus.0.is_empty()) {
                <p>{"Your profile has no index play for this table."}</p>
            } else {
                <IndexProgress steps={shared.answers().index_progress()} />
            }
        };
    };
    let (table, unless) = (&screen.table, held_back(question));
    let name = words::capitalised(shared.preferences().profile().system.count_name());
    let count = given.map_or_default(|count| format!("{name} {}", Count::whole(count)));
    let next = (!screen.is_correcting())
        .then(|| format!("{count} {unless} {}", words::describe_hand(table, round, true)));
    let filters = Filter::VARIANTS.iter().filter(|filter| filter.applies_at(&table.rules));
    let filters = filters.map(|&filter| (filter, filter_name(filter)));
    html! {
        <>
            <div>
                if given.is_some() {
                    <div class="true-count"><h2>{count}</h2><small>{unless}</small></div>
                }
                <Snapshot table={table.clone()} round={round.clone()} name="You" />
            </div>
            <div class="answers" data-enter-proceeds="">
                if screen.is_correcting() {
                    <button type="button" class="button primary" onclick={send.on(TrainMsg::Proceed)}>{"Next hand"}</button>
                } else {
                    {move_buttons(&table.rules, round.moves, round.free_moves(&table.rules), None, &send.with(TrainMsg::Move))}
                }
            </div>
            <Feedback said={screen.feedback.clone()} next={next.unwrap_or_default()} />
            if screen.drill == Some(Drill::Strategy) {
                <div class="chooser">
                    <Select label="Hands" choices={Choices::of(filters, &screen.filter, send, TrainMsg::Filter)} />
                    {edge_against_player(screen, shared)}
                </div>
            }
        </>
    }
}

/// Names the moves that a question holds back. An index is about two moves, so the others are not offered.
fn held_back(Question { round, position, .. }: &Question) -> String {
    // Nobody would miss doubling a hard 12 or more.
    let total = position.hand.total();
    let is_missed = |choice| choice != Move::Double || total.is_soft() || total.points() < 12;
    let is_held_back = |&choice: &Move| {
        is_missed(choice) && !round.moves.contains(choice) && round.moves.contains(Move::Hit)
    };
    let held_back: Vec<_> = position.moves.iter().filter(is_held_back).map(Move::verb).collect();
    if held_back.is_empty() { String::new() } else { format!("You cannot {}.", held_back.join(" or ")) }
}

/// What a kind of hand is called.
fn filter_name(filter: Filter) -> &'static str {
    match filter {
        Filter::All => "All",
        Filter::Hard => "Hard",
        Filter::Soft => "Soft",
        Filter::Pairs => "Pairs",
        Filter::Surrender => "Surrender",
    }
}
