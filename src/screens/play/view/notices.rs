//! The strips above the table.

use yew::prelude::*;

use crate::game::Table;
use crate::screens::play::{CountCheck, Play, PlayMsg, PlayScreen};
use crate::state::{GameRequest, Shared, SharedMsg};
use crate::ui::{Focus, Sender, TextField};
use crate::words;

/// The offer of a table, the news of an edit, the lesson's words, and the question about the count.
pub fn notices(screen: &PlayScreen, play: &Play, shared: &Shared, send: &Sender) -> Html {
    let is_own = screen.practice.is_none();
    html! {
        <>
            if let Some(table) = shared.offered_table().filter(|_| is_own) {
                {table_offer(table, play.shows_live_round(), send)}
            }
            if let Some(table) = shared.own_table().filter(|table| is_own && table.rules != *play.game().rules()) {
                <div class="notice">
                    <p role="status">{format!("{} takes its new rules from the next round.", table.name())}</p>
                </div>
            }
            if let Some(words) = screen.lesson_words(shared).or_else(|| screen.shoe_words(shared)) {
                <div class="notice lesson"><p role="status">{words}</p></div>
            }
            if let Some(check) = screen.count_check(shared) {
                {count_question(&check, send)}
            }
        </>
    }
}

/// The proposal of another table, to a player who already has a game. It `must_wait` for a round to end.
fn table_offer(table: &Table, must_wait: bool, send: &Sender) -> Html {
    let name = table.name();
    let question = if must_wait {
        format!("After this round, you can move to {name}.")
    } else {
        format!("Move to {name}?")
    };
    html! {
        <div class="notice">
            <p><b>{question}</b><small>{words::summary(&table.rules)}</small></p>
            if !must_wait {
                <button type="button" class="button small primary" onclick={send.on(GameRequest::Sit(table.clone()))}>
                    {"Sit down"}
                </button>
            }
            <button type="button" class="button small" onclick={send.on(SharedMsg::Offer(None))}>{"Stay here"}</button>
        </div>
    }
}

/// The table's question about the count, or its reply.
fn count_question(check: &CountCheck, send: &Sender) -> Html {
    let (reply, is_over) = check.reply.clone().unwrap_or_default();
    html! {
        <div class="notice">
            <p role="status">{reply}</p>
            if !is_over {
                <form class="typed" onsubmit={send.on_submit(PlayMsg::CheckCount)}>
                    <TextField label="Running count?" value={check.typed.clone()} onedit={send.with(PlayMsg::TypeCount)} />
                    <button class="button small">{"Check"}</button>
                    // The field gets the focus only at the first key, so a phone's keyboard never opens unasked.
                    if !check.typed.is_empty() {
                        <Focus target=".notice input" borrows=true />
                    }
                </form>
            }
        </div>
    }
}
