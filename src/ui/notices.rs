//! Messages about the app itself, as against the game.

use yew::{Html, html};

use super::focus::Focus;
use super::forms::{Entry, Field, form, submit};
use super::widgets::{alert, button, element, gather, link, sheet, status, text};
use super::{Sender, storage};
use crate::app::link::{Link, LinkError};
use crate::app::{CountCheck, Model, Msg, Screen, editor, words};

/// The strips above the screen.
pub fn notices(model: &Model, send: &Sender) -> Html {
    let mut notices = gather(storage::notices(model, send).into_iter().flatten());
    if model.answers.failed && model.misses_worker() {
        let message = "The odds cannot be worked out, because their worker failed. You can still play.";
        let retry = button("button small", "Try again", send.click(Msg::RetryWorker));
        notices.push(element("div", "notice warning").with([alert("", Some(message)), retry]));
    }
    if model.is_at_table() && model.practice().is_none() {
        notices.extend(offer(model, send));
        notices.extend(coming_rules(model));
    }
    notices.extend(draft(model, send));
    if model.offers_release() {
        notices.push(element("div", "notice").with([
            status("A new version is ready."),
            button("button small primary", "Update", send.click(Msg::Upgrade)),
            button("button small", "Later", send.click(Msg::ReleaseReady(false))),
        ]));
    }
    notices.extend(model.lesson_words().map(|words| element("div", "notice lesson").with([status(&words)])));
    notices.extend(model.count_check().map(|check| count_check(&check, send)));
    element("div", "notices").with(notices)
}

/// The proposal of another table, to a player who already has a game.
fn offer(model: &Model, send: &Sender) -> Option<Html> {
    let play = model.own.as_ref()?;
    let table = model.offered_table()?;
    let (name, rules) = (table.name(), words::summary(&table.rules));
    let (question, sit) = match play.shows_live_round() {
        true => (format!("After this round, you can move to {name}."), Html::default()),
        false => (
            format!("Move to {name}?"),
            button("button small primary", "Sit down", send.click(Msg::Sit(table.clone()))),
        ),
    };
    let words = element("p", "").with([text("b", "", &question), text("small", "", &rules)]);
    Some(element("div", "notice").with([
        words,
        sit,
        button("button small", "Stay here", send.click(Msg::Offer(None))),
    ]))
}

/// The news that the table has been edited, until the round ends and the game can follow.
fn coming_rules(model: &Model) -> Option<Html> {
    let game = model.own.as_ref()?.game();
    let table = model.own_table().filter(|table| table.rules != *game.rules())?;
    Some(
        element("div", "notice")
            .with([status(&format!("{} takes its new rules from the next round.", table.name()))]),
    )
}

/// The way back to a table that was left half made, from the screens that the editor leads to.
fn draft(model: &Model, send: &Sender) -> Option<Html> {
    let is_detour = matches!(model.screen, Screen::Tables(_) | Screen::Chart(_) | Screen::Help);
    let draft = model.draft.clone().filter(|_| is_detour)?;
    Some(element("div", "notice").with([
        status("Your table has edits that are not saved."),
        element("div", "actions").with([
            link("button small", "Go on editing", &Link::Editor(draft)),
            button("button small", "Discard", send.click(editor::Msg::Discard)),
        ]),
    ]))
}

/// The table's question about the count, or its reply.
fn count_check(check: &CountCheck, send: &Sender) -> Html {
    let (reply, is_over) = check.reply.clone().unwrap_or_default();
    let oninput = send.input(|typed| Msg::CountAnswer(Some(typed)));
    let field = Field {
        label: "Running count?",
        about: "",
        value: &check.typed,
        entry: Entry::Text,
        error: None,
        oninput,
    };
    let question = (!is_over).then(|| {
        // The first key of the answer brings the focus to its field, so a phone's keyboard never opens unasked.
        let follow = (!check.typed.is_empty())
            .then(|| html! { <Focus on={String::new()} target=".notice input" borrows=true /> });
        let parts = [field.view(), submit("button small", "Check"), follow.unwrap_or_default()];
        form("typed", parts, send.submit(Msg::CountAnswer(None)))
    });
    element("div", "notice").with(std::iter::once(status(&reply)).chain(question))
}

/// The screen for a link that cannot be followed.
pub fn bad_link(error: &LinkError) -> Html {
    sheet("message", "That link does not work").with([
        alert("", Some(&error.to_string())),
        link("button primary", "Go to my game", &Link::Play(None)),
    ])
}
