//! A simulation's results.

use std::rc::Rc;

use yew::prelude::*;

use super::plots;
use crate::game::{Table, real};
use crate::screens::simulator::words::{
    betting_name, chance, chance_range, outlook, play_name, stakes, units,
};
use crate::screens::simulator::{Run, SimulatorMsg};
use crate::sim::{AtCount, Bounded, COUNTS, Counting, Estimate, Report, Setup, Trips};
use crate::strategy::Count;
use crate::ui::{DataTable, Sender, Tile, figure};
use crate::words::{self, signed_percent};

/// What the Kelly column is.
const KELLY: &str = "The Kelly bet, in units, grows this bankroll fastest; many bet half of it, for far less \
                     risk. Where you have no edge it is the least that stays in the game.";

/// The props of [`RunResults`].
#[derive(PartialEq, Properties)]
pub struct RunResultsProps {
    /// The run's place. A second run's test ids end in `-2`.
    pub place: usize,
    /// Whether it is one of two.
    pub is_numbered: bool,
    /// Its table.
    pub table: Table,
    /// What is simulated.
    pub setup: Setup,
    /// Its figures, once it has any.
    pub report: Option<Rc<Report>>,
    /// The rounds a second behind them.
    pub rate: f64,
    /// Whether it is still going on.
    pub is_running: bool,
    /// Whether its set-up has been edited since.
    pub is_stale: bool,
    /// Where messages go.
    pub send: Sender,
}

/// The set-up, plain words, the figures, then the plots.
#[component]
pub fn RunResults(props: &RunResultsProps) -> Html {
    let RunResultsProps { place, table, setup, send, .. } = props;
    if props.is_running && props.report.is_none() {
        return Html::default();
    }
    let number = if props.is_numbered { format!("{}. ", place + 1) } else { String::new() };
    let name = [&table.name(), play_name(setup.play), betting_name(setup.betting)].join(" · ");
    html! {
        <section class={classes!("results", props.is_stale.then_some("stale"))}>
            <div><h2>{number}{name}</h2><small>{stakes(setup)}</small></div>
            if let Some(report) = &props.report {
                <p class="verdict">{outlook(setup, report)}</p>
                {tiles(setup, report)}
                {method(report, props)}
                if let Some(trips) = &report.trips {
                    {plots::spread(setup, trips)}
                    {plots::fan(setup, trips)}
                }
                {report.counting.as_ref().map(counting)}
                {plots::convergence(report)}
                <div class="actions">
                    <button type="button" class="button" onclick={send.on(SimulatorMsg::Export(*place))}>{"Export CSV"}</button>
                </div>
            } else {
                <p>{"This was stopped before it had any figures."}</p>
            }
        </section>
    }
}

/// How many rounds were played and how fast, and the mean with its error.
fn method(
    report: &Report,
    &RunResultsProps { place, setup, rate, is_running, .. }: &RunResultsProps,
) -> Html {
    let id = |name: &str| format!("sim-{name}{}", if place == 0 { "" } else { "-2" });
    let Estimate { value, error } = report.mean;
    html! {
        <p class="aside">
            {"Each range is a 95% interval. "}
            if report.rounds < setup.rounds && !is_running {
                {"It was stopped early, after "}
            }
            {figure(&id("rounds"), report.rounds.to_string(), &words::grouped(real(report.rounds)))}
            {" rounds, at "}
            {figure(&id("rate"), rate.to_string(), &words::decimal(rate / 1e6, 1))}
            {" million a second. The mean is "}
            {figure(&id("ev"), value.to_string(), &words::signed(value, 5))}
            {" units a round, with a standard error of "}
            {figure(&id("error"), error.to_string(), &words::decimal(error, 5))}
            {"."}
        </p>
    }
}

/// Two set-ups' main figures side by side, since on a phone their results are screens apart.
pub fn comparison(runs: &[Run]) -> Option<Html> {
    let [first, second] = runs else { return None };
    let figures = |run: &Run| {
        let (report, money) = (run.report.as_ref()?, |amount| units(&run.setup, amount));
        Some([
            edge_with_margin(report.edge, 2),
            format!("{} ± {}", money(report.hourly.value).signed(), money(report.hourly.margin())),
            report.trips.as_ref().map_or_else(|| "–".to_owned(), |trips| chance_range(trips.ruin)),
        ])
    };
    let rows =
        ["Your edge", "Win an hour", "Ruin in a trip"].into_iter().zip(figures(first)?).zip(figures(second)?);
    let rows: Vec<_> = rows.map(|((name, one), other)| vec![name.to_owned(), one, other]).collect();
    Some(html! {
        <section class="panel comparison">
            <DataTable heads={["Set-up", "1", "2"].map(AttrValue::from).to_vec()} {rows} />
        </section>
    })
}

/// The main figures, each with its interval.
fn tiles(setup: &Setup, report: &Report) -> Html {
    let plain = |name: &'static str, shown: String, remark: &str| {
        html! { <Tile {name} remark={remark.to_owned()}><b class="figure">{shown}</b></Tile> }
    };
    let money = |amount: f64| units(setup, amount);
    let [low, high] = report.edge.interval().map(|end| signed_percent(end, 3));
    let (hourly, swing) = (report.hourly, report.hourly_deviation);
    let mut tiles = vec![
        plain("Your edge", signed_percent(report.edge.value, 3), &format!("{low} to {high}")),
        plain("Win an hour", money(hourly.value).signed(), &format!("± {}", money(hourly.margin()))),
        plain(
            "Swing an hour",
            money(swing.value).to_string(),
            &format!("± {}; a standard deviation", money(swing.margin())),
        ),
    ];
    if let Some(trips) = &report.trips {
        let of_trips = |name, share: Bounded| {
            let shown = if trips.count < Trips::ENOUGH { "Too few".to_owned() } else { chance(share.value) };
            plain(
                name,
                shown,
                &format!(
                    "{}, from {}",
                    words::capitalised(&chance_range(share)),
                    words::count(trips.count, "trip")
                ),
            )
        };
        tiles.extend([of_trips("Trips ahead", trips.ahead), of_trips("Ruin in a trip", trips.ruin)]);
    }
    // Both of these rest on there being a win, so neither has a figure while that is in doubt.
    tiles.push(match report.lifetime_ruin {
        Bounded { interval: [1.0, _], .. } => {
            plain("Lifetime ruin", "100%".to_owned(), "Certain, with no edge")
        }
        Bounded { interval: [_, 1.0], .. } => plain(
            "Lifetime ruin",
            "Unclear".to_owned(),
            "Certain unless there is an edge; more rounds will tell",
        ),
        ruin => plain("Lifetime ruin", chance(ruin.value), &words::capitalised(&chance_range(ruin))),
    });
    tiles.extend(report.n0.filter(|n0| n0.interval[1].is_finite()).map(|Bounded { value, interval }| {
        let [low, high] = interval.map(words::grouped);
        plain(
            "N0",
            words::grouped(value),
            &format!("{low} to {high}: the rounds until the win is one standard deviation"),
        )
    }));
    html! { <dl class="tiles">{for tiles}</dl> }
}

/// The figures by true count, and the ramp that they suggest. The counts that are bet on come first.
fn counting(Counting { by_count, kelly }: &Counting) -> Html {
    let row = |at: &AtCount| {
        let bet = kelly.map_or_else(|| "–".to_owned(), |ramp| ramp.units(at.true_count).to_string());
        let edge = edge_with_margin(at.edge, 1);
        let beyond = match at.true_count {
            count if count == *COUNTS.end() => " or more",
            count if count == *COUNTS.start() => " or less",
            _ => "",
        };
        vec![format!("{}{beyond}", Count::whole(at.true_count)), chance(at.frequency), edge, bet]
    };
    let heads = ["Count", "How often", "Your edge", "Kelly bet"].map(AttrValue::from);
    let (below, above) = by_count.split_at(by_count.partition_point(|at| at.true_count < 0));
    html! {
        <div class="panel">
            <h3>{"By true count"}</h3>
            <DataTable heads={heads.to_vec()} rows={above.iter().map(row).collect::<Vec<_>>()} />
            <details>
                <summary>{"Counts below zero"}</summary>
                <DataTable heads={heads.to_vec()} rows={below.iter().rev().map(row).collect::<Vec<_>>()} />
            </details>
            <small>{KELLY}</small>
        </div>
    }
}

/// An edge in a table's cell: "−0.62% ± 0.07".
fn edge_with_margin(edge: Estimate, places: u8) -> String {
    format!("{} ± {}", signed_percent(edge.value, places), words::decimal(edge.margin() * 100.0, places))
}
