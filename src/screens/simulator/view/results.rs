//! A simulation's results.

use std::rc::Rc;

use yew::prelude::*;

use super::plots;
use crate::game::{Table, real};
use crate::screens::simulator::SimulatorMsg;
use crate::screens::simulator::words::{chance_range, outlook, stakes, units, ways};
use crate::sim::{AtCount, Bounded, Estimate, Planner, Report, Setup, Trips};
use crate::state::Run;
use crate::state::link::{Link, PLANNER};
use crate::strategy::Count;
use crate::ui::{DataTable, Sender, Tile, figure, real_figure};
use crate::words::{self, chance, signed_percent};

/// What the Kelly column is.
const KELLY: &str = "The Kelly bet, in units, grows this bankroll fastest; many bet half of it, for far less \
                     risk. It is given from the first count at which you have a clear edge.";

/// The spread for which the best SCORE is given, as published comparisons have it.
const USUAL_SPREAD: u8 = 12;

/// How far a run has come.
#[derive(Clone, Copy, PartialEq)]
pub enum RunState {
    /// It, or the run beside it, is going on.
    Running,
    /// It was stopped early.
    Stopped,
    /// It has all the rounds that it asked for.
    Complete,
}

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
    /// How far it has come.
    pub progress: RunState,
    /// Whether its set-up has been edited since.
    pub is_stale: bool,
    /// Where messages go.
    pub send: Sender,
}

/// The set-up, plain words, the figures, then the plots.
#[component]
pub fn RunResults(props: &RunResultsProps) -> Html {
    let RunResultsProps { place, table, setup, send, .. } = props;
    if props.progress == RunState::Running && props.report.is_none() {
        return Html::default();
    }
    let number = if props.is_numbered { format!("{}. ", place + 1) } else { String::new() };
    let name = format!("{} · {}", table.name(), ways(setup));
    html! {
        <section class={classes!("results", props.is_stale.then_some("stale"))}>
            <div><h2>{number}{name}</h2><small>{stakes(setup)}</small></div>
            if let Some(report) = &props.report {
                <p class="verdict">{outlook(setup, report)}</p>
                {tiles(setup, report, *place)}
                {method(report, props)}
                if let Some(trips) = &report.trips {
                    {plots::spread(setup, trips)}
                    {plots::fan(setup, trips)}
                }
                if !report.by_count.is_empty() {
                    {counting(setup, &report.by_count, *place)}
                }
                {plots::convergence(report)}
                <div class="actions">
                    <button type="button" class="button" onclick={send.on(SimulatorMsg::Export(*place))}>{"Export CSV"}</button>
                    if setup.counts_cards() {
                        <a class="button" href={Link::to(PLANNER).table(table).profile(&setup.profile).to_string()}>{"Plan the bets"}</a>
                    }
                </div>
            } else {
                <p>{"This was stopped before it had any figures."}</p>
            }
        </section>
    }
}

/// The test id of a figure of the run in this place.
fn test_id(name: &str, place: usize) -> String {
    format!("sim-{name}{}", if place == 0 { "" } else { "-2" })
}

/// How many rounds were played and how fast, and the mean with its error.
fn method(report: &Report, &RunResultsProps { place, rate, progress, .. }: &RunResultsProps) -> Html {
    let id = |name| test_id(name, place);
    let Estimate { value, error } = report.mean;
    html! {
        <p class="aside">
            {"Each range is a 95% interval. "}
            if progress == RunState::Stopped {
                {"It was stopped early, after "}
            }
            {figure(&id("rounds"), report.rounds.to_string(), &words::grouped(real(report.rounds)))}
            {" rounds, at "}
            {real_figure(&id("rate"), rate, &words::decimal(rate / 1e6, 1))}
            {" million a second. The mean is "}
            {real_figure(&id("ev"), value, &words::signed(value, 5))}
            {" units a round, with a standard error of "}
            {real_figure(&id("error"), error, &words::decimal(error, 6))}
            {". The luck of the cards is taken out of every mean, but not of the swings and the trips."}
        </p>
    }
}

/// Two set-ups' main figures side by side, since on a phone their results are screens apart.
pub fn comparison(runs: &[Run]) -> Option<Html> {
    let [first, second] = runs else { return None };
    let figures = |run: &Run| {
        let (report, money) = (run.report.as_ref()?, |amount| units(&run.setup, amount));
        Some([
            edge_with_margin(report.edge),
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
fn tiles(setup: &Setup, report: &Report, place: usize) -> Html {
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
    let (score, [low, high]) = (report.score.value, report.score.interval.map(|end| words::decimal(end, 1)));
    let score = real_figure(&test_id("score", place), score, &words::decimal(score, 1));
    html! {
        <>
            <dl class="tiles">
                {for tiles}
                if report.n0.is_some() {
                    <Tile name="SCORE" remark={format!("{low} to {high}: dollars in 100 rounds, with $10,000 at the Kelly scale")}>{score.clone()}</Tile>
                }
            </dl>
            if report.n0.is_none() {
                <p class="aside">{"With no edge, its SCORE is "}{score}{"."}</p>
            }
        </>
    }
}

/// The figures at each count, and the bets that they suggest. The counts that are bet on come first.
fn counting(setup: &Setup, by_count: &[AtCount], place: usize) -> Html {
    let row = |at: &AtCount| {
        let beyond = match at {
            _ if by_count.last() == Some(at) => " or more",
            _ if by_count.first() == Some(at) => " or less",
            _ => "",
        };
        let bet = at.kelly.map_or_else(|| "–".to_owned(), |units| units.to_string());
        vec![
            format!("{}{beyond}", Count::whole(at.count)),
            chance(at.frequency),
            edge_with_margin(at.edge),
            bet,
        ]
    };
    let heads = ["Count", "How often", "Your edge", "Kelly bet"].map(AttrValue::from);
    // The last count without an edge leads, for comparison.
    let first = by_count.iter().position(|at| at.kelly.is_some()).unwrap_or(0).saturating_sub(1);
    let (below, above) = by_count.split_at(first);
    let best = Planner::new(by_count, None).best(USUAL_SPREAD.into()).score();
    html! {
        <div class="panel">
            <h3>{format!("By {}", setup.profile.system.count_name())}</h3>
            <DataTable heads={heads.to_vec()} rows={above.iter().map(row).collect::<Vec<_>>()} />
            if !below.is_empty() {
                <details>
                    <summary>{"Lower counts"}</summary>
                    <DataTable heads={heads.to_vec()} rows={below.iter().rev().map(row).collect::<Vec<_>>()} />
                </details>
            }
            <small>{KELLY}</small>
            if setup.sides.is_empty() {
                <p>
                    {format!("The best SCORE for bets of 1 to {USUAL_SPREAD} units on these spots is ")}
                    {real_figure(&test_id("best-score", place), best, &words::decimal(best, 1))}{"."}
                </p>
            }
        </div>
    }
}

/// An edge in a table's cell: "−0.62% ± 0.07". A margin is never rounded to nothing.
fn edge_with_margin(edge: Estimate) -> String {
    format!(
        "{} ±\u{a0}{}",
        signed_percent(edge.value, 2),
        words::decimal((edge.margin() * 100.0).max(0.01), 2)
    )
}
