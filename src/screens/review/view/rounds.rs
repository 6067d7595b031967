//! The list of rounds.

use yew::prelude::*;

use crate::review::Entry;
use crate::screens::review::{Fault, ReviewMsg, RoundList, Scope};
use crate::ui::{RoundLine, Sender, Switch, local_time};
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
    let label = match scope.only {
        Some(Fault::Lapse(kind)) => format!("Only {} errors", words::lapse_name(kind).to_ascii_lowercase()),
        Some(Fault::Any) | None => "Only rounds with a mistake".to_owned(),
    };
    let about = |number: u32, entry: &Entry| {
        format!(
            "Round {} · {} · {}",
            words::grouped((number + 1).into()),
            entry.table.name(),
            local_time(entry.at)
        )
    };
    html! {
        <>
            <Switch
                {label}
                about="Open a round to replay it with its odds."
                on={scope.only.is_some()}
                onflip={send.with(move |on: bool| ReviewMsg::Scope(Scope { only: on.then_some(Fault::Any), ..others.clone() }))}
            />
            <ul class="round-list">
                for (number, entry) in list.rows.iter().cloned() { <RoundLine key={number} about={about(number, &entry)} entry={entry.clone()} /> }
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
