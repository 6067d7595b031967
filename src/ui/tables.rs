//! The choice of tables.

use yew::{Html, html};

use super::Sender;
use super::odds::edge;
use super::widgets::{button, element, link, sheet, text};
use crate::app::link::Link;
use crate::app::{Model, Msg, Preference, words};
use crate::game::{Preset, Table};

/// The presets, the player's own tables, and the way to the editor.
pub fn tables(model: &Model, send: &Sender) -> Html {
    let cards = model.listed_tables().map(|table| card(model, &table, send));
    let make = element("li", "panel table-card make").with([
        text("h2", "", "Your own table"),
        text("p", "", "Set every rule to match the place where you really play."),
        element("div", "actions").with([link("button", "Make a table", &Link::Editor(Preset::Vegas.into()))]),
    ]);
    sheet("tables", "Tables").with([
        text("p", "lead", "Your bankroll goes with you. A new table brings a fresh deck."),
        element("ul", "table-list").with(cards.chain([make])),
        text(
            "p",
            "aside",
            &format!(
                "An edge is the average share of a bet lost with the best play, from a fresh deck. {}",
                words::ESTIMATE
            ),
        ),
    ])
}

/// One table: what it is, and what can be done with it.
fn card(model: &Model, table: &Table, send: &Sender) -> Html {
    let name = table.name();
    let is_current = model.own.as_ref().is_some_and(|play| play.game().table() == table);
    let is_own = table.title.is_some();
    let sit = match is_current {
        true => link("button primary", "Your table", &Link::Play(None)),
        false => html! {
            <button type="button" class="button" data-once="" onclick={send.click(Msg::Sit(table.clone()))}>
                {"Sit down"}{text("span", "unseen", &format!(" at {name}"))}
            </button>
        },
    };
    let edit =
        link("button quiet", if is_own { "Edit" } else { "Change rules" }, &Link::Editor(table.clone()));
    let forget =
        is_own.then(|| button("button quiet", "Delete", send.click(Preference::ForgetTable(table.clone()))));
    element("li", if is_current { "panel table-card current" } else { "panel table-card" }).with([
        text("h2", "", &name),
        edge(model.answers.round_value(&table.rules)),
        if is_own { Html::default() } else { text("p", "", words::pitch(table.preset)) },
        text("small", "", &words::summary(&table.rules)),
        element("div", "actions").with([sit, edit].into_iter().chain(forget)),
    ])
}
