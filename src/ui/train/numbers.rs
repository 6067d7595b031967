//! The drills whose answer is a number.

use yew::{Html, html};

use super::feedback;
use crate::app::train::{Msg, Train};
use crate::app::{Model, words};
use crate::cards::Card;
use crate::preferences::Flash;
use crate::train::{Drill, Prompt};
use crate::ui::Sender;
use crate::ui::card::{Entrance, PlayingCard};
use crate::ui::forms::{self, Entry, Field, select_row};
use crate::ui::table::pile;
use crate::ui::widgets::{button, element, repeating_button, text};

/// What is shown, then the way on or the field for the answer, then the drill's own settings.
pub fn drill(model: &Model, state: &Train, send: &Sender) -> Vec<Html> {
    let Some(quiz) = &state.quiz else { return Vec::new() };
    let flash = model.preferences().flash;
    let in_view = match state.is_flashing() {
        true => &state.cards()[state.shown.clone()],
        false => &[],
    };
    let card = |(place, &card): (usize, &Card)| {
        // A new key for each showing, so that the same card twice is still seen to change.
        html! { <PlayingCard key={state.shown.start + place} card={Some(card)} entrance={Entrance::Still} /> }
    };
    let (picture, spoken) = match quiz.prompt {
        Prompt::Tray { discards, pack } => {
            let whole = pack.size();
            let share = words::percent(f64::from(discards) / f64::from(whole), 0);
            (pile(discards.into(), whole, None), format!("The tray is {share} full. {}", quiz.question))
        }
        _ if state.is_flashing() => (in_view.iter().enumerate().map(card).collect(), words::cards(in_view)),
        _ => (Html::default(), quiz.question.clone()),
    };
    let question = if state.is_flashing() { Html::default() } else { text("p", "", &quiz.question) };
    let control = match state.is_asking() {
        _ if state.is_correcting() => button("button primary", "Next", send.click(Msg::Proceed)),
        true => answer(state, send),
        false if state.shown.is_empty() => button("button primary", "Start", send.click(Msg::Proceed)),
        false => repeating_button("button primary", "Next", send.click(Msg::Proceed)),
    };
    let settings = match state.drill {
        Some(Drill::Running | Drill::Countdown) => {
            flash_settings(flash, state.drill == Some(Drill::Running), send)
        }
        Some(Drill::Betting) => ramp(model, state, send),
        _ => Html::default(),
    };
    vec![
        element("div", "snapshot shown").with([picture, question]),
        element("div", "answers").with([control]),
        feedback(state, &spoken),
        settings,
    ]
}

/// The field for the answer, with buttons that step it.
fn answer(state: &Train, send: &Sender) -> Html {
    let field = Field {
        label: "Answer",
        about: "",
        value: &state.typed,
        // A phone's keypad has no minus.
        entry: if state.drill.is_some_and(Drill::asks_for_amount) { Entry::Decimal } else { Entry::Text },
        error: None,
        oninput: send.input(Msg::Type),
    };
    let nudge = |label, step| repeating_button("button", label, send.click(Msg::Nudge(step)));
    forms::form(
        "typed",
        [field.view(), nudge("−1", -1), nudge("+1", 1), forms::submit("button primary", "Check")],
        send.submit(Msg::Proceed),
    )
}

/// How many cards are shown at once, and for how long.
fn flash_settings(now: Flash, is_timed: bool, send: &Sender) -> Html {
    let group =
        |cards: u8| (cards.to_string(), cards == now.cards, Msg::Flash(Flash { cards, ..now }).into());
    let pace = |(millis, name): (Option<u16>, &str)| {
        (name.to_owned(), millis == now.millis, Msg::Flash(Flash { millis, ..now }).into())
    };
    let paces =
        [(None, "My own"), (Some(2000), "2 seconds"), (Some(1000), "1 second"), (Some(500), "Half a second")];
    let pace = is_timed.then(|| select_row("Pace", "", paces.map(pace).into(), send));
    element("section", "panel").with(
        std::iter::once(select_row("Cards at a time", "", (1..=4).map(group).collect(), send)).chain(pace),
    )
}

/// The player's own ramp, to edit.
fn ramp(model: &Model, state: &Train, send: &Sender) -> Html {
    let kept = &model.preferences().ramp;
    let fields = state.ramp.clone().unwrap_or_else(|| kept.into());
    let error = fields.read().err().map(|error| format!("{error} Your ramp stays {kept}."));
    element("section", "panel").with([forms::ramp(
        &fields.texts,
        error.as_deref(),
        |place, text| Msg::Ramp(place, text).into(),
        send,
    )])
}
