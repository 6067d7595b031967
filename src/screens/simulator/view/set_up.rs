//! One set-up's fields.

use strum::VariantArray;
use yew::prelude::*;

use crate::game::Table;
use crate::screens::simulator::words::{betting_name, play_name};
use crate::screens::simulator::{SetupForm, SimulatorMsg};
use crate::sim::{Betting, Field, PlayStyle};
use crate::ui::{Choices, Keyboard, RampInputs, SelectRow, Sender, TextField};
use crate::words;

/// The props of a [`SetUp`].
#[derive(PartialEq, Properties)]
pub struct SetUpProps {
    /// Its place among the set-ups.
    pub place: usize,
    /// What is filled in.
    pub form: SetupForm,
    /// The tables to choose among.
    pub tables: Vec<Table>,
    /// Where messages go.
    pub send: Sender,
}

/// A table, and the fields that bear on the result.
#[component]
pub fn SetUp(&SetUpProps { place, ref form, ref tables, ref send }: &SetUpProps) -> Html {
    let wrong = first_error(place, form);
    let row = |&field: &Field| {
        let (value, label) = (form.text(field), label(place, field.name()));
        let error = wrong.clone().filter(|(wrong, _)| *wrong == field).map(|(_, message)| message);
        let select = |ways: Vec<(&str, &str)>| {
            let choices =
                Choices::of(ways, &value, send, |key| SimulatorMsg::Set(place, field, key.to_owned()));
            html! { <SelectRow label={label.clone()} {choices} /> }
        };
        match field {
            Field::Play => {
                select(PlayStyle::VARIANTS.iter().map(|&way| (way.key(), play_name(way))).collect())
            }
            Field::Betting => {
                select(Betting::VARIANTS.iter().map(|&way| (way.key(), betting_name(way))).collect())
            }
            Field::Ramp => {
                let onedit = send.with(move |(step, text)| SimulatorMsg::Ramp(place, step, text));
                html! { <RampInputs steps={form.ramp()} {error} {onedit} /> }
            }
            _ => {
                let keyboard = if field == Field::Rounds { Keyboard::Text } else { Keyboard::Number };
                let onedit = send.with(move |text| SimulatorMsg::Set(place, field, text));
                html! { <TextField {label} value={value.to_owned()} {keyboard} {error} {onedit} /> }
            }
        }
    };
    html! {
        <section class="panel set-up">
            <SelectRow
                label={label(place, "Table")}
                about={words::counting_caveat(&form.table.rules).filter(|_| form.setup().is_ok_and(|setup| setup.counts_cards())).unwrap_or_default()}
                choices={Choices::of_tables(tables, &form.table, send, |table| SimulatorMsg::Table(place, table))}
            />
            for field in Field::VARIANTS.iter().filter(|&&field| form.uses(field)) {
                <key={field.key()}>{row(field)}</>
            }
        </section>
    }
}

/// A field's label in the set-up at this place.
fn label(place: usize, name: &str) -> String {
    if place == 0 { name.to_owned() } else { format!("{name} {}", place + 1) }
}

/// The first field of a set-up that is wrong, and what is wrong with it.
pub fn first_error(place: usize, form: &SetupForm) -> Option<(Field, String)> {
    form.setup().err().map(|error| (error.field, error.under(&label(place, error.field.name()))))
}
