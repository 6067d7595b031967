//! Pasting, loading and exporting the part in view.

use std::rc::Rc;

use gloo::file::futures::read_as_text;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{Desk, alert};
use crate::screens::profile::{Part, ProfileMsg, sheet};
use crate::state::Msg;
use crate::strategy::{Count, Profile};
use crate::ui::{Choices, QuestionPanel, Sender, checked_ramp, file_button, typed_text};
use crate::words;

/// What a part is called in a sentence, how its sheet is laid out, and an example.
fn describe(part: Part) -> [&'static str; 3] {
    match part {
        Part::System => [
            "tags",
            "Each card beside its tag, down or across.",
            "A, 2, 3, 4, 5, 6, 7, 8, 9, 10\n-1, 1, 1, 2, 2, 2, 1, 0, 0, -2",
        ],
        Part::Bets => {
            ["ramp", "Each count beside its units, and any spots.", "count, units, spots\n2, 4, 1\n4, 6, 2"]
        }
        Part::Indices => [
            "index plays",
            "A line for each play. The list becomes all that you make.",
            "16, 10, stand, 0\nTT, 6, split, 4\ninsurance, 3",
        ],
        Part::Chart => [
            "chart",
            "The dealer’s cards across, and a line for each hand.",
            "hand, 2, 3, 4, 5, 6, 7, 8, 9, 10, A\nA7, S, Ds, Ds, Ds, Ds, S, S, H, H, H",
        ],
    }
}

/// The field to paste into, the buttons, and the question about what has been read.
pub fn panel(desk: &Desk<'_>) -> Html {
    let (part, send) = (desk.screen.part, desk.send.clone());
    let [name, layout, example] = describe(part);
    html! {
        <details class="panel spreadsheet">
            <summary>{format!("Spreadsheet: paste, load or export your {name}")}</summary>
            <label>
                <small>{layout}</small>
                <textarea
                    rows="4"
                    spellcheck="false"
                    aria-label={format!("Pasted {name}")}
                    placeholder={example}
                    value={desk.screen.pasted[part as usize].clone()}
                    oninput={desk.send.with(|event| ProfileMsg::Paste(typed_text(event)))}
                />
            </label>
            <div class="actions">
                {desk.button("Read", ProfileMsg::Read)}
                {file_button("Load a file…", ".csv,.tsv,.txt,text/*", Callback::from(move |file| load(file, send.clone())))}
                {desk.button("Export CSV", ProfileMsg::Export)}
            </div>
            {match desk.screen.imported.clone() {
                Some(Ok(read)) => question(desk, read),
                read => alert(read.and_then(Result::err).map(|error| format!("{error} Nothing was changed."))),
            }}
        </details>
    }
}

/// Reads a file, unless it is too large.
fn load(file: web_sys::File, send: Sender) {
    spawn_local(async move {
        send.now(ProfileMsg::Loaded(match file.size() > f64::from(sheet::MOST_BYTES) {
            true => Err(sheet::too_large()),
            false => read_as_text(&gloo::file::File::from(file))
                .await
                .map_err(|_| "The file could not be read.".to_owned()),
        }));
    });
}

/// What has been read, and the question where it goes.
fn question(desk: &Desk<'_>, read: Profile) -> Html {
    let (part, system) = (desk.screen.part, read.system);
    let found = match part {
        Part::System => format!(
            "{}, aces first: {}",
            system.name(),
            system.tags().map(|tag: Count| tag.to_string()).join(", ")
        ),
        Part::Bets => "It is the ramp above".to_owned(),
        Part::Indices => words::count(read.indices.edits.len(), "index play"),
        Part::Chart => format!(
            "It differs from the chart for {} in {}",
            desk.table.name(),
            words::count(read.chart.len(), "cell")
        ),
    };
    let detail = format!("{found}. {}", desk.reset_by(&read).unwrap_or_default());
    let ramp = if part == Part::Bets { checked_ramp(&read, &desk.table) } else { Html::default() };
    let ([name, ..], read) = (describe(part), Rc::new(read));
    let answers = [
        ("Keep as a new profile", Msg::from(ProfileMsg::Add(read.clone()))),
        ("Use in this one", ProfileMsg::Replace(read, format!("The sheet has replaced your {name}.")).into()),
        ("Cancel", ProfileMsg::Dismiss.into()),
    ];
    html! { <>{ramp}<QuestionPanel title={format!("Where should the {name} go?")} {detail} answers={Choices::answers(answers, desk.send)} /></> }
}
