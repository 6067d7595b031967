//! Training.

mod hands;
mod numbers;
mod overview;

use yew::{Html, html};

use super::Sender;
use super::focus::Focus;
use super::widgets::{element, link, sheet, text};
use crate::app::train::{Grade, Train};
use crate::app::{Model, words};
use crate::train::Drill;

/// The list of drills, or one of them.
pub fn train(model: &Model, state: &Train, send: &Sender) -> Html {
    let Some(drill) = state.drill else { return overview::overview(model, state, send) };
    let (name, about) = describe(drill);
    let body = match drill {
        _ if drill.needs_true_count() && !model.preferences().system.is_balanced() => {
            vec![text(
                "p",
                "panel",
                "This needs a true count, which only a balanced system has. Choose another under All drills.",
            )]
        }
        Drill::Strategy | Drill::Indices => hands::drill(model, state, send),
        _ => numbers::drill(model, state, send),
    };
    let score = if state.score.asked > 0 {
        format!("{} of {} right", state.score.right, state.score.asked)
    } else {
        about.to_owned()
    };
    let all = link("button quiet", "All drills", &state.link_to(None));
    let controls = format!("{} {}", state.is_correcting(), state.is_asking());
    let focus = html! { <Focus on={controls} target=".drill input[type=text], .drill .primary" /> };
    sheet("drill", name).with([all, text("p", "aside", &score), focus].into_iter().chain(body))
}

/// A drill's name, and what it is.
fn describe(drill: Drill) -> (&'static str, &'static str) {
    match drill {
        Drill::Strategy => ("Strategy", "The right move, costliest hands first, at $10 a hand."),
        Drill::Running => ("Running count", "Keep the count as the cards go by."),
        Drill::Countdown => ("Countdown", "Count 48 cards of a deck against the clock."),
        Drill::Tray => ("Decks left", "Judge the decks left from the discard tray."),
        Drill::TrueCount => ("True count", "Divide by the decks left, and round down: −1.2 is −2."),
        Drill::Betting => ("Betting", "Size your bet by the true count."),
        Drill::Indices => ("Index plays", "Moves that change with the count."),
    }
}

/// What was said of the latest answer, which a screen reader is told along with `next`.
fn feedback(state: &Train, next: &str) -> Html {
    let said = state.feedback.as_ref().map(|(grade, words)| {
        let (class, lead) = match grade {
            Grade::Right => ("right", "Last answer: ✓ Right. "),
            Grade::Wrong => ("wrong", "✗ "),
            Grade::Unread => ("wrong", ""),
        };
        element("p", class).with([text("b", "", lead), words.as_str().into()])
    });
    html! { <div class="feedback" role="status">{said.unwrap_or_default()}{text("span", "unseen", next)}</div> }
}

/// How far the worker has got with a table's indices.
pub fn index_progress(model: &Model) -> Html {
    let bar = |(done, steps): (usize, usize)| {
        let label = format!("Working out the index plays: {} left", words::count(steps - done, "step"));
        super::widgets::progress(&label, done.to_string(), steps.to_string())
    };
    model.index_progress().map(bar).unwrap_or_default()
}
