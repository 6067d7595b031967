//! Draws training.

mod hands;
mod numbers;
mod overview;

use yew::prelude::*;

use super::{Grade, TrainScreen};
use crate::state::Shared;
use crate::train::Drill;
use crate::ui::{Focus, PageView, Sender, Sheet};
use crate::words;

/// Its own styles, and the shared ones that it uses. The table uses none of those, so `index.html` leaves them out.
const STYLES: &str = concat!(
    include_str!("../../../../styles/grids.css"),
    include_str!("../../../../styles/figures.css"),
    include_str!("style.css")
);

/// The list of drills, or one of them.
pub fn page(screen: &TrainScreen, shared: &Shared, send: &Sender) -> PageView {
    let body = match screen.drill {
        None => overview::overview(screen, shared, send),
        Some(chosen) => drill(chosen, screen, shared, send),
    };
    PageView { part: screen.drill.map_or("", <&str>::from), ..PageView::new("train", "Train", STYLES, body) }
}

/// One drill, under its name and its score.
fn drill(drill: Drill, screen: &TrainScreen, shared: &Shared, send: &Sender) -> Html {
    let ((name, about), score) = (describe(drill), screen.score);
    html! {
        <Sheet class="drill" title={name}>
            <a class="button quiet" href={screen.link_to(None).to_string()}>{"All drills"}</a>
            <p class="aside">
                {if score.asked > 0 { format!("{} of {} right", score.right, score.asked) } else { about.to_owned() }}
            </p>
            <Focus
                on={format!("{} {}", screen.is_correcting(), screen.is_asking())}
                target=".drill input[type=text], .drill .primary"
            />
            if !drill.suits(shared.preferences().profile().system) {
                <p class="panel">
                    {"Your system goes by the running count, so there is no true count to work out."}
                </p>
            } else if matches!(drill, Drill::Strategy | Drill::Indices) {
                {hands::drill(screen, shared, send)}
            } else {
                {numbers::drill(screen, shared.preferences(), send)}
            }
        </Sheet>
    }
}

/// A drill's name, and what it is.
fn describe(drill: Drill) -> (&'static str, &'static str) {
    match drill {
        Drill::Strategy => ("Strategy", "The right move, costliest hands first, at $10 a hand."),
        Drill::Running => ("Running count", "Keep the count as the cards go by."),
        Drill::Countdown => ("Countdown", "Count all but four cards of a deck against the clock."),
        Drill::Tray => ("Decks left", "Judge the decks left from the discard tray."),
        Drill::TrueCount => ("True count", "Divide by the decks left, and round as your profile does."),
        Drill::Betting => ("Betting", "Size your bet by the count."),
        Drill::Indices => ("Index plays", "Moves that change with the count."),
    }
}

/// The props of [`Feedback`].
#[derive(PartialEq, Properties)]
struct FeedbackProps {
    /// What was said of the latest answer.
    said: Option<(Grade, String)>,
    /// The next question, for a screen reader.
    next: AttrValue,
}

/// What was said of the latest answer, which a screen reader is told along with the next question.
#[component]
fn Feedback(FeedbackProps { said, next }: &FeedbackProps) -> Html {
    let style = |grade| match grade {
        Grade::Right => ("right", "Last answer: ✓ Right. "),
        Grade::Wrong => ("wrong", "✗ "),
        Grade::Unread => ("wrong", ""),
    };
    html! {
        <div class="feedback" role="status">
            if let Some(((class, lead), words)) = said.as_ref().map(|(grade, words)| (style(*grade), words)) {
                <p {class}><b>{lead}</b>{words}</p>
            }
            <span class="unseen">{next}</span>
        </div>
    }
}

/// The house edge against this player as they play now, beside the table's best.
fn edge_against_player(screen: &TrainScreen, shared: &Shared) -> Option<Html> {
    let (rules, syllabus) = (&screen.table.rules, screen.syllabus.as_ref()?);
    let (round, course) = (shared.answers().analysis(rules)?.round, shared.progress().course(rules));
    let (best, errors) = (-round.play, syllabus.cost(course, shared.now()));
    Some(html! {
        <p class="edge">
            {if course.is_telling() { "House edge against you " } else { "A first guess at the edge against you: " }}
            <b>{format!("≈{}", words::percent(best + errors, 2))}</b>
            {format!("; at best {}", words::marked(&words::percent(best, 2), round.precision))}
        </p>
    })
}
