//! Draws the editor.

mod options;

use strum::VariantArray;
use yew::prelude::*;

use super::words::option_error;
use super::{Clash, EditorMsg, EditorScreen, Purpose, Status};
use crate::game::Preset;
use crate::state::Shared;
use crate::state::link::Link;
use crate::ui::{
    Choices, CopyLink, Edge, Focus, Keyboard, PageView, QuestionPanel, SelectRow, Sender, Sheet, TextField,
};
use crate::words;

/// What the figures under the choices are.
const GAINS: &str = "Under each choice is what it would give you or cost you, as a share of each bet. \
                     Where hands can be split, these are estimates.";

/// Every option with its explanation, and the ways to use the result.
pub fn page(screen: &EditorScreen, shared: &Shared, send: &Sender) -> PageView {
    let (form, made) = (&screen.form, screen.form.table());
    let value = made.as_ref().ok().and_then(|table| shared.answers().round_value(&table.rules));
    let presets = Preset::VARIANTS.iter().map(|&preset| (preset, preset.name()));
    let body = html! {
        <>
            <Sheet class="editor" title="Your own table">
                <section class="panel">
                    <SelectRow
                        label="Start from"
                        about="Sets every option below."
                        choices={Choices::of(presets, &form.preset, send, EditorMsg::StartFrom)}
                    />
                </section>
                <p class="aside">{GAINS}</p>
                {options::groups(screen, shared.answers(), send)}
                <Naming
                    title={form.title.clone()}
                    old_title={screen.edited_table(shared).and_then(|table| table.title.clone())}
                    chart={made.as_ref().ok().map(Link::chart)}
                    is_copied={shared.address().is_copied()}
                    send={send.clone()}
                />
            </Sheet>
            <div class="footer">
                if screen.question.is_some() {
                    {name_in_use(&form.title, send)}
                }
                if let Err(error) = &made {
                    <p class="error">{option_error(error)}</p>
                } else {
                    <Edge {value} />
                }
                <p role="status">
                    {screen.status.as_ref().map(|status| report(status, shared.keeper().trouble().is_none()))}
                </p>
                {ways_on(screen.way_back(), send)}
                if screen.status == Some(Status::Invalid) {
                    <Focus borrows=true target=".editor .error" />
                }
            </div>
        </>
    };
    PageView::new("editor", "Your own table", include_str!("style.css"), body)
}

/// The props of [`Naming`].
#[derive(PartialEq, Properties)]
struct NamingProps {
    /// The name, as typed.
    title: AttrValue,
    /// The name of the table that is being edited, if it has one.
    old_title: Option<String>,
    /// The link to the table's chart, unless the form is wrong.
    chart: Option<Link>,
    /// Whether the table's link has been copied.
    is_copied: bool,
    /// Where messages go.
    send: Sender,
}

/// The table's name, and the ways to keep or share it.
#[component]
fn Naming(NamingProps { title, old_title, chart, is_copied, send }: &NamingProps) -> Html {
    let renamed =
        old_title.as_ref().filter(|&old| words::table_title(title).is_some_and(|typed| typed != *old));
    let about = match renamed {
        Some(old) => format!("This takes the place of “{old}”, unless you keep it as a copy."),
        None => "To find it again among the tables.".to_owned(),
    };
    html! {
        <section class="panel">
            <TextField label="Table name" {about} value={title} keyboard={Keyboard::Name} onedit={send.with(EditorMsg::Title)} />
            <div class="actions">
                <button type="button" class="button" onclick={send.on(EditorMsg::Keep(Purpose::Save))}>
                    {if renamed.is_some() { "Save and rename" } else { "Save" }}
                </button>
                if renamed.is_some() {
                    <button type="button" class="button" onclick={send.on(EditorMsg::Keep(Purpose::Copy))}>
                        {"Keep as a copy"}
                    </button>
                }
                <CopyLink {is_copied} onclick={send.on(EditorMsg::Share)} />
                if let Some(chart) = chart {
                    <a class="button quiet" href={chart.to_string()}>{"Chart"}</a>
                }
            </div>
        </section>
    }
}

/// Sit down, and the way back to the screen that the editor was opened from.
fn ways_on(way_back: Option<&'static str>, send: &Sender) -> Html {
    let sit = send.on::<MouseEvent>(EditorMsg::Keep(Purpose::Sit));
    html! {
        if let Some(label) = way_back {
            <div class="actions">
                <button type="button" class="button" onclick={sit}>{"Sit down"}</button>
                <button type="button" class="button primary" onclick={send.on(EditorMsg::GoBack)}>{label}</button>
            </div>
        } else {
            <button type="button" class="button primary" onclick={sit}>{"Sit down"}</button>
        }
    }
}

/// What became of the last press of a button.
fn report(status: &Status, can_save: bool) -> String {
    match status {
        Status::Invalid => "Mend the marked option first.",
        Status::Unnamed => "Give the table a name first.",
        Status::Kept { .. } if !can_save => "Kept in this tab until it can be saved.",
        Status::Kept { is_played: true, .. } => "Saved. Your game takes the new rules from its next round.",
        Status::Kept { old_name: Some(old), .. } => return format!("Saved in the place of “{old}”."),
        Status::Kept { .. } => "Saved with your tables.",
    }
    .to_owned()
}

/// The question of what becomes of another table with the same name.
fn name_in_use(typed: &str, send: &Sender) -> Html {
    let answers = [("Replace", Some(Clash::Replace)), ("Keep both", Some(Clash::KeepBoth)), ("Cancel", None)];
    html! {
        <QuestionPanel
            title={format!("Replace “{}”?", words::table_title(typed).unwrap_or_default())}
            detail="You already have a table with that name."
            answers={Choices::answers(answers.map(|(label, clash)| (label, EditorMsg::Answer(clash).into())), send)}
        />
    }
}
