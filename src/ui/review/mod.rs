//! The review.

mod data;
mod fairness;
mod results;
mod rounds;

use yew::Html;

use super::Sender;
use super::forms::select;
use super::widgets::{alert, element, sheet, tabs, text};
use crate::app::review::{Msg, Review, Scope, Section};
use crate::app::{Model, words};
use crate::game::Table;
use crate::review::{Account, Span};

/// Why the sums may count more rounds than can be listed.
const GAPS: &str = "Some rounds are damaged or missing. Those that were already counted stay in the sums, but \
                    are not in the list or the spreadsheet.";

/// The section in view, under the links to the others.
pub fn review(model: &Model, state: &Review, send: &Sender) -> Html {
    let names = [
        (Section::Results, "Results"),
        (Section::Rounds, "Rounds"),
        (Section::Fairness, "Fairness"),
        (Section::Data, "Your data"),
    ];
    let mut parts =
        vec![tabs(&names.map(|(section, name)| (name, state.link_to(section), section == state.section)))];
    let backlog = model.history.backlog();
    if backlog > 10 || (backlog > 0 && model.answers.failed) {
        parts.push(text(
            "p",
            "aside",
            &format!("Still to be worked out: {}.", words::count(backlog, "round")),
        ));
    }
    parts.push(alert(
        "error",
        model.history.is_stalled.then_some("Part of the history could not be read just now."),
    ));
    parts.extend(model.history.has_gaps().then(|| text("p", "aside", GAPS)));
    let no_rounds = Account::default();
    let account =
        model.history.ledger.account(state.scope.span, state.scope.table.as_ref()).unwrap_or(&no_rounds);
    match state.section {
        Section::Results => {
            parts.push(scope(model, state, send));
            parts.extend(results::results(
                account,
                state.scope.span == Span::AllTime && state.scope.table.is_none(),
            ));
        }
        Section::Rounds => {
            parts.push(scope(model, state, send));
            parts.extend(rounds::rounds(state, send));
        }
        Section::Fairness => {
            parts.extend([scope(model, state, send), fairness::counts(account), fairness::decks(model)])
        }
        Section::Data => parts.extend(data::data(model, state, send)),
    }
    sheet("review", "Review").with(parts)
}

/// The choice of the stretch of history and the table that the figures are for.
fn scope(model: &Model, state: &Review, send: &Sender) -> Html {
    let ledger = &model.history.ledger;
    let sitting = if ledger.is_sitting_at(model.now) { "This sitting" } else { "Last sitting" };
    let now = &state.scope;
    let span = |(span, name): (Span, &str)| {
        (name.to_owned(), span == now.span, Msg::Scope(Scope { span, ..now.clone() }).into())
    };
    let mut tables: Vec<_> =
        ledger.accounts(Span::AllTime).iter().map(|account| account.table.clone()).collect();
    if tables.is_empty() {
        return Html::default();
    } else if !tables.contains(&now.table) {
        tables.push(now.table.clone());
    }
    let names = words::distinct_names(&tables.iter().flatten().cloned().collect::<Vec<_>>());
    let names = std::iter::once("All tables".to_owned()).chain(names);
    let table = |(table, name): (Option<Table>, String)| {
        (name, table == now.table, Msg::Scope(Scope { table, ..now.clone() }).into())
    };
    element("div", "chooser").with([
        select("Period", [(Span::AllTime, "All time"), (Span::Sitting, sitting)].map(span).into(), send),
        select("Table", tables.into_iter().zip(names).map(table).collect(), send),
    ])
}
