//! The controls during a round.

use yew::prelude::*;

use crate::game::{Moves, Rules};
use crate::screens::play::PlayMsg;
use crate::state::{Hint, Key};
use crate::ui::{MoveButtons, Sender, key_hint};

/// The moves, the question that they answer, and Hint.
pub fn move_controls(rules: Rules, legal: Moves, hint: Option<Hint>, prompt: &str, send: &Sender) -> Html {
    let (advised, values) =
        hint.map(|hint| (hint.advice.map(|(choice, _)| choice), hint.values)).unwrap_or_default();
    html! {
        <div class="moves">
            <MoveButtons {rules} {legal} {advised} {values} onmove={send.with(PlayMsg::Move)} />
            <p class="prompt">{prompt}</p>
            <button type="button" class="button hint" data-repeats="" onclick={send.on(PlayMsg::Hint)}>
                {"Hint"}{key_hint(&Key::HINT.to_string())}
            </button>
        </div>
    }
}
