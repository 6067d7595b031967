//! The controls during a round.

use yew::prelude::*;

use crate::game::{Moves, Rules};
use crate::screens::play::PlayMsg;
use crate::state::{Hint, Key};
use crate::ui::{Sender, key_hint, move_buttons};

/// The props of [`MoveControls`].
#[derive(PartialEq, Properties)]
pub struct MoveControlsProps {
    /// The rules, for which moves the table has at all.
    pub rules: Rules,
    /// The legal moves.
    pub legal: Moves,
    /// Those that the house pays for.
    pub free: Moves,
    /// What the coach shows for the decision.
    pub hint: Option<Hint>,
    /// Whether a hint can be asked for.
    pub has_hint: bool,
    /// The question that the moves answer.
    pub prompt: AttrValue,
    /// Where messages go.
    pub send: Sender,
}

/// The moves, the question that they answer, and Hint.
#[component]
pub fn MoveControls(
    MoveControlsProps { rules, legal, free, hint, has_hint, prompt, send }: &MoveControlsProps,
) -> Html {
    html! {
        <div class="moves">
            {move_buttons(rules, *legal, *free, hint.as_ref(), &send.with(PlayMsg::Move))}
            <p class="prompt">{prompt}</p>
            if *has_hint {
                <button type="button" class="button hint" data-repeats="" onclick={send.on(PlayMsg::Hint)}>
                    {"Hint"}{key_hint(&Key::HINT.to_string())}
                </button>
            }
        </div>
    }
}
