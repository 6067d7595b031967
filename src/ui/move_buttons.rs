//! The buttons for the moves.

use yew::prelude::*;

use super::key_hint;
use super::odds::move_value;
use crate::game::{Move, Moves, Rules};
use crate::state::{Hint, Key};
use crate::words;

/// Each of the table's moves in its fixed place. One that is not on offer can be pressed, to be told why.
/// Those that are `free` say so.
pub fn move_buttons(
    rules: &Rules,
    legal: Moves,
    free: Moves,
    hint: Option<&Hint>,
    onmove: &Callback<Move>,
) -> Html {
    let advised = hint.and_then(|hint| hint.advice.as_ref()).map(|&(choice, _)| choice);
    let values = hint.map_or_default(|hint| hint.values.as_slice());
    let is_insuring = legal.contains(Move::Decline);
    let is_shown = |&choice: &Move| rules.ever_allows(choice) && choice.answers_insurance() == is_insuring;
    html! {
        <div class="choices">
            for choice in Key::controls(legal).into_iter().filter(is_shown) {
                <button
                    key={choice.key()}
                    type="button"
                    class={classes!("button", "move", (advised == Some(choice)).then_some("advised"))}
                    data-move={choice.key()}
                    aria-disabled={(!legal.contains(choice)).to_string()}
                    aria-keyshortcuts={Key::letter(choice).to_string()}
                    onclick={onmove.reform(move |_| choice)}
                >
                    {words::move_name(choice)}{" "}
                    if free.contains(choice) {
                        <small class="free">{"free "}</small>
                    }
                    {values.iter().find(|value| value.choice == choice).cloned().map(move_value)}
                    {key_hint(&Key::letter(choice).to_string())}
                </button>
            }
        </div>
    }
}
