//! The end of a game.

use yew::{Html, html};

use crate::app::link::Link;
use crate::app::play::{self, Play};
use crate::app::words;
use crate::game::{Ending, Game};
use crate::ui::Sender;
use crate::ui::widgets::{element, key_hint, link, text};

/// Why the game ended, thanks, the score, and the ways on. The main one is in the place of Deal.
pub fn summary(play: &Play, ending: Ending, name: &str, send: &Sender) -> Html {
    let (tally, view) = (play.game().tally(), play.view());
    let score = [
        ("Won", tally.won.to_string()),
        ("Lost", tally.lost.to_string()),
        ("Tied", tally.tied.to_string()),
        ("Net", tally.net.signed()),
        ("Bankroll", view.bankroll.to_string()),
    ];
    let label = match ending {
        Ending::DeckFinished => "New deck".to_owned(),
        Ending::Quit => "Play again".to_owned(),
        Ending::OutOfMoney | Ending::UnderMinimum => format!("Fresh {}", Game::STARTING_BANKROLL),
    };
    let elsewhere = if ending == Ending::UnderMinimum { "Cheaper table" } else { "Another table" };
    element("div", "summary").with([
        element("div", "farewell").with([
            text("h2", "", &words::ending(ending, play.game(), view)),
            element("p", "").with(["Thanks for playing, ".into(), text("bdi", "name", name), ".".into()]),
        ]),
        element("dl", "score").with(
            score.map(|(label, value)| {
                element("div", "").with([text("dt", "", label), text("dd", "", &value)])
            }),
        ),
        link("button", elsewhere, &Link::Tables),
        onward(&label, send),
    ])
}

/// The button that takes the place and the key of Deal.
pub fn onward(label: &str, send: &Sender) -> Html {
    let onclick = send.click(play::Msg::Proceed);
    html! {
        <button type="button" class="button primary proceed" {onclick}>
            {label}{key_hint("Enter")}
        </button>
    }
}
