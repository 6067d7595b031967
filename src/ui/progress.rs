//! How far long work has got.

use yew::prelude::*;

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
