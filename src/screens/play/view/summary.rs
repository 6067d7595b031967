//! The end of a game, or of a lesson.

use yew::prelude::*;

use crate::game::{Ending, Game};
use crate::screens::play::{Play, PlayMsg, words};
use crate::state::link::{Link, TABLES};
use crate::ui::{Sender, key_hint};

/// Why the game ended, thanks, the score, and the ways on.
pub fn summary(play: &Play, ending: Ending, name: &str, send: &Sender) -> Html {
    let (tally, bankroll) = (play.game().tally(), play.view().bankroll);
    let score = [
        ("Won", tally.won.to_string()),
        ("Lost", tally.lost.to_string()),
        ("Tied", tally.tied.to_string()),
        ("Net", tally.net.signed()),
        ("Bankroll", bankroll.to_string()),
    ];
    let label = match ending {
        Ending::DeckFinished => "New deck".to_owned(),
        Ending::Quit => "Play again".to_owned(),
        Ending::OutOfMoney | Ending::UnderMinimum => format!("Fresh {}", Game::STARTING_BANKROLL),
    };
    html! {
        <div class="summary">
            <div class="farewell">
                <h2>{words::ending(ending, play.game(), play.view())}</h2>
                <p>{"Thanks for playing, "}<bdi class="name">{name}</bdi>{"."}</p>
            </div>
            <dl class="score">
                for (label, value) in score { <div><dt>{label}</dt><dd>{value}</dd></div> }
            </dl>
            <a class="button" href={Link::to(TABLES).to_string()}>
                {if ending == Ending::UnderMinimum { "Cheaper table" } else { "Another table" }}
            </a>
            {onward(&label, send)}
        </div>
    }
}

/// The ways on from a guided deal.
pub fn lesson_end(is_last: bool, send: &Sender) -> Html {
    html! {
        <div class="summary">
            <button type="button" class="button" onclick={send.on(PlayMsg::RepeatLesson)}>{"Try again"}</button>
            {onward(if is_last { "My own game" } else { "Next lesson" }, send)}
        </div>
    }
}

/// The way on from a practice shoe.
pub fn shoe_end(send: &Sender) -> Html {
    html! { <div class="summary"><p>{"That was the shoe."}</p>{onward("See the report", send)}</div> }
}

/// The button that takes the place and the key of Deal.
fn onward(label: &str, send: &Sender) -> Html {
    html! {
        <button type="button" class="button primary proceed" onclick={send.on(PlayMsg::Proceed)}>
            {label}{key_hint("Enter")}
        </button>
    }
}
