//! Backup, restore and erase.

use yew::{Html, html};

use crate::app::review::{Export, Msg, Question, Review};
use crate::app::{Model, words};
use crate::game::Money;
use crate::ui::Sender;
use crate::ui::forms::heading;
use crate::ui::widgets::{alert, button, element, text};

/// What can be done with the stored data, and any question or outcome.
pub fn data(model: &Model, state: &Review, send: &Sender) -> [Html; 2] {
    let row = |label, about, control| element("div", "row").with([heading(label, about), control]);
    let restore = html! {
        <label class="button file">
            {"Restore…"}<input type="file" accept=".json,application/json" />
        </label>
    };
    let status = match (&state.question, &state.outcome) {
        (Some(question), _) => ask(model, question, send),
        (_, Some(Err(error))) => alert("panel error", Some(error)),
        (_, Some(Ok(done))) => text("p", "panel", done),
        _ => text(
            "p",
            "aside",
            if state.is_waiting {
                "One moment…"
            } else {
                "It is all kept in this browser, and nowhere else."
            },
        ),
    };
    [
        html! { <div role="status">{status}</div> },
        element("section", "panel").with([
            row(
                "Backup",
                "Your game, history, settings and training, in one file.",
                button("button", "Back up", send.click(Msg::Export(Export::Backup))),
            ),
            row("Restore a backup", "It shows what it would replace, and asks first.", restore),
            row(
                "Spreadsheet",
                "A line for every round.",
                button("button", "Export CSV", send.click(Msg::Export(Export::Csv))),
            ),
            row(
                "Erase everything",
                "Back to a first visit.",
                button("button", "Erase…", send.click(Msg::Erase)),
            ),
        ]),
    ]
}

/// What would be lost, and the two answers.
fn ask(model: &Model, question: &Question, send: &Sender) -> Html {
    let holding = |rounds: u32, bankroll: Option<Money>| {
        let game =
            bankroll.map_or_else(|| "no game".to_owned(), |bankroll| format!("a bankroll of {bankroll}"));
        format!("{} and {game}", words::count(rounds as usize, "round"))
    };
    let here = holding(model.history.rounds(), model.own.as_ref().map(|own| own.view().bankroll));
    let (title, detail, yes) = match question {
        Question::Restore(backup) => (
            "Replace everything with this backup?",
            format!("The backup has {}. It replaces your {here}", holding(backup.rounds, backup.bankroll)),
            "Replace",
        ),
        Question::Erase => ("Erase everything?", format!("This erases your {here}"), "Erase everything"),
    };
    element("section", "panel question").with([
        text("h2", "", title),
        text("p", "", &format!("{detail}, with your settings, tables and training. It cannot be undone.")),
        element("div", "actions").with([
            button("button primary", yes, send.click(Msg::Confirm(true))),
            button("button", "Cancel", send.click(Msg::Confirm(false))),
        ]),
    ])
}
