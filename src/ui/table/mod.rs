//! The table: felt above, controls within thumb reach.

mod bet_controls;
mod deck;
mod felt;
mod hand;
mod moves;
mod result;
mod seats;
mod summary;

use bet_controls::BetControls;
use gloo::utils::{body, document};
use moves::MoveButtons;
pub use seats::Seats;
use yew::{Html, Properties, component, html, use_effect_with, use_mut_ref};

use super::Sender;
use super::page::focus;
use crate::app::Model;
use crate::app::play::{Note, Play};

/// The whole table.
pub fn table(model: &Model, play: &Play, send: &Sender) -> Html {
    let (table, view, name) = (play.game().table(), play.view(), model.player_name());
    let (send, coaching) = (send.clone(), model.coaching());
    let (advised, advice) = coaching.and_then(|coaching| coaching.advice()).unzip();
    let says = felt::CoachLines { advice, correction: coaching.and_then(|coaching| coaching.correction()) };
    let (mode, controls) = match play.ending() {
        Some(ending) => ("over", summary::summary(play, ending, &name, &send)),
        None if play.shows_live_round() => {
            let odds = coaching.and_then(|coaching| coaching.odds()).cloned();
            (
                "moves",
                html! { <MoveButtons rules={table.rules} round={view.round.clone()} {odds} {advised} {send} /> },
            )
        }
        None => {
            let refused = matches!(play.note, Some(Note::Refusal(_)));
            (
                "bets",
                html! { <BetControls rules={table.rules} fields={play.bets.clone()} {refused} {send} /> },
            )
        }
    };
    html! {
        <div class="table">
            <h1 class="unseen" tabindex="-1">{table.name()}</h1>
            {felt::felt(play, &name, &says)}
            <section class="dock" data-mode={mode} aria-label="Controls">{controls}</section>
            <KeepFocus {mode} turn={view.round.turn.map(|turn| (turn.hand, turn.insurance))} />
        </div>
    }
}

/// What decides which buttons are on the table.
#[derive(Clone, PartialEq, Properties)]
struct FocusProps {
    /// Which controls are shown.
    mode: &'static str,
    /// The hand in play, and whether it is asked about insurance.
    turn: Option<(usize, bool)>,
}

/// Keeps the active hand in view, and gives it or the result the focus when a button goes away.
#[component]
fn KeepFocus(props: &FocusProps) -> Html {
    let has_begun = use_mut_ref(|| false);
    use_effect_with(props.clone(), move |_| {
        if let Ok(Some(hand)) = document().query_selector(".hand.active") {
            hand.scroll_into_view_with_bool(false);
        }
        let is_adrift =
            |focused: web_sys::Element| focused == *body() || focused.class_list().contains("hand");
        if has_begun.replace(true) && document().active_element().is_none_or(is_adrift) {
            focus(".result, .hand.active, .player:not(:has(.active)) .hand");
        }
    });
    Html::default()
}
