//! What stands in for a screen that cannot be shown.

use yew::prelude::*;

use crate::app::App;
use crate::state::link::{Link, Practice};
use crate::state::{Msg, SafekeepingMsg, StorageMsg};
use crate::store::Role;
use crate::ui::{PageView, Sender, Sheet, logo};

/// Why a tab must take the game over.
const ONE_TAB: &str = "One tab plays at a time, so that nothing is lost. You can carry on here, just \
                       where you left off.";
/// Why a tab will not touch the game.
const OUTDATED: &str = "Your game was saved by a newer version of Game of 21. This one leaves it untouched. \
                        Update to carry on.";
/// Why a screen is missing.
const NOT_FETCHED: &str = "Check your connection, and try again. If a new version has come out meanwhile, reload the \
                           page. The table still works.";

/// Why the screen cannot be shown and what to do about it, or the emblem while that is only a wait.
pub fn page(app: &App, send: &Sender) -> PageView {
    let keeper = app.shared().keeper();
    let button = |class: &'static str, label: &str, msg: Msg| {
        html! { <button type="button" {class} onclick={send.on(msg)}>{label}</button> }
    };
    let link =
        |class: &'static str, label: &str, to: Link| html! { <a {class} href={to.to_string()}>{label}</a> };
    let alert = |message: &str| html! { <p role="alert">{message}</p> };
    let (id, title, heading, parts) = match (app.is_screen_allowed(), keeper.role()) {
        (false, Role::Displaced) => {
            let take_over = button("button primary", "Play here", StorageMsg::PlayHere.into());
            (
                "elsewhere",
                "In another tab",
                "Your game is open in another tab",
                vec![html! { <p>{ONE_TAB}</p> }, take_over],
            )
        }
        (false, Role::Outdated) => {
            let mut parts =
                vec![alert(OUTDATED), button("button primary", "Update", SafekeepingMsg::Upgrade.into())];
            if keeper.has_unsaved_play() && keeper.trouble().is_some() {
                parts.push(button("button", "Back up this tab first", StorageMsg::BackUp.into()));
            }
            parts.push(link("button quiet", "Practise meanwhile", Practice::lesson_link(0)));
            ("outdated", "Update", "There is a newer version", parts)
        }
        (true, _) if let Some(error) = app.link_error() => {
            let parts =
                vec![alert(&error.to_string()), link("button primary", "Go to my game", Link::play())];
            ("bad-link", "Broken link", "That link does not work", parts)
        }
        (true, _) if !app.router.is_fetching_screen() => {
            let parts = vec![alert(NOT_FETCHED), button("button primary", "Try again", Msg::FetchLater)];
            ("not-fetched", "Not loaded", "This screen could not be loaded", parts)
        }
        (true, _) => return wait("Loading…"),
        (false, _) => return wait(""),
    };
    PageView::new(id, title, "", html! { <Sheet class="message" title={heading}>{for parts}</Sheet> })
}

/// The emblem, over any words about the wait.
fn wait(words: &str) -> PageView {
    PageView {
        body: html! { <div class="splash">{logo()}<p class="waiting">{words}</p></div> },
        speech: words.into(),
        ..PageView::default()
    }
}
