//! The rows and columns of a chart, whatever its cells hold.

use std::mem::discriminant;

use yew::{Html, html};

use crate::cards::Value;
use crate::game::{Move, Rules};
use crate::strategy::Row;
use crate::ui::widgets::{element, text};

/// Hard totals, soft totals and pairs against each up card, with `cell` in every square.
pub fn grids(rules: &Rules, cell: &dyn Fn(Row, Value) -> Html) -> Html {
    let ups = || Value::ALL.into_iter().cycle().skip(1).take(Value::ALL.len());
    let grid = |(name, kind): (&str, Row)| {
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
            element("tbody", "")
                .with(Row::all().filter(|row| discriminant(row) == discriminant(&kind)).map(line)),
        ])
    };
    let kinds =
        [("Hard totals", Row::Hard(0)), ("Soft totals", Row::Soft(0)), ("Pairs", Row::Pair(Value::Ace))];
    // Where nothing is split, a pair is only a total.
    element("div", "grids")
        .with(kinds.into_iter().take(if rules.ever_allows(Move::Split) { 3 } else { 2 }).map(grid))
}
