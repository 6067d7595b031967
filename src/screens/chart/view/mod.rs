//! Draws the strategy chart.

mod cells;
mod indices;

use std::rc::Rc;

use yew::prelude::*;

use super::{ChartMsg, ChartScreen};
use crate::cards::Value;
use crate::game::SideBet;
use crate::jobs::Reply;
use crate::state::{Answer, Answers, Shared};
use crate::strategy::{Analysis, Chart, Count, Indices, Profile, System};
use crate::ui::{
    Choices, DraftNotice, Focus, IndexProgress, PageView, Select, Sender, Sheet, TableChooser, UnseenCards,
    real_figure, side_pays,
};
use crate::words;
use cells::{CellValues, CellsProps, ChartCells};
use indices::IndexList;

/// Its own styles, and the shared ones that it uses. The table uses none of those, so `index.html` leaves them out.
const STYLES: &str = concat!(
    include_str!("../../../../styles/grids.css"),
    include_str!("../../../../styles/figures.css"),
    include_str!("style.css")
);

/// The chart and the edge for a table and a deck.
pub fn page(screen: &ChartScreen, shared: &Shared, send: &Sender) -> PageView {
    let (rules, answers) = (&screen.table.rules, shared.answers());
    let (analysis, millis) = match answers.get(&screen.job()) {
        Some(Answer { reply: Reply::Analysis(analysis), millis }) => (Some(analysis), *millis),
        _ => (None, 0.0),
    };
    let found = analysis.and_then(|analysis| analysis.as_ref().ok());
    let is_waiting = analysis.is_none() && !answers.has_failed();
    let counting = (screen.count.filter(|_| found.is_some()))
        .and_then(|system| Some((system, Rc::new(answers.indices_of(rules, &Profile::of(system))?))));
    // The wait is a frame or two, so the last chart stays up and the page does not flash.
    let chart = found.map(|analysis| &analysis.chart).or(answers.latest_chart().filter(|_| is_waiting));
    let cells = chart.map(|chart: &Chart| CellsProps {
        chart: Rc::new(chart.clone()),
        counting: counting.clone(),
        open: screen.open,
        send: send.clone(),
    });
    let body = html! {
        <>
            <Sheet class="chart" title="Strategy chart">
                <TableChooser
                    tables={shared.known_tables()}
                    current={screen.table.clone()}
                    rules={words::in_full(rules)}
                    here={screen.link_with(screen.count)}
                    send={send.clone()}
                />
                {tools(screen, shared.preferences().profile().system, send)}
                if let Some(caveat) = screen.count.and(words::counting_caveat(rules)) {
                    <p class="aside">{caveat}</p>
                }
                <IndexProgress steps={answers.index_progress()} />
                if let Some(unseen) = screen.unseen {
                    <section class="panel">
                        <h2>{"For these cards left"}</h2>
                        <UnseenCards unseen={unseen.counts} fresh={rules.pack().counts()} />
                    </section>
                }
                if let Some(analysis) = found {
                    {edge(analysis, counting.as_ref())}
                } else if let Some(Err(error)) = analysis {
                    <p class="error" role="alert">{error.to_string()}</p>
                } else if is_waiting {
                    <p class="edge">{"Working it out…"}</p>
                }
                if let Some(cells) = cells.clone() {
                    <ChartCells ..cells />
                }
                if let Some(analysis) = found {
                    <p class="aside">
                        {"Worked out for these rules in "}
                        {real_figure("analysis-ms", millis, &words::decimal(millis, 0))}
                        {" ms. "}{words::estimate(analysis.round.precision)}
                    </p>
                }
                if found.is_some() && !rules.side.is_empty() {
                    {side_bets(screen, answers)}
                }
                if let Some((system, indices)) = counting {
                    <IndexList {system} {indices} />
                }
            </Sheet>
            if let Some(cells) = cells.filter(|_| found.is_some()) {
                <CellValues ..cells />
            }
            // The values take room from the chart, so the open cell is brought back into view.
            <Focus on={screen.open.map_or_default(|(case, row, up)| format!("{} {up}", words::hand_name(row, case)))} target=".grid [aria-expanded=true]" />
        </>
    };
    PageView {
        notices: html! { <DraftNotice draft={shared.draft().cloned()} send={send.clone()} /> },
        ..PageView::new("chart", "Strategy chart", STYLES, body)
    }
}

/// Each side bet on offer, with its edge for the chart's cards.
fn side_bets(screen: &ChartScreen, answers: &Answers) -> Html {
    let rules = &screen.table.rules;
    let edge = |bet: SideBet| {
        let edge = answers.side_edge(rules, bet, screen.unseen)?;
        Some(
            html! { <p class="edge">{edge.whose}{" "}{real_figure(&format!("side-ev-{}", bet.key()), edge.exact, &edge.shown)}</p> },
        )
    };
    html! {
        <>
            <h2>{"Side bets"}</h2>
            <div class="topics">
                for bet in rules.side.iter() { <div class="panel">{side_pays(rules, bet, edge(bet).unwrap_or_default())}</div> }
            </div>
        </>
    }
}

/// The choice of a system whose index plays to show, and Print.
fn tools(screen: &ChartScreen, own: System, send: &Sender) -> Html {
    let unnamed = screen.count.into_iter().chain([own]).find(|system| !System::NAMED.contains(system));
    let systems = System::NAMED
        .into_iter()
        .chain(unnamed)
        .map(|system| (Some(system), format!("{} index plays", system.name())));
    let systems = std::iter::once((None, "No index plays".to_owned())).chain(systems);
    html! {
        <div class="chooser tools">
            <Select label="Index plays" choices={Choices::of(systems, &screen.count, send, |count| screen.link_with(count))} />
            <button type="button" class="button" onclick={send.on(ChartMsg::Print)}>{"Print"}</button>
        </div>
    }
}

/// The edge, and what to do about insurance.
fn edge(Analysis { chart, round }: &Analysis, counting: Option<&(System, Rc<Indices>)>) -> Html {
    let (whose, size) = words::edge(round);
    let insurance =
        match counting.and_then(|(system, indices)| Some((system, indices.of(None, Value::Ace).next()?))) {
            _ if !chart.rules().insurance => String::new(),
            Some((system, index)) => {
                format!(" Take insurance from a {} of {} up.", system.count_name(), Count::whole(index.index))
            }
            None if chart.insurance() > 0.0 => " With these cards, take insurance.".to_owned(),
            None => " Decline insurance.".to_owned(),
        };
    html! {
        <p class="edge">
            {whose}{" "}{real_figure("round-ev", round.play, &size)}
            {" with the best play."}{insurance}
        </p>
    }
}
