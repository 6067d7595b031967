//! The result of a round.

use yew::prelude::*;

use super::figure;
use crate::game::{Money, RoundView, Table, Verdict};
use crate::words::{self, Headline};

/// The props of a [`RoundResult`].
#[derive(PartialEq, Properties)]
pub struct ResultProps {
    /// The table, for its rules and its dealer's name.
    pub table: Table,
    /// The settled round.
    pub round: RoundView,
}

/// One large word and the money, then the totals and the reason.
#[component]
pub fn RoundResult(ResultProps { table, round }: &ResultProps) -> Html {
    let Some(Headline { word, net, verdict }) = Headline::of(round, &table.rules) else {
        return Html::default();
    };
    let class = classes!("result", tone(verdict), round.is_blackjack_win().then_some("flourish"));
    html! {
        <div {class} tabindex="-1">
            <h2>
                {word}{" "}
                <span class={(net == Money::ZERO).then_some("nil")}>
                    {figure("round-net", net.decimal(), &net.signed())}
                </span>
            </h2>
            <p>{words::reason(table, round)}</p>
        </div>
    }
}

/// The class that colours a verdict.
pub fn tone(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Won => "won",
        Verdict::Lost => "lost",
        Verdict::Tied => "tied",
    }
}
