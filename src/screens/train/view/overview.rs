//! The list of drills, with the player's progress and the lesson on counting.

use strum::VariantArray;
use yew::prelude::*;

use super::{describe, edge_against_player};
use crate::screens::train::TrainScreen;
use crate::state::Shared;
use crate::state::link::{Link, PROFILE, Practice, SETTINGS, SHOE};
use crate::strategy::{Chart, System};
use crate::train::{Course, Drill, Progress, Skill, Subject};
use crate::ui::{Grids, Sender, Sheet, TableChooser, profile_row, tag_table};
use crate::words;

/// Why counting works, and how it is done.
fn counting(system: System) -> String {
    let then = match system.is_balanced() {
        true => {
            "Divide it by the decks left for the true count. The higher that is, the more you bet, and a few moves change too."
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
pub fn overview(screen: &TrainScreen, shared: &Shared, send: &Sender) -> Html {
    let (rules, system, progress) =
        (&screen.table.rules, shared.preferences().profile().system, shared.progress());
    let card = |drill| {
        let (name, about) = describe(drill);
        offer(name, about, &standing(drill, system, progress), &screen.link_to(Some(drill)))
    };
    html! {
        <Sheet class="train" title="Train">
            <TableChooser
                tables={shared.known_tables()}
                current={screen.table.clone()}
                rules={words::summary(rules)}
                here={screen.link_to(None)}
                send={send.clone()}
            />
            <div class="topics">
                {offer("First lesson", "Never played? Five guided deals.", "", &Practice::lesson_link(0))}
                {card(Drill::Strategy)}
            </div>
            {edge_against_player(screen, shared)}
            <details class="map">
                <summary>{"Your chart: it fills in as you learn"}</summary>
                if let Some(chart) = screen.drilled_chart(shared) {
                    <LearntChart chart={chart.into_owned()} course={progress.course(rules).clone()} />
                }
            </details>
            <h2>{"Counting"}</h2>
            <section class="panel">
                <p>{counting(system)}</p>
                if let Some(caveat) = words::counting_caveat(rules) {
                    <p><b>{caveat}</b></p>
                }
                {profile_row(&shared.preferences().profiles, &Link::to(PROFILE), send)}
                {tag_table(system)}
            </section>
            <div class="topics">
                {for Drill::VARIANTS[1..].iter().copied().map(card)}
                {offer("Practice shoes", "A shoe at a high count, or a casino test, with a report.", "", &Link::to(SHOE))}
            </div>
            <div class="actions"><a class="button" href={Link::to(SETTINGS).to_string()}>{"Count at the table"}</a></div>
        </Sheet>
    }
}

/// A card that leads to a drill or a lesson.
fn offer(name: &str, about: &str, footnote: &str, to: &Link) -> Html {
    html! { <a class="panel offer" href={to.to_string()}><h3>{name}</h3><p>{about}</p><small>{footnote}</small></a> }
}

/// The player's score at a drill, or why it is not for their system.
fn standing(drill: Drill, system: System, progress: &Progress) -> String {
    let (score, best) =
        (progress.scores[drill as usize], progress.best_countdown.filter(|_| drill == Drill::Countdown));
    let best = best.map_or_default(|seconds| format!(", best {} seconds", words::decimal(seconds, 1)));
    if !drill.suits(system) {
        format!("Not for {}, which has no true count", system.name())
    } else if score.asked > 0 {
        format!("{} of {} right{best}", score.right, score.asked)
    } else {
        String::new()
    }
}

/// The props of a [`LearntChart`].
#[derive(Clone, PartialEq, Properties)]
struct LearntChartProps {
    /// The table's chart.
    chart: Chart,
    /// What the player has learnt of it.
    course: Course,
}

/// The chart, with the cells that have been answered rightly filled in and those missed marked.
#[component]
fn LearntChart(props: &LearntChartProps) -> Html {
    let LearntChartProps { chart, course } = props.clone();
    let rows = chart.rows();
    let cell = move |(case, row, up)| match course.skill(Subject { row: Some(row), case, up, index: None }) {
        None => html! { <span /> },
        Some(Skill { streak: 0, .. }) => html! { <span class="worst">{"✗"}</span> },
        Some(skill) => {
            let (cell, class) =
                (chart.cell_of(case, row, up), (skill.streak < Skill::LEARNT).then_some("once"));
            html! { <span {class} data-move={cell.best.key()}>{cell.code()}</span> }
        }
    };
    html! { <Grids {rows} {cell} /> }
}
