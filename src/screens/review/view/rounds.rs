//! The list of rounds.

use yew::prelude::*;

use crate::review::Entry;
use crate::screens::review::words::round_in_brief;
use crate::screens::review::{ReviewMsg, RoundList, Scope};
use crate::state::link::PlayedRound;
use crate::ui::{Sender, Switch, local_time};
use crate::words;

/// The props of [`Rounds`].
#[derive(PartialEq, Properties)]
pub struct RoundsProps {
    /// The rounds read so far.
    pub list: RoundList,
    /// Which rounds are wanted.
    pub scope: Scope,
    /// Where messages go.
    pub send: Sender,
}

/// The filter, the rounds read so far, and the way to more.
#[component]
pub fn Rounds(RoundsProps { list, scope, send }: &RoundsProps) -> Html {
    let others = scope.clone();
    html! {
        <>
            <Switch
                label="Only rounds with a mistake"
                about="Open a round to replay it with its odds."
                on={scope.only_mistakes}
                onflip={send.with(move |only_mistakes| ReviewMsg::Scope(Scope { only_mistakes, ..others.clone() }))}
            />
            <ul class="round-list">
                for (number, entry) in list.rows.iter().cloned() { <RoundLine key={number} {number} {entry} /> }
            </ul>
            if !list.is_complete() {
                <button type="button" class="button" onclick={send.on(ReviewMsg::More)}>
                    {if list.is_filling() { "Looking…" } else { "Earlier rounds" }}
                </button>
            } else if list.has_gap {
                <p class="error">{"Some rounds are damaged or missing, and could not be listed."}</p>
            } else if list.rows.is_empty() {
                <p class="aside">{"There are no such rounds yet."}</p>
            }
        </>
    }
}

/// The props of a [`RoundLine`].
#[derive(PartialEq, Properties)]
struct RoundLineProps {
    /// The round's place in the history, from zero.
    number: u32,
    /// The round.
    entry: Entry,
}

/// One round, as a link to its replay.
#[component]
fn RoundLine(RoundLineProps { number, entry }: &RoundLineProps) -> Html {
    let played = PlayedRound::new(entry.table.clone(), entry.standard, entry.round.clone());
    let number = words::grouped((number + 1).into());
    html! {
        <li>
            <a href={played.as_ref().map(|played| played.link().to_string())}>
                <span>{played.as_ref().map(round_in_brief)}</span>
                <b class="figure">{entry.round.net.signed()}</b>
                <small>{format!("Round {number} · {} · {}", entry.table.name(), local_time(entry.at))}</small>
                <small class="mistake">{entry.mark.and_then(|mark| mark.mistakes).map(|cost| format!("Mistake {cost}"))}</small>
            </a>
        </li>
    }
}
