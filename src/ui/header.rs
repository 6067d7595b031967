//! The bar that is always in view, and its menu.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::{FocusEvent, Html, html};

use super::Sender;
use super::widgets::{button, element, figure, icon, link, mark, text};
use crate::app::link::Link;
use crate::app::review::Section;
use crate::app::safekeeping::Offline;
use crate::app::train::Exercise;
use crate::app::{Model, Msg, Screen, play, words};
use crate::preferences::Preference;

/// The wordmark, the bankroll, mute, help and the menu.
pub fn header(model: &Model, send: &Sender) -> Html {
    let sound = model.preferences().sound;
    let place = if model.practice().is_some() { "Practice" } else { "Table" };
    let back = format!("Back to the {}", place.to_ascii_lowercase());
    let home = model.table_link().to_string();
    html! {
        <header class="bar">
            {element("div", "wordmark").with([mark(), text("span", "", "Game of 21")])}
            if model.screen != Screen::Table {
                <a class="way-back" href={home} aria-label={back}>{icon("back")}{place}</a>
            }
            {bankroll(model)}
            <button
                type="button"
                class="tool"
                aria-label="Mute"
                aria-pressed={(!sound).to_string()}
                onclick={send.click(Preference::Sound(!sound))}
            >
                {icon(if sound { "sound" } else { "muted" })}
            </button>
            <a class="tool" aria-label="Help" href={Link::Help.to_string()}>{icon("help")}</a>
            <button type="button" class="tool" aria-label="Menu" popovertarget="menu">{icon("menu")}</button>
            <nav id="menu" class="menu" popover="auto" aria-label="Menu" onclick={|_| close_menu()} onfocusout={leave_menu}>
                {menu(model, send)}
            </nav>
        </header>
    }
}

/// The money that is not on the table.
fn bankroll(model: &Model) -> Html {
    let Some(play) = model.play_at_table() else { return Html::default() };
    let amount = play.view().bankroll;
    let label = if model.practice().is_some() { ("practice", "Practice deal") } else { ("", "Bankroll") };
    element("p", "bankroll")
        .with([text("small", label.0, label.1), figure("bankroll", amount.decimal(), &amount.to_string())])
}

/// The other screens, and what can be done to the game between rounds.
fn menu(model: &Model, send: &Sender) -> Html {
    let mut items = vec![
        link("", "Tables", &Link::Tables),
        link("", "Review", &Link::Review(Section::Results.into())),
        link("", "Train", &Link::Train(Exercise::default())),
        link("", "Strategy chart", &Link::Chart(model.table().into())),
        link("", "Odds calculator", &Link::Calculator(model.table().into())),
        link("", "Simulator", &model.simulator_link()),
        link("", "Settings", &Link::Settings),
    ];
    if model.play().is_some() && !model.is_in_lesson() {
        items.push(html! { <hr /> });
        items.push(button("", "Shuffle a fresh deck", send.click(Msg::AtTable(play::Msg::NewDeck))));
        items.push(button("", "Quit", send.click(Msg::AtTable(play::Msg::Quit))));
    }
    if model.practice().is_some() {
        items.insert(0, link("", "Leave practice", &Link::Play(None)));
    }
    if model.safekeeping.offline != Offline::Unavailable {
        items.push(text("small", "", words::offline(model.safekeeping.offline)));
    }
    items.into_iter().collect()
}

/// Closes the menu when Tab takes the focus out of it, into the screen.
#[expect(clippy::needless_pass_by_value, reason = "Yew hands a listener its event")]
fn leave_menu(event: FocusEvent) {
    let next = event.related_target().map(JsCast::unchecked_into::<HtmlElement>);
    if next.is_some_and(|next| matches!(next.closest("main"), Ok(Some(_)))) {
        close_menu();
    }
}

/// Closes the menu.
fn close_menu() {
    if let Some(menu) = gloo::utils::document().get_element_by_id("menu") {
        menu.unchecked_into::<HtmlElement>().hide_popover().ok();
    }
}
