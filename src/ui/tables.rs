//! The choice of tables.

use yew::{Html, html};

use super::Sender;
use super::focus::Focus;
use super::odds::edge;
use super::widgets::{button, element, link, sheet, status, text};
use crate::app::link::Link;
use crate::app::tables::{self, Listing};
use crate::app::{Model, Msg, words};
use crate::game::{Preset, Table};
use crate::odds::Precision;

/// The presets, the player's own tables, and the way to the editor.
pub fn tables(model: &Model, send: &Sender) -> Html {
    let cards = model
        .listings()
        .into_iter()
        .enumerate()
        .map(|(place, (table, listing))| card(model, &table, listing, place, send));
    let make = element("li", "panel table-card make").with([
        text("h2", "", "Your own table"),
        text("p", "", "Set every rule to match the place where you really play."),
        element("div", "actions").with([link(
            "button",
            "Make a table",
            &Link::Editor(Table::from(Preset::Vegas).into()),
        )]),
    ]);
    sheet("tables", "Tables").with([
        text("p", "lead", "Your bankroll goes with you. A new table brings a fresh deck."),
        element("ul", "table-list").with(cards.chain([make])),
        text(
            "p",
            "aside",
            &format!(
                "An edge is the average share of a bet lost with the best play, from a fresh deck. {}",
                words::estimate(Precision::SplitsAssumed)
            ),
        ),
    ])
}

/// One table: what it is, and what can be done with it.
fn card(model: &Model, table: &Table, listing: Listing, place: usize, send: &Sender) -> Html {
    let (name, is_current) = (table.name(), model.own_table() == Some(table));
    let sit = match is_current {
        true => link("button primary", "Your table", &Link::Play(None)),
        false => html! {
            <button type="button" class="button" onclick={send.click(Msg::Sit(table.clone()))}>
                {"Sit down"}{text("span", "unseen", &format!(" at {name}"))}
            </button>
        },
    };
    let edit = |label| link("button quiet", label, &Link::Editor(table.clone().into()));
    let act =
        |class, label, msg: fn(Table) -> tables::Msg| button(class, label, send.click(msg(table.clone())));
    let actions = match listing {
        Listing::Preset => vec![sit, edit("Change rules")],
        Listing::Kept => vec![sit, edit("Edit"), act("button quiet", "Delete", tables::Msg::Delete)],
        // Undo stands away from where Delete was.
        Listing::Deleted => vec![act("button", "Undo", tables::Msg::Undo), status("Deleted.")],
        Listing::Visited => vec![sit, act("button", "Keep", tables::Msg::Keep), edit("Edit")],
    };
    let about = match listing {
        Listing::Preset => text("p", "", words::pitch(table.preset)),
        Listing::Visited => text("p", "", "It is listed only while you sit at it, unless you keep it."),
        Listing::Kept | Listing::Deleted => Html::default(),
    };
    let class = match (listing, is_current) {
        (Listing::Deleted, _) => "panel table-card deleted",
        (_, true) => "panel table-card current",
        (_, false) => "panel table-card",
    };
    element("li", class).with([
        text("h2", "", &name),
        edge(model.answers.round_value(&table.rules)),
        about,
        text("small", "", &words::summary(&table.rules)),
        element("div", "actions").with(actions),
        html! { <Focus on={(listing as u8).to_string()} target={format!(".table-card:nth-child({}) .button", place + 1)} /> },
    ])
}
