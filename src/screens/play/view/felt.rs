//! What is printed or written on the felt.

use yew::prelude::*;

use crate::game::{Bets, Table};
use crate::screens::play::{Note, words};
use crate::ui::chip_stack;
use crate::words::{Remark, limits};

/// The table's name and its limits.
pub fn plaque(table: &Table) -> Html {
    html! { <div class="plaque"><h1 tabindex="-1">{table.name()}</h1><span>{limits(&table.rules)}</span></div> }
}

/// The props of [`PrintedRules`].
#[derive(PartialEq, Properties)]
pub struct PrintedRulesProps {
    /// The table.
    pub table: Table,
}

/// The rules that are printed on the felt.
#[component]
pub fn PrintedRules(PrintedRulesProps { table }: &PrintedRulesProps) -> Html {
    let (large, small) = words::felt(table);
    html! {
        <div class={classes!("print", (small.concat().len() > 80).then_some("wordy"))}>
            <svg viewBox="0 0 400 44" role="img" aria-label={large.clone()}>
                <text><textPath href="#felt-arc" startOffset="50%">{large}</textPath></text>
            </svg>
            <p>
                for (rule, place) in small.iter().zip(1..) {
                    <span>{rule}if place < small.len() { {" ·"} }</span>{" "}
                }
            </p>
        </div>
    }
}

/// Something that the coach says, with its point in bold.
pub fn coach_line(class: &'static str, remark: &Remark) -> Html {
    html! { <p {class}><b>{&remark.lead}</b><span>{&remark.rest}</span></p> }
}

/// Before any deal, the bets in their circles.
pub fn bet_circles(bets: &Bets, name: &str) -> Html {
    html! {
        <div class={classes!("spots", (bets.main.len() > 2).then_some("wide"))}>
            <div class="circles">
                for &amount in &bets.main {
                    <div class="circle">{chip_stack(amount, "stack")}<b>{amount.to_string()}</b></div>
                }
            </div>
            <p class="caption"><bdi class="name">{name}</bdi></p>
        </div>
    }
}

/// The user's place in a round that they sit out.
pub fn empty_seat(is_settled: bool) -> Html {
    html! { <div class="spots sitting-out">if !is_settled { <p class="caption">{"Sitting out"}</p> }</div> }
}

/// The line under the cards.
pub fn note_line(latest: Option<&Note>, name: &str) -> Html {
    match latest {
        Some(Note::Greeting) => html! { <p>{"Good luck, "}<bdi class="name">{name}</bdi>{"!"}</p> },
        Some(Note::News(news) | Note::Refitted(news)) => html! { <p>{news}</p> },
        Some(Note::Refusal(reason)) => html! { <p class="refusal" role="alert">{reason}</p> },
        None => Html::default(),
    }
}
