//! The simulator.

mod results;

use strum::VariantArray;
use yew::{Html, html};

use super::Sender;
use super::focus::Focus;
use super::forms::{self, Entry, Field as TextField, copy_link, select_row, table_select};
use super::widgets::{alert, button, element, progress, sheet, text};
use crate::app::simulator::{Form, Msg, Simulator};
use crate::app::{self, Model, words};
use crate::sim::{Betting, Field, Play, real};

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
    let (go, msg) = if state.is_running() { ("Stop", Msg::Stop) } else { ("Run", Msg::Run) };
    let wrong = plan
        .forms
        .iter()
        .find_map(|form| form.setup().err())
        .map(|error| error.to_string())
        .or(workers_error.clone());
    let first_figures = state.runs.iter().any(|run| run.report.is_some()).to_string();
    let forms = plan.forms.iter().enumerate().map(|(place, form)| set_up(model, place, form, send));
    let runs = state.runs.iter().enumerate().map(|(place, run)| results::results(place, run, send));
    let page = sheet("simulator", "Simulator").with([
        text("p", "lead", "What a table, a way to play and a way to bet do to your money."),
        element("div", "sides").with(forms),
        element("section", "panel").with([workers.view()]),
        element("div", "sides").with(runs),
        html! { <Focus on={first_figures} target=".results" /> },
    ]);
    let footer = element("div", "footer go").with([
        if state.is_running() { running(state) } else { Html::default() },
        text("p", "error", &wrong.unwrap_or_default()),
        alert("error", state.failed.then_some("A worker failed, which ended the run. Run tries again.")),
        element("div", "actions").with([
            button(
                "button",
                if plan.forms.len() > 1 { "Just one" } else { "Compare" },
                send.click(Msg::Compare),
            ),
            copy_link(model, send),
            button("button primary", go, send.click(msg)),
        ]),
    ]);
    Html::from_iter([page, footer])
}

/// How far the run has got, and how long is left.
fn running(state: &Simulator) -> Html {
    let played: f64 = state.runs.iter().map(app::simulator::Run::played).sum();
    let wanted: f64 = state.runs.iter().map(|run| real(run.setup.rounds)).sum();
    let label = match state.runs.iter().map(|run| run.rate).rfind(|&rate| rate > 0.0) {
        Some(rate) => format!("About {} seconds left", words::grouped(((wanted - played) / rate).ceil())),
        None => "Working out the strategy…".to_owned(),
    };
    progress(&label, words::decimal(played, 0), words::decimal(wanted, 0))
}

/// One set-up's fields.
fn set_up(model: &Model, place: usize, form: &Form, send: &Sender) -> Html {
    let error = form.setup().err();
    let row = |&field: &Field| {
        let (value, error) =
            (form.text(field), error.filter(|error| error.field == field).map(|error| error.to_string()));
        let label = if place == 0 { field.name().to_owned() } else { format!("{} 2", field.name()) };
        let entry = |(key, name): (&str, &str)| {
            (name.to_owned(), key == value, Msg::Set(place, field, key.to_owned()).into())
        };
        let choices = |choices: Vec<(&str, &str)>| {
            select_row(&label, "", choices.into_iter().map(entry).collect(), send)
        };
        match field {
            Field::Play => {
                choices(Play::VARIANTS.iter().map(|&play| (play.key(), words::play_name(play))).collect())
            }
            Field::Betting => {
                choices(Betting::VARIANTS.iter().map(|&way| (way.key(), words::betting_name(way))).collect())
            }
            Field::Ramp => forms::ramp(
                &form.ramp(),
                error.as_deref(),
                move |step, text| Msg::Ramp(place, step, text).into(),
                send,
            ),
            _ => {
                let oninput = send.input(move |text| Msg::Set(place, field, text));
                let entry = if field == Field::Rounds { Entry::Text } else { Entry::Number };
                TextField { label: &label, about: "", value, entry, error: error.as_deref(), oninput }.view()
            }
        }
    };
    let label = if place == 0 { "Table" } else { "Table 2" };
    let table = table_select(model, label, &form.table, &|table| Msg::Table(place, table).into(), send);
    let rows = Field::VARIANTS.iter().filter(|&&field| form.uses(field)).map(row);
    element("section", "panel set-up")
        .with(std::iter::once(element("div", "row").with([forms::heading(label, ""), table])).chain(rows))
}
