//! The buttons for the moves.

use yew::{Html, Properties, component, html};

use crate::app::{Key, play, words};
use crate::game::{Move, RoundView, Rules};
use crate::ui::Sender;
use crate::ui::widgets::{element, key_hint, text};

/// What [`MoveButtons`] show.
#[derive(PartialEq, Properties)]
pub struct MovesProps {
    /// The rules, for which moves the table has at all.
    pub rules: Rules,
    /// The round, with its legal moves.
    pub round: RoundView,
    /// Where the moves go.
    pub send: Sender,
}

/// Each of the table's moves in its fixed place. One that is not on offer says why when pressed.
#[component]
pub fn MoveButtons(MovesProps { rules, round, send }: &MovesProps) -> Html {
    let insuring = round.turn.is_some_and(|turn| turn.insurance);
    let shown = |&choice: &Move| rules.ever_allows(choice) && choice.answers_insurance() == insuring;
    let button = |choice: Move| {
        let key = Key::letter(choice).to_string();
        html! {
            <button
                key={choice.key()}
                type="button"
                class="button move"
                data-move={choice.key()}
                data-once=""
                aria-disabled={(!round.moves.contains(choice)).to_string()}
                aria-keyshortcuts={key.clone()}
                onclick={send.click(play::Msg::Move(choice))}
            >
                {words::move_name(choice)}{key_hint(&key)}
            </button>
        }
    };
    let buttons: Html = play::controls(round.moves).into_iter().filter(shown).map(button).collect();
    element(
        "div",
        "moves",
        [element("div", "choices", [buttons]), text("p", "prompt", &words::prompt(round))],
    )
}
