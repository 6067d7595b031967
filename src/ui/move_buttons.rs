//! The buttons for the moves.

use yew::prelude::*;

use super::key_hint;
use super::odds::move_value;
use crate::game::{Move, Moves, Rules};
use crate::state::Key;
use crate::words::{self, MoveFigure};

/// The props of [`MoveButtons`].
#[derive(PartialEq, Properties)]
pub struct MoveButtonsProps {
    /// The rules, for which moves the table has at all.
    pub rules: Rules,
    /// The legal moves.
    pub legal: Moves,
    /// The move that the coach advises.
    #[prop_or_default]
    pub advised: Option<Move>,
    /// The value to show on each move's button.
    #[prop_or_default]
    pub values: Vec<MoveFigure>,
    /// Gets the move that is pressed, legal or not.
    pub onmove: Callback<Move>,
}

/// Each of the table's moves in its fixed place. One that is not on offer can be pressed, to be told why.
#[component]
pub fn MoveButtons(MoveButtonsProps { rules, legal, advised, values, onmove }: &MoveButtonsProps) -> Html {
    let is_insuring = legal.contains(Move::Decline);
    let is_shown = |&choice: &Move| rules.ever_allows(choice) && choice.answers_insurance() == is_insuring;
    html! {
        <div class="choices">
            for choice in Key::controls(*legal).into_iter().filter(is_shown) {
                <button
                    key={choice.key()}
                    type="button"
                    class={classes!("button", "move", (*advised == Some(choice)).then_some("advised"))}
                    data-move={choice.key()}
                    aria-disabled={(!legal.contains(choice)).to_string()}
                    aria-keyshortcuts={Key::letter(choice).to_string()}
                    onclick={onmove.reform(move |_| choice)}
                >
                    {words::move_name(choice)}{" "}
                    {values.iter().find(|value| value.choice == choice).cloned().map(move_value)}
                    {key_hint(&Key::letter(choice).to_string())}
                </button>
            }
        </div>
    }
}
