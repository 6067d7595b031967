//! The result of a round.

use yew::{Html, Properties, classes, component, html};

use crate::app::words::{self, Headline};
use crate::game::{Money, RoundView, Table, Verdict};
use crate::ui::widgets::{element, figure, text};

/// What a [`RoundResult`] shows.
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
    let money = figure("round-net", net.decimal(), &net.signed());
    let money = element("span", if net == Money::ZERO { "nil" } else { "" }).with([money]);
    html! {
        <div {class} tabindex="-1">
            {element("h2", "").with([word.into(), " ".into(), money])}
            {text("p", "", &words::reason(table, round))}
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
