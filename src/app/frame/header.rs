//! The bar that is always in view, and its menu.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::game::Table;
use crate::preferences::Preference;
use crate::state::link::{CALCULATOR, HELP, Link, PROFILE, REVIEW, SEATS, SETTINGS, TABLES, TRAIN};
use crate::state::{GameRequest, Offline};
use crate::ui::{Sender, icon, logo};

/// What the menu depends on.
#[derive(Clone, PartialEq)]
pub struct MenuLinks {
    /// The table being played, which the chart and the calculator open on.
    pub table: Table,
    /// The link to the simulator.
    pub simulator: Link,
    /// Whether a practice deal is being played.
    pub is_practice: bool,
    /// Whether there is a game that can be shuffled or quit.
    pub can_shuffle: bool,
    /// Whether the site works without a connection.
    pub offline: Offline,
}

/// The wordmark, any way back to the table, what the screen has `added`, mute, help and the menu.
pub fn header(way_back: Option<Link>, added: Html, has_sound: bool, menu: MenuLinks, send: &Sender) -> Html {
    let (back, back_in_full) =
        if menu.is_practice { ("Practice", "Back to the practice") } else { ("Table", "Back to the table") };
    html! {
        <header class="bar">
            <div class="wordmark">{logo()}<span>{"Game of 21"}</span></div>
            if let Some(link) = way_back {
                <a class="way-back" href={link.to_string()} aria-label={back_in_full}>{icon("back")}{back}</a>
            }
            {added}
            <button
                type="button"
                class="tool"
                aria-label="Mute"
                aria-pressed={(!has_sound).to_string()}
                onclick={send.on(Preference::Sound(!has_sound))}
            >
                {icon(if has_sound { "sound" } else { "muted" })}
            </button>
            <a class="tool" aria-label="Help" href={Link::to(HELP).to_string()}>{icon("help")}</a>
            <button type="button" class="tool" aria-label="Menu" popovertarget="menu">{icon("menu")}</button>
            <Menu links={menu} send={send.clone()} />
        </header>
    }
}

/// The props of the [`Menu`].
#[derive(PartialEq, Properties)]
struct MenuProps {
    /// What it depends on.
    links: MenuLinks,
    /// Where messages go.
    send: Sender,
}

/// The other screens, and what can be done to the game between rounds.
#[component]
fn Menu(MenuProps { links, send }: &MenuProps) -> Html {
    let screens = [
        ("Tables", Link::to(TABLES)),
        ("Other players", Link::to(SEATS).table(&links.table)),
        ("Review", Link::to(REVIEW)),
        ("Train", Link::to(TRAIN)),
        ("Strategy chart", Link::chart(&links.table)),
        ("Odds calculator", Link::to(CALCULATOR).table(&links.table)),
        ("Simulator", links.simulator.clone()),
        ("Counter’s workshop", Link::to(PROFILE)),
        ("Settings", Link::to(SETTINGS)),
    ];
    html! {
        <nav id="menu" class="menu" popover="auto" aria-label="Menu" onclick={|_| close_menu()} onfocusout={leave_menu}>
            for (name, link) in links.is_practice.then(|| ("Leave practice", Link::play())).into_iter().chain(screens) {
                <a href={link.to_string()}>{name}</a>
            }
            if links.can_shuffle {
                <hr />
                <button type="button" onclick={send.on(GameRequest::NewDeck)}>{"Shuffle a fresh deck"}</button>
                <button type="button" onclick={send.on(GameRequest::SitOut)}>{"Sit a round out"}</button>
                <button type="button" onclick={send.on(GameRequest::Quit)}>{"Quit"}</button>
            }
            if links.offline != Offline::Unavailable {
                <small>{links.offline.in_words()}</small>
            }
        </nav>
    }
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
