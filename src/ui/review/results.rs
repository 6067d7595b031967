//! Where a result came from.

use yew::{Html, html};

use crate::app::words;
use crate::game::{Money, Preset};
use crate::review::{Account, Habit, Point};
use crate::ui::chart::grids;
use crate::ui::plot::{Plot, Series};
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
            tile("Expected", money("net-expected", split.expected), "What the table and the deck were worth"),
            tile("Mistakes", money("net-mistakes", split.mistakes), "What wrong moves gave up"),
            tile("Luck", money("net-luck", split.luck), "The rest, which averages zero"),
            tile("Net", text("b", "figure", &split.net.signed()), "The three together; refills aside"),
            tile("Rounds", rounds, "Practice deals aside"),
            tile(
                "Accuracy",
                text("b", "figure", &words::accuracy(account)),
                &words::count(account.mistakes() as usize, "mistake"),
            ),
        ]),
    ];
    if account.rounds() > 0 {
        parts.push(text("p", "aside", "Where hands can be split, the three parts are estimates."));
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
    let band = |point: Point| (point.expected - point.luck(), point.expected + point.luck());
    Plot {
        label: "Your net win over the rounds, against its expected path and the band of ordinary luck",
        along: "Rounds",
        places: points().map(|point| point.rounds.into()).collect(),
        series: vec![
            Series {
                name: "≈ Ordinary luck, 19 times in 20",
                class: "band",
                values: points().map(band).collect(),
            },
            Series::line("Expected, as you played", "dashed", points().map(|point| point.expected)),
            Series::line("You", "line", points().map(|point| point.net)),
        ],
        show: &|cents| words::roughly(cents).signed(),
    }
    .view()
}

/// How many mistakes were made in each cell of the chart, shaded by their cost.
fn map(habits: &[Habit]) -> Html {
    let worst = habits.first().map_or(0.0, |habit| habit.slip.cost);
    grids(&Preset::Vegas.rules(), &|row, up| {
        let here = || habits.iter().filter(|habit| (habit.slip.row, habit.slip.up) == (Some(row), up));
        let (times, cost): (u32, f64) =
            (here().map(|habit| habit.times).sum(), here().map(|habit| habit.slip.cost).sum());
        match times {
            0 => text("span", "", ""),
            _ => html! { <span class={if cost * 2.0 >= worst { "worst" } else { "some" }}>{times}</span> },
        }
    })
}
