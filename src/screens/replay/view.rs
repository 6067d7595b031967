//! Draws a replay.

use yew::prelude::*;

use super::{ReplayMsg, ReplayScreen};
use crate::state::link::{Link, REVIEW, SHOE};
use crate::state::{Address, Shared, SharedMsg};
use crate::ui::{CopyLink, MoveOddsPanel, PageView, RoundResult, Sender, Sheet, Snapshot};
use crate::words;

/// The cards at one step, the odds there, and what the player did.
pub fn page(screen: &ReplayScreen, shared: &Shared, send: &Sender) -> PageView {
    let Some(played) = &screen.round else { return PageView::default() };
    let (table, round, made) = (&played.table, &played.view(screen.step).round, screen.made());
    let odds = made.and_then(|made| Some((made.position, shared.answers().odds(&made.position)?)));
    let body = html! {
        <Sheet class="replay" title="Replay">
            <p class="lead">
                {format!("{} · Net for the round: ", table.name())}
                <b class="figure">{played.end().net.unwrap_or_default().signed()}</b>
            </p>
            for error in screen.counting_errors() { <p class="panel">{error}</p> }
            <div class="columns">
                <div class="steps">
                    <Snapshot table={table.clone()} round={round.clone()} name="Player" />
                    <Stepper step={screen.step} moves={played.moves().len()} send={send.clone()} />
                </div>
                <div class="results">
                    <div class="panel said" role="status">
                        if let Some(made) = made {
                            {format!("Played: {}. ", words::move_name(made.choice))}
                            {made.correction(shared.answers(), &played.standard).map(|remark| remark.to_string())}
                        } else {
                            <RoundResult table={table.clone()} round={round.clone()} />
                        }
                        if let Some(results) = words::side_results(&table.rules, round) {
                            <p>{results}</p>
                        }
                    </div>
                    if let Some((position, odds)) = odds {
                        <MoveOddsPanel {position} odds={odds.clone()} />
                    }
                </div>
                <div class="actions">
                    <a class="button primary" href={played.practice().link().to_string()}>{"Try it another way"}</a>
                    <CopyLink is_copied={shared.address().is_copied()} onclick={send.on(SharedMsg::CopyLink)} />
                    <a class="button quiet" href={all_rounds(shared.address()).to_string()}>{"All rounds"}</a>
                </div>
            </div>
        </Sheet>
    };
    PageView::new("replay", "Replay", include_str!("style.css"), body)
}

/// The link to the list of rounds that the player was at last: a practice shoe's, or the review's with its filters.
fn all_rounds(address: &Address) -> Link {
    let left = address.last_among(&[REVIEW, SHOE]);
    if let Some(report) = left.filter(|link| link.path() == SHOE) {
        return report.clone();
    }
    let mut filters = left.map_or_default(Link::query);
    filters.text("show");
    Link::to(REVIEW).with("show", "rounds").with_all(filters)
}

/// The props of a [`Stepper`].
#[derive(PartialEq, Properties)]
struct StepperProps {
    /// How many moves have been made.
    step: usize,
    /// How many there are.
    moves: usize,
    /// Where messages go.
    send: Sender,
}

/// Back and Next, around the number of the move.
#[component]
fn Stepper(&StepperProps { step, moves, ref send }: &StepperProps) -> Html {
    let button = |label: &str, to: usize| {
        let (disabled, onclick) = ((to == step).to_string(), send.on::<MouseEvent>(ReplayMsg::Step(to)));
        html! { <button type="button" class="button" data-repeats="" aria-disabled={disabled} {onclick}>{label}</button> }
    };
    html! {
        <div class="actions">
            {button("Back", step.saturating_sub(1))}
            <span>{if step < moves { format!("Move {} of {moves}", step + 1) } else { "The end".to_owned() }}</span>
            {button("Next", moves.min(step + 1))}
        </div>
    }
}
