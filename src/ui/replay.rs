//! One round, move by move.

use yew::{Html, html};

use super::Sender;
use super::calculator::move_odds;
use super::forms::copy_link;
use super::table::{RoundResult, Seats};
use super::widgets::{element, link, sheet, text};
use crate::app::link::Link;
use crate::app::replay::Replay;
use crate::app::{Model, Msg, words};

/// The cards at one step, the odds there, and what the player did.
pub fn replay(model: &Model, state: &Replay, send: &Sender) -> Html {
    let (table, round) = (&state.table, &state.view().round);
    let made = state.made();
    let said = made.map(|made| {
        let verdict = made.correction(model, state.standard);
        format!("Played: {}. {}", words::move_name(made.choice), verdict.unwrap_or_default())
    });
    let odds = made.and_then(|made| Some(move_odds(&made.position, model.answers.odds(&made.position)?)));
    let step = |label, to: Option<usize>| {
        let onclick = send.click(Msg::ReplayStep(to.unwrap_or(state.step)));
        let disabled = to.is_none().to_string();
        html! { <button type="button" class="button" data-repeats="" aria-disabled={disabled} {onclick}>{label}</button> }
    };
    let place = if made.is_some() {
        format!("Move {} of {}", state.step + 1, state.moves())
    } else {
        "The end".to_owned()
    };
    let said = said
        .map_or_else(|| html! { <RoundResult table={table.clone()} round={round.clone()} /> }, Html::from);
    let net = state.outline().2.net.unwrap_or_default();
    sheet("replay", "Replay").with([
        element("p", "lead").with([
            format!("{} · Net for the round: ", table.name()).into(),
            text("b", "figure", &net.signed()),
        ]),
        element("div", "columns").with([
            element("div", "steps").with([
                Seats { table, round, name: "Player", event: None, totals: true }.snapshot(),
                element("div", "actions").with([
                    step("Back", state.step.checked_sub(1)),
                    text("span", "", &place),
                    step("Next", Some(state.step + 1).filter(|&next| next <= state.moves())),
                ]),
            ]),
            element("div", "results").with([
                html! { <div class="panel said" role="status">{said}</div> },
                odds.unwrap_or_default(),
            ]),
            element("div", "actions").with([
                link("button primary", "Try it another way", &Link::Practice(state.practice())),
                copy_link(model, Msg::CopyLink, send),
                link("button quiet", "All rounds", &model.rounds_link()),
            ]),
        ]),
    ])
}
