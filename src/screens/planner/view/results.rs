//! The games in order, and the bets at one of them.

use std::rc::Rc;

use yew::prelude::*;

use crate::game::{Money, real};
use crate::screens::planner::{PlannerMsg, PlannerScreen, RankedGame, games};
use crate::sim::{BetPlan, Goal, Planner};
use crate::state::Shared;
use crate::state::link::{Link, SHOE, SIMULATOR};
use crate::ui::plot::{Axis, Measure, Plot, PlotData, Series, Shape};
use crate::ui::{Sender, Tile, pocket_card, ramp_table, real_figure};
use crate::words::{self, roughly};

/// What is said before there are figures.
const BEFORE: &str =
    "Run deals each game 24 million rounds, once. After that, the bets follow these fields as you type.";

/// Every game with its win at the risk, best first. Each is a button that shows its bets.
pub fn ranking(
    screen: &PlannerScreen,
    ranking: &[RankedGame],
    goal: &Goal,
    pace: f64,
    send: &Sender,
) -> Html {
    let Some(shown) = screen.shown(ranking) else { return html! { <p class="aside">{BEFORE}</p> } };
    let line = |game: &RankedGame| {
        let (win, detail) = match &game.plan {
            None => ("No edge".to_owned(), "No bets of this spread win here.".to_owned()),
            Some(BetPlan { needs: Some(needed), .. }) => {
                (format!("Needs {needed}"), "This bankroll cannot meet the risk here.".to_owned())
            }
            Some(plan) => (
                format!("{} an hour", roughly(plan.outlook.mean * pace).signed()),
                format!("{} · SCORE {}", bet_range(plan), words::decimal(plan.outlook.score(), 1)),
            ),
        };
        html! {
            <li>
                <button type="button" aria-pressed={(game.place == shown.place).to_string()} onclick={send.on(PlannerMsg::Show(game.place))}>
                    <span>{game.table.name()}</span><b class="figure">{win}</b><small>{detail}</small>
                </button>
            </li>
        }
    };
    html! {
        <section class="panel ranking" tabindex="-1">
            <h2>{format!("With {} at {} risk, best first", goal.bankroll, risk(goal))}</h2>
            <ol>{for ranking.iter().map(line)}</ol>
        </section>
    }
}

/// The risk that is asked for, with no needless digit.
fn risk(goal: &Goal) -> String {
    format!("{}%", words::decimal(goal.risk * 100.0, 4).trim_end_matches('0').trim_end_matches('.'))
}

/// A plan's smallest and largest bets.
fn bet_range(plan: &BetPlan) -> String {
    format!("{} to {}", plan.ramp.least().each(plan.unit), plan.ramp.most().each(plan.unit))
}

/// One game's bets and their figures, and how its SCORE goes with the depth.
pub fn game(
    screen: &PlannerScreen,
    game: &RankedGame,
    goal: &Goal,
    pace: f64,
    shared: &Shared,
    send: &Sender,
) -> Html {
    html! {
        <section class="results">
            <h2>{format!("The bets at {}", game.table.name())}</h2>
            if let Some(plan) = &game.plan {
                <p class="verdict">{verdict(plan, goal, pace)}</p>
                {tiles(plan, goal, pace, game.rounds)}
            } else {
                <p class="verdict">
                    {"No bets of this spread win here, so no bankroll meets the risk. Try a wider spread, sitting out, or a game that is dealt deeper."}
                </p>
            }
            <div class="side-by-side">
                if let Some(plan) = &game.plan { {bets(screen, game, plan, goal, pace, shared, send)} }
                {by_depth(screen, game, goal, shared).unwrap_or_default()}
            </div>
        </section>
    }
}

/// What a plan comes to, or what it would take to meet the risk.
fn verdict(plan: &BetPlan, goal: &Goal, pace: f64) -> String {
    let (bets, win) = (bet_range(plan), roughly(plan.outlook.mean * pace));
    let ruin = words::chance(plan.outlook.ruin(goal.bankroll.as_cents()));
    match plan.needs {
        None => format!(
            "Bet {bets}. On average that wins {win} an hour, and the chance of ever losing {} is {ruin}.",
            goal.bankroll
        ),
        Some(needed) => format!(
            "{} cannot meet a risk of {} here: that takes {needed}. These bets, {bets}, come nearest, at {ruin}.",
            goal.bankroll,
            risk(goal)
        ),
    }
}

/// A plan's figures.
fn tiles(&BetPlan { outlook, error, .. }: &BetPlan, goal: &Goal, pace: f64, rounds: i64) -> Html {
    let (win, swing, ruin) =
        (outlook.mean * pace, (outlook.variance * pace).sqrt(), outlook.ruin(goal.bankroll.as_cents()));
    let doubt = format!(
        "To within {}, from {} million rounds",
        roughly(2.0 * error * pace),
        words::decimal(real(rounds) / 1e6, 0)
    );
    let tiles = [
        ("hourly", "Win an hour", win / 100.0, roughly(win).signed(), doubt),
        (
            "deviation",
            "Swing an hour",
            swing / 100.0,
            roughly(swing).to_string(),
            "A standard deviation".to_owned(),
        ),
        ("ruin", "Lifetime ruin", ruin, words::chance(ruin), "Playing on without end".to_owned()),
        (
            "n0",
            "N0",
            outlook.n0(),
            words::grouped((outlook.n0() / 100.0).round() * 100.0),
            "The rounds until the win is one standard deviation".to_owned(),
        ),
        (
            "score",
            "SCORE",
            outlook.score(),
            words::decimal(outlook.score(), 1),
            "Dollars in 100 rounds, with $10,000 at the Kelly scale".to_owned(),
        ),
    ];
    html! {
        <dl class="tiles">
            for (id, name, value, shown, remark) in tiles {
                <Tile {name} {remark}>{real_figure(&format!("plan-{id}"), value, &shown)}</Tile>
            }
        </dl>
    }
}

/// A plan's ramp, and what can be done with it.
fn bets(
    screen: &PlannerScreen,
    game: &RankedGame,
    plan: &BetPlan,
    goal: &Goal,
    pace: f64,
    shared: &Shared,
    send: &Sender,
) -> Html {
    let (planned, in_use) = (screen.planned(plan, shared), shared.preferences().profile());
    let is_adopted = planned == **in_use;
    let largest = plan
        .ramp
        .wagers()
        .map(|wager| Money::from_cents(wager.each(plan.unit).cents() * i64::from(wager.spots)))
        .max();
    let simulator = Link::to(SIMULATOR).table(&game.table).profile(&planned);
    let simulator = simulator
        .with("bankroll", &goal.bankroll.max(largest.unwrap_or_default()).decimal())
        .with("pace", &words::decimal(pace, 0));
    html! {
        <div class="panel">
            <h3>{"The ramp"}</h3>
            {ramp_table(&plan.ramp, Some(plan.unit), planned.system.count_name())}
            <div class="actions">
                <button type="button" class="button primary" aria-disabled={is_adopted.to_string()} onclick={(!is_adopted).then(|| send.on(PlannerMsg::Adopt))}>
                    {if is_adopted { "This is my ramp" } else { "Make it my ramp" }}
                </button>
                if screen.adopted.as_ref().is_some_and(|[_, after]| after == in_use) {
                    <button type="button" class="button quiet" onclick={send.on(PlannerMsg::UndoAdopt)}>{"Undo"}</button>
                }
                if is_adopted {
                    <a class="button" href={Link::to(SHOE).table(&game.table).to_string()}>{"Practise it"}</a>
                }
                <a class="button" href={simulator.to_string()}>{"Simulate it"}</a>
            </div>
            if is_adopted {
                <small role="status">{format!("{} now bets this, in units of {}.", planned.title(), plan.unit)}</small>
            }
            if let Some(indices) = shared.answers().indices_of(&game.table.rules, &planned) {
                <details>
                    <summary>{"Pocket card"}</summary>
                    {pocket_card(&planned, &game.table, &indices)}
                    <button type="button" class="button" onclick={send.on(PlannerMsg::Print)}>{"Print"}</button>
                </details>
            }
        </div>
    }
}

/// A game's best SCORE against how deep it is dealt, once every depth has figures.
fn by_depth(screen: &PlannerScreen, game: &RankedGame, goal: &Goal, shared: &Shared) -> Option<Html> {
    let point = |(depth, setup)| {
        Some((
            depth,
            Planner::new(&screen.report(&setup)?.by_count, goal.sit_out_below).best(goal.spread).score(),
        ))
    };
    let (places, scores): (Vec<f64>, Vec<f64>) =
        games::depth_setups(&game.table.rules, &screen.profile(shared)).map(point).collect::<Option<_>>()?;
    let series = vec![Series::new("SCORE", Shape::Line("line"), scores.into_iter())];
    let data = PlotData {
        label: "SCORE against how deep the cards are dealt",
        along: ("Cards dealt before the cut", Axis::spanning(Measure::Share, places.iter().copied())),
        up: ("SCORE", Axis::spanning(Measure::Count, Series::all_values(&series).chain([0.0])).rounded_out()),
        places,
        series,
    };
    let own = words::percent(games::depth(&game.table.rules), 0);
    Some(html! {
        <div class="panel">
            <h3>{data.label}</h3>
            <Plot data={Rc::new(data)} />
            <small>{format!("This game deals {own}. Each point is the best ramp of this spread at that depth, from a shorter run, and takes no account of chips or limits.")}</small>
        </div>
    })
}
