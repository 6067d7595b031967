//! The list of rounds.

use yew::{Html, html};

use crate::app::link::Link;
use crate::app::replay::Replay;
use crate::app::review::{Msg, Review, Scope};
use crate::app::words;
use crate::review::Entry;
use crate::ui::Sender;
use crate::ui::forms::switch;
use crate::ui::widgets::{button, element, local_time, text};

/// The filter, the rounds read so far, and the way to more.
pub fn rounds(Review { list, scope, .. }: &Review, send: &Sender) -> [Html; 3] {
    let only = scope.only_mistakes;
    let end = match list.is_complete() {
        false => button(
            "button",
            if list.is_filling() { "Looking…" } else { "Earlier rounds" },
            send.click(Msg::More),
        ),
        true if list.has_gap => {
            text("p", "error", "Some rounds are damaged or missing, and could not be listed.")
        }
        true => text("p", "aside", if list.rows.is_empty() { "There are no such rounds yet." } else { "" }),
    };
    [
        switch(
            "Only rounds with a mistake",
            "Open a round to replay it with its odds.",
            only,
            Msg::Scope(Scope { only_mistakes: !only, ..scope.clone() }).into(),
            send,
        ),
        element("ul", "round-list")
            .with(list.rows.iter().map(|(number, entry)| element("li", "").with([row(*number, entry)]))),
        end,
    ]
}

/// One round, as a link to its replay.
fn row(number: u32, entry: &Entry) -> Html {
    let replay = Replay::new(entry.table.clone(), entry.standard, entry.round.clone());
    let about = format!(
        "Round {} · {} · {}",
        words::grouped((number + 1).into()),
        entry.table.name(),
        local_time(entry.at)
    );
    let mistakes = entry.mark.and_then(|mark| mark.mistakes).map(|cost| format!("Mistake {cost}"));
    let parts = vec![
        text("span", "", &replay.as_ref().map(words::round_in_brief).unwrap_or_default()),
        text("b", "figure", &entry.round.net.signed()),
        text("small", "", &about),
        text("small", "mistake", &mistakes.unwrap_or_default()),
    ];
    html! { <a href={replay.map(|replay| Link::Replay(replay).to_string())}>{parts}</a> }
}
