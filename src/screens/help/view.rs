//! Draws the help.

use yew::prelude::*;

use super::words::topics;
use crate::game::{Moves, Table};
use crate::state::link::Practice;
use crate::state::{Key, Shared};
use crate::ui::{DraftNotice, PageView, Sender, Sheet};
use crate::words;

/// The help for the table being played.
pub fn page(shared: &Shared, send: &Sender) -> PageView {
    PageView {
        notices: html! { <DraftNotice draft={shared.draft().cloned()} send={send.clone()} /> },
        ..PageView::new(
            "help",
            "Help",
            include_str!("style.css"),
            html! { <Help table={shared.games().table()} /> },
        )
    }
}

/// The props of [`Help`].
#[derive(PartialEq, Properties)]
struct HelpProps {
    /// The table.
    table: Table,
}

/// The table's rules, and the keys that do something there.
#[component]
fn Help(HelpProps { table }: &HelpProps) -> Html {
    let moves = Key::controls(Moves::default()).into_iter().filter(|&choice| table.rules.ever_allows(choice));
    let keys = moves.map(|choice| (Key::letter(choice).to_string(), words::move_name(choice))).chain([
        ("Enter".to_owned(), "Deal"),
        ("1–5".to_owned(), "Chips"),
        (Key::HINT.to_string(), "Hint"),
        (Key::READ_TABLE.to_string(), "Read the table aloud"),
        (Key::HELP.to_string(), "Help"),
    ]);
    html! {
        <Sheet class="help" title="How to play">
            <p class="lead"><b>{table.name()}</b><small>{words::summary(&table.rules)}</small></p>
            <div class="actions">
                <a class="button" href={Practice::lesson_link(0).to_string()}>{"Never played? Take the first lesson"}</a>
            </div>
            <div class="topics">
                for topic in topics(table) {
                    <section class="panel"><h2>{topic.heading}</h2><p>{topic.text}</p></section>
                }
                <section class="panel">
                    <h2>{"Keys"}</h2>
                    <ul class="key-list">for (key, does) in keys { <li><kbd>{key}</kbd>{does}</li> }</ul>
                </section>
            </div>
            <p class="aside">{"It is all play money. No pattern of bets turns a losing game into a winning one."}</p>
        </Sheet>
    }
}
