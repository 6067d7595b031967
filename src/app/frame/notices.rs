//! The strips about the app itself: storage, the worker and new releases.

use yew::prelude::*;

use crate::app::App;
use crate::state::{Install, Msg, SafekeepingMsg, Shared, SharedMsg, StorageMsg, StorageNotice};
use crate::store::Role;
use crate::ui::{Focus, Sender};
use crate::words;

/// A notice's buttons: each one's label and message.
type Actions = Vec<(&'static str, Msg)>;

/// Every notice that is due.
pub fn notices(app: &App, send: &Sender) -> Html {
    let shared = app.shared();
    let lacks_worker = shared.answers().has_failed() && (!app.needs.jobs.is_empty() || app.needs.assessments);
    let due = [
        shared.storage_notices().first().map(|notice| (Tone::Warning, news(notice, shared.is_playing_tab()))),
        unsaved(shared, app.is_screen_allowed()).map(|notice| (Tone::Warning, notice)),
        app.shows_storage_warning().then(|| (Tone::Plain, caution(shared.safekeeping().install))),
        lacks_worker.then(|| {
            let cause = if shared.analyst().is_some() {
                "their worker failed"
            } else {
                "a file could not be fetched"
            };
            let message = format!("The odds cannot be worked out, because {cause}. You can still play.");
            (Tone::Warning, (message, vec![("Try again", SharedMsg::RetryWorker.into())]))
        }),
        app.offers_release().then(|| {
            let actions = vec![
                ("Update", SafekeepingMsg::Upgrade.into()),
                ("Later", SafekeepingMsg::NewRelease(false).into()),
            ];
            (Tone::Offer, ("A new version is ready.".to_owned(), actions))
        }),
    ];
    // Each kind keeps its own place, so that one which comes or goes does not disturb the others.
    due.into_iter()
        .map(|due| due.map_or_default(|(tone, (message, actions))| strip(tone, message, actions, send)))
        .collect()
}

/// How a notice is put.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Tone {
    /// Something is wrong, and a screen reader says so at once.
    Warning,
    /// The player should know something.
    Plain,
    /// The same, and its first button is the one to press.
    Offer,
}

/// A strip above the screen.
fn strip(tone: Tone, message: String, actions: Actions, send: &Sender) -> Html {
    let is_warning = tone == Tone::Warning;
    html! {
        <div class={classes!("notice", is_warning.then_some("warning"))}>
            <p role={if is_warning { "alert" } else { "status" }}>{message}</p>
            if !actions.is_empty() {
                <div class="actions">
                    for (place, (label, msg)) in actions.into_iter().enumerate() {
                        <button
                            type="button"
                            class={if tone == Tone::Offer && place == 0 { "button small primary" } else { "button small" }}
                            onclick={send.on(msg)}
                        >
                            {label}
                        </button>
                    }
                    <Focus target="main h1" on_leaving=true />
                </div>
            }
        </div>
    }
}

/// Something that has happened to a record.
fn news(notice: &StorageNotice, is_playing_tab: bool) -> (String, Actions) {
    let mut actions = Actions::new();
    let message = match notice {
        StorageNotice::SetAside(record) => {
            let name = record.name.clone();
            match record.contents {
                Err(_) => actions.push(("Download it", StorageMsg::Download(name).into())),
                Ok(_) if is_playing_tab => actions.push(("Use that one", StorageMsg::TakeBack(name).into())),
                Ok(_) => {}
            }
            words::set_aside(record)
        }
        StorageNotice::RoundsCleared => {
            "The browser’s storage was cleared. Your game is kept, but your oldest rounds are gone."
                .to_owned()
        }
        StorageNotice::PartialFile(message) => (*message).to_owned(),
        StorageNotice::NotTakenBack(failure) => words::not_replaced(*failure).to_owned(),
    };
    actions.push(("Dismiss", StorageMsg::Dismiss.into()));
    (message, actions)
}

/// The warning that stands for as long as something is not being saved.
fn unsaved(shared: &Shared, is_screen_shown: bool) -> Option<(String, Actions)> {
    let keeper = shared.keeper();
    let message = match (keeper.role(), keeper.trouble()) {
        (Role::Outdated, _) if is_screen_shown => {
            let message = "A newer version has been used in this browser, so this tab saves nothing.";
            return Some((message.to_owned(), vec![("Update", SafekeepingMsg::Upgrade.into())]));
        }
        (Role::Outdated, _) | (_, None) => return None,
        _ if shared.games().practice().is_some() && !keeper.has_unsaved() => return None,
        (Role::Displaced, _) if keeper.has_unsaved_play() => {
            "Your latest play in this tab is not being saved. Play here again to keep it.".to_owned()
        }
        (_, Some(failure)) => {
            let is_only_settings = keeper.has_unsaved() && !keeper.has_unsaved_play();
            let what = if is_only_settings { "Your settings are" } else { "This game is" };
            let waits = if keeper.has_read() { "" } else { " Any saved game will come back." };
            format!("{what} not being saved: {}{waits}", words::why_unsaved(failure))
        }
    };
    Some((message, Actions::new()))
}

/// The warning that is given once, where the browser has not promised to keep the storage.
fn caution(install: Install) -> (String, Actions) {
    let mut actions =
        vec![("Back up", SafekeepingMsg::BackUp.into()), ("Not now", SafekeepingMsg::Dismiss.into())];
    if install != Install::Done {
        actions.insert(0, ("Install", SafekeepingMsg::Install.into()));
    }
    ("This browser may delete your game if you stay away.".to_owned(), actions)
}
