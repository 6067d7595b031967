//! The index plays that go with a chart.

use strum::VariantArray;
use yew::Html;

use crate::app::chart::ChartScreen;
use crate::app::link::Link;
use crate::app::{Msg, words};
use crate::cards::Value;
use crate::game::Move;
use crate::strategy::{Index, Indices, Row, System};
use crate::ui::Sender;
use crate::ui::forms::select;
use crate::ui::numbers::exact;
use crate::ui::widgets::{element, figure, text};

/// What the numbers mean.
const HOW_TO_READ: &str = "Each play changes at a true count, rounded down. After each line is the point where the two moves are level.";

/// The choice of a system whose index plays to show.
pub fn systems(state: &ChartScreen, send: &Sender) -> Html {
    let balanced = System::VARIANTS.iter().copied().filter(|system| system.is_balanced());
    let entry = |count: Option<System>| {
        let name = count
            .map_or_else(|| "No index plays".to_owned(), |system| format!("{} index plays", system.name()));
        (name, count == state.count, Msg::Go(Link::Chart(ChartScreen { count, ..state.clone() })))
    };
    select("Index plays", std::iter::once(None).chain(balanced.map(Some)).map(entry).collect(), send)
}

/// Every index play, the most useful first, with its unrounded crossover.
pub fn index_list(indices: &Indices) -> Html {
    let crossover = |index: &Index| {
        let short = |value: Value| value.to_string().replace("10", "T");
        let hand = match index.row {
            None => "insurance".to_owned(),
            Some(Row::Hard(points)) => points.to_string(),
            Some(Row::Soft(points)) => format!("A{}", points - 11),
            Some(Row::Pair(pair)) => short(pair).repeat(2),
        };
        let id = format!(
            "index-{hand}-{}{}",
            short(index.up),
            if index.question() == Move::Surrender { "-surrender" } else { "" }
        );
        let shown = figure(id, exact(index.crossover), &format!("≈{}", words::signed(index.crossover, 1)));
        Html::from_iter([format!(" {} ", words::move_name(index.question())).into(), shown])
    };
    let line = |&Index { row, up, .. }: &Index| {
        let level_at = element("small", "").with(indices.in_order(row, up).into_iter().map(crossover));
        element("li", "").with([words::index_plays(indices, row, up).into(), level_at])
    };
    let leads_its_cell = |index: &&Index| indices.of(index.row, index.up).next() == Some(index);
    element("section", "panel indices").with([
        text("h2", "", "Index plays, most useful first"),
        text("small", "", HOW_TO_READ),
        element("ol", "habits").with(indices.all().iter().filter(leads_its_cell).map(line)),
    ])
}
