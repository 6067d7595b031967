//! A question that comes before something is replaced.

use yew::prelude::*;

use super::{Choices, Focus};

/// The props of a [`QuestionPanel`].
#[derive(PartialEq, Properties)]
pub struct QuestionPanelProps {
    /// The question.
    pub title: AttrValue,
    /// What is at stake.
    pub detail: AttrValue,
    /// The answers. The first of several is the one that acts, and the last is also given by Escape.
    pub answers: Choices,
}

/// A question with its answers, brought into view.
#[component]
pub fn QuestionPanel(QuestionPanelProps { title, detail, answers }: &QuestionPanelProps) -> Html {
    let last = answers.labels.len() - 1;
    let onkeydown =
        answers.onchoose.filter_reform(move |event: KeyboardEvent| (event.key() == "Escape").then_some(last));
    html! {
        <section
            class="panel question"
            role="alertdialog"
            tabindex="-1"
            aria-label={title}
            aria-describedby="question"
            onkeydown={move |event| _ = onkeydown.emit(event)}
        >
            <h2>{title}</h2>
            <p id="question">{detail}</p>
            <div class="actions">
                for (place, label) in answers.labels.iter().enumerate() {
                    <button
                        type="button"
                        class={classes!("button", (place == 0 && last > 0).then_some("primary"))}
                        onclick={answers.onchoose.reform(move |_| place)}
                    >
                        {label}
                    </button>
                }
            </div>
            <Focus on={detail} target=".question" borrows=true />
        </section>
    }
}
