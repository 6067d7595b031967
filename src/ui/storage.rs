//! What is said about storage: above the screen, in its place, and of the records set aside.

use yew::Html;

use super::Sender;
use super::forms::row;
use super::widgets::{alert, button, element, link, sheet, status, text};
use crate::app::link::{Link, Practice};
use crate::app::review::{self, Export};
use crate::app::safekeeping::{self, Install};
use crate::app::{Model, Msg, StorageMsg, StorageNotice, settings, words};
use crate::store::{Aside, Role};

/// Why a tab must take the game over.
const ONE_TAB: &str = "One tab plays at a time, so that nothing is lost. You can carry on here, just \
                       where you left off.";
/// Why a tab will not touch the game.
const OUTDATED: &str = "Your game was saved by a newer version of Game of 21. This one leaves it untouched. \
                        Update to carry on.";

/// The strips about storage.
pub fn notices(model: &Model, send: &Sender) -> [Option<Html>; 3] {
    [
        model.storage_notices.first().map(|notice| news(model, notice, send)),
        unsaved(model, send),
        caution(model, send),
    ]
}

/// Something that has happened to a record.
fn news(model: &Model, notice: &StorageNotice, send: &Sender) -> Html {
    let (message, action) = match notice {
        StorageNotice::SetAside(record) => {
            let name = record.name.clone();
            let action = match record.contents {
                Err(_) => Some(button("button small", "Download it", send.click(StorageMsg::Download(name)))),
                Ok(_) => model
                    .is_playing_tab()
                    .then(|| button("button small", "Use that one", send.click(StorageMsg::TakeBack(name)))),
            };
            (words::set_aside(record), action)
        }
        StorageNotice::RoundsCleared => {
            let message =
                "The browser’s storage was cleared. Your game is kept, but your oldest rounds are gone.";
            (message.to_owned(), None)
        }
        StorageNotice::PartialFile(message) => ((*message).to_owned(), None),
        StorageNotice::NotTakenBack(failure) => (words::not_replaced(*failure).to_owned(), None),
    };
    element("div", "notice warning").with([
        alert("", Some(&message)),
        element("div", "actions").with(action.into_iter().chain([button(
            "button small",
            "Dismiss",
            send.click(StorageMsg::Dismiss),
        )])),
    ])
}

/// The warning that stands for as long as something is not being saved.
fn unsaved(model: &Model, send: &Sender) -> Option<Html> {
    let (message, action) = match (model.keeper.role(), model.keeper.trouble()) {
        (Role::Outdated, _) if !model.awaits_game() => {
            let update = button("button small", "Update", send.click(Msg::Upgrade));
            ("A newer version has been used in this browser, so this tab saves nothing.".to_owned(), update)
        }
        (Role::Outdated, _) | (_, None) => return None,
        _ if model.practice().is_some() && !model.keeper.has_unsaved() => return None,
        (Role::Displaced, _) if model.keeper.has_unsaved_play() => (
            "Your latest play in this tab is not being saved. Play here again to keep it.".to_owned(),
            Html::default(),
        ),
        (_, Some(failure)) => {
            let is_only_settings = model.keeper.has_unsaved() && !model.keeper.has_unsaved_play();
            let what = if is_only_settings { "Your settings are" } else { "This game is" };
            let waits = if model.keeper.has_read() { "" } else { " Any saved game will come back." };
            (format!("{what} not being saved: {}{waits}", words::why_unsaved(failure)), Html::default())
        }
    };
    Some(element("div", "notice warning").with([alert("", Some(&message)), action]))
}

/// The one word of caution, where the browser has not promised to keep the storage.
fn caution(model: &Model, send: &Sender) -> Option<Html> {
    let answer = |label, msg: safekeeping::Msg| button("button small", label, send.click(msg));
    let install =
        (model.safekeeping.install != Install::Done).then(|| answer("Install", safekeeping::Msg::Install));
    let answers = [answer("Back up", safekeeping::Msg::BackUp), answer("Not now", safekeeping::Msg::Dismiss)];
    model.cautions().then(|| {
        element("div", "notice").with([
            status("This browser may delete your game if you stay away."),
            element("div", "actions").with(install.into_iter().chain(answers)),
        ])
    })
}

/// The screen of a tab whose game another tab is playing.
pub fn elsewhere(send: &Sender) -> Html {
    sheet("message", "Your game is open in another tab").with([
        text("p", "", ONE_TAB),
        button("button primary", "Play here", send.click(StorageMsg::PlayHere)),
    ])
}

/// The screen of a tab that has met a later release's records.
pub fn outdated(model: &Model, send: &Sender) -> Html {
    let back_up = (model.keeper.has_unsaved_play() && model.keeper.trouble().is_some())
        .then(|| button("button", "Back up this tab first", send.click(review::Msg::Export(Export::Backup))));
    let lesson =
        Practice::lesson(0).map(|deal| link("button quiet", "Practise meanwhile", &Link::Practice(deal)));
    let update = button("button primary", "Update", send.click(Msg::Upgrade));
    sheet("message", "There is a newer version")
        .with([alert("", Some(OUTDATED)), update].into_iter().chain(back_up).chain(lesson))
}

/// One record that is set aside, and what can be done with it.
pub fn aside_row(record: &Aside, send: &Sender) -> Html {
    let state = match &record.contents {
        Err(reason) => format!("It {reason}."),
        Ok(_) => "It can be read.".to_owned(),
    };
    let take_back = record
        .contents
        .is_ok()
        .then(|| button("button", "Take back…", send.click(settings::Msg::TakeBack(record.name.clone()))));
    let download = button("button", "Download", send.click(StorageMsg::Download(record.name.clone())));
    row(
        &words::aside_name(record),
        &state,
        element("div", "actions").with(take_back.into_iter().chain([download])),
    )
}
