//! Draws the table: felt above, controls within thumb reach.

mod bet_controls;
mod deck;
mod felt;
mod moves;
mod notices;
mod side_bets;
mod summary;
mod welcome;

use bet_controls::BetControls;
use deck::{DeckCounter, DiscardTray};
use felt::{PrintedRules, bet_circles, coach_line, empty_seat, note_line, plaque};
use moves::MoveControls;
use side_bets::{edges, side_bets};
use summary::{lesson_end, shoe_end, summary};
use yew::prelude::*;

use super::{Note, Play, PlayMsg, PlayScreen};
use crate::game::{Event, Money};
use crate::preferences::CountDisplay;
use crate::state::link::Link;
use crate::state::{Hint, Shared};
use crate::ui::{
    DealerSeat, Focus, PageView, PlayerSeats, RoundResult, SeatsProps, Sender, figure, other_seats,
};
use crate::words::{self, Remark};

/// The table's styles.
const STYLES: &str = concat!(
    include_str!("felt.css"),
    include_str!("side_bets.css"),
    include_str!("company.css"),
    include_str!("dock.css")
);
/// What gets the focus when a button goes away: the result, the hand in play, or an empty table's heading.
const FOCUS: &str = ".result, .hand.active, .player:not(:has(.active)) .hand, .table:has(.spots) h1";

/// The table, or the welcome if there is no game yet.
pub fn page(screen: &PlayScreen, shared: &Shared, send: &Sender) -> PageView {
    let Some(play) = screen.play() else { return welcome::page(shared, send) };
    let coach = screen.coaching(shared);
    let (hint, correction) =
        (coach.and_then(|coach| coach.hint()), coach.and_then(|coach| coach.correction()));
    let advice = hint.as_ref().and_then(|hint| hint.advice.clone()).map(|(_, remark)| remark);
    let remarks = correction.iter().chain(&advice).map(Remark::to_string);
    let coaching: Vec<_> = remarks.chain(screen.spoken_count(shared)).collect();
    let (mode, controls) = controls(screen, play, hint, shared, send);
    let turn = play.view().round.turn.map(|turn| format!("{} {}", turn.hand, turn.insurance));
    PageView {
        id: "table",
        styles: STYLES,
        bar: bankroll(play.view().bankroll, screen.practice.is_some()),
        notices: notices::notices(screen, play, shared, send),
        body: html! {
            <div class="table" data-enter-proceeds="">
                {felt(screen, play, advice, correction, shared, send)}
                <section class="dock" data-mode={mode} aria-label="Controls">{controls}</section>
                <Focus on={format!("{mode} {} {}", turn.unwrap_or_default(), play.game().table().name())} target={FOCUS} />
            </div>
        },
        speech: html! { <p key={play.speech.0}>{&play.speech.1}</p> },
        coaching: coaching.join(" "),
        ..PageView::default()
    }
}

/// The dealer above, the player below, and the rules or the result between.
fn felt(
    screen: &PlayScreen,
    play: &Play,
    advice: Option<Remark>,
    correction: Option<Remark>,
    shared: &Shared,
    send: &Sender,
) -> Html {
    let (table, round_table, view, event) =
        (play.game().table(), play.game().round_table(), play.view(), play.event());
    let (name, shows_totals) = (AttrValue::from(shared.player_name()), shared.shows_figures());
    // Another player's move is announced for a moment, and then their name comes back.
    let event = event.filter(|event| play.is_busy() || !matches!(event, Event::OtherMoved { .. }));
    let count = screen.count(shared).filter(|_| shared.count_display() == CountDisplay::Shown);
    let seats = SeatsProps {
        table: round_table.clone(),
        round: view.round.clone(),
        name: name.clone(),
        event,
        shows_totals,
    };
    let spot = (play.bets.texts().len() > 1).then(|| play.bets.selected());
    let company =
        format!("--before:{};--others:{}", round_table.rules.before, round_table.rules.others().max(1));
    html! {
        <div class="felt" style={company} onclick={send.on(PlayMsg::Hurry)}>
            {plaque(table)}
            <DiscardTray discards={view.deck.discards} whole={table.rules.deck_size()} {count} is_edge_on={!shows_totals} />
            <DeckCounter
                deck={view.deck}
                table={table.clone()}
                is_between_rounds={!play.shows_live_round()}
                shows_numbers={shows_totals}
                is_shuffled={event == Some(Event::Shuffled)}
            />
            <DealerSeat ..seats.clone() />
            {other_seats(&seats)}
            <div class="middle">
                if view.round.net.is_some() {
                    <RoundResult table={round_table.clone()} round={view.round.clone()} />
                } else if let Some(remark) = advice {
                    {coach_line("advice", &remark)}
                } else if screen.coaching(shared).is_some_and(|coach| coach.is_awaited()) {
                    <p class="waiting">{"Working out the odds…"}</p>
                } else {
                    <PrintedRules table={table.clone()} />
                }
            </div>
            if view.round.hands.is_empty() {
                {bet_circles(&play.bets.amounts(), &name)}
            } else if view.round.is_sat_out() {
                {empty_seat(view.round.net.is_some())}
            } else {
                <PlayerSeats ..seats />
            }
            {side_bets(play, shared, send)}
            <div class="note">
                if let Some((bet, _)) = play.bets.selected_side().filter(|_| !matches!(play.note, Some(Note::Refusal(_)))) {
                    <p role="status">{format!("Chips go to {}. {}", words::side_bet_name(bet, spot), edges(play, bet, shared).unwrap_or_default())}</p>
                } else {
                    if let Some(results) = words::side_results(&round_table.rules, &view.round) {
                        <p class="side-results">{results}</p>
                    }
                    {note_line(play.note.as_ref(), &name)}
                }
                if let Some(remark) = correction {
                    {coach_line("correction", &remark)}
                }
            </div>
        </div>
    }
}

/// The controls under the felt, and a name for their kind.
fn controls(
    screen: &PlayScreen,
    play: &Play,
    hint: Option<Hint>,
    shared: &Shared,
    send: &Sender,
) -> (&'static str, Html) {
    let (rules, round) = (*play.game().rules(), &play.view().round);
    if let Some(next) = screen.after_lesson(shared) {
        ("lesson", lesson_end(next == Link::play(), send))
    } else if screen.after_shoe(shared).is_some() {
        ("lesson", shoe_end(send))
    } else if let Some(ending) = play.ending() {
        ("over", summary(play, ending, &shared.player_name(), send))
    } else if play.shows_live_round() {
        let prompt = match play.event() {
            _ if play.game().awaits_other() && !play.is_busy() => "Waiting for the other players…".to_owned(),
            Some(_) if play.is_busy() && round.hands.iter().any(|hand| !hand.is_yours()) => {
                "Tap the table to hurry.".to_owned()
            }
            _ => words::prompt(round, shared.shows_figures()),
        };
        let free = round.free_moves(&rules);
        (
            "moves",
            html! { <MoveControls {rules} legal={round.moves} {free} {hint} has_hint={!shared.games().is_test()} {prompt} send={send.clone()} /> },
        )
    } else {
        let is_refused = matches!(play.note, Some(Note::Refusal(_)));
        let most_spots = if shared.games().is_lesson() { 1 } else { rules.max_spots() };
        let (has_limit, has_others) = (rules.max.is_some(), rules.others() > 0);
        (
            "bets",
            html! { <BetControls fields={play.bets.clone()} {most_spots} {has_limit} {has_others} {is_refused} send={send.clone()} /> },
        )
    }
}

/// The money that is not on the table.
fn bankroll(amount: Money, is_practice: bool) -> Html {
    html! {
        <p class="bankroll">
            <small class={is_practice.then_some("practice")}>{if is_practice { "Practice deal" } else { "Bankroll" }}</small>
            {figure("bankroll", amount.decimal(), &amount.to_string())}
        </p>
    }
}
