//! Draws the preferences.

use yew::prelude::*;

use crate::preferences::{Coach, CountDisplay, Preference, Preferences, Speed};
use crate::state::link::{Link, PROFILE};
use crate::strategy::Standard;
use crate::ui::{Choices, Keyboard, Segments, Sender, Switch, TextField, profile_row};

/// The props of [`PreferencePanels`].
#[derive(PartialEq, Properties)]
pub struct PreferencesProps {
    /// The preferences as they are.
    pub now: Preferences,
    /// Where messages go.
    pub send: Sender,
}

/// Three panels: the table, the coach and counting.
#[component]
pub fn PreferencePanels(PreferencesProps { now, send }: &PreferencesProps) -> Html {
    html! { <>{table(now, send)}{coach(now, send)}{counting(now, send)}</> }
}

/// The name, speed, sound, colours and keys.
fn table(now: &Preferences, send: &Sender) -> Html {
    let speeds = [
        (Speed::Slow, "Slow"),
        (Speed::Normal, "Normal"),
        (Speed::Fast, "Fast"),
        (Speed::Instant, "Instant"),
    ];
    html! {
        <section class="panel">
            <TextField
                label="Your name"
                about="The table uses its first word."
                value={now.name.clone()}
                keyboard={Keyboard::Name}
                onedit={send.with(Preference::Name)}
            />
            <Segments
                label="Speed"
                about="How fast the cards come."
                choices={Choices::of(speeds, &now.speed, send, Preference::Speed)}
            />
            <Switch label="Sound" about="Quiet cards and chips." on={now.sound} onflip={send.with(Preference::Sound)} />
            <Switch
                label="Four-colour deck"
                about="Blue diamonds and green clubs."
                on={now.four_colours}
                onflip={send.with(Preference::FourColours)}
            />
            <Switch
                label="Keyboard shortcuts"
                about="Single keys for moves and chips."
                on={now.shortcuts}
                onflip={send.with(Preference::Shortcuts)}
            />
        </section>
    }
}

/// How much the coach says, and what it holds the player to.
fn coach(now: &Preferences, send: &Sender) -> Html {
    let modes = [(Coach::Off, "Off"), (Coach::Mistakes, "Correct mistakes"), (Coach::Odds, "Show the odds")];
    let standards = [
        (Standard::Basic, "Basic strategy"),
        (Standard::Counting(now.profile().clone()), "Counting"),
        (Standard::Perfect, "Perfect play"),
    ];
    html! {
        <section class="panel">
            <Segments
                label="Coach"
                about="Hint is always there when you want it."
                choices={Choices::of(modes, &now.coach, send, Preference::Coach)}
            />
            <Segments
                label="Standard"
                about="The chart; your counting profile, bets included; or the best move for the very cards left."
                choices={Choices::of(standards, &now.standard, send, Preference::Standard)}
            />
        </section>
    }
}

/// Counting at the table.
fn counting(now: &Preferences, send: &Sender) -> Html {
    let displays =
        [(CountDisplay::Hidden, "Hidden"), (CountDisplay::Shown, "Shown"), (CountDisplay::Asked, "Asked")];
    html! {
        <section class="panel">
            {profile_row(&now.profiles, &Link::to(PROFILE), send)}
            <Segments
                label="The count at the table"
                about="Asked: it checks your count now and then."
                choices={Choices::of(displays, &now.count, send, Preference::Count)}
            />
            <Switch
                label="Casino conditions"
                about="Hides totals and the cards left. Only the discard tray helps."
                on={now.casino}
                onflip={send.with(Preference::Casino)}
            />
        </section>
    }
}
