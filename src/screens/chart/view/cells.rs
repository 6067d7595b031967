//! Draws a chart's cells, and the values of the one that is open.

use std::rc::Rc;

use yew::prelude::*;

use crate::cards::Value;
use crate::game::Move;
use crate::odds::Precision;
use crate::screens::chart::ChartMsg;
use crate::strategy::{Chart, Count, Index, Indices, Row, System};
use crate::ui::{BarRow, Grids, Meter, Sender, value_scale};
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
    pub open: Option<(Row, Value)>,
    /// Where messages go.
    pub send: Sender,
}

/// The grids and their legend.
#[component]
pub fn ChartCells(props: &CellsProps) -> Html {
    let (rules, owned) = (props.chart.rules(), props.clone());
    html! {
        <>
            <div onkeydown={props.send.on_escape(ChartMsg::OpenCell(None))}>
                <Grids rows={Row::in_chart(rules).collect::<Vec<_>>()} cell={move |(row, up)| cell(&owned, row, up)} />
            </div>
            <ul class="legend">
                for (choice, code, meaning) in LEGEND.into_iter().filter(|(choice, ..)| rules.ever_allows(*choice)) {
                    <li><b data-move={choice.key()}>{code}</b>{meaning}</li>
                }
                if let Some((system, _)) = &props.counting {
                    <li>
                        <b>{"+2"}</b>
                        {format!("The {} true count, rounded down, at which the play changes", system.name())}
                    </li>
                }
            </ul>
        </>
    }
}

/// One cell, as a button that opens it.
fn cell(CellsProps { chart, counting, open, send }: &CellsProps, row: Row, up: Value) -> Html {
    let cell = chart.cell(row, up);
    let bears_on_cell = |index: &&Index| [index.below, index.at_or_above].contains(&cell.best);
    let index = counting.as_ref().and_then(|(_, indices)| indices.of(Some(row), up).find(bears_on_cell));
    let index = index.map(|index| Count::whole(index.index).to_string());
    let spoken_index = index.as_ref().map(|index| format!(", index {index}")).unwrap_or_default();
    // Tab stops once in each grid, and the arrow keys go on from there.
    let is_first =
        up == Value::Two && Row::in_chart(chart.rules()).find(|other| other.is_same_kind(row)) == Some(row);
    html! {
        <button
            type="button"
            data-move={cell.best.key()}
            data-repeats=""
            tabindex={if is_first { "0" } else { "-1" }}
            aria-label={format!("{row} against {up}: {}{spoken_index}", words::move_name(cell.best))}
            aria-expanded={(*open == Some((row, up))).to_string()}
            onclick={send.on(ChartMsg::OpenCell(Some((row, up))))}
        >
            {cell.code()}
            if let Some(index) = index {
                <sup>{index}</sup>
            }
        </button>
    }
}

/// The value of each move in the cell that is open.
#[component]
pub fn CellValues(CellsProps { chart, counting, open, send }: &CellsProps) -> Html {
    let Some((row, up)) = *open else { return Html::default() };
    let cell = chart.cell(row, up);
    let scale = value_scale(cell.values.iter().map(|(_, value)| value));
    let precision = |choice| if choice == Move::Split { Precision::SplitsAssumed } else { Precision::Exact };
    let about = match cell.values.best() {
        Some(_) => "The average win for each $1, over the two-card hands of this row.",
        None => "No two of the cards left make this hand.",
    };
    html! {
        <section class="footer cell-values" role="status" onkeydown={send.on_escape(ChartMsg::OpenCell(None))}>
            <h2>{words::capitalised(&format!("{row} against {up}"))}</h2>
            <button type="button" class="button small" onclick={send.on(ChartMsg::OpenCell(None))}>{"Close"}</button>
            <ul class="bars">
                for (choice, value) in cell.values.iter() {
                    <BarRow name={words::move_name(choice)} meter={Meter::Gain(value / scale)} is_best={choice == cell.best}>
                        <b class="figure">{words::marked(&words::cents(value), precision(choice))}</b>
                    </BarRow>
                }
            </ul>
            if let Some((_, indices)) = counting {
                <p>{words::index_plays(indices, Some(row), up)}</p>
            }
            <small>{about}</small>
        </section>
    }
}
