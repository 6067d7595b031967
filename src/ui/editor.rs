//! The editor for one's own tables.

use strum::VariantArray;
use yew::Html;

use super::Sender;
use super::forms::{Entry, Field, choice, copy_link, select_row};
use super::odds::edge;
use super::question::question;
use super::widgets::{button, element, link, sheet, status, text};
use crate::app::editor::{Clash, Editor, Msg, Purpose, Status};
use crate::app::link::Link;
use crate::app::{Answers, Model, words};
use crate::game::{Preset, Rule};

/// What the figures under the choices are.
const GAINS: &str = "Under each choice is what it would give you or cost you, as a share of each bet. \
                     Where hands can be split, these are estimates.";

/// Every option with its explanation, and the ways to use the result.
pub fn editor(model: &Model, state: &Editor, send: &Sender) -> Html {
    let table = state.table().ok();
    let chart = table.clone().map(|table| link("button quiet", "Chart", &Link::Chart(table.into())));
    let start =
        |&preset: &Preset| (preset.name().to_owned(), preset == state.preset, Msg::StartFrom(preset).into());
    let typed_title = words::table_title(&state.title);
    let old_title = model.edited_table(state).and_then(|original| original.title.as_ref());
    let renamed = old_title.filter(|&old| typed_title.is_some_and(|typed| typed != *old));
    let renaming =
        renamed.map(|old| format!("This takes the place of “{old}”, unless you keep it as a copy."));
    let title = Field {
        label: "Table name",
        about: renaming.as_deref().unwrap_or("To find it again among the tables."),
        value: &state.title,
        entry: Entry::Name,
        error: None,
        oninput: send.input(Msg::Title),
    };
    let copy = renamed.map(|_| button("button", "Keep as a copy", send.click(Msg::Keep(Purpose::Copy))));
    let save = if renamed.is_some() { "Save and rename" } else { "Save" };
    let presets = Preset::VARIANTS.iter().map(start).collect();
    let options = sheet("editor", "Your own table").with([
        element("section", "panel").with([select_row(
            "Start from",
            "Sets every option below.",
            presets,
            send,
        )]),
        text("p", "aside", GAINS),
        element("section", "panel")
            .with(Rule::VARIANTS.iter().map(|&rule| option(rule, state, &model.answers, send))),
        element("section", "panel").with([
            title.view(),
            element("div", "actions").with([
                button("button", save, send.click(Msg::Keep(Purpose::Save))),
                copy.unwrap_or_default(),
                copy_link(model, Msg::Share.into(), send),
                chart.unwrap_or_default(),
            ]),
        ]),
    ]);
    let footer = element("div", "footer").with([
        state.question.map(|_| name_in_use(state, send)).unwrap_or_default(),
        edge(table.and_then(|table| model.answers.round_value(&table.rules))),
        status(&state.status.as_ref().map(|status| report(status, model)).unwrap_or_default()),
        ways_on(state, send),
    ]);
    Html::from_iter([options, footer])
}

/// Sit down, and the way back to the screen that the editor was opened from.
fn ways_on(state: &Editor, send: &Sender) -> Html {
    let sit = |class| button(class, "Sit down", send.click(Msg::Keep(Purpose::Sit)));
    let label = match state.way_back() {
        Some(Link::Calculator(_)) => "Back to the calculator",
        Some(Link::Chart(_)) => "Back to the chart",
        Some(_) => "Back to training",
        None => return sit("button primary"),
    };
    element("div", "actions").with([sit("button"), button("button primary", label, send.click(Msg::GoBack))])
}

/// What became of the last press of a button.
fn report(status: &Status, model: &Model) -> String {
    match status {
        Status::Invalid => "Mend the marked option first.",
        Status::Unnamed => "Give the table a name first.",
        Status::Kept { .. } if model.keeper.trouble().is_some() => "Kept in this tab until it can be saved.",
        Status::Kept { is_played: true, .. } => "Saved. Your game takes the new rules from its next round.",
        Status::Kept { old_name: Some(old), .. } => return format!("Saved in the place of “{old}”."),
        Status::Kept { .. } => "Saved with your tables.",
    }
    .to_owned()
}

/// The question of what becomes of another table with the same name.
fn name_in_use(state: &Editor, send: &Sender) -> Html {
    let title = format!("Replace “{}”?", words::table_title(&state.title).unwrap_or_default());
    let answers = [("Replace", Some(Clash::Replace)), ("Keep both", Some(Clash::KeepBoth)), ("Cancel", None)];
    let answers = answers.map(|(label, clash)| (label, Msg::Answer(clash).into()));
    question(&title, "You already have a table with that name.", answers.into(), send)
}

/// One option: a row of its values, or a field for a number.
fn option(rule: Rule, state: &Editor, answers: &Answers, send: &Sender) -> Html {
    let (label, about, value) = (words::option_label(rule), words::option_about(rule), state.value(rule));
    if rule.choices().is_empty() {
        let error =
            state.table().err().filter(|error| error.rule() == rule).map(|error| words::option_error(&error));
        let entry = if rule == Rule::Max { Entry::Text } else { Entry::Number };
        let oninput = send.input(move |text| Msg::Set(rule, text));
        return Field { label, about, value, entry, error: error.as_deref(), oninput }.view();
    }
    let now = state.table().ok().and_then(|table| answers.round_value(&table.rules));
    let segment = |&word: &&str| {
        let then = state.variant(rule, word).and_then(|rules| answers.round_value(&rules));
        let gain = now.zip(then).map(|(now, then)| words::signed_percent(then.play - now.play, 2));
        let content =
            [text("span", "", &words::value_label(rule, word)), text("small", "", &gain.unwrap_or_default())];
        (content.into_iter().collect(), word == value, Msg::Set(rule, word.to_owned()).into())
    };
    choice(label, about, rule.choices().iter().map(segment).collect(), send)
}
