//! The simulator.

mod plots;
mod results;

use strum::VariantArray;
use yew::{Html, html};

use super::Sender;
use super::focus::Focus;
use super::forms::{self, Entry, Field as TextField, copy_link, select_row, table_select};
use super::widgets::{alert, button, element, progress, repeating_button, sheet, status, text};
use crate::app::simulator::{Form, Msg, Simulator};
use crate::app::{self, Model, words};
use crate::game::real;
use crate::game::rounded;
use crate::sim::{Betting, Field, PlayStyle};

/// Run and Stop, the results, and the set-ups.
pub fn simulator(model: &Model, send: &Sender) -> Html {
    let state = &model.simulator;
    let Some(plan) = &state.plan else { return Html::default() };
    let workers_error = plan.workers(model.cores).err().map(|problem| format!("Workers {problem}."));
    let workers = TextField {
        label: "Workers",
        about: "Left empty, one for each core. It does not change the result.",
        value: &plan.workers,
        entry: Entry::Number,
        error: workers_error.as_deref(),
        oninput: send.input(Msg::Workers),
    };
    let wrong = plan.forms.iter().enumerate().find_map(|(place, form)| error(place, form));
    let wrong = wrong.map(|(_, message)| message).or(workers_error.clone());
    let is_stale = (0..state.runs.len()).any(|place| state.is_stale(place));
    let first_figures = state.runs.iter().filter(|run| run.report.is_some()).count().to_string();
    let forms = plan.forms.iter().enumerate().map(|(place, form)| set_up(model, place, form, send));
    let runs = state.runs.iter().enumerate().map(|(place, run)| results::results(place, run, state, send));
    let page = sheet("simulator", "Simulator").with([
        text("p", "lead", "What a table, a way to play and a way to bet do to your money."),
        html! {
            <form id="set-ups" class="set-ups" onsubmit={send.submit(Msg::Run)}>
                {element("div", "side-by-side").with(forms)}
                {element("section", "panel").with([workers.view()])}
            </form>
        },
        if is_stale { stale(send) } else { results::comparison(state).unwrap_or_default() },
        element("div", "side-by-side").with(runs),
        html! {
            <>
                <Focus on={first_figures} target=".comparison, .results" />
                <Focus on={plan.forms.len().to_string()} target=".set-up + .set-up select" always=true />
                <Focus on={state.refusals.to_string()} target=".set-ups .row:has(.error) input" always=true />
                <Focus on={format!("{} {is_stale}", state.is_running())} target=".go .primary" />
            </>
        },
    ]);
    let footer = element("div", "footer go").with([
        if state.is_running() { running(state, send) } else { Html::default() },
        text("p", "error", &wrong.unwrap_or_default()),
        alert("error", state.failed.then_some("A worker failed, which ended the run. Run tries again.")),
        element("div", "actions").with([
            button(
                "button",
                if plan.forms.len() > 1 { "Just one" } else { "Compare" },
                send.click(Msg::Compare),
            ),
            copy_link(model, app::Msg::CopyLink, send),
            // Stop has a place of its own, so neither a second tap nor a late one can undo the first.
            html! {
                <button form="set-ups" class="button primary" data-repeats="" aria-disabled={state.is_running().to_string()}>
                    {"Run"}
                </button>
            },
        ]),
    ]);
    Html::from_iter([page, footer])
}

/// The word that the results are not those of the form.
fn stale(send: &Sender) -> Html {
    element("div", "panel outdated").with([
        status("The struck-out results are out of date: they are for the settings before your edit. Run and Copy link use the new settings."),
        element("div", "actions").with([button("button", "Undo my edits", send.click(Msg::UndoEdits))]),
    ])
}

/// How far the run has got, how long is left, and Stop.
fn running(state: &Simulator, send: &Sender) -> Html {
    let (played, wanted) = (state.played(), state.runs.iter().map(|run| real(run.setup.rounds)).sum::<f64>());
    let label = match rounded(((wanted - played) / state.rate).ceil()) {
        seconds if played > 0.0 && state.rate > 0.0 => {
            format!("About {} left", words::count(seconds, "second"))
        }
        _ => "Working out the strategy…".to_owned(),
    };
    element("div", "running").with([
        progress(&label, words::decimal(played, 0), words::decimal(wanted, 0)),
        repeating_button("button", "Stop", send.click(Msg::Stop)),
    ])
}

/// A field's label in the set-up at this place.
fn label(place: usize, name: &str) -> String {
    if place == 0 { name.to_owned() } else { format!("{name} {}", place + 1) }
}

/// The first field of a set-up that is wrong, and what is wrong with it.
fn error(place: usize, form: &Form) -> Option<(Field, String)> {
    form.setup().err().map(|error| (error.field, error.under(&label(place, error.field.name()))))
}

/// One set-up's fields.
fn set_up(model: &Model, place: usize, form: &Form, send: &Sender) -> Html {
    let error = error(place, form);
    let row = |&field: &Field| {
        let (value, label) = (form.text(field), label(place, field.name()));
        let error = error.as_ref().filter(|(wrong, _)| *wrong == field).map(|(_, message)| message.as_str());
        let entry = |(key, name): (&str, &str)| {
            (name.to_owned(), key == value, Msg::Set(place, field, key.to_owned()).into())
        };
        let choices = |choices: Vec<(&str, &str)>| {
            select_row(&label, "", choices.into_iter().map(entry).collect(), send)
        };
        match field {
            Field::Play => choices(
                PlayStyle::VARIANTS.iter().map(|&play| (play.key(), words::play_name(play))).collect(),
            ),
            Field::Betting => {
                choices(Betting::VARIANTS.iter().map(|&way| (way.key(), words::betting_name(way))).collect())
            }
            Field::Ramp => {
                forms::ramp(&form.ramp(), error, move |step, text| Msg::Ramp(place, step, text).into(), send)
            }
            _ => {
                let oninput = send.input(move |text| Msg::Set(place, field, text));
                let entry = if field == Field::Rounds { Entry::Text } else { Entry::Number };
                TextField { label: &label, about: "", value, entry, error, oninput }.view()
            }
        }
    };
    let label = &label(place, "Table");
    let table = table_select(model, label, &form.table, &|table| Msg::Table(place, table).into(), send);
    let rows = Field::VARIANTS.iter().filter(|&&field| form.uses(field)).map(row);
    element("section", "panel set-up")
        .with(std::iter::once(element("div", "row").with([forms::heading(label, ""), table])).chain(rows))
}
