//! The settings screen.

use strum::VariantArray;
use yew::Html;

use super::Sender;
use super::forms::{Entry, Field, choice, form, name_field, select_row, submit, switch};
use super::widgets::{button, element, sheet, text};
use crate::app::settings::{Msg, Settings};
use crate::app::{Coach, CountDisplay, Model, Preference, Preferences, Speed, StorageMsg};
use crate::game::Money;
use crate::strategy::{Standard, System};

/// The preferences, starting afresh, and any saves that were kept aside.
pub fn settings(model: &Model, state: &Settings, send: &Sender) -> Html {
    sheet("settings", "Settings").with([
        preferences(&model.preferences, send),
        coach(&model.preferences, send),
        counting(&model.preferences, send),
        afresh(state, send),
        set_aside(model, send),
    ])
}

/// The name, sound, speed, colours and keys.
fn preferences(now: &Preferences, send: &Sender) -> Html {
    let speed = |&speed: &Speed| {
        (text("span", "", speed.into()), speed == now.speed, Preference::Speed(speed).into())
    };
    let flip =
        |label, about, on: bool, set: fn(bool) -> Preference| switch(label, about, on, set(!on).into(), send);
    element("section", "panel").with([
        name_field(&now.name, "The table uses its first word.", send),
        choice("Speed", "How fast the cards come.", Speed::VARIANTS.iter().map(speed).collect(), send),
        flip("Sound", "Quiet cards and chips.", now.sound, Preference::Sound),
        flip("Four-colour deck", "Blue diamonds and green clubs.", now.four_colours, Preference::FourColours),
        flip("Keyboard shortcuts", "Single keys for moves and chips.", now.shortcuts, Preference::Shortcuts),
    ])
}

/// How much the coach says, and what it holds the player to.
fn coach(now: &Preferences, send: &Sender) -> Html {
    let mode = |(coach, name)| (text("span", "", name), coach == now.coach, Preference::Coach(coach).into());
    let modes = [(Coach::Off, "Off"), (Coach::Mistakes, "Correct mistakes"), (Coach::Odds, "Show the odds")];
    let level = |(standard, name)| {
        (text("span", "", name), standard == now.standard, Preference::Standard(standard).into())
    };
    let levels = [
        (Standard::Basic, "Basic strategy"),
        (Standard::Counting(now.system), "Counting"),
        (Standard::Perfect, "Perfect play"),
    ];
    element("section", "panel").with([
        choice("Coach", "Hint is always there when you want it.", modes.map(mode).into(), send),
        choice(
            "Standard",
            "The chart; the chart with index plays and your ramp; or the best move for the very cards left.",
            levels.map(level).into(),
            send,
        ),
    ])
}

/// The choice of counting system.
pub fn system_row(now: &Preferences, send: &Sender) -> Html {
    let entry = |&system: &System| {
        (system.name().to_owned(), system == now.system, Preference::System(system).into())
    };
    select_row(
        "Counting system",
        "Hi-Lo is the usual one. KO has no true count.",
        System::VARIANTS.iter().map(entry).collect(),
        send,
    )
}

/// Counting at the table.
fn counting(now: &Preferences, send: &Sender) -> Html {
    let display = |&when: &CountDisplay| {
        (text("span", "", when.into()), when == now.count, Preference::Count(when).into())
    };
    let unit = |unit: Money| (unit.to_string(), unit == now.unit, Preference::Unit(unit).into());
    let units = [1, 2, 5, 10, 15, 20, 25, 50, 100].map(Money::dollars);
    element("section", "panel").with([
        system_row(now, send),
        choice(
            "The count at the table",
            "Asked: it checks your count now and then.",
            CountDisplay::VARIANTS.iter().map(display).collect(),
            send,
        ),
        select_row(
            "Betting unit",
            "One unit of your ramp, which the Betting drill sets.",
            units.map(unit).into(),
            send,
        ),
        switch(
            "Casino conditions",
            "Hides totals and the cards left. Only the discard tray helps.",
            now.casino,
            Preference::Casino(!now.casino).into(),
            send,
        ),
    ])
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
    form(
        "panel",
        [field.view(), element("div", "actions").with([submit("button", "Start afresh")])],
        send.submit(Msg::StartAfresh),
    )
}

/// A download for each record that could not be opened.
fn set_aside(model: &Model, send: &Sender) -> Html {
    if model.set_aside.is_empty() {
        return Html::default();
    }
    let download =
        |which| button("button", &format!("Download {}", which + 1), send.click(StorageMsg::Download(which)));
    element("section", "panel").with([
        text("h2", "", "Saves kept aside"),
        text("p", "", "These could not be opened, and are kept untouched."),
        element("div", "actions").with((0..model.set_aside.len()).map(download)),
    ])
}
