//! A question that comes before something is replaced.

use yew::{Html, html};

use super::Sender;
use super::focus::Focus;
use super::widgets::{button, element, text};
use crate::app::Msg;

/// A question with its answers, brought into view. The first of several acts, and the last is also Escape's.
pub fn question(title: &str, detail: &str, answers: Vec<(&str, Msg)>, send: &Sender) -> Html {
    let has_choice = answers.len() > 1;
    let onkeydown = answers.last().map(|(_, cancel)| send.escape(cancel.clone()));
    let answer = |(place, (label, msg)): (usize, (&str, Msg))| {
        let class = if place == 0 && has_choice { "button primary" } else { "button" };
        button(class, label, send.click(msg))
    };
    html! {
        <section class="panel question" role="alertdialog" tabindex="-1" aria-label={title.to_owned()} aria-describedby="question" {onkeydown}>
            {text("h2", "", title)}
            <p id="question">{detail}</p>
            {element("div", "actions").with(answers.into_iter().enumerate().map(answer))}
            <Focus on={detail.to_owned()} target=".question" borrows=true />
        </section>
    }
}
