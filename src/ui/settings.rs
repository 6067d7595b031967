//! The settings screen.

use strum::VariantArray;
use yew::{Html, html};

use super::focus::Focus;
use super::forms::{Entry, Field, choice, form, name_field, select_row, switch};
use super::question::question;
use super::widgets::{element, sheet, text};
use super::{Sender, storage};
use crate::app::settings::{Msg, Question, Settings};
use crate::app::{Model, StorageMsg, words};
use crate::game::Money;
use crate::preferences::{Coach, CountDisplay, Preference, Preferences, Speed};
use crate::store::Role;
use crate::strategy::{Standard, System};

/// The preferences, starting afresh, and any saves that were kept aside.
pub fn settings(model: &Model, state: &Settings, send: &Sender) -> Html {
    sheet("settings", "Settings").with([
        preferences(model.preferences(), send),
        coach(model.preferences(), send),
        counting(model.preferences(), send),
        afresh(model, state, send),
        set_aside(model, state, send),
        text("p", "aside", words::offline(model.safekeeping.offline)),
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
        "Hi-Lo is the usual one. KO has no true count, so the coach has no index plays or ramp for it.",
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
fn afresh(model: &Model, state: &Settings, send: &Sender) -> Html {
    let field = Field {
        label: "Fresh bankroll",
        about: "In dollars of play money. It replaces what you have.",
        value: &state.bankroll,
        entry: Entry::Number,
        error: state.error.as_deref(),
        oninput: send.input(Msg::Bankroll),
    };
    let start = html! { <button class="button">{"Start afresh"}</button> };
    let asked = state.question.as_ref().filter(|asked| matches!(asked, Question::StartAfresh(_)));
    let form =
        form("panel", [field.view(), element("div", "actions").with([start])], send.submit(Msg::StartAfresh));
    Html::from_iter([form, asked.map(|asked| ask(model, asked, send)).unwrap_or_default()])
}

/// The records that are set aside.
fn set_aside(model: &Model, state: &Settings, send: &Sender) -> Html {
    let mut parts = Vec::new();
    for record in model.keeper.aside() {
        parts.push(storage::aside_row(record, send));
        let asked =
            state.question.as_ref().filter(|&asked| *asked == Question::TakeBack(record.name.clone()));
        parts.extend(asked.map(|asked| ask(model, asked, send)));
    }
    parts.extend(state.has_taken_back.then(|| {
        html! {
            <p class="taken-back" role="status" tabindex="-1">
                {"It is back in use."}<Focus on={String::new()} target=".taken-back" borrows=true />
            </p>
        }
    }));
    if parts.is_empty() {
        return Html::default();
    }
    let about = "These are kept untouched: they could not be opened, or another took their place.";
    element("section", "panel")
        .with([text("h2", "", "Set aside"), text("p", "aside", about)].into_iter().chain(parts))
}

/// The question before the saved game is changed, or what stands in the way.
fn ask(model: &Model, asked: &Question, send: &Sender) -> Html {
    let (title, yes) = match asked {
        Question::StartAfresh(_) => ("Start afresh?", "Replace my bankroll"),
        Question::TakeBack(_) => ("Take it back?", "Take it back"),
    };
    let (detail, answer) = match (model.keeper.role(), asked) {
        (Role::Displaced, _) => {
            ("Your game is open in another tab.".to_owned(), Some(("Play here", StorageMsg::PlayHere.into())))
        }
        (Role::Outdated, _) => ("That needs the newer version. Update first.".to_owned(), None),
        (Role::Playing, Question::StartAfresh(_)) if model.has_stake_on_table() => {
            ("Your own game is in the middle of a round. Finish that first.".to_owned(), None)
        }
        (Role::Playing, Question::StartAfresh(fresh)) => {
            let detail = match &model.own {
                Some(own) => format!(
                    "{fresh} replaces your own bankroll of {}. Your history stays.",
                    own.game().view().bankroll
                ),
                None => format!("Your own game begins with {fresh}."),
            };
            (detail, Some((yes, Msg::Confirm(true).into())))
        }
        (Role::Playing, Question::TakeBack(_)) => (
            "Whatever is in its place now will be set aside in turn.".to_owned(),
            Some((yes, Msg::Confirm(true).into())),
        ),
        _ => ("One moment…".to_owned(), None),
    };
    question(
        title,
        &detail,
        answer.into_iter().chain([("Cancel", Msg::Confirm(false).into())]).collect(),
        send,
    )
}
