//! The rows and columns of a chart, whatever its cells hold.

use yew::{Html, html};

use crate::cards::Value;
use crate::strategy::Row;
use crate::ui::widgets::{element, text};

/// Hard totals, soft totals and pairs against each up card, with `cell` in every square of these rows.
pub fn grids(rows: &[Row], cell: &dyn Fn(Row, Value) -> Html) -> Html {
    let ups = || Value::IN_CHARTS.into_iter();
    let grid = |rows: &[Row]| {
        let name = match rows[0] {
            Row::Hard(_) => "Hard totals",
            Row::Soft(_) => "Soft totals",
            Row::Pair(_) => "Pairs",
        };
        let heads = ups().map(|up| html! { <th scope="col">{up.to_string()}</th> });
        let line = |row: Row| {
            let label = html! { <th scope="row">{row.to_string().replace("soft ", "")}</th> };
            element("tr", "")
                .with(std::iter::once(label).chain(ups().map(|up| element("td", "").with([cell(row, up)]))))
        };
        element("table", "grid").with([
            element("caption", "").with([name.into(), text("small", "", "against the dealer’s card")]),
            element("thead", "")
                .with([element("tr", "").with(std::iter::once(text("td", "", "")).chain(heads))]),
            element("tbody", "").with(rows.iter().copied().map(line)),
        ])
    };
    element("div", "grids").with(rows.chunk_by(|row, &next| row.is_same_kind(next)).map(grid))
}
