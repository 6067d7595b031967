//! The buttons for the moves.

use yew::{Html, Properties, classes, component, html};

use crate::app::{Key, play, words};
use crate::game::{Move, RoundView, Rules};
use crate::odds::Odds;
use crate::ui::Sender;
use crate::ui::odds::move_value;
use crate::ui::widgets::{element, key_hint, text};

/// What [`MoveButtons`] show.
#[derive(PartialEq, Properties)]
pub struct MovesProps {
    /// The rules, for which moves the table has at all.
    pub rules: Rules,
    /// The round, with its legal moves.
    pub round: RoundView,
    /// The odds to show, if the player wants them.
    #[prop_or_default]
    pub odds: Option<Odds>,
    /// The move that the coach advises.
    #[prop_or_default]
    pub advised: Option<Move>,
    /// Where the moves go.
    pub send: Sender,
}

/// Each of the table's moves in its fixed place. One that is not on offer says why when pressed.
#[component]
pub fn MoveButtons(MovesProps { rules, round, odds, advised, send }: &MovesProps) -> Html {
    let insuring = round.turn.is_some_and(|turn| turn.insurance);
    let shown = |&choice: &Move| rules.ever_allows(choice) && choice.answers_insurance() == insuring;
    let button = |choice: Move| {
        let key = Key::letter(choice).to_string();
        html! {
            <button
                key={choice.key()}
                type="button"
                class={classes!("button", "move", (*advised == Some(choice)).then_some("advised"))}
                data-move={choice.key()}
                aria-disabled={(!round.moves.contains(choice)).to_string()}
                aria-keyshortcuts={key.clone()}
                onclick={send.click(play::Msg::Move(choice))}
            >
                {words::move_name(choice)}{" "}
                {odds.as_ref().and_then(|odds| odds.of(choice)).map(move_value)}
                {key_hint(&key)}
            </button>
        }
    };
    let buttons: Html = play::controls(round.moves).into_iter().filter(shown).map(button).collect();
    element("div", "choices").with([buttons])
}

/// The buttons as the table has them: with the question that they answer, and Hint.
pub fn with_prompt(buttons: Html, prompt: &str, send: &Sender) -> Html {
    let hint = html! {
        <button type="button" class="button hint" data-repeats="" onclick={send.click(play::Msg::Hint)}>
            {"Hint"}{key_hint(&Key::HINT.to_string())}
        </button>
    };
    element("div", "moves").with([buttons, text("p", "prompt", prompt), hint])
}
