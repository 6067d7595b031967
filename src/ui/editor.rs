//! The editor for one's own tables.

use strum::VariantArray;
use yew::{Html, html};

use super::Sender;
use super::forms::{Field, choice};
use super::widgets::{button, element, sheet, text};
use crate::app::editor::{Editor, Msg};
use crate::app::words;
use crate::game::{Preset, Rule, RulesError};

/// Every option with its explanation, and the ways to use the result.
pub fn editor(state: &Editor, send: &Sender) -> Html {
    let error = state.table().err();
    let start = |&preset: &Preset| {
        (text("span", "", preset.name()), preset == state.preset, Msg::StartFrom(preset).into())
    };
    let title = Field {
        label: "Table name",
        about: "To find it again among the tables.",
        value: &state.title,
        numeric: false,
        error: None,
        oninput: send.input(Msg::Title),
    };
    sheet(
        "editor",
        "Your own table",
        [
            element(
                "section",
                "panel",
                [
                    title.view(),
                    choice(
                        "Start from",
                        "Sets every option below.",
                        Preset::VARIANTS.iter().map(start).collect(),
                        send,
                    ),
                ],
            ),
            element(
                "section",
                "panel",
                Rule::VARIANTS.iter().map(|&rule| option(rule, state, error.as_ref(), send)),
            ),
            element(
                "div",
                "footer",
                [
                    html! { <p role="status">{state.status}</p> },
                    element(
                        "div",
                        "actions",
                        [
                            button("button", "Copy link", send.click(Msg::Share)),
                            button("button", "Save", send.click(Msg::Save)),
                            button("button primary", "Sit down", send.click(Msg::Sit)),
                        ],
                    ),
                ],
            ),
        ],
    )
}

/// One option: a row of its values, or a field for a number.
fn option(rule: Rule, state: &Editor, error: Option<&RulesError>, send: &Sender) -> Html {
    let (label, about, value) = (words::option_label(rule), words::option_about(rule), state.value(rule));
    if rule.choices().is_empty() {
        let error = error.filter(|error| error.rule == rule).map(ToString::to_string);
        let oninput = send.input(move |text| Msg::Set(rule, text));
        return Field { label, about, value, numeric: rule != Rule::Max, error: error.as_deref(), oninput }
            .view();
    }
    let segment = |&word: &&str| {
        (
            text("span", "", &words::value_label(rule, word)),
            word == value,
            Msg::Set(rule, word.to_owned()).into(),
        )
    };
    choice(label, about, rule.choices().iter().map(segment).collect(), send)
}
