//! The list of drills, with the player's progress and the lesson on counting.

use strum::VariantArray;
use yew::{Html, html};

use super::describe;
use super::hands::edge_against_player;
use crate::app::link::{Link, Practice};
use crate::app::train::Train;
use crate::app::{Model, words};
use crate::cards::Value;
use crate::strategy::{Row, System};
use crate::train::{Drill, Skill, Subject};
use crate::ui::Sender;
use crate::ui::chart::grids;
use crate::ui::forms::table_chooser;
use crate::ui::settings::system_row;
use crate::ui::widgets::{data_table, element, link, sheet, text};

/// Why counting works, and how it is done.
fn counting(system: System) -> String {
    let then = match system.is_balanced() {
        true => {
            "Divide it by the decks left and round down for the true count. The higher that is, the more you bet, and a few moves change too."
        }
        false => "This system needs no division: the higher that is, the more you bet.",
    };
    format!(
        "Tens and aces help you, and small cards help the dealer. So add each card’s tag as you see it: that is \
         the running count, and it starts again at each shuffle. {then} The gain is small and slow, and no use \
         where ties lose."
    )
}

/// The first lesson, basic strategy, and then counting.
pub fn overview(model: &Model, state: &Train, send: &Sender) -> Html {
    let system = model.preferences().system;
    let offer = |name, about, note: &str, to: &Link| {
        let parts = vec![text("h3", "", name), text("p", "", about), text("small", "", note)];
        html! { <a class="panel offer" href={to.to_string()}>{parts}</a> }
    };
    let card = |&drill: &Drill| {
        let ((name, about), score) = (describe(drill), model.progress.scores[drill as usize]);
        let best = model.progress.best_countdown.filter(|_| drill == Drill::Countdown);
        let best =
            best.map(|seconds| format!(", best {} seconds", words::decimal(seconds, 1))).unwrap_or_default();
        let note = if drill.needs_true_count() && !system.is_balanced() {
            format!("Not for {}, which has no true count", system.name())
        } else if score.asked > 0 {
            format!("{} of {} right{best}", score.right, score.asked)
        } else {
            String::new()
        };
        offer(name, about, &note, &state.link_to(Some(drill)))
    };
    let lesson = Practice::lesson(0)
        .map(|deal| offer("First lesson", "Never played? Five guided deals.", "", &Link::Practice(deal)));
    sheet("train", "Train").with([
        table_chooser(model, &state.table, &state.link_to(None), &words::summary(&state.table.rules), send),
        element("div", "topics").with(lesson.into_iter().chain([card(&Drill::Strategy)])),
        edge_against_player(model, state),
        element("details", "map")
            .with([text("summary", "", "Your chart: it fills in as you learn"), learnt(model, state)]),
        text("h2", "", "Counting"),
        element("section", "panel").with([
            text("p", "", &counting(system)),
            system_row(model.preferences(), send),
            tags(system),
        ]),
        element("div", "topics").with(Drill::VARIANTS[1..].iter().map(card)),
        element("div", "actions").with([link("button", "Count at the table", &Link::Settings)]),
    ])
}

/// The chart, with the cells that have been answered rightly filled in and those missed marked.
fn learnt(model: &Model, state: &Train) -> Html {
    let rules = &state.table.rules;
    let (Some(chart), course) = (model.answers.chart(rules), model.progress.course(rules)) else {
        return Html::default();
    };
    grids(&Row::in_chart(rules).collect::<Vec<_>>(), &|row, up| match course.skill(Subject {
        row: Some(row),
        up,
        index: None,
    }) {
        None => text("span", "", ""),
        Some(Skill { streak: 0, .. }) => text("span", "worst", "✗"),
        Some(skill) => {
            let (cell, class) = (chart.cell(row, up), (skill.streak < Skill::LEARNT).then_some("once"));
            html! { <span {class} data-move={cell.best.key()}>{cell.code()}</span> }
        }
    })
}

/// A system's tag for each card.
fn tags(system: System) -> Html {
    let names = Value::ALL.map(|value| value.to_string());
    let heads: Vec<_> = std::iter::once("Card").chain(names.iter().map(String::as_str)).collect();
    let row = std::iter::once("Tag".to_owned()).chain(Value::ALL.map(|value| system.tag(value).to_string()));
    element("div", "tags").with([data_table(&heads, vec![row.collect()])])
}
