//! A simulation's results.

use yew::Html;

use super::plots;
use crate::app::simulator::{Msg, Run, Simulator};
use crate::app::words::{self, signed_percent};
use crate::game::real;
use crate::sim::{AtCount, Bounded, COUNTS, Counting, Estimate, Report, Setup, Trips};
use crate::strategy::Count;
use crate::ui::Sender;
use crate::ui::numbers::exact;
use crate::ui::widgets::{button, data_table, element, figure, text, tile};

/// What the Kelly column is.
const KELLY: &str = "The Kelly bet, in units, grows this bankroll fastest; many bet half of it, for far less \
                     risk. Where you have no edge it is the least that stays in the game.";

/// The set-up, plain words, the figures, then the plots. A second set-up's test ids end in `-2`.
pub fn results(place: usize, run: &Run, state: &Simulator, send: &Sender) -> Html {
    let setup = &run.setup;
    let name =
        [&run.table.name(), words::play_name(setup.play), words::betting_name(setup.betting)].join(" · ");
    let number = if state.runs.len() > 1 { format!("{}. ", place + 1) } else { String::new() };
    let heading = element("div", "")
        .with([text("h2", "", &(number + &name)), text("small", "", &words::stakes(setup))]);
    let Some(report) = &run.report else {
        let stopped = text("p", "", "This was stopped before it had any figures.");
        return if state.is_running() {
            Html::default()
        } else {
            element("section", "results").with([heading, stopped])
        };
    };
    let id = |name: &str| format!("sim-{name}{}", if place == 0 { "" } else { "-2" });
    let method = element("p", "aside").with([
        "Each range is a 95% interval. ".into(),
        (if report.rounds < setup.rounds && !state.is_running() {
            "It was stopped early, after "
        } else {
            ""
        })
        .into(),
        figure(id("rounds"), report.rounds.to_string(), &words::grouped(real(report.rounds))),
        " rounds, at ".into(),
        figure(id("rate"), exact(state.rate), &words::decimal(state.rate / 1e6, 1)),
        " million a second. The mean is ".into(),
        figure(id("ev"), exact(report.mean.value), &words::signed(report.mean.value, 5)),
        " units a round, with a standard error of ".into(),
        figure(id("error"), exact(report.mean.error), &words::decimal(report.mean.error, 5)),
        ".".into(),
    ]);
    let mut parts =
        vec![heading, text("p", "verdict", &words::outlook(setup, report)), tiles(setup, report), method];
    parts.extend(
        report.trips.iter().flat_map(|trips| [plots::spread(setup, trips), plots::fan(setup, trips)]),
    );
    parts.extend(report.counting.as_ref().map(counting));
    parts.push(plots::convergence(report));
    parts.push(element("div", "actions").with([button(
        "button",
        "Export CSV",
        send.click(Msg::Export(place)),
    )]));
    element("section", if state.is_stale(place) { "results stale" } else { "results" }).with(parts)
}

/// Two set-ups' main figures side by side, since on a phone their results are screens apart.
pub fn comparison(state: &Simulator) -> Option<Html> {
    let [first, second] = &state.runs[..] else { return None };
    let figures = |run: &Run| {
        let (report, money) = (run.report.as_ref()?, |units| words::units(&run.setup, units));
        Some([
            edge_with_margin(report.edge, 2),
            format!("{} ± {}", money(report.hourly.value).signed(), money(report.hourly.margin())),
            report.trips.as_ref().map_or_else(|| "–".to_owned(), |trips| words::chance_range(trips.ruin)),
        ])
    };
    let rows =
        ["Your edge", "Win an hour", "Ruin in a trip"].into_iter().zip(figures(first)?).zip(figures(second)?);
    let table = data_table(
        &["Set-up", "1", "2"],
        rows.map(|((name, one), other)| vec![name.to_owned(), one, other]).collect(),
    );
    Some(element("section", "panel comparison").with([table]))
}

/// The main figures, each with its interval.
fn tiles(setup: &Setup, report: &Report) -> Html {
    let plain = |name, shown: String, remark: &str| tile(name, text("b", "figure", &shown), remark);
    let money = |units: f64| words::units(setup, units);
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
        let of_trips = |name, chance: Bounded| {
            let shown =
                if trips.count < Trips::ENOUGH { "Too few".to_owned() } else { words::chance(chance.value) };
            plain(
                name,
                shown,
                &format!(
                    "{}, from {}",
                    words::capitalised(&words::chance_range(chance)),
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
        ruin => {
            plain("Lifetime ruin", words::chance(ruin.value), &words::capitalised(&words::chance_range(ruin)))
        }
    });
    tiles.extend(report.n0.filter(|n0| n0.interval[1].is_finite()).map(|Bounded { value, interval }| {
        let [low, high] = interval.map(words::grouped);
        plain(
            "N0",
            words::grouped(value),
            &format!("{low} to {high}: the rounds until the win is one standard deviation"),
        )
    }));
    element("dl", "tiles").with(tiles)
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
        vec![format!("{}{beyond}", Count::whole(at.true_count)), words::chance(at.frequency), edge, bet]
    };
    let heads = ["Count", "How often", "Your edge", "Kelly bet"];
    let (below, above) = by_count.split_at(by_count.partition_point(|at| at.true_count < 0));
    let below =
        [text("summary", "", "Counts below zero"), data_table(&heads, below.iter().rev().map(row).collect())];
    element("div", "panel").with([
        text("h3", "", "By true count"),
        data_table(&heads, above.iter().map(row).collect()),
        element("details", "").with(below),
        text("small", "", KELLY),
    ])
}

/// An edge in a table's cell: "−0.62% ± 0.07".
fn edge_with_margin(edge: Estimate, places: u8) -> String {
    format!("{} ± {}", signed_percent(edge.value, places), words::decimal(edge.margin() * 100.0, places))
}
