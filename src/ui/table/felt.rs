//! The felt: the dealer above, the player below, and the rules or the result between.

use yew::{Html, html};

use super::deck::{DeckCounter, tray};
use super::hand::{HandOfCards, row};
use super::result::RoundResult;
use crate::app::play::{Note, Play};
use crate::app::words;
use crate::cards::{CardSet, Total};
use crate::game::{Event, Money, PlayerHand, Rules, Table, Verdict};
use crate::ui::card::Entrance;
use crate::ui::chips::stack;
use crate::ui::widgets::{alert, element, figure, text};

/// What the coach has to say.
pub struct CoachLines {
    /// On the decision at hand; it takes the place of the printed rules.
    pub advice: Option<String>,
    /// On the move just made; it stands under the cards.
    pub correction: Option<String>,
}

/// Everything on the felt.
pub fn felt(play: &Play, name: &str, coach: &CoachLines) -> Html {
    let (table, view) = (play.game().table(), play.view());
    let middle = match view.round.net {
        Some(_) => html! { <RoundResult table={table.clone()} round={view.round.clone()} /> },
        None => coach.advice.as_deref().map_or_else(|| print(table), |advice| coach_line("advice", advice)),
    };
    element(
        "div",
        "felt",
        [
            tray(view.deck.discards, &table.rules),
            html! { <DeckCounter deck={view.deck} table={table.clone()} between_rounds={!play.shows_live_round()} shuffled={play.event() == Some(Event::Shuffled)} /> },
            row("hands dealer", &[view.round.dealer.len()], [dealer(play)]),
            element("div", "middle", [middle]),
            player(play, name),
            element(
                "div",
                "note",
                [note(play, name)]
                    .into_iter()
                    .chain(coach.correction.as_deref().map(|line| coach_line("correction", line))),
            ),
        ],
    )
}

/// Something that the coach says, with its first sentence in bold.
fn coach_line(class: &'static str, line: &str) -> Html {
    let (lead, rest) = line.split_at(line.find(". ").map_or(line.len(), |stop| stop + 1));
    element("p", class, [text("b", "", lead), rest.into()])
}

/// The rules that are printed on the felt.
fn print(table: &Table) -> Html {
    let (large, small) = words::felt(table);
    let arc = html! {
        <svg viewBox="0 0 400 44" role="img" aria-label={large.clone()}>
            <text><textPath href="#felt-arc" startOffset="50%">{large}</textPath></text>
        </svg>
    };
    element("div", "print", [arc, text("p", "", &small)])
}

/// A hand's total.
fn total(test_id: &'static str, total: Total) -> Html {
    let class = if total.is_bust() { "total bust" } else { "total" };
    element("span", class, [figure(test_id, total.points().to_string(), &total.to_string())])
}

/// The dealer's hand.
fn dealer(play: &Play) -> Html {
    let round = &play.view().round;
    let name = words::capitalised(words::dealer(play.game().table()));
    let last = round.dealer.len().saturating_sub(1);
    let moving = match play.event() {
        Some(Event::DealerCard(_) | Event::HoleCard) => Some((last, Entrance::Dealt)),
        Some(Event::Turned { place, .. }) => Some((place, Entrance::Turned)),
        Some(Event::Looked { .. }) => {
            round.dealer.iter().position(Option::is_none).map(|place| (place, Entrance::Peeked))
        }
        _ => None,
    };
    let is_looking = play.is_busy() && matches!(play.event(), Some(Event::Looked { .. }));
    let status = if is_looking { text("small", "", "looks…") } else { Html::default() };
    let shown = round.dealer_total().map(|shown| total("dealer-total", shown)).unwrap_or_default();
    html! {
        <HandOfCards label={name.clone()} cards={round.dealer.clone()} {moving} active={false}>
            {element("p", "caption", [text("span", "name", &name), shown, status])}
        </HandOfCards>
    }
}

/// The player's hands, or before any deal the bets in their circles.
fn player(play: &Play, name: &str) -> Html {
    let round = &play.view().round;
    if round.hands.is_empty() {
        let circle =
            |bet: Money| element("div", "circle", [stack("stack", bet), text("b", "", &bet.to_string())]);
        let circles = element("div", "circles", play.bets.amounts().0.into_iter().map(circle));
        return element("div", "spots", [circles, element("p", "caption", [text("bdi", "name", name)])]);
    }
    let several = round.hands.len() > 1;
    let hands = round.hands.iter().enumerate().map(|(place, hand)| {
        let label = if several { format!("{name}, hand {}", place + 1) } else { name.to_owned() };
        let cards: Vec<_> = hand.cards.faces().collect();
        let is_drawing = matches!(play.event(), Some(Event::PlayerCard { hand, .. }) if hand == place);
        let moving = is_drawing.then(|| (cards.len() - 1, Entrance::Dealt));
        let active = several && round.turn.is_some_and(|turn| turn.hand == place);
        let heading = if several { Html::default() } else { text("bdi", "name", name) };
        html! {
            <HandOfCards {label} {cards} {moving} {active}>
                {caption(hand, heading, several, play.game().rules(), round.net.is_some())}
            </HandOfCards>
        }
    });
    let sizes: Vec<_> = round.hands.iter().map(|hand| hand.cards.size()).collect();
    row(if several { "hands player several" } else { "hands player" }, &sizes, hands)
}

/// What stands under a player's hand: its name, total and stake, and its result if it needs one.
fn caption(hand: &PlayerHand, heading: Html, several: bool, rules: &Rules, settled: bool) -> Html {
    let verdict = hand.verdict(rules).filter(|_| settled);
    let (class, chips) = match verdict {
        Some(Verdict::Won) => {
            ("stake won", vec![stack("stack", hand.stake), stack("stack paid", hand.net(rules))])
        }
        Some(Verdict::Lost) => ("stake lost", vec![stack("stack", hand.stake)]),
        Some(Verdict::Tied) | None => ("stake", vec![stack("stack", hand.stake)]),
    };
    let stake = element("span", class, chips.into_iter().chain([text("b", "", &hand.stake.to_string())]));
    let shown = (hand.cards.size() > 0).then(|| total("player-total", hand.cards.total()));
    let status = match (hand.outcome, hand.insurance) {
        (Some(outcome), _) if several => {
            text("small", super::result::tone(hand.verdict(rules)), words::hand_result(outcome))
        }
        (_, Some(bet)) => text("small", "", &format!("Insured {bet}")),
        _ if hand.doubled => text("small", "", "Doubled"),
        _ => Html::default(),
    };
    element("p", "caption", [heading, shown.unwrap_or_default(), stake, status])
}

/// The line under the cards.
fn note(play: &Play, name: &str) -> Html {
    match &play.note {
        Some(Note::Greeting) => {
            element("p", "", ["Good luck, ".into(), text("bdi", "name", name), "!".into()])
        }
        Some(Note::News(news)) => text("p", "", news),
        Some(Note::Refusal(reason)) => alert("refusal", Some(reason)),
        None => Html::default(),
    }
}
