//! The drills whose answer is a number.

use yew::prelude::*;

use super::Feedback;
use crate::preferences::{Flash, Preferences};
use crate::screens::train::{TrainMsg, TrainScreen};
use crate::state::link::{Link, PROFILE};
use crate::train::{Drill, Prompt};
use crate::ui::{Choices, Keyboard, PlayingCard, SelectRow, Sender, TextField, pile};
use crate::words;

/// What is shown, then the way on or the field for the answer, then the drill's own settings.
pub fn drill(screen: &TrainScreen, preferences: &Preferences, send: &Sender) -> Html {
    let (Some(drill), Some(quiz)) = (screen.drill, &screen.quiz) else { return Html::default() };
    let (picture, next) = match quiz.prompt {
        Prompt::Tray { discards, pack } => {
            let whole = pack.size();
            let share = words::percent(f64::from(discards) / f64::from(whole), 0);
            (pile(discards.into(), whole, None), format!("The tray is {share} full. {}", quiz.question))
        }
        _ if screen.is_flashing() => {
            let in_view = &screen.cards()[screen.shown.clone()];
            // A new key for each showing, so that the same card twice is still seen to change.
            let cards = html! { for (key, &card) in screen.shown.clone().zip(in_view) { <PlayingCard {key} card={Some(card)} /> } };
            (cards, words::cards(in_view))
        }
        _ => (Html::default(), quiz.question.clone()),
    };
    html! {
        <>
            <div class="snapshot shown edge-on">
                {picture}
                if !screen.is_flashing() {
                    <p>{&quiz.question}</p>
                }
            </div>
            <div class="answers" data-enter-proceeds="">
                if screen.is_asking() && !screen.is_correcting() {
                    {answer(drill, &screen.typed, send)}
                } else {
                    <button
                        type="button"
                        class="button primary"
                        data-repeats={screen.is_flashing().then_some("")}
                        onclick={send.on(TrainMsg::Proceed)}
                    >
                        {if screen.is_correcting() || screen.is_flashing() { "Next" } else { "Start" }}
                    </button>
                }
            </div>
            <Feedback said={screen.feedback.clone()} {next} />
            if matches!(drill, Drill::Running | Drill::Countdown) {
                <FlashSettings flash={preferences.flash} is_timed={drill == Drill::Running} send={send.clone()} />
            } else if drill == Drill::Betting {
                <div class="actions">
                    <a class="button" href={Link::to(PROFILE).table(&screen.table).with("show", "bets").to_string()}>{"Your ramp"}</a>
                </div>
            }
        </>
    }
}

/// The field for the answer, with buttons that step it.
fn answer(drill: Drill, typed: &str, send: &Sender) -> Html {
    // A phone's keypad has no minus.
    let keyboard = if drill.asks_for_amount() { Keyboard::Decimal } else { Keyboard::Text };
    html! {
        <form class="typed" onsubmit={send.on_submit(TrainMsg::Proceed)}>
            <TextField label="Answer" value={typed.to_owned()} {keyboard} onedit={send.with(TrainMsg::Type)} />
            for (label, step) in [("−1", -1), ("+1", 1)] {
                <button type="button" class="button" data-repeats="" onclick={send.on(TrainMsg::Nudge(step))}>{label}</button>
            }
            <button class="button primary">{"Check"}</button>
        </form>
    }
}

/// The props of [`FlashSettings`].
#[derive(PartialEq, Properties)]
struct FlashSettingsProps {
    /// The settings as they are.
    flash: Flash,
    /// Whether the drill can show its cards at a set pace.
    is_timed: bool,
    /// Where messages go.
    send: Sender,
}

/// How many cards are shown at once, and for how long.
#[component]
fn FlashSettings(&FlashSettingsProps { flash, is_timed, ref send }: &FlashSettingsProps) -> Html {
    let groups = (1..=4_u8).map(|cards| (cards, cards.to_string()));
    let paces =
        [(None, "My own"), (Some(2000), "2 seconds"), (Some(1000), "1 second"), (Some(500), "Half a second")];
    html! {
        <section class="panel">
            <SelectRow
                label="Cards at a time"
                choices={Choices::of(groups, &flash.cards, send, |cards| TrainMsg::Flash(Flash { cards, ..flash }))}
            />
            if is_timed {
                <SelectRow
                    label="Pace"
                    choices={Choices::of(paces, &flash.millis, send, |millis| TrainMsg::Flash(Flash { millis, ..flash }))}
                />
            }
        </section>
    }
}
