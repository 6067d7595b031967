//! Controls for picking one of a few things.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::{FormRow, Label};
use crate::game::Table;
use crate::state::Msg;
use crate::ui::Sender;
use crate::words;

/// The things that can be picked.
#[derive(Clone, PartialEq)]
pub struct Choices {
    /// Their names.
    pub labels: Vec<String>,
    /// The place of the one that is picked.
    pub chosen: Option<usize>,
    /// Gets the place of the one that the player picks.
    pub onchoose: Callback<usize>,
}

impl Choices {
    /// A choice among some values, given each one's name, and the message that picking one sends.
    pub fn of<T: PartialEq, Name: Into<String>, M: Into<Msg>>(
        values: impl IntoIterator<Item = (T, Name)>,
        current: &T,
        send: &Sender,
        pick: impl Fn(T) -> M,
    ) -> Self {
        let (mut labels, mut msgs, mut chosen) = (Vec::new(), Vec::new(), None);
        for (value, name) in values {
            chosen = chosen.or((value == *current).then_some(labels.len()));
            labels.push(name.into());
            msgs.push(pick(value).into());
        }
        Self::sending(labels, chosen, msgs, send)
    }

    /// The answers to a question, each with its message.
    pub fn answers(answers: impl IntoIterator<Item = (&'static str, Msg)>, send: &Sender) -> Self {
        let (labels, msgs) = answers.into_iter().map(|(label, msg)| (label.to_owned(), msg)).unzip();
        Self::sending(labels, None, msgs, send)
    }

    /// A choice among some tables and the `current` one.
    pub fn of_tables<M: Into<Msg>>(
        known: &[Table],
        current: &Table,
        send: &Sender,
        pick: impl Fn(Table) -> M,
    ) -> Self {
        let mut tables = known.to_vec();
        if !tables.contains(current) {
            tables.push(current.clone());
        }
        let names = words::distinct_names(&tables);
        Self::of(tables.into_iter().zip(names), current, send, pick)
    }

    /// A choice that sends the message in the place of the name that is picked, if that has one.
    fn sending(labels: Vec<String>, chosen: Option<usize>, msgs: Vec<Msg>, send: &Sender) -> Self {
        let send = send.clone();
        Self {
            labels,
            chosen,
            onchoose: Callback::from(move |place: usize| {
                msgs.get(place).into_iter().for_each(|msg| send.now(msg.clone()))
            }),
        }
    }
}

/// The props of a [`Select`], a [`SelectRow`] or [`Segments`].
#[derive(PartialEq, Properties)]
pub struct ChoiceProps {
    /// The control's name.
    pub label: AttrValue,
    /// A line about it.
    #[prop_or_default]
    pub about: AttrValue,
    /// What can be picked.
    pub choices: Choices,
    /// A small note under each of [`Segments`].
    #[prop_or_default]
    pub notes: Vec<String>,
    /// Why the one that is picked among [`Segments`] is refused.
    #[prop_or_default]
    pub error: Option<String>,
}

/// A drop-down list.
#[component]
pub fn Select(ChoiceProps { label, choices, .. }: &ChoiceProps) -> Html {
    let onchoose = choices.onchoose.clone();
    let onchange = move |event: Event| {
        if let Ok(place) = event.target_unchecked_into::<HtmlSelectElement>().selected_index().try_into() {
            onchoose.emit(place);
        }
    };
    let options = choices.labels.iter().enumerate().map(|(place, name)| {
        let selected = choices.chosen == Some(place);
        // An option that has been picked ignores `selected` from then on, so each change makes a new one.
        html! { <option key={2 * place + usize::from(selected)} {selected}>{name}</option> }
    });
    html! { <select aria-label={label} {onchange}>{for options}</select> }
}

/// A drop-down list beside its name.
#[component]
pub fn SelectRow(ChoiceProps { label, about, choices, .. }: &ChoiceProps) -> Html {
    html! { <FormRow {label} {about}><Select {label} choices={choices.clone()} /></FormRow> }
}

/// A row of radio buttons beside its name.
#[component]
pub fn Segments(ChoiceProps { label, about, choices, notes, error }: &ChoiceProps) -> Html {
    html! {
        <div class="row" role="radiogroup" aria-label={label}>
            <Label {label} {about} />
            <div class="segments">
                for (place, name) in choices.labels.iter().enumerate() {
                    <label>
                        <input
                            type="radio"
                            name={label}
                            checked={choices.chosen == Some(place)}
                            onchange={choices.onchoose.reform(move |_| place)}
                        />
                        <span>{name}</span>
                        if let Some(note) = notes.get(place) {
                            <small>{note}</small>
                        }
                    </label>
                }
            </div>
            if let Some(error) = error {
                <p class="error" role="alert">{error}</p>
            }
        </div>
    }
}

/// The props of a [`Switch`].
#[derive(PartialEq, Properties)]
pub struct SwitchProps {
    /// Its name.
    pub label: AttrValue,
    /// A line about it.
    pub about: AttrValue,
    /// Whether it is on.
    pub on: bool,
    /// Gets the state that it is flipped to.
    pub onflip: Callback<bool>,
}

/// An on-off switch beside its name.
#[component]
pub fn Switch(&SwitchProps { ref label, ref about, on, ref onflip }: &SwitchProps) -> Html {
    html! {
        <label class="row switch">
            <Label {label} {about} />
            <input type="checkbox" role="switch" checked={on} onchange={onflip.reform(move |_| !on)} />
        </label>
    }
}
