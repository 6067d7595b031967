//! Where a result came from.

use std::rc::Rc;

use yew::prelude::*;

use crate::game::{Money, Move};
use crate::odds::Case;
use crate::review::{Account, Habit, Point, Split};
use crate::screens::review::words::{accuracy, habit, verdict};
use crate::strategy::Row;
use crate::ui::plot::{Axis, Measure, Plot, PlotData, Series, Shape};
use crate::ui::{DataTable, Grids, Tile, figure};
use crate::words;

/// The props of [`Results`].
#[derive(PartialEq, Properties)]
pub struct ResultsProps {
    /// The sums.
    pub account: Rc<Account>,
    /// Whether they are of every round. Only then do they have test ids.
    pub is_everything: bool,
}

/// The three sums, the result over time, and the mistakes.
#[component]
pub fn Results(ResultsProps { account, is_everything }: &ResultsProps) -> Html {
    let (split, rounds) = (account.split(), account.rounds());
    let sum = |id: &'static str, value: String, shown: String| match is_everything {
        true => figure(id, value, &shown),
        false => html! { <b class="figure">{shown}</b> },
    };
    let money = |id, amount: Money| sum(id, amount.decimal(), amount.signed());
    html! {
        <>
            <p class="verdict">{verdict(account)}</p>
            <dl class="tiles">
                <Tile name="Expected" remark="What the deck was worth, with no mistakes">
                    {money("net-expected", split.expected)}
                </Tile>
                <Tile name="Mistakes" remark="What wrong moves gave up">{money("net-mistakes", split.mistakes)}</Tile>
                <Tile name="Luck" remark="The rest, which averages zero">{money("net-luck", split.luck)}</Tile>
                <Tile name="Net" remark="The three together; refills aside"><b class="figure">{split.net.signed()}</b></Tile>
                <Tile name="Rounds" remark="Practice deals aside">
                    {sum("rounds-played", rounds.to_string(), words::grouped(rounds.into()))}
                </Tile>
                <Tile name="Accuracy" remark={words::count(account.mistakes(), "mistake")}>
                    <b class="figure">{accuracy(account)}</b>
                </Tile>
            </dl>
            if rounds > 0 {
                if account.table.as_ref().is_none_or(|table| table.rules.ever_allows(Move::Split)) {
                    <p class="aside">{"Where hands can be split, the three parts are estimates."}</p>
                }
                if !account.sides.is_empty() {
                    {side_bets(account)}
                }
                <section class="panel">
                    <h2>{if account.sides.is_empty() { "Your bankroll, up or down" } else { "The main game, up or down" }}</h2>
                    <Plot data={Rc::new(path(account))} />
                </section>
            }
            if !account.habits.is_empty() {
                <section class="panel">
                    <h2>{"Your costliest habits"}</h2>
                    <ol class="habits">for costly in account.habits.iter().take(5) { <li>{habit(costly)}</li> }</ol>
                </section>
                {map(account.habits.clone())}
            }
        </>
    }
}

/// The sums of the main game and of each side bet, apart.
fn side_bets(account: &Account) -> Html {
    let row = |name: &str, split: Split| {
        let sums = [split.expected + split.mistakes, split.luck, split.net].map(Money::signed);
        std::iter::once(name.to_owned()).chain(sums).collect::<Vec<_>>()
    };
    let sides = account.sides.iter().map(|side| row(side.bet.name(), side.into()));
    let rows: Vec<_> = std::iter::once(row("Main game", account.main_split())).chain(sides).collect();
    let (times, staked): (u32, Money) = (
        account.sides.iter().map(|side| side.times).sum(),
        account.sides.iter().map(|side| side.staked).sum(),
    );
    html! {
        <section class="panel">
            <h2>{"The main game and side bets"}</h2>
            <DataTable heads={["Bet", "Expected", "Luck", "Net"].map(AttrValue::from).to_vec()} {rows} />
            <small>
                {format!("You have placed {}, for {staked} in all. ", words::count(times, "side bet"))}
                {"The main game’s Expected here includes its mistakes."}
            </small>
        </section>
    }
}

/// The net win against its expected path and the band of ordinary luck.
fn path(account: &Account) -> PlotData {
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
    PlotData {
        label: "Your net win over the rounds, against its expected path and the band of ordinary luck",
        along: ("Rounds", Axis::spanning(Measure::Count, places.iter().copied())),
        up: ("Net win", Axis::spanning(Measure::Gain, Series::all_values(&series)).rounded_out()),
        places,
        series,
    }
}

/// How many mistakes were made in each cell of the chart, shaded by their cost.
fn map(habits: Vec<Habit>) -> Html {
    let worst = habits.first().map_or(0.0, |habit| habit.slip.cost);
    let insurance: u32 =
        habits.iter().filter(|habit| habit.slip.row.is_none()).map(|habit| habit.times).sum();
    let cell = move |(_, row, up)| {
        let here = || habits.iter().filter(|habit| (habit.slip.row, habit.slip.up) == (Some(row), up));
        let cost: f64 = here().map(|habit| habit.slip.cost).sum();
        match here().map(|habit| habit.times).sum::<u32>() {
            0 => html! { <span /> },
            times => {
                html! { <span class={if cost * 2.0 >= worst { "worst" } else { "some" }}>{times}</span> }
            }
        }
    };
    html! {
        <section class="map">
            <h2>{"Mistakes on the chart"}</h2>
            if insurance > 0 {
                <p>{format!("Insurance and even money: {}.", words::count(insurance, "mistake"))}</p>
            }
            <Grids rows={Row::all().map(|row| (Case::Usual, row)).collect::<Vec<_>>()} {cell} />
        </section>
    }
}
