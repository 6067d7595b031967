//! The rows and columns of a chart, whatever its cells hold.

use yew::prelude::*;

use crate::cards::Value;
use crate::game::Suiting;
use crate::odds::Case;
use crate::strategy::Row;
use crate::words;

/// The grids of a chart, in order. Each has a caption and a line about it.
const GRIDS: [(&str, &str); 7] = [
    ("Hard totals", "against the dealer’s card"),
    ("Soft totals", "against the dealer’s card"),
    ("Pairs", "against the dealer’s card"),
    ("With more cards", "from so many up"),
    ("Drawing to a bonus", "6-7-8 or 7-7-7"),
    ("On a free token", "the hand made by a free split"),
    ("After doubling", "surrender is the rescue"),
];

/// The number of the grid that a row is in.
pub fn grid_of(case: Case, row: Row) -> usize {
    match (case, row) {
        (Case::Usual, Row::Hard(_)) => 0,
        (Case::Usual, Row::Soft(_)) => 1,
        (Case::Usual, Row::Pair(_)) => 2,
        (Case::Cards(_), _) => 3,
        (Case::Trio(_), _) => 4,
        (Case::Token | Case::DrawnToken, _) => 5,
        (Case::Doubled, _) => 6,
    }
}

/// The props of [`Grids`].
#[derive(PartialEq, Properties)]
pub struct GridsProps {
    /// The rows, each with its case, in the order of a printed chart.
    pub rows: Vec<(Case, Row)>,
    /// Draws the cell of a row against an up card.
    pub cell: Callback<(Case, Row, Value), Html>,
}

/// Hard totals, soft totals, pairs and any unusual cases, against each up card.
#[component]
pub fn Grids(GridsProps { rows, cell }: &GridsProps) -> Html {
    let grids = GRIDS.into_iter().enumerate().map(|(grid, words)| {
        (
            grid > 2,
            words,
            rows.iter().copied().filter(|&(case, row)| grid_of(case, row) == grid).collect::<Vec<_>>(),
        )
    });
    html! {
        <div class="grids">
            for (is_special, (caption, about), rows) in grids.filter(|(.., rows)| !rows.is_empty()) {
                <table class={classes!("grid", is_special.then_some("special"))}>
                    <caption>{caption}<small>{about}</small></caption>
                    <thead>
                        <tr>
                            <td />
                            for up in Value::IN_CHARTS { <th scope="col">{up.to_string()}</th> }
                        </tr>
                    </thead>
                    <tbody>
                        for (case, row) in rows {
                            <tr key={words::hand_name(row, case)}>
                                <th scope="row">{label(case, row)}</th>
                                for up in Value::IN_CHARTS { <td>{cell.emit((case, row, up))}</td> }
                            </tr>
                        }
                    </tbody>
                </table>
            }
        </div>
    }
}

/// What heads a row: its hand, and under that what sets it apart.
fn label(case: Case, row: Row) -> Html {
    let (hand, detail) = match (case, row) {
        (Case::Usual, Row::Soft(points)) => (points.to_string(), None),
        (Case::Cards(cards), _) => (row.to_string(), Some(format!("{cards}+ cards"))),
        (Case::DrawnToken, _) => (row.to_string(), Some("3+ cards".to_owned())),
        (Case::Trio(suiting), _) => {
            let suits = match suiting {
                Suiting::Mixed => "mixed",
                Suiting::Suited => "suited",
                Suiting::Spades => "spades",
            };
            (words::trio_start(row).to_owned(), Some(suits.to_owned()))
        }
        _ => (row.to_string(), None),
    };
    html! { <>{hand}if let Some(detail) = detail { {" "}<small>{detail}</small> }</> }
}
