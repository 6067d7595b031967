//! The review.

mod data;
mod fairness;
mod results;
mod rounds;

use yew::Html;

use super::Sender;
use super::forms::select;
use super::widgets::{alert, element, sheet, tabs, text};
use crate::app::link::Link;
use crate::app::review::{Msg, Review, Section};
use crate::app::{Model, words};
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
        vec![tabs(&names.map(|(section, name)| (name, Link::Review(section), section == state.section)))];
    let backlog = model.history.backlog();
    if backlog > 10 || (backlog > 0 && model.answers.failed) {
        parts.push(text(
            "p",
            "aside",
            &format!("Still to be worked out: {}.", words::count(backlog as usize, "round")),
        ));
    }
    parts.push(alert(
        "error",
        model.history.is_stalled.then_some("Part of the history could not be read just now."),
    ));
    parts.extend(model.history.has_gaps().then(|| text("p", "aside", GAPS)));
    let no_rounds = Account::default();
    let account = model.history.ledger.account(state.span, state.table.as_ref()).unwrap_or(&no_rounds);
    match state.section {
        Section::Results => {
            parts.push(scope(model, state, send));
            parts.extend(results::results(account, state.span == Span::AllTime && state.table.is_none()));
        }
        Section::Rounds => parts.extend(rounds::rounds(&state.list, send)),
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
    let span = |(span, name): (Span, &str)| (name.to_owned(), span == state.span, Msg::Span(span).into());
    let table = |account: &Account| {
        let name = account.table.as_ref().map_or_else(|| "All tables".to_owned(), crate::game::Table::name);
        (name, account.table == state.table, Msg::Table(account.table.clone()).into())
    };
    if ledger.accounts(Span::AllTime).is_empty() {
        return Html::default();
    }
    element("div", "chooser").with([
        select("Period", [(Span::AllTime, "All time"), (Span::Sitting, sitting)].map(span).into(), send),
        select("Table", ledger.accounts(state.span).iter().map(table).collect(), send),
    ])
}
