//! How far long work has got.

use yew::prelude::*;

use crate::game::rounded;
use crate::state::Runs;
use crate::words;

/// The props of a [`ProgressBar`].
#[derive(PartialEq, Properties)]
pub struct ProgressBarProps {
    /// What is being done.
    pub label: AttrValue,
    /// How much of it is done.
    pub value: AttrValue,
    /// How much there is.
    pub max: AttrValue,
}

/// How far some work has got.
#[component]
pub fn ProgressBar(ProgressBarProps { label, value, max }: &ProgressBarProps) -> Html {
    html! { <label class="aside">{label}<progress {value} {max} /></label> }
}

/// The props of an [`IndexProgress`].
#[derive(PartialEq, Properties)]
pub struct IndexProgressProps {
    /// How many steps are done and how many there are, while any are left.
    pub steps: Option<(usize, usize)>,
}

/// How far the worker has got with a table's index plays.
#[component]
pub fn IndexProgress(IndexProgressProps { steps }: &IndexProgressProps) -> Html {
    html! {
        if let Some((done, steps)) = *steps {
            <ProgressBar
                label={format!("Working out the index plays: {} left", words::count(steps - done, "step"))}
                value={done.to_string()}
                max={steps.to_string()}
            />
        }
    }
}

/// How far some simulations have got, how long is left, and Stop; or that they failed.
pub fn run_progress(runs: &Runs, onstop: Callback<MouseEvent>) -> Html {
    let (played, wanted) = (runs.played, runs.expected_rounds());
    let label = match wanted.filter(|_| played > 0.0 && runs.rate > 0.0) {
        Some(wanted) => format!(
            "About {} left",
            words::count(rounded(((wanted - played) / runs.rate).ceil()).max(1), "second")
        ),
        None => "Working out the strategy…".to_owned(),
    };
    html! {
        if runs.is_running() {
            <div class="running">
                <ProgressBar {label} value={played.to_string()} max={wanted.unwrap_or(1e10).to_string()} />
                <button type="button" class="button" data-repeats="" onclick={onstop}>{"Stop"}</button>
            </div>
        } else if runs.failed {
            <p class="error" role="alert">{"A worker failed, which ended the run. Run tries again."}</p>
        }
    }
}
