//! Backup, restore and erase.

use yew::{Html, html};

use crate::app::review::{Export, Msg, Question, Review};
use crate::app::safekeeping::{self, Install};
use crate::app::{Model, words};
use crate::game::Money;
use crate::ui::Sender;
use crate::ui::focus::Focus;
use crate::ui::forms::row;
use crate::ui::question::question;
use crate::ui::widgets::{alert, button, element, local_time, text};

/// What a browser may do without a promise.
const MAY_DELETE: &str = "A browser may delete a site’s data. Safari does so after seven days without a visit, \
                          but not once the game is installed.";
/// How to install where the browser makes no offer.
const BY_HAND: &str = "Press Copy my game. Choose Share, then Add to Home Screen or Add to Dock, or Install in \
                       the browser’s menu. If the app starts empty, press Bring my game there.";
/// How to fill an installed app that started empty.
const BRING: &str = "First press Copy my game in the browser, under Review, Your data.";

/// What can be done with the stored data, and any question or outcome.
pub fn data(model: &Model, state: &Review, send: &Sender) -> [Html; 3] {
    let last_backup = match model.preferences().backed_up {
        Some(time) => format!("Last backup: {}.", local_time(time)),
        None => "No backup has been made yet.".to_owned(),
    };
    let restore = html! {
        <label class="button file">
            {"Restore…"}<input type="file" accept=".json,.txt,.zip,application/json" />
        </label>
    };
    let status = match (&state.question, &state.outcome) {
        (Some(asked), _) => ask(model, asked, send),
        (_, Some(Err(error))) => alert("panel error", Some(error)),
        (_, Some(Ok(done))) => text("p", "panel", done),
        _ => text(
            "p",
            "aside",
            if state.is_waiting {
                "One moment…"
            } else {
                "Your data stays in this browser, and goes nowhere else."
            },
        ),
    };
    let mut parts = [
        html! {
            <div class="outcome" role="status" tabindex="-1">
                {status}
                <Focus on={state.outcome.is_some().to_string()} target=".outcome:has(> p.panel)" />
            </div>
        },
        element("section", "panel").with([
            row(
                "Backup",
                &format!("Your game, history, settings and training, in one file. {last_backup}"),
                button("button", "Back up", send.click(Msg::Export(Export::Backup))),
            ),
            row("Restore a backup", "It shows what it would replace, and asks first.", restore),
            row(
                "Spreadsheet",
                "A line for every round. Its “expected” (the bet’s worth) and “forgone” (what keeping to the chart gave up) add up to Expected.",
                button("button", "Export CSV", send.click(Msg::Export(Export::Csv))),
            ),
            row(
                "Erase everything",
                "Back to a first visit.",
                button("button", "Erase…", send.click(Msg::Erase)),
            ),
        ]),
        keeping(model, send),
    ];
    if state.came_to_install {
        parts.swap(1, 2);
    }
    parts
}

/// Whether the browser will keep the game, and the ways into the installed app.
fn keeping(model: &Model, send: &Sender) -> Html {
    let promise = match (model.safekeeping.is_promised, model.safekeeping.install) {
        (Some(true), _) => "This browser has promised to keep your game until you clear it.",
        (_, Install::Done) => "Removing this app, or a device that runs out of space, can delete your game.",
        _ => MAY_DELETE,
    };
    let way = match model.safekeeping.install {
        Install::OnOffer => row(
            "Install",
            "The app opens on this same game.",
            button("button", "Install", send.click(safekeeping::Msg::Install)),
        ),
        Install::ByHand => row(
            "Install",
            BY_HAND,
            button("button", "Copy my game", send.click(Msg::Export(Export::Clipboard))),
        ),
        Install::Done => row(
            "Your game from the browser",
            BRING,
            button("button", "Bring my game", send.click(Msg::Paste)),
        ),
    };
    element("section", "panel").with([
        text("h2", "", "Keeping it safe"),
        text("p", "", promise),
        way,
        text("p", "aside", words::offline(model.safekeeping.offline)),
    ])
}

/// What would be lost, and the two answers.
fn ask(model: &Model, asked: &Question, send: &Sender) -> Html {
    let holding = |rounds: u32, bankroll: Option<Money>| {
        let game =
            bankroll.map_or_else(|| "no game".to_owned(), |bankroll| format!("a bankroll of {bankroll}"));
        format!("{} and {game}", words::count(rounds, "round"))
    };
    let here = holding(model.history.rounds(), model.own.as_ref().map(|own| own.view().bankroll));
    let (title, detail, yes) = match asked {
        Question::Restore(backup) => (
            "Replace everything with this backup?",
            format!("The backup has {}. It replaces your {here}", holding(backup.rounds, backup.bankroll)),
            "Replace",
        ),
        Question::Erase => ("Erase everything?", format!("This erases your {here}"), "Erase everything"),
    };
    let detail = format!("{detail}, with your settings, tables and training. It cannot be undone.");
    question(
        title,
        &detail,
        vec![(yes, Msg::Confirm(true).into()), ("Cancel", Msg::Confirm(false).into())],
        send,
    )
}
