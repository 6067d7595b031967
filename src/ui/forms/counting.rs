//! The choice of a counter's profile, and its tags.

use yew::prelude::*;

use super::{Choices, FormRow, Select};
use crate::cards::Value;
use crate::preferences::{Preference, ProfileChange, Profiles};
use crate::state::link::Link;
use crate::strategy::System;
use crate::ui::{DataTable, Sender};
use crate::words;

/// The choice among the player's profiles.
pub fn profile_choices(profiles: &Profiles, send: &Sender) -> Choices {
    let all = profiles.all();
    let named =
        all.iter().map(|profile| profile.title()).enumerate().map(|(place, title)| (place, title.to_owned()));
    Choices::of(named, &profiles.chosen(), send, |place| {
        Preference::Profile(ProfileChange::Use(all[place].clone()))
    })
}

/// The profile in use, with the choice of another and the way to its `editor`.
pub fn profile_row(profiles: &Profiles, editor: &Link, send: &Sender) -> Html {
    html! {
        <FormRow label="Counting profile" about={words::profile_summary(profiles.in_use())}>
            <div class="actions">
                <Select label="Counting profile" choices={profile_choices(profiles, send)} />
                <a class="button" href={editor.to_string()}>{"Edit profile"}</a>
            </div>
        </FormRow>
    }
}

/// A system's tag for each card.
pub fn tag_table(system: System) -> Html {
    let heads: Vec<AttrValue> =
        std::iter::once("Card".into()).chain(Value::ALL.map(|value| value.to_string().into())).collect();
    let tag = |value: Value| match (system, value) {
        (System::Red7, Value::Seven) => "*".to_owned(),
        _ => system.tags()[value.index()].to_string(),
    };
    let row = std::iter::once("Tag".to_owned()).chain(Value::ALL.map(tag));
    html! {
        <div class="tags">
            <DataTable {heads} rows={vec![row.collect()]} />
            if system == System::Red7 {
                <small>{"* A red 7 is +1, and a black one 0."}</small>
            }
        </div>
    }
}
