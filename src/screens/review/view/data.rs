//! Backup, restore and erase.

use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;
use yew::prelude::*;

use crate::game::Money;
use crate::review::Timestamp;
use crate::screens::review::{DataMsg, DataPanel, DataQuestion, Export};
use crate::state::{Install, Msg, Offline, SafekeepingMsg, Shared};
use crate::store::backup::{Backup, BackupError};
use crate::ui::{Choices, Focus, FormRow, QuestionPanel, Sender, file_button, local_time};
use crate::words;

/// What a browser may do without a promise.
const MAY_DELETE: &str = "A browser may delete a site’s data. Safari does so after seven days without a visit, \
                          but not once the game is installed.";
/// How to install where the browser makes no offer.
const BY_HAND: &str = "Press Copy my game. Choose Share, then Add to Home Screen or Add to Dock, or Install in \
                       the browser’s menu. If the app starts empty, press Bring my game there.";
/// How to fill an installed app that started empty.
const BRING: &str = "First press Copy my game in the browser, under Review, Your data.";

/// Any question or outcome, and what can be done with the stored data.
pub fn panels(data: &DataPanel, shared: &Shared, send: &Sender) -> Html {
    let safekeeping = shared.safekeeping();
    let files = html! { <Files backed_up={shared.preferences().backed_up} send={send.clone()} /> };
    let keeping = html! {
        <Keeping
            is_promised={safekeeping.is_promised == Some(true)}
            install={safekeeping.install}
            offline={safekeeping.offline}
            send={send.clone()}
        />
    };
    let here = || holding(shared.history().rounds(), shared.games().own().map(|game| game.view().bankroll));
    html! {
        <>
            <div class="outcome" role="status" tabindex="-1">
                if let Some(asked) = &data.question {
                    {ask(asked, &here(), send)}
                } else if let Some(Err(error)) = &data.outcome {
                    <p class="panel error" role="alert">{error}</p>
                } else if let Some(Ok(done)) = data.outcome {
                    <p class="panel">{done}</p>
                } else {
                    <p class="aside">
                        {if data.is_waiting { "One moment…" } else { "Your data stays in this browser, and goes nowhere else." }}
                    </p>
                }
                <Focus on={data.outcome.is_some().to_string()} target=".outcome:has(> p.panel)" />
            </div>
            if data.came_to_install { {keeping}{files} } else { {files}{keeping} }
        </>
    }
}

/// What a backup or this browser holds, in words.
fn holding(rounds: u32, bankroll: Option<Money>) -> String {
    let game = bankroll.map_or_else(|| "no game".to_owned(), |bankroll| format!("a bankroll of {bankroll}"));
    format!("{} and {game}", words::count(rounds, "round"))
}

/// The question before what is `here` is lost.
fn ask(asked: &DataQuestion, here: &str, send: &Sender) -> Html {
    let (title, detail, yes) = match asked {
        DataQuestion::Restore(backup) => (
            "Replace everything with this backup?",
            format!("The backup has {}. It replaces your {here}", holding(backup.rounds, backup.bankroll)),
            "Replace",
        ),
        DataQuestion::Erase => ("Erase everything?", format!("This erases your {here}"), "Erase everything"),
    };
    let detail = format!("{detail}, with your settings, tables and training. It cannot be undone.");
    let answers =
        [(yes, true), ("Cancel", false)].map(|(label, answer)| (label, DataMsg::Confirm(answer).into()));
    html! { <QuestionPanel {title} {detail} answers={Choices::answers(answers, send)} /> }
}

/// A button beside the name of what it does.
fn action(
    label: &'static str,
    about: impl Into<AttrValue>,
    button: &str,
    msg: impl Into<Msg>,
    send: &Sender,
) -> Html {
    html! {
        <FormRow {label} about={about.into()}>
            <button type="button" class="button" onclick={send.on(msg)}>{button}</button>
        </FormRow>
    }
}

/// The props of [`Files`].
#[derive(PartialEq, Properties)]
struct FilesProps {
    /// When the latest backup was made.
    backed_up: Option<Timestamp>,
    /// Where messages go.
    send: Sender,
}

/// Back up, restore, export and erase.
#[component]
fn Files(FilesProps { backed_up, send }: &FilesProps) -> Html {
    let last_backup = match backed_up {
        Some(time) => format!("Last backup: {}.", local_time(*time)),
        None => "No backup has been made yet.".to_owned(),
    };
    let about_backup = format!("Your game, history, settings and training, in one file. {last_backup}");
    let about_csv = "A line for every round. Its “expected” (the bet’s worth) and “forgone” (what keeping to the chart \
                     gave up) add up to Expected.";
    let sender = send.clone();
    let onchoose = Callback::from(move |file| restore_from(file, sender.clone()));
    html! {
        <section class="panel">
            {action("Backup", about_backup, "Back up", DataMsg::Export(Export::Backup), send)}
            <FormRow label="Restore a backup" about="It shows what it would replace, and asks first.">
                {file_button("Restore…", ".json,.txt,.zip,application/json", onchoose)}
            </FormRow>
            {action("Spreadsheet", about_csv, "Export CSV", DataMsg::Export(Export::Csv), send)}
            {action("Erase everything", "Back to a first visit.", "Erase…", DataMsg::Erase, send)}
        </section>
    }
}

/// Reads the file that has been chosen, unless it is too large to be a backup.
fn restore_from(file: File, send: Sender) {
    send.now(DataMsg::FileChosen);
    spawn_local(async move {
        send.now(DataMsg::FileRead(match file.size() > f64::from(Backup::MAX_MEGABYTES) * 1e6 {
            true => Err(BackupError::TooLarge),
            false => JsFuture::from(file.text())
                .await
                .ok()
                .and_then(|text| text.as_string())
                .ok_or(BackupError::NotRead),
        }));
    });
}

/// The props of [`Keeping`].
#[derive(PartialEq, Properties)]
struct KeepingProps {
    /// Whether the browser has promised to keep the storage.
    is_promised: bool,
    /// How the game can be installed.
    install: Install,
    /// Whether it works without a connection.
    offline: Offline,
    /// Where messages go.
    send: Sender,
}

/// Whether the browser will keep the game, and the ways into the installed app.
#[component]
fn Keeping(KeepingProps { is_promised, install, offline, send }: &KeepingProps) -> Html {
    let promise = match (is_promised, install) {
        (true, _) => "This browser has promised to keep your game until you clear it.",
        (_, Install::Done) => "Removing this app, or a device that runs out of space, can delete your game.",
        _ => MAY_DELETE,
    };
    let way = match install {
        Install::OnOffer => {
            action("Install", "The app opens on this same game.", "Install", SafekeepingMsg::Install, send)
        }
        Install::ByHand => {
            action("Install", BY_HAND, "Copy my game", DataMsg::Export(Export::Clipboard), send)
        }
        Install::Done => {
            action("Your game from the browser", BRING, "Bring my game", SafekeepingMsg::Paste, send)
        }
    };
    html! {
        <section class="panel">
            <h2>{"Keeping it safe"}</h2>
            <p>{promise}</p>
            {way}
            <p class="aside">{offline.in_words()}</p>
        </section>
    }
}
