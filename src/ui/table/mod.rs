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
pub use deck::pile;
pub use moves::MoveButtons;
pub use result::RoundResult;
pub use seats::Seats;
use yew::{Html, html};

use super::Sender;
use super::focus::Focus;
use super::widgets::{button, element};
use crate::app::link::Link;
use crate::app::play::{Note, Play};
use crate::app::{Model, Msg, words};

/// What gets the focus when a button goes away: the result, the hand in play, or an empty table's heading.
const FOCUS: &str = ".result, .hand.active, .player:not(:has(.active)) .hand, .table:has(.spots) h1";

/// The whole table.
pub fn table(model: &Model, play: &Play, send: &Sender) -> Html {
    let (table, view, name) = (play.game().table(), play.view(), model.player_name());
    let (send, coaching) = (send.clone(), model.coaching());
    let (advised, advice) = coaching.and_then(|coaching| coaching.advice()).unzip();
    let says = felt::CoachLines { advice, correction: coaching.and_then(|coaching| coaching.correction()) };
    let (mode, controls) = match play.ending() {
        _ if let Some(next) = model.after_lesson() => {
            let label = if next == Link::Play(None) { "My own game" } else { "Next lesson" };
            let again = button("button", "Try again", send.click(Msg::RepeatLesson));
            ("lesson", element("div", "summary").with([again, summary::onward(label, &send)]))
        }
        Some(ending) => ("over", summary::summary(play, ending, &name, &send)),
        None if play.shows_live_round() => {
            let odds = coaching.and_then(|coaching| coaching.odds()).cloned();
            let (rules, round) = (table.rules, view.round.clone());
            let buttons = html! { <MoveButtons {rules} {round} {odds} {advised} send={send.clone()} /> };
            (
                "moves",
                moves::with_prompt(buttons, &words::prompt(&view.round, !model.preferences().casino), &send),
            )
        }
        None => {
            let refused = matches!(play.note, Some(Note::Refusal(_)));
            let spots = if model.is_in_lesson() { 1 } else { table.rules.max_spots() };
            (
                "bets",
                html! { <BetControls rules={table.rules} fields={play.bets.clone()} {spots} {refused} {send} /> },
            )
        }
    };
    let turn = view.round.turn.map(|turn| format!("{} {}", turn.hand, turn.insurance));
    let stage = format!("{mode} {} {}", turn.unwrap_or_default(), table.name());
    html! {
        <div class="table">
            {felt::felt(model, play, &says)}
            <section class="dock" data-mode={mode} aria-label="Controls">{controls}</section>
            <Focus on={stage} target={FOCUS} />
        </div>
    }
}
