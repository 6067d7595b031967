//! How to play at the current table.

use yew::Html;

use super::widgets::{element, link, sheet, text};
use crate::app::link::{Link, Practice};
use crate::app::{Key, Model, play, words};
use crate::game::{Moves, Rules};

/// The table's rules, and the keys.
pub fn help(model: &Model) -> Html {
    let table = model.table();
    let lesson = Practice::lesson(0)
        .map(|deal| link("button", "Never played? Take the first lesson", &Link::Practice(deal)));
    let topics = words::help(&table).into_iter().map(|topic| {
        element("section", "panel").with([text("h2", "", topic.heading), text("p", "", &topic.text)])
    });
    sheet("help", "How to play").with([
        element("p", "lead")
            .with([text("b", "", &table.name()), text("small", "", &words::summary(&table.rules))]),
        element("div", "actions").with(lesson),
        element("div", "topics").with(topics.chain([keys(&table.rules)])),
        text(
            "p",
            "aside",
            "It is all play money. No pattern of bets turns a losing game into a winning one.",
        ),
    ])
}

/// The keys that do something at this table.
fn keys(rules: &Rules) -> Html {
    let moves = play::controls(Moves::default()).into_iter().filter(|&choice| rules.ever_allows(choice));
    let others = [
        ("Enter".to_owned(), "Deal"),
        ("1–5".to_owned(), "Chips"),
        (Key::HINT.to_string(), "Hint"),
        (Key::READ_TABLE.to_string(), "Read the table aloud"),
        (Key::HELP.to_string(), "Help"),
    ];
    let rows =
        (moves.map(|choice| (Key::letter(choice).to_string(), words::move_name(choice))).chain(others))
            .map(|(key, does)| element("li", "").with([text("kbd", "", &key), does.into()]));
    element("section", "panel").with([text("h2", "", "Keys"), element("ul", "key-list").with(rows)])
}
