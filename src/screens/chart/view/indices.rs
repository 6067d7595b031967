//! Draws the index plays that go with a chart.

use std::rc::Rc;

use yew::prelude::*;

use crate::game::Move;
use crate::strategy::{Index, Indices, Row, System};
use crate::ui::real_figure;
use crate::words;

/// The props of an [`IndexList`].
#[derive(PartialEq, Properties)]
pub struct IndexListProps {
    /// Their system.
    pub system: System,
    /// The index plays.
    pub indices: Rc<Indices>,
}

/// Every index play, the most useful first, with its unrounded crossover.
#[component]
pub fn IndexList(IndexListProps { system, indices }: &IndexListProps) -> Html {
    let leads_its_cell = |index: &&Index| indices.of(index.row, index.up).next() == Some(index);
    html! {
        <section class="panel indices">
            <h2>{"Index plays, most useful first"}</h2>
            <small>{format!("Each play changes at a {}, rounded down. After each line is the point where the two moves are level.", system.count_name())}</small>
            <ol class="habits">
                for &Index { row, up, .. } in indices.all().iter().filter(leads_its_cell) {
                    <li>
                        {words::index_plays(indices, row, up)}
                        <small>
                            for index in indices.in_order(row, up) {
                                {format!(" {} ", words::move_name(index.question()))}
                                {real_figure(&test_id(index), index.crossover, &format!("≈{}", words::signed(index.crossover, 1)))}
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
    let hand = index.row.map_or_else(|| "insurance".to_owned(), Row::code);
    format!(
        "index-{hand}-{}{}",
        index.up.letter(),
        if index.question() == Move::Surrender { "-surrender" } else { "" }
    )
}
