//! Draws the settings.

mod preferences;

use preferences::PreferencePanels;
use yew::prelude::*;

use super::{Confirmation, SettingsMsg, SettingsScreen};
use crate::game::Game;
use crate::state::{Shared, StorageMsg};
use crate::store::{Aside, Role};
use crate::ui::{Choices, Focus, FormRow, Keyboard, PageView, QuestionPanel, Sender, Sheet, TextField};
use crate::words;

/// The preferences, starting afresh, and any records that are set aside.
pub fn page(screen: &SettingsScreen, shared: &Shared, send: &Sender) -> PageView {
    let aside = shared.keeper().aside();
    let question =
        screen.question.as_ref().map(|asked| ask(asked, shared.keeper().role(), shared.games().own(), send));
    let body = html! {
        <Sheet class="settings" title="Settings">
            <PreferencePanels now={shared.preferences().clone()} send={send.clone()} />
            <form class="panel" onsubmit={send.on_submit(SettingsMsg::StartAfresh)}>
                <TextField
                    label="Fresh bankroll"
                    about="In dollars of play money. It replaces what you have."
                    value={screen.bankroll.clone()}
                    keyboard={Keyboard::Number}
                    error={screen.error.clone()}
                    onedit={send.with(SettingsMsg::Bankroll)}
                />
                <div class="actions"><button class="button">{"Start afresh"}</button></div>
            </form>
            if matches!(screen.question, Some(Confirmation::StartAfresh(_))) {
                {question.clone()}
            }
            if !aside.is_empty() || screen.has_taken_back {
                <section class="panel">
                    <h2>{"Set aside"}</h2>
                    <p class="aside">{"These are kept untouched: they could not be opened, or another took their place."}</p>
                    for record in aside {
                        {aside_row(record, send)}
                        if screen.question == Some(Confirmation::TakeBack(record.name.clone())) {
                            {question.clone()}
                        }
                    }
                    if screen.has_taken_back {
                        <p class="taken-back" role="status" tabindex="-1">
                            {"It is back in use."}<Focus target=".taken-back" borrows=true />
                        </p>
                    }
                </section>
            }
            <p class="aside">{shared.safekeeping().offline.in_words()}</p>
        </Sheet>
    };
    PageView::new("settings", "Settings", include_str!("style.css"), body)
}

/// One record that is set aside, and what can be done with it.
fn aside_row(record: &Aside, send: &Sender) -> Html {
    let about = match &record.contents {
        Err(reason) => format!("It {reason}."),
        Ok(_) => "It can be read.".to_owned(),
    };
    html! {
        <FormRow label={words::aside_name(record)} {about}>
            <div class="actions">
                if record.contents.is_ok() {
                    <button type="button" class="button" onclick={send.on(SettingsMsg::TakeBack(record.name.clone()))}>
                        {"Take back…"}
                    </button>
                }
                <button type="button" class="button" onclick={send.on(StorageMsg::Download(record.name.clone()))}>
                    {"Download"}
                </button>
            </div>
        </FormRow>
    }
}

/// The question before the saved game is changed, or what stands in the way.
fn ask(asked: &Confirmation, role: Role, game: Option<&Game>, send: &Sender) -> Html {
    let (title, yes) = match asked {
        Confirmation::StartAfresh(_) => ("Start afresh?", "Replace my bankroll"),
        Confirmation::TakeBack(_) => ("Take it back?", "Take it back"),
    };
    let (detail, answer) = match (role, asked) {
        (Role::Displaced, _) => {
            ("Your game is open in another tab.".to_owned(), Some(("Play here", StorageMsg::PlayHere.into())))
        }
        (Role::Outdated, _) => ("That needs the newer version. Update first.".to_owned(), None),
        (Role::Playing, Confirmation::StartAfresh(_)) if game.is_some_and(Game::is_in_round) => {
            ("Your own game is in the middle of a round. Finish that first.".to_owned(), None)
        }
        (Role::Playing, Confirmation::StartAfresh(fresh)) => {
            let detail = match game {
                Some(game) => format!(
                    "{fresh} replaces your own bankroll of {}. Your history stays.",
                    game.view().bankroll
                ),
                None => format!("Your own game begins with {fresh}."),
            };
            (detail, Some((yes, SettingsMsg::Confirm(true).into())))
        }
        (Role::Playing, Confirmation::TakeBack(_)) => (
            "Whatever is in its place now will be set aside in turn.".to_owned(),
            Some((yes, SettingsMsg::Confirm(true).into())),
        ),
        _ => ("One moment…".to_owned(), None),
    };
    let answers =
        Choices::answers(answer.into_iter().chain([("Cancel", SettingsMsg::Confirm(false).into())]), send);
    html! { <QuestionPanel {title} {detail} {answers} /> }
}
