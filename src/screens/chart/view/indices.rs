//! Draws the index plays that go with a chart.

use std::rc::Rc;

use yew::prelude::*;

use crate::cards::Value;
use crate::game::Move;
use crate::strategy::{Index, Indices, Row};
use crate::ui::figure;
use crate::words;

/// What the numbers mean.
const HOW_TO_READ: &str = "Each play changes at a true count, rounded down. After each line is the point where the two moves are level.";

/// The props of an [`IndexList`].
#[derive(PartialEq, Properties)]
pub struct IndexListProps {
    /// The index plays.
    pub indices: Rc<Indices>,
}

/// Every index play, the most useful first, with its unrounded crossover.
#[component]
pub fn IndexList(IndexListProps { indices }: &IndexListProps) -> Html {
    let leads_its_cell = |index: &&Index| indices.of(index.row, index.up).next() == Some(index);
    html! {
        <section class="panel indices">
            <h2>{"Index plays, most useful first"}</h2>
            <small>{HOW_TO_READ}</small>
            <ol class="habits">
                for &Index { row, up, .. } in indices.all().iter().filter(leads_its_cell) {
                    <li>
                        {words::index_plays(indices, row, up)}
                        <small>
                            for index in indices.in_order(row, up) {
                                {format!(" {} ", words::move_name(index.question()))}
                                {figure(&test_id(index), index.crossover.to_string(), &format!("≈{}", words::signed(index.crossover, 1)))}
                            }
                        </small>
                    </li>
                }
            </ol>
        </section>
    }
}

/// The test id of an index: `index-16-T`.
fn test_id(index: &Index) -> String {
    let short = |value: Value| if value == Value::Ten { "T".to_owned() } else { value.to_string() };
    let hand = match index.row {
        None => "insurance".to_owned(),
        Some(Row::Hard(points)) => points.to_string(),
        Some(Row::Soft(points)) => format!("A{}", points - 11),
        Some(Row::Pair(pair)) => short(pair).repeat(2),
    };
    format!(
        "index-{hand}-{}{}",
        short(index.up),
        if index.question() == Move::Surrender { "-surrender" } else { "" }
    )
}
