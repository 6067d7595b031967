//! The settings screen.

use strum::VariantArray;
use yew::{Html, html};

use super::Sender;
use super::forms::{Entry, Field, choice, name_field, switch};
use super::widgets::{button, element, sheet, text};
use crate::app::settings::{Msg, Settings};
use crate::app::{Coach, Model, Preference, Preferences, Speed, StorageMsg};
use crate::strategy::Standard;

/// The preferences, starting afresh, and any saves that were kept aside.
pub fn settings(model: &Model, state: &Settings, send: &Sender) -> Html {
    sheet(
        "settings",
        "Settings",
        [
            preferences(&model.preferences, send),
            coach(&model.preferences, send),
            afresh(state, send),
            set_aside(model, send),
        ],
    )
}

/// The name, sound, speed, colours and keys.
fn preferences(now: &Preferences, send: &Sender) -> Html {
    let speed = |&speed: &Speed| {
        (text("span", "", speed.into()), speed == now.speed, Preference::Speed(speed).into())
    };
    let flip =
        |label, about, on: bool, set: fn(bool) -> Preference| switch(label, about, on, set(!on).into(), send);
    element(
        "section",
        "panel",
        [
            name_field(&now.name, "The table uses its first word.", send),
            choice("Speed", "How fast the cards come.", Speed::VARIANTS.iter().map(speed).collect(), send),
            flip("Sound", "Quiet cards and chips.", now.sound, Preference::Sound),
            flip(
                "Four-colour deck",
                "Blue diamonds and green clubs.",
                now.four_colours,
                Preference::FourColours,
            ),
            flip(
                "Keyboard shortcuts",
                "Single keys for moves and chips.",
                now.shortcuts,
                Preference::Shortcuts,
            ),
        ],
    )
}

/// How much the coach says, and what it holds the player to.
fn coach(now: &Preferences, send: &Sender) -> Html {
    let mode = |(coach, name)| (text("span", "", name), coach == now.coach, Preference::Coach(coach).into());
    let modes = [(Coach::Off, "Off"), (Coach::Mistakes, "Correct mistakes"), (Coach::Odds, "Show the odds")];
    let level = |(standard, name)| {
        (text("span", "", name), standard == now.standard, Preference::Standard(standard).into())
    };
    let levels = [(Standard::Basic, "Basic strategy"), (Standard::Perfect, "Perfect play")];
    element(
        "section",
        "panel",
        [
            choice("Coach", "Hint is always there when you want it.", modes.map(mode).into(), send),
            choice(
                "Standard",
                "Basic strategy is the chart. Perfect play knows every card seen.",
                levels.map(level).into(),
                send,
            ),
        ],
    )
}

/// The form that replaces the bankroll.
fn afresh(state: &Settings, send: &Sender) -> Html {
    let field = Field {
        label: "Fresh bankroll",
        about: "In dollars of play money. It replaces what you have.",
        value: &state.bankroll,
        entry: Entry::Number,
        error: state.error.as_deref(),
        oninput: send.input(Msg::Bankroll),
    };
    html! {
        <form class="panel" onsubmit={send.submit(Msg::StartAfresh)}>
            {field.view()}
            <div class="actions"><button class="button">{"Start afresh"}</button></div>
        </form>
    }
}

/// A download for each record that could not be opened.
fn set_aside(model: &Model, send: &Sender) -> Html {
    if model.set_aside.is_empty() {
        return Html::default();
    }
    let download =
        |which| button("button", &format!("Download {}", which + 1), send.click(StorageMsg::Download(which)));
    element(
        "section",
        "panel",
        [
            text("h2", "", "Saves kept aside"),
            text("p", "", "These could not be opened, and are kept untouched."),
            element("div", "actions", (0..model.set_aside.len()).map(download)),
        ],
    )
}
