//! The strategy chart.

use std::mem::discriminant;

use strum::VariantArray;
use yew::{Html, html};

use super::Sender;
use super::forms::{select, table_chooser};
use super::numbers::exact;
use super::odds::{bar_row, unseen, value_bar};
use super::train::index_progress;
use super::widgets::{alert, button, element, figure, sheet, text};
use crate::app::chart::ChartScreen;
use crate::app::link::Link;
use crate::app::{Answer, Model, Msg, words};
use crate::cards::Value;
use crate::game::{Move, Rules};
use crate::jobs::Reply;
use crate::odds::Precision;
use crate::strategy::{Analysis, Chart, Count, Index, Indices, Row, System};

/// What each code in a cell means, with the move that a table must have for it to arise.
const LEGEND: [(Move, &str, &str); 7] = [
    (Move::Hit, "H", "Hit"),
    (Move::Stand, "S", "Stand"),
    (Move::Double, "Dh", "Double, else hit"),
    (Move::Double, "Ds", "Double, else stand"),
    (Move::Split, "P", "Split"),
    (Move::Surrender, "Rh", "Surrender, else hit"),
    (Move::Surrender, "Rs, Rp", "else stand, else split"),
];

/// The chart and the edge for a table and a deck.
pub fn chart(model: &Model, state: &ChartScreen, send: &Sender) -> Html {
    let mut parts = vec![
        table_chooser(
            model,
            &state.table,
            &|table| Link::Chart(ChartScreen { count: state.count, ..table.into() }),
            send,
        ),
        systems(state, send),
        index_progress(model),
    ];
    let indices = state.count.and_then(|system| model.indices.get(&state.table.rules, system));
    if let Some(counts) = &state.unseen {
        parts.push(element(
            "section",
            "panel",
            [text("h2", "", "For these cards left"), unseen(counts, state.table.rules.decks)],
        ));
    }
    match model.answers.get(&state.job()) {
        Some(Answer { reply: Reply::Analysis(Ok(analysis)), millis }) => {
            parts.extend(results(analysis, *millis, indices, state, send));
        }
        Some(Answer { reply: Reply::Analysis(Err(error)), .. }) => {
            parts.push(alert("error", Some(&error.to_string())));
        }
        _ if model.answers.failed => {}
        _ => parts.push(text("p", "aside", "Working it out…")),
    }
    sheet("chart", "Strategy chart", parts)
}

/// The edge, the grids, the legend, and the open cell.
fn results(
    analysis: &Analysis,
    millis: f64,
    indices: Option<&Indices>,
    state: &ChartScreen,
    send: &Sender,
) -> [Html; 6] {
    let (rules, Analysis { chart, round }) = (&state.table.rules, analysis);
    let (whose, size) = words::edge(round);
    let insurance = match chart.insurance() > 0.0 {
        _ if !rules.insurance => "",
        true => " With these cards, take insurance.",
        false => " Decline insurance.",
    };
    let cell = |row, up| {
        let cell = chart.cell(row, up);
        let index = indices.and_then(|indices| {
            indices.of(Some(row), up).find(|index| [index.below, index.at_or_above].contains(&cell.best))
        });
        html! {
            <button
                type="button"
                data-move={cell.best.key()}
                aria-label={format!("{row} against {up}: {}", words::move_name(cell.best))}
                aria-expanded={(state.open == Some((row, up))).to_string()}
                onclick={send.click(Msg::OpenCell(Some((row, up))))}
            >
                {cell.code()}
                {index.map(|index| text("sup", "", &Count::whole(index.index).to_string()))}
            </button>
        }
    };
    let key = |(choice, code, meaning): (Move, &str, &str)| html! { <li><b data-move={choice.key()}>{code}</b>{meaning}</li> };
    [
        element(
            "p",
            "edge",
            [
                whose.into(),
                " ".into(),
                figure("round-ev", exact(round.play), &size),
                " with the best play.".into(),
                insurance.into(),
            ],
        ),
        grids(rules, &cell),
        element(
            "ul",
            "legend",
            LEGEND.into_iter().filter(|(choice, ..)| rules.ever_allows(*choice)).map(key),
        ),
        element(
            "p",
            "aside",
            [
                "Worked out for these rules in ".into(),
                figure("analysis-ms", exact(millis), &words::decimal(millis, 0)),
                " ms. ".into(),
                (if round.precision.is_estimate() { words::ESTIMATE } else { "" }).into(),
            ],
        ),
        indices.map(index_list).unwrap_or_default(),
        state.open.map(|(row, up)| open_cell(chart, row, up, send)).unwrap_or_default(),
    ]
}

/// The choice of a system whose index plays to show.
fn systems(state: &ChartScreen, send: &Sender) -> Html {
    let balanced = System::VARIANTS.iter().copied().filter(|system| system.is_balanced());
    let entry = |count: Option<System>| {
        let name = count
            .map_or_else(|| "No index plays".to_owned(), |system| format!("{} index plays", system.name()));
        (name, count == state.count, Msg::Go(Link::Chart(ChartScreen { count, ..state.clone() })))
    };
    element(
        "div",
        "chooser",
        [select("Index plays", std::iter::once(None).chain(balanced.map(Some)).map(entry).collect(), send)],
    )
}

/// Every index play, the most useful first, with its unrounded crossover.
fn index_list(indices: &Indices) -> Html {
    let line = |index: &Index| {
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
        let crossover =
            figure(id, exact(index.crossover), &format!("≈{}", words::signed(index.crossover, 1)));
        element("li", "", [words::index_play(index).into(), " ".into(), element("small", "", [crossover])])
    };
    element(
        "section",
        "panel indices",
        [
            text("h2", "", "Index plays, most useful first"),
            text(
                "small",
                "",
                "The small number in a cell is the true count, rounded down, at which its play changes. After each line is the point where the two moves are level.",
            ),
            element("ol", "habits", indices.all().iter().map(line)),
        ],
    )
}

/// Hard totals, soft totals and pairs against each up card, with `cell` in every square.
pub fn grids(rules: &Rules, cell: &dyn Fn(Row, Value) -> Html) -> Html {
    let ups = || Value::ALL.into_iter().cycle().skip(1).take(Value::ALL.len());
    let grid = |(name, kind): (&str, Row)| {
        let heads = ups().map(|up| html! { <th scope="col">{up.to_string()}</th> });
        let line = |row: Row| {
            let label = html! { <th scope="row">{row.to_string().replace("soft ", "")}</th> };
            element(
                "tr",
                "",
                std::iter::once(label).chain(ups().map(|up| element("td", "", [cell(row, up)]))),
            )
        };
        element(
            "table",
            "grid",
            [
                element("caption", "", [name.into(), text("small", "", "against the dealer’s card")]),
                element("thead", "", [element("tr", "", std::iter::once(text("td", "", "")).chain(heads))]),
                element(
                    "tbody",
                    "",
                    Row::all().filter(|row| discriminant(row) == discriminant(&kind)).map(line),
                ),
            ],
        )
    };
    let kinds =
        [("Hard totals", Row::Hard(0)), ("Soft totals", Row::Soft(0)), ("Pairs", Row::Pair(Value::Ace))];
    // Where nothing is split, a pair is only a total.
    element(
        "div",
        "grids",
        kinds.into_iter().take(if rules.ever_allows(Move::Split) { 3 } else { 2 }).map(grid),
    )
}

/// The value of each move in one cell.
fn open_cell(chart: &Chart, row: Row, up: Value, send: &Sender) -> Html {
    let cell = chart.cell(row, up);
    let scale = cell.values.iter().fold(1.0, |scale: f64, (_, value)| scale.max(value.abs()));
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
        <section class="panel cell-values" role="status">
            {text("h2", "", &words::capitalised(&format!("{row} against {up}")))}
            {button("button small", "Close", send.click(Msg::OpenCell(None)))}
            {element("ul", "bars", cell.values.iter().map(line))}
            {text("small", "", about)}
        </section>
    }
}
