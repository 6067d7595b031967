//! A simulation's results.

use yew::Html;

use crate::app::simulator::{Msg, Run};
use crate::app::words;
use crate::sim::{Counting, Estimate, Report, Setup, Trips, real};
use crate::strategy::Count;
use crate::ui::Sender;
use crate::ui::numbers::exact;
use crate::ui::plot::{Plot, Series};
use crate::ui::widgets::{button, data_table, element, figure, text, tile};

/// What the Kelly column is.
const KELLY: &str = "The Kelly bet, in units, grows this bankroll fastest; many bet half of it, for far less \
                     risk. Where you have no edge it is the least that stays in the game.";

/// A share with its sign, to so many places.
fn share(fraction: f64, places: u8) -> String {
    format!("{}%", words::signed(fraction * 100.0, places))
}

/// Plain words, then the figures, then the plots. Only the first set-up's figures have test ids.
pub fn results(place: usize, run: &Run, send: &Sender) -> Html {
    let (Some(report), setup) = (&run.report, &run.setup) else { return Html::default() };
    let id = |name: &str| format!("sim-{name}{}", if place == 0 { "" } else { "-2" });
    let plain = |name, shown: String, remark: &str| tile(name, text("b", "figure", &shown), remark);
    let money = |units: f64| words::units(setup, units);
    let [low, high] = report.edge.interval().map(|end| share(end, 3));
    let mut tiles = vec![
        plain("Your edge", share(report.edge.value, 3), &format!("95% interval: {low} to {high}")),
        plain(
            "Win an hour",
            money(report.hourly.value).signed(),
            &format!("± {}", money(report.hourly.margin())),
        ),
        plain(
            "Swing an hour",
            money(report.hourly_deviation).to_string(),
            &format!("Standard deviation; {} a round", money(report.deviation)),
        ),
    ];
    if let Some(Trips { ruin, ahead, .. }) = &report.trips {
        tiles.push(plain(
            "Risk of ruin",
            words::percent(ruin.value, 1),
            &format!("In a trip; ≈{} playing for ever", words::percent(report.lifetime_ruin, 0)),
        ));
        tiles.push(plain(
            "Trips ahead",
            words::percent(ahead.value, 1),
            &format!("± {}", words::percent(ahead.margin(), 1)),
        ));
    }
    tiles.extend(
        report.n0.map(|rounds| {
            plain("N0", words::grouped(rounds), "Rounds until the win is one standard deviation")
        }),
    );
    let method = element("p", "aside").with([
        figure(id("rounds"), report.rounds.to_string(), &words::grouped(run.played())),
        " rounds, at ".into(),
        figure(id("rate"), exact(run.rate), &words::decimal(run.rate / 1e6, 1)),
        " million a second. The mean is ".into(),
        figure(id("ev"), exact(report.mean.value), &words::signed(report.mean.value, 5)),
        " units a round, with a standard error of ".into(),
        figure(id("error"), exact(report.mean.error), &words::decimal(report.mean.error, 5)),
        ".".into(),
    ]);
    let name = [&run.table.name(), words::play_name(setup.play), words::betting_name(setup.betting)];
    let mut parts = vec![
        text("h2", "", &name.join(" · ")),
        text("p", "verdict", &words::outlook(setup, report)),
        element("dl", "tiles").with(tiles),
        method,
    ];
    parts.extend(report.trips.iter().flat_map(|trips| [fan(setup, trips), spread(setup, trips)]));
    parts.push(convergence(report));
    parts.extend(report.counting.as_ref().map(counting));
    parts.push(element("div", "actions").with([button(
        "button",
        "Export CSV",
        send.click(Msg::Export(place)),
    )]));
    element("section", "results").with(parts)
}

/// A plot under its label.
fn panel(plot: &Plot) -> Html {
    element("div", "panel").with([text("h3", "", plot.label), plot.view()])
}

/// The bankroll along some trips.
fn fan(setup: &Setup, trips: &Trips) -> Html {
    let points = trips.paths.first().map_or(0, |path| path.len());
    let range = |point| {
        trips.paths.iter().fold((f64::INFINITY, 0.0), |(low, high): (f64, f64), path| {
            (low.min(path[point]), high.max(path[point]))
        })
    };
    let mut series = vec![Series {
        name: "Worst to best of these trips",
        class: "band",
        values: (0..points).map(range).collect(),
    }];
    let line = |(place, path): (usize, &[f64; _])| match place {
        0 => Series::line("The first trip", "line", path.iter().copied()),
        _ => Series::line("", "faint", path.iter().copied()),
    };
    series.extend(trips.paths.iter().enumerate().rev().map(line));
    let places = (0..)
        .take(points)
        .map(|point| real(setup.trip_rounds() * point) / real(points.try_into().unwrap_or(2) - 1));
    let show = &|units| words::units(setup, units).to_string();
    panel(&Plot {
        label: "Your bankroll on some trips",
        along: "Rounds",
        places: places.collect(),
        series,
        show,
    })
}

/// How trips end.
fn spread(setup: &Setup, trips: &Trips) -> Html {
    let side = |name, class, is_ahead: bool| {
        let shares =
            trips.spread.iter().map(|bar| (0.0, if (bar.from >= 0.0) == is_ahead { bar.share } else { 0.0 }));
        Series { name, class, values: shares.collect() }
    };
    let places = trips.spread.iter().map(|bar| bar.from * setup.unit.as_cents() / 100.0).collect();
    panel(&Plot {
        label: "How trips end",
        along: "Net win, $",
        places,
        series: vec![side("Level or ahead", "gold band", true), side("Behind", "inner band", false)],
        show: &|part| words::percent(part, 1),
    })
}

/// The estimate of the edge, as the rounds add up.
fn convergence(report: &Report) -> Html {
    // The first few estimates are so wide that they would flatten the rest.
    let points = || report.convergence.iter().filter(|(rounds, _)| *rounds >= report.rounds / 200);
    let estimates = || points().map(|(_, estimate): &(_, Estimate)| *estimate);
    let series = vec![
        Series {
            name: "95% interval",
            class: "band",
            values: estimates().map(|edge| edge.interval().into()).collect(),
        },
        Series::line("Your edge", "line", estimates().map(|edge| edge.value)),
    ];
    let places = points().map(|&(rounds, _)| real(rounds)).collect();
    panel(&Plot {
        label: "The estimate settling",
        along: "Rounds, log scale",
        places,
        series,
        show: &|edge| share(edge, 2),
    })
}

/// The figures by true count, and the ramp that they suggest.
fn counting(Counting { by_count, kelly }: &Counting) -> Html {
    let rows = by_count.iter().map(|at| {
        let bet = kelly.map_or_else(|| "–".to_owned(), |ramp| ramp.units(at.true_count).to_string());
        let edge = format!("{} ± {}", share(at.edge.value, 1), words::decimal(at.edge.margin() * 100.0, 1));
        vec![Count::whole(at.true_count).to_string(), words::percent(at.frequency, 1), edge, bet]
    });
    element("div", "panel").with([
        text("h3", "", "By true count"),
        data_table(&["Count", "How often", "Your edge", "Kelly bet"], rows.collect()),
        text("small", "", KELLY),
    ])
}
