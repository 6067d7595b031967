//! The strategy chart.

mod grids;
mod indices;

pub use grids::grids;
use indices::{index_list, systems};
use yew::{Html, html};

use super::Sender;
use super::focus::Focus;
use super::forms::table_chooser;
use super::numbers::exact;
use super::odds::{bar_row, unseen, value_bar, value_scale};
use super::train::index_progress;
use super::widgets::{alert, button, element, figure, sheet, text};
use crate::app::chart::ChartScreen;
use crate::app::link::Link;
use crate::app::{Answer, Model, Msg, words};
use crate::cards::Value;
use crate::game::Move;
use crate::jobs::Reply;
use crate::odds::Precision;
use crate::strategy::{Analysis, Chart, Count, Index, Indices, Row};

/// What each code in a cell means, with the move that a table must have for it to arise.
const LEGEND: [(Move, &str, &str); 8] = [
    (Move::Hit, "H", "Hit"),
    (Move::Stand, "S", "Stand"),
    (Move::Double, "Dh", "Double, else hit"),
    (Move::Double, "Ds", "Double, else stand"),
    (Move::Split, "P", "Split"),
    (Move::Surrender, "Rh", "Surrender, else hit"),
    (Move::Surrender, "Rs", "Surrender, else stand"),
    (Move::Surrender, "Rp", "Surrender, else split"),
];

/// The chart and the edge for a table and a deck.
pub fn chart(model: &Model, state: &ChartScreen, send: &Sender) -> Html {
    let mut parts = vec![
        table_chooser(
            model,
            &state.table,
            &Link::Chart(state.clone()),
            &words::in_full(&state.table.rules),
            send,
        ),
        element("div", "chooser tools")
            .with([systems(state, send), button("button", "Print", send.click(Msg::Print))]),
        index_progress(model),
    ];
    let indices = state.count.and_then(|system| model.indices.get(&state.table.rules, system));
    if let Some(counts) = &state.unseen {
        parts.push(
            element("section", "panel")
                .with([text("h2", "", "For these cards left"), unseen(counts, state.table.rules.decks)]),
        );
    }
    let mut values = None;
    match model.answers.get(&state.job()) {
        Some(Answer { reply: Reply::Analysis(Ok(analysis)), millis }) => {
            parts.push(edge(analysis, indices));
            parts.extend(cells(&analysis.chart, indices, state, send));
            parts.extend([method(analysis, *millis), indices.map(index_list).unwrap_or_default()]);
            values = state.open.map(|(row, up)| open_cell(&analysis.chart, indices, row, up, send));
        }
        Some(Answer { reply: Reply::Analysis(Err(error)), .. }) => {
            parts.push(alert("error", Some(&error.to_string())));
        }
        _ if model.answers.failed => {}
        _ => {
            parts.push(text("p", "edge", "Working it out…"));
            // The wait is a frame or two, so the last chart stays up and the page does not flash.
            parts.extend(
                model.answers.latest_chart().into_iter().flat_map(|chart| cells(chart, None, state, send)),
            );
        }
    }
    // The values take room from the chart, so the open cell is brought back into view.
    let open = state.open.map(|(row, up)| format!("{row} {up}")).unwrap_or_default();
    let focus = html! { <Focus on={open} target=".grid [aria-expanded=true]" /> };
    Html::from_iter([sheet("chart", "Strategy chart").with(parts), values.unwrap_or_default(), focus])
}

/// The edge, and what to do about insurance.
fn edge(Analysis { chart, round }: &Analysis, indices: Option<&Indices>) -> Html {
    let (whose, size) = words::edge(round);
    let insurance = match indices.and_then(|indices| indices.of(None, Value::Ace).next()) {
        _ if !chart.rules().insurance => String::new(),
        Some(index) => format!(" Take insurance from a true count of {} up.", Count::whole(index.index)),
        None if chart.insurance() > 0.0 => " With these cards, take insurance.".to_owned(),
        None => " Decline insurance.".to_owned(),
    };
    element("p", "edge").with([
        whose.into(),
        " ".into(),
        figure("round-ev", exact(round.play), &size),
        " with the best play.".into(),
        insurance.into(),
    ])
}

/// The grids and their legend.
fn cells(chart: &Chart, indices: Option<&Indices>, state: &ChartScreen, send: &Sender) -> [Html; 2] {
    let rules = chart.rules();
    let rows: Vec<_> = Row::in_chart(rules).collect();
    let cell = |row, up| {
        let cell = chart.cell(row, up);
        let bears_on_cell = |index: &&Index| [index.below, index.at_or_above].contains(&cell.best);
        let index = indices.and_then(|indices| indices.of(Some(row), up).find(bears_on_cell));
        let index = index.map(|index| Count::whole(index.index).to_string());
        let spoken_index = index.as_ref().map(|index| format!(", index {index}")).unwrap_or_default();
        // Tab stops once in each grid, and the arrow keys go on from there.
        let is_first = up == Value::Two && rows.iter().find(|other| other.is_same_kind(row)) == Some(&row);
        html! {
            <button
                type="button"
                data-move={cell.best.key()}
                data-repeats=""
                tabindex={if is_first { "0" } else { "-1" }}
                aria-label={format!("{row} against {up}: {}{spoken_index}", words::move_name(cell.best))}
                aria-expanded={(state.open == Some((row, up))).to_string()}
                onclick={send.click(Msg::OpenCell(Some((row, up))))}
            >
                {cell.code()}
                {index.map(|index| text("sup", "", &index))}
            </button>
        }
    };
    let key = |(choice, code, meaning): (Move, &str, &str)| {
        html! { <li><b data-move={choice.key()}>{code}</b>{meaning}</li> }
    };
    let keys = LEGEND.into_iter().filter(|(choice, ..)| rules.ever_allows(*choice)).map(key);
    let index_key = state.count.filter(|_| indices.is_some()).map(|system| {
        let meaning = format!("The {} true count, rounded down, at which the play changes", system.name());
        html! { <li><b>{"+2"}</b>{meaning}</li> }
    });
    let grids = html! { <div onkeydown={send.escape(Msg::OpenCell(None))}>{grids(&rows, &cell)}</div> };
    [grids, element("ul", "legend").with(keys.chain(index_key))]
}

/// How long the analysis took, and what in it is an estimate.
fn method(analysis: &Analysis, millis: f64) -> Html {
    element("p", "aside").with([
        "Worked out for these rules in ".into(),
        figure("analysis-ms", exact(millis), &words::decimal(millis, 0)),
        " ms. ".into(),
        words::estimate(analysis.round.precision).into(),
    ])
}

/// The value of each move in one cell.
fn open_cell(chart: &Chart, indices: Option<&Indices>, row: Row, up: Value, send: &Sender) -> Html {
    let cell = chart.cell(row, up);
    let scale = value_scale(cell.values.iter().map(|(_, value)| value));
    let line = |(choice, value): (Move, f64)| {
        let precision = if choice == Move::Split { Precision::SplitsAssumed } else { Precision::Exact };
        let shown = text("b", "figure", &words::marked(&words::cents(value), precision));
        bar_row(choice == cell.best, words::move_name(choice), value_bar(value, scale), shown, "")
    };
    let about = match cell.values.best() {
        Some(_) => "The average win for each $1, over the two-card hands of this row.",
        None => "No two of the cards left make this hand.",
    };
    html! {
        <section class="footer cell-values" role="status" onkeydown={send.escape(Msg::OpenCell(None))}>
            {text("h2", "", &words::capitalised(&format!("{row} against {up}")))}
            {button("button small", "Close", send.click(Msg::OpenCell(None)))}
            {element("ul", "bars").with(cell.values.iter().map(line))}
            {indices.map(|indices| text("p", "", &words::index_plays(indices, Some(row), up)))}
            {text("small", "", about)}
        </section>
    }
}
