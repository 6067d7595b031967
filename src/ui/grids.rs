//! The rows and columns of a chart, whatever its cells hold.

use yew::prelude::*;

use crate::cards::Value;
use crate::strategy::Row;

/// The props of [`Grids`].
#[derive(PartialEq, Properties)]
pub struct GridsProps {
    /// The rows, in the order of a printed chart.
    pub rows: Vec<Row>,
    /// Draws the cell of a row against an up card.
    pub cell: Callback<(Row, Value), Html>,
}

/// Hard totals, soft totals and pairs against each up card.
#[component]
pub fn Grids(GridsProps { rows, cell }: &GridsProps) -> Html {
    let kind = |row| match row {
        Row::Hard(_) => "Hard totals",
        Row::Soft(_) => "Soft totals",
        Row::Pair(_) => "Pairs",
    };
    let label = |row| match row {
        Row::Hard(points) | Row::Soft(points) => points.to_string(),
        Row::Pair(_) => row.to_string(),
    };
    html! {
        <div class="grids">
            for rows in rows.chunk_by(|row, &next| row.is_same_kind(next)) {
                <table class="grid">
                    <caption>{kind(rows[0])}<small>{"against the dealer’s card"}</small></caption>
                    <thead>
                        <tr>
                            <td />
                            for up in Value::IN_CHARTS { <th scope="col">{up.to_string()}</th> }
                        </tr>
                    </thead>
                    <tbody>
                        for &row in rows {
                            <tr key={row.to_string()}>
                                <th scope="row">{label(row)}</th>
                                for up in Value::IN_CHARTS { <td>{cell.emit((row, up))}</td> }
                            </tr>
                        }
                    </tbody>
                </table>
            }
        </div>
    }
}
