//! The first visit.

use yew::prelude::*;

use crate::cards::{Card, Rank, Suit};
use crate::game::{Preset, Table};
use crate::preferences::Preference;
use crate::state::link::Practice;
use crate::state::{GameRequest, Install, SafekeepingMsg, Shared, SharedMsg};
use crate::ui::{Keyboard, PageView, PlayingCard, Sender, TextField};
use crate::words;

/// The game in a few lines.
const HOW_TO_PLAY: &str = "Get closer to 21 than the computer without going over. Hit takes a card, \
                           Stand stops. Faces count 10, aces 1 or 11.";

/// The welcome.
pub fn page(shared: &Shared, send: &Sender) -> PageView {
    let is_installed = shared.safekeeping().install == Install::Done;
    let body = welcome(&shared.games().table(), &shared.preferences().name, is_installed, send);
    PageView { id: "welcome", styles: include_str!("welcome.css"), body, ..PageView::default() }
}

/// The title, how to play, a name, a table and Play.
fn welcome(chosen: &Table, name: &str, is_installed: bool, send: &Sender) -> Html {
    let mut tables = [Preset::GameOf21, Preset::Simple, Preset::Vegas].map(Table::from);
    if !tables.contains(chosen) {
        tables[2] = chosen.clone();
    }
    let about = |table: &Table| match *table == table.preset.into() {
        true => words::blurb(table.preset).to_owned(),
        false => words::summary(&table.rules),
    };
    let cards = [None, Some(Card::new(Rank::King, Suit::Hearts)), Some(Card::new(Rank::Ace, Suit::Spades))];
    html! {
        <form class="welcome" onsubmit={send.on_submit(GameRequest::Sit(chosen.clone()))}>
            <div class="pitch">
                <div class="hero" aria-hidden="true">for card in cards { <PlayingCard {card} /> }</div>
                <h1 tabindex="-1">{"Game of 21"}</h1>
                <p>{HOW_TO_PLAY}</p>
            </div>
            <div class="entry">
                <TextField label="Your name" about="Optional" value={name.to_owned()} keyboard={Keyboard::Name} onedit={send.with(Preference::Name)} />
                <div class="options" role="radiogroup" aria-label="Table">
                    for table in &tables {
                        <label>
                            <input
                                type="radio"
                                name="table"
                                checked={table == chosen}
                                onchange={send.on(SharedMsg::Offer(Some(table.clone())))}
                            />
                            <span><b>{table.name()}</b><small>{about(table)}</small></span>
                        </label>
                    }
                </div>
                <button class="button primary">{"Play"}</button>
                if is_installed {
                    // The installed app may start empty, although the player has a game in the browser.
                    <button type="button" class="button small quiet" onclick={send.on(SafekeepingMsg::Paste)}>
                        {"Bring my game from the browser"}
                    </button>
                }
            </div>
            <small>{"$1,000 of play money. "}<a href={Practice::lesson_link(0).to_string()}>{"Never played?"}</a></small>
        </form>
    }
}
