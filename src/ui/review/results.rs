//! Where a result came from.

use yew::{Html, html};

use crate::app::axis::{Axis, Measure};
use crate::app::words;
use crate::game::{Money, Move};
use crate::review::{Account, Habit, Point};
use crate::strategy::Row;
use crate::ui::chart::grids;
use crate::ui::plot::{Plot, Series, Shape};
use crate::ui::widgets::{element, figure, text, tile};

/// The three sums, the result over time, and the mistakes. `is_everything` puts test ids on the sums.
pub fn results(account: &Account, is_everything: bool) -> Vec<Html> {
    let split = account.split();
    let sum = |id: &'static str, value: String, shown: &str| match is_everything {
        true => figure(id, value, shown),
        false => text("b", "figure", shown),
    };
    let money = |id, amount: Money| sum(id, amount.decimal(), &amount.signed());
    let rounds = sum("rounds-played", account.rounds().to_string(), &words::grouped(account.rounds().into()));
    let mut parts = vec![
        text("p", "verdict", &words::verdict(account)),
        element("dl", "tiles").with([
            tile(
                "Expected",
                money("net-expected", split.expected),
                "What the deck was worth, with no mistakes",
            ),
            tile("Mistakes", money("net-mistakes", split.mistakes), "What wrong moves gave up"),
            tile("Luck", money("net-luck", split.luck), "The rest, which averages zero"),
            tile("Net", text("b", "figure", &split.net.signed()), "The three together; refills aside"),
            tile("Rounds", rounds, "Practice deals aside"),
            tile(
                "Accuracy",
                text("b", "figure", &words::accuracy(account)),
                &words::count(account.mistakes(), "mistake"),
            ),
        ]),
    ];
    if account.rounds() > 0 {
        if account.table.as_ref().is_none_or(|table| table.rules.ever_allows(Move::Split)) {
            parts.push(text("p", "aside", "Where hands can be split, the three parts are estimates."));
        }
        parts.push(
            element("section", "panel").with([text("h2", "", "Your bankroll, up or down"), path(account)]),
        );
    }
    if !account.habits.is_empty() {
        let habits = account.habits.iter().take(5).map(|habit| text("li", "", &words::habit(habit)));
        parts.push(
            element("section", "panel")
                .with([text("h2", "", "Your costliest habits"), element("ol", "habits").with(habits)]),
        );
        parts.push(
            element("section", "map").with([text("h2", "", "Mistakes on the chart"), map(&account.habits)]),
        );
    }
    parts
}

/// The net win against its expected path and the band of ordinary luck.
fn path(account: &Account) -> Html {
    let points = || account.path.points();
    let dollars = |cents: f64| cents / 100.0;
    let band = |point: Point| [point.expected - point.luck(), point.expected + point.luck()].map(dollars);
    let series = vec![
        Series {
            name: "≈ Ordinary luck, 19 times in 20",
            shape: Shape::Band,
            values: points().map(band).collect(),
        },
        Series::new(
            "Expected, as you played",
            Shape::Line("dashed"),
            points().map(|point| dollars(point.expected)),
        ),
        Series::new("You", Shape::Line("line"), points().map(|point| dollars(point.net))),
    ];
    let places: Vec<f64> = points().map(|point| point.rounds.into()).collect();
    html! {
        <Plot
            label="Your net win over the rounds, against its expected path and the band of ordinary luck"
            along={("Rounds", Axis::spanning(Measure::Count, places.iter().copied()))}
            up={("Net win", Axis::spanning(Measure::Gain, Series::all_values(&series)).rounded_out())}
            {places}
            {series}
        />
    }
}

/// How many mistakes were made in each cell of the chart, shaded by their cost.
fn map(habits: &[Habit]) -> Html {
    let worst = habits.first().map_or(0.0, |habit| habit.slip.cost);
    let insurance: u32 =
        habits.iter().filter(|habit| habit.slip.row.is_none()).map(|habit| habit.times).sum();
    let insurance = (insurance > 0).then(|| {
        text("p", "", &format!("Insurance and even money: {}.", words::count(insurance, "mistake")))
    });
    let cells = grids(&Row::all().collect::<Vec<_>>(), &|row, up| {
        let here = || habits.iter().filter(|habit| (habit.slip.row, habit.slip.up) == (Some(row), up));
        let (times, cost): (u32, f64) =
            (here().map(|habit| habit.times).sum(), here().map(|habit| habit.slip.cost).sum());
        match times {
            0 => text("span", "", ""),
            _ => html! { <span class={if cost * 2.0 >= worst { "worst" } else { "some" }}>{times}</span> },
        }
    });
    insurance.into_iter().chain([cells]).collect()
}
