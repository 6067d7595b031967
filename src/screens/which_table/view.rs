//! Draws the ranking of tables and side bets.

use yew::prelude::*;

use super::{PricedBet, ROUNDS_AN_HOUR, WhichTableMsg, WhichTableScreen, ranking};
use crate::game::{Money, SideBet};
use crate::state::Shared;
use crate::state::link::Link;
use crate::ui::{BarRow, Keyboard, Meter, PageView, Sender, Sheet, TextField};
use crate::words;

/// What a good table's sign says, and why that matters.
const LOOK_FOR: [(&str, &str); 4] = [
    ("“Blackjack pays 3 to 2”", "No other common rule matters as much."),
    ("“Dealer stands on all 17s”", "A dealer who hits soft 17 wins a little more often."),
    (
        "Double on any two cards, also after a split",
        "You can raise your bet whenever you have the better hand.",
    ),
    ("A low minimum", "The cost is a share of what you bet, so half the bet is half the cost."),
];

/// What a poor table's sign says, and why that matters.
const AVOID: [(&str, &str); 4] = [
    ("“Blackjack pays 6 to 5”", "The game then costs about three times as much, even with a single deck."),
    ("“Dealer wins ties”", "About one hand in eleven is a tie."),
    ("Side bets, and insurance", "Their large pays come too seldom to make up for the losses."),
    (
        "A fast table",
        "More rounds an hour cost more. An empty table and a shuffling machine both deal faster.",
    ),
];

/// The bet, the ranking, and what to look for.
pub fn page(screen: &WhichTableScreen, shared: &Shared, send: &Sender) -> PageView {
    let bet = match Money::parse_dollars(&screen.bet) {
        Ok(Money::ZERO) => Err("Your usual bet must be $1 or more.".to_owned()),
        bet => bet.map_err(|error| format!("Your usual bet {error}.")),
    };
    let ranking = ranking(shared);
    let body = html! {
        <Sheet class="which-table" title="Which table?">
            <p class="lead">{"Every casino game has a price. This is what each costs in an hour, on average."}</p>
            <section class="panel">
                <TextField
                    label="Your usual bet"
                    about="In dollars, on each round."
                    value={screen.bet.clone()}
                    keyboard={Keyboard::Number}
                    error={bet.clone().err()}
                    onedit={send.with(WhichTableMsg::Bet)}
                />
            </section>
            if let (Ok(bet), Some(ranking)) = (bet, &ranking) {
                {costs(ranking, bet)}
            } else if ranking.is_none() && !shared.answers().has_failed() {
                <p class="waiting">{"Working it out…"}</p>
            }
            <div class="topics">{advice("Look for", LOOK_FOR)}{advice("Avoid", AVOID)}</div>
        </Sheet>
    };
    PageView::new("which-table", "Which table?", include_str!("style.css"), body)
}

/// What each wager costs in an hour.
fn costs(ranking: &[PricedBet], bet: Money) -> Html {
    let dearest = ranking.iter().map(|wager| wager.value.abs()).fold(f64::MIN_POSITIVE, f64::max);
    let about = |wager: &PricedBet| {
        let edge = format!("{} {}", words::whose_edge(wager.value), words::percent(wager.value.abs(), 2));
        let rules = &wager.table.rules;
        let summary = words::summary(rules);
        let summary = summary.strip_prefix(&format!("{} · ", wager.table.name())).unwrap_or(&summary);
        match wager.side {
            Some(_) => format!("A side bet at {} · {edge}", wager.table.name()),
            None if (rules.min..=rules.highest_bet()).contains(&bet) => format!("{edge} · {summary}"),
            None => format!("Takes only {} · {edge} · {summary}", words::limits(rules)),
        }
    };
    let cost = |wager: &PricedBet| match words::roughly(-wager.hourly(bet)) {
        cost if cost < Money::ZERO => format!("wins {}", -cost),
        cost => cost.to_string(),
    };
    html! {
        <section class="panel">
            <h2>{format!("The cost of an hour at {bet} a round")}</h2>
            <ol class="bars">
                for (place, wager) in ranking.iter().enumerate() {
                    <BarRow
                        name={wager.side.map_or_else(|| wager.table.name(), |bet| SideBet::name(bet).to_owned())}
                        href={Link::play().table(&wager.table).to_string()}
                        meter={Meter::Share((-wager.value / dearest).max(0.0))}
                        is_best={place == 0}
                        remark={about(wager)}
                    >
                        <b class="figure">{cost(wager)}</b>
                    </BarRow>
                }
            </ol>
            <small>
                {format!("These are estimates for {} rounds an hour, all played as well as can be. ", words::grouped(ROUNDS_AN_HOUR))}
                {"Guessing costs several times as much, so learn the table’s chart. A side bet’s cost comes on top of \
                  the table’s. In any one hour, luck counts for far more than the cost."}
            </small>
        </section>
    }
}

/// A list of what a table's sign may say.
fn advice(heading: &str, points: [(&str, &str); 4]) -> Html {
    html! {
        <section class="panel">
            <h2>{heading}</h2>
            <dl class="signs">for (sign, why) in points { <dt>{sign}</dt><dd>{why}</dd> }</dl>
        </section>
    }
}
