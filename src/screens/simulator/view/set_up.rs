//! One set-up's fields.

use strum::VariantArray;
use yew::prelude::*;

use super::SHORT_FORM;
use crate::game::Table;
use crate::screens::simulator::words::{betting_name, play_name};
use crate::screens::simulator::{SetupEdit, SetupForm, SimulatorMsg};
use crate::sim::{Betting, Field, PlayStyle};
use crate::state::Shared;
use crate::strategy::Profile;
use crate::ui::{Choices, Keyboard, SelectRow, Sender, TextField};
use crate::words;

/// One set-up, with where its edits go.
#[derive(Clone, Copy)]
pub struct SetUp<'a> {
    /// Its place among the set-ups.
    pub place: usize,
    /// What is filled in.
    pub form: &'a SetupForm,
    /// Where messages go.
    pub send: &'a Sender,
}

impl SetUp<'_> {
    /// The table, the player and the stakes, and then any further settings.
    pub fn view(self, shows_more: bool, shared: &Shared) -> Html {
        let Self { place, form, send } = self;
        let tables = Choices::of_tables(&shared.known_tables(), &form.table, send, |table| {
            self.edit(SetupEdit::Table(table))
        });
        let caveat = words::counting_caveat(&form.table.rules).filter(|_| form.counts_cards());
        let further =
            Field::VARIANTS.iter().filter(|&field| !SHORT_FORM.contains(field) && form.uses(*field));
        html! {
            <section key={place} class="panel set-up">
                <SelectRow label={self.label("Table")} about={caveat.unwrap_or_default()} choices={tables} />
                {self.player(shared)}
                {for SHORT_FORM.map(|field| self.row(field))}
                if shows_more {
                    {self.others()}
                    for field in further { <key={field.key()}>{self.row(*field)}</> }
                }
            </section>
        }
    }

    /// The message for an edit.
    fn edit(self, edit: SetupEdit) -> SimulatorMsg {
        SimulatorMsg::Edit(self.place, edit)
    }

    /// A field's label.
    fn label(self, name: &str) -> String {
        if self.place == 0 { name.to_owned() } else { format!("{name} {}", self.place + 1) }
    }

    /// The first field that is wrong, and what is wrong with it.
    pub fn first_error(self) -> Option<(Field, String)> {
        self.form.setup().err().map(|error| (error.field, error.under(&self.label(error.field.name()))))
    }

    /// The choice of basic strategy or of a profile. A set-up that is none of those is listed too, as what it is.
    fn player(self, shared: &Shared) -> Html {
        let (form, kept) = (self.form, shared.preferences().profiles.all());
        let ways = [Field::Play, Field::Betting].map(|field| form.text(field));
        let profile = form.profile().filter(|_| ways == [PlayStyle::Indices.key(), Betting::Ramp.key()]);
        let is_it = |kept: &Profile| {
            profile.as_ref().is_some_and(|it| *kept == Profile { unit: kept.unit, ..it.clone() })
        };
        let counters = kept.iter().map(|kept| (Some(kept.clone()), format!("My profile: {}", kept.title())));
        let mut choices = Choices::of(
            [(None, "Basic strategy".to_owned())].into_iter().chain(counters),
            &None,
            self.send,
            |player| self.edit(SetupEdit::Player(player)),
        );
        let is_basic =
            ways == [PlayStyle::Basic.key(), Betting::Flat.key()] && form.counting == Profile::default();
        choices.chosen =
            kept.iter().position(|kept| is_it(kept)).map(|place| place + 1).or(is_basic.then_some(0));
        if choices.chosen.is_none() {
            choices.chosen = Some(choices.labels.len());
            choices
                .labels
                .push(if form.counts_cards() { form.counting.title() } else { "As under More" }.to_owned());
        }
        let about = if form.counts_cards() { words::profile_summary(&form.counting) } else { String::new() };
        html! { <SelectRow label={self.label("Player")} {about} {choices} /> }
    }

    /// The choice of how many others play.
    fn others(self) -> Html {
        let table = &self.form.table;
        let seated = |others: u8| match others == table.rules.others() {
            true => Some((table.clone(), others.to_string())),
            false => Some((
                Table { rules: table.rules.with_others(others).ok()?, ..table.clone() },
                others.to_string(),
            )),
        };
        let choices = Choices::of((0..table.rules.seats()).filter_map(seated), table, self.send, |table| {
            self.edit(SetupEdit::Table(table))
        });
        html! { <SelectRow label={self.label("Other players")} {choices} /> }
    }

    /// A field.
    fn row(self, field: Field) -> Html {
        let Self { place, form, send } = self;
        let (value, label) = (form.text(field), self.label(field.name()));
        let error = self.first_error().filter(|(wrong, _)| *wrong == field).map(|(_, message)| message);
        let select = |ways: Vec<(&str, &str)>| {
            let choices =
                Choices::of(ways, &value, send, |key| self.edit(SetupEdit::Set(field, key.to_owned())));
            html! { <SelectRow label={label.clone()} {choices} /> }
        };
        let (keyboard, about) = match field {
            Field::Play => {
                return select(PlayStyle::VARIANTS.iter().map(|&way| (way.key(), play_name(way))).collect());
            }
            Field::Betting => {
                return select(Betting::VARIANTS.iter().map(|&way| (way.key(), betting_name(way))).collect());
            }
            Field::Sides => return self.sides(error),
            Field::Ramp => (
                Keyboard::Text,
                format!("Count:units. Empty is {}.", form.counting.ramp_at(&form.table.rules)),
            ),
            Field::Precision => (Keyboard::Decimal, "The ±% of the edge at which to stop.".to_owned()),
            Field::Rounds => (Keyboard::Text, "Empty stops at the precision.".to_owned()),
            _ => (Keyboard::Number, String::new()),
        };
        let onedit = send.with(move |text| SimulatorMsg::Edit(place, SetupEdit::Set(field, text)));
        html! { <TextField {label} {about} value={value.to_owned()} {keyboard} {error} {onedit} /> }
    }

    /// A field for each side bet that the table offers, and what is wrong with them.
    fn sides(self, error: Option<String>) -> Html {
        let Self { place, form, send } = self;
        html! {
            <>
                for bet in form.table.rules.side.iter() {
                    <TextField
                        label={self.label(bet.name())}
                        about="Dollars on each spot."
                        value={form.side(bet).to_owned()}
                        keyboard={Keyboard::Number}
                        onedit={send.with(move |text| SimulatorMsg::Edit(place, SetupEdit::Side(bet, text)))}
                    />
                }
                if let Some(error) = error {
                    <p class="error" role="alert">{error}</p>
                }
            </>
        }
    }
}
