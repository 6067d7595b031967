//! The first visit.

use yew::{Html, html};

use super::Sender;
use super::card::{Entrance, PlayingCard};
use super::forms::{heading, name_field, radio};
use super::widgets::{button, link, text};
use crate::app::link::{Link, Practice};
use crate::app::safekeeping::Install;
use crate::app::{Model, Msg, review, words};
use crate::cards::{Card, Rank, Suit};
use crate::game::{Preset, Table};

/// The game in a few lines.
const HOW_TO_PLAY: &str = "Get closer to 21 than the computer without going over. Hit takes a card, \
                           Stand stops. Faces count 10, aces 1 or 11.";

/// The title, how to play, a name, a table and Play.
pub fn welcome(model: &Model, send: &Sender) -> Html {
    let chosen = model.table();
    let mut tables = [Preset::GameOf21, Preset::Simple, Preset::Vegas].map(Table::from);
    if !tables.contains(&chosen) {
        tables[2] = chosen.clone();
    }
    let options = tables.into_iter().map(|table| {
        let about = match table == table.preset.into() {
            true => words::pitch(table.preset).to_owned(),
            false => words::summary(&table.rules),
        };
        let content = heading(&table.name(), &about);
        radio("table", table == chosen, send.change(Msg::Offer(Some(table.clone()))), content)
    });
    let lesson = Practice::lesson(0).map(|deal| link("", "Never played?", &Link::Practice(deal)));
    // An installed app may start empty, although the player has a game in the browser.
    let bring = (model.safekeeping.install == Install::Done).then(|| {
        button("button small quiet", "Bring my game from the browser", send.click(review::Msg::Paste))
    });
    let cards = [None, Some(Card::new(Rank::King, Suit::Hearts)), Some(Card::new(Rank::Ace, Suit::Spades))];
    html! {
        <form class="welcome" onsubmit={send.submit(Msg::Sit(chosen.clone()))}>
            <div class="pitch">
                <div class="hero" aria-hidden="true">
                    {cards.map(|card| html! { <PlayingCard {card} entrance={Entrance::Still} /> }).to_vec()}
                </div>
                <h1 tabindex="-1">{"Game of 21"}</h1>
                {text("p", "", HOW_TO_PLAY)}
            </div>
            <div class="entry">
                {name_field(&model.preferences().name, "Optional", send)}
                <div class="options" role="radiogroup" aria-label="Table">{options.collect::<Html>()}</div>
                <button class="button primary">{"Play"}</button>
                {bring}
            </div>
            <small>{"$1,000 of play money. "}{lesson}</small>
        </form>
    }
}
