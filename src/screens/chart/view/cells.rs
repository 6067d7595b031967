//! Draws a chart's cells, and the values of the one that is open.

use std::rc::Rc;

use yew::prelude::*;

use crate::cards::Value;
use crate::game::Move;
use crate::odds::{Case, Precision};
use crate::screens::chart::ChartMsg;
use crate::strategy::{Chart, Count, Index, Indices, Row, System};
use crate::ui::{BarRow, Grids, Meter, Sender, grid_of, value_scale};
use crate::words;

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

/// The props of [`ChartCells`] and of [`CellValues`].
#[derive(Clone, PartialEq, Properties)]
pub struct CellsProps {
    /// The chart.
    pub chart: Rc<Chart>,
    /// The index plays to show, with their system.
    pub counting: Option<(System, Rc<Indices>)>,
    /// The cell that is open.
    pub open: Option<(Case, Row, Value)>,
    /// Where messages go.
    pub send: Sender,
}

/// The grids and their legend.
#[component]
pub fn ChartCells(props: &CellsProps) -> Html {
    let (rules, mut rows, owned) = (props.chart.rules(), props.chart.rows(), props.clone());
    // The number of cards is noted in the usual cells, as printed charts have it.
    let goes_by_cards = rows.extract_if(.., |(case, _)| matches!(case, Case::Cards(_))).count() > 0;
    let (all, has_marks) = (rows.clone(), rows.iter().any(|&(case, _)| is_marked(case)));
    html! {
        <>
            <div onkeydown={props.send.on_escape(ChartMsg::OpenCell(None))}>
                <Grids {rows} cell={move |place| cell(&owned, &all, place)} />
            </div>
            <ul class="legend">
                for (choice, code, meaning) in LEGEND.into_iter().filter(|(choice, ..)| rules.ever_allows(*choice)) {
                    <li><b data-move={choice.key()}>{code}</b>{meaning}</li>
                }
                if rules.has_tokens() {
                    <li><b data-move="double">{"Dp"}</b>{"Double, else split"}</li>
                }
                if goes_by_cards {
                    <li><b data-move="stand">{"S "}<small>{"4H"}</small></b>{"Stand, but hit with 4 cards or more"}</li>
                }
                if has_marks {
                    <li><b data-move="stand" class="marked">{"S"}</b>{"Some such hands differ: they are ringed in a later grid"}</li>
                }
                if let Some((system, _)) = &props.counting {
                    <li>
                        <b>{"+2"}</b>
                        {format!("The {} {}, rounded down, at which the play changes", system.name(), system.count_name())}
                    </li>
                }
            </ul>
        </>
    }
}

/// One cell, as a button that opens it.
fn cell(
    CellsProps { chart, counting, open, send }: &CellsProps,
    rows: &[(Case, Row)],
    place: (Case, Row, Value),
) -> Html {
    let (case, row, up) = place;
    let cell = chart.cell_of(case, row, up);
    let bears_on_cell =
        |index: &&Index| case == Case::Usual && [index.below, index.at_or_above].contains(&cell.best);
    let index = counting.as_ref().and_then(|(_, indices)| indices.of(Some(row), up).find(bears_on_cell));
    let index = index.map(|index| Count::whole(index.index).to_string());
    let spoken_index = index.as_ref().map_or_default(|index| format!(", index {index}"));
    // Tab stops once in each grid, and the arrow keys go on from there.
    let is_in_grid = |other: &&(Case, Row)| grid_of(other.0, other.1) == grid_of(case, row);
    let is_first = up == Value::Two && rows.iter().find(is_in_grid) == Some(&(case, row));
    let exceptions: Vec<_> = exceptions(chart, row, up).filter(|_| case == Case::Usual).collect();
    let by_cards = exceptions.iter().filter_map(|&case| match case {
        Case::Cards(cards) => Some(format!("{cards}{}", &chart.cell_of(case, row, up).code()[..1])),
        _ => None,
    });
    let by_cards = by_cards.collect::<Vec<_>>().join(" ");
    let class = classes!(
        exceptions.iter().any(|&case| is_marked(case)).then_some("marked"),
        is_marked(case).then(|| if chart.is_exception(case, row, up) { "exception" } else { "as-usual" })
    );
    let spoken_mark = if exceptions.is_empty() { "" } else { ", with exceptions" };
    // Its name ends with what is printed on it, for those who press a button by saying that.
    let printed = format!("{} {by_cards} {}", cell.code(), index.as_deref().unwrap_or_default());
    html! {
        <button
            type="button"
            {class}
            data-move={cell.best.key()}
            data-repeats=""
            tabindex={if is_first { "0" } else { "-1" }}
            aria-label={format!("{} against {up}: {}{spoken_index}{spoken_mark}, {}", words::hand_name(row, case), words::move_name(cell.best), printed.trim_end())}
            aria-expanded={(*open == Some(place)).to_string()}
            onclick={send.on(ChartMsg::OpenCell(Some(place)))}
        >
            {cell.code()}
            if !by_cards.is_empty() {
                <small>{by_cards}</small>
            }
            if let Some(index) = index {
                <sup>{index}</sup>
            }
        </button>
    }
}

/// Whether a case's exceptions have a grid of their own, and so mark the usual cells that they depart from.
fn is_marked(case: Case) -> bool {
    matches!(case, Case::Trio(_) | Case::Token | Case::DrawnToken)
}

/// The cases in which a usual cell's hands are played otherwise, each only if its simpler case is not played so too.
fn exceptions(chart: &Chart, row: Row, up: Value) -> impl Iterator<Item = Case> {
    let is_new = move |&case: &Case| case != Case::Doubled && chart.differs(case, case.simpler(), row, up);
    chart.cases().filter(is_new)
}

/// The value of each move in the cell that is open.
#[component]
pub fn CellValues(CellsProps { chart, counting, open, send }: &CellsProps) -> Html {
    let Some((case, row, up)) = *open else { return Html::default() };
    let cell = chart.cell_of(case, row, up);
    let scale = value_scale(cell.values.iter().map(|(_, value)| value));
    let precision = |choice| if choice == Move::Split { Precision::SplitsAssumed } else { Precision::Exact };
    let about = match cell.values.best() {
        Some(_) if case != Case::Usual => "The average win for each $1 staked, over such hands.",
        Some(_) => "The average win for each $1, over the two-card hands of this row.",
        None => "The cards left make no such hand.",
    };
    html! {
        <section class="footer cell-values" role="status" onkeydown={send.on_escape(ChartMsg::OpenCell(None))}>
            <h2>{words::capitalised(&format!("{} against {up}", words::hand_name(row, case)))}</h2>
            <button type="button" class="button small" onclick={send.on(ChartMsg::OpenCell(None))}>{"Close"}</button>
            <ul class="bars">
                for (choice, value) in cell.values.iter() {
                    <BarRow name={words::move_name(choice)} meter={Meter::Gain(value / scale)} is_best={choice == cell.best}>
                        <b class="figure">{words::marked(&words::cents(value), precision(choice))}</b>
                    </BarRow>
                }
            </ul>
            for case in exceptions(chart, row, up).filter(|_| case == Case::Usual) {
                <p>{format!("With {}: {}.", words::hand_name(row, case), words::move_name(chart.cell_of(case, row, up).best))}</p>
            }
            if let Some((_, indices)) = counting.as_ref().filter(|_| case == Case::Usual) {
                <p>{words::index_plays(indices, Some(row), up)}</p>
            }
            <small>{about}</small>
        </section>
    }
}
