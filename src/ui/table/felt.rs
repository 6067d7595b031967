//! The felt: the dealer above, the player below, and the rules or the result between.

use yew::{Html, html};

use super::Seats;
use super::deck::{DeckCounter, tray};
use super::result::RoundResult;
use crate::app::play::{Note, Play};
use crate::app::{Model, words};
use crate::game::{Event, Money, Table};
use crate::preferences::CountDisplay;
use crate::ui::chips::stack;
use crate::ui::widgets::{alert, element, text};

/// What the coach has to say.
pub struct CoachLines {
    /// On the decision at hand; it takes the place of the printed rules.
    pub advice: Option<String>,
    /// On the move just made; it stands under the cards.
    pub correction: Option<String>,
}

/// Everything on the felt.
pub fn felt(model: &Model, play: &Play, coach: &CoachLines) -> Html {
    let (name, casino) = (&model.player_name(), model.preferences().casino);
    let count = model.count().filter(|_| model.preferences().count == CountDisplay::Shown);
    let (table, view) = (play.game().table(), play.view());
    let seats = Seats {
        table: play.game().round_table(),
        round: &view.round,
        name,
        event: play.event(),
        totals: !casino,
    };
    let (between_rounds, shuffled) = (!play.shows_live_round(), play.event() == Some(Event::Shuffled));
    let middle = match view.round.net {
        Some(_) => html! { <RoundResult table={seats.table.clone()} round={view.round.clone()} /> },
        None => coach.advice.as_deref().map_or_else(|| print(table), |advice| coach_line("advice", advice)),
    };
    element("div", "felt").with([
        plaque(table),
        tray(view.deck.discards, &table.rules, count),
        html! { <DeckCounter deck={view.deck} table={table.clone()} {between_rounds} {casino} {shuffled} /> },
        seats.dealer(),
        element("div", "middle").with([middle]),
        if view.round.hands.is_empty() { circles(play, name) } else { seats.player() },
        element("div", "note").with(
            [note(play, name)]
                .into_iter()
                .chain(coach.correction.as_deref().map(|line| coach_line("correction", line))),
        ),
    ])
}

/// The table's name and its limits.
fn plaque(table: &Table) -> Html {
    html! { <div class="plaque"><h1 tabindex="-1">{table.name()}</h1><span>{words::limits(&table.rules)}</span></div> }
}

/// Something that the coach says, with its first sentence in bold.
fn coach_line(class: &'static str, line: &str) -> Html {
    let (lead, rest) = line.split_at(line.find(". ").map_or(line.len(), |stop| stop + 1));
    element("p", class).with([text("b", "", lead), rest.into()])
}

/// The rules that are printed on the felt.
fn print(table: &Table) -> Html {
    let (large, small) = words::felt(table);
    let arc = html! {
        <svg viewBox="0 0 400 44" role="img" aria-label={large.clone()}>
            <text><textPath href="#felt-arc" startOffset="50%">{large}</textPath></text>
        </svg>
    };
    element("div", "print").with([arc, text("p", "", &small)])
}

/// Before any deal, the bets in their circles.
fn circles(play: &Play, name: &str) -> Html {
    let circle =
        |bet: Money| element("div", "circle").with([stack("stack", bet), text("b", "", &bet.to_string())]);
    let circles = element("div", "circles").with(play.bets.amounts().0.into_iter().map(circle));
    element("div", "spots").with([circles, element("p", "caption").with([text("bdi", "name", name)])])
}

/// The line under the cards.
fn note(play: &Play, name: &str) -> Html {
    match &play.note {
        Some(Note::Greeting) => {
            element("p", "").with(["Good luck, ".into(), text("bdi", "name", name), "!".into()])
        }
        Some(Note::News(news)) => text("p", "", news),
        Some(Note::Refusal(reason)) => alert("refusal", Some(reason)),
        None => Html::default(),
    }
}
