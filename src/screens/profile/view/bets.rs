//! The betting unit and the ramp.

use std::rc::Rc;

use yew::prelude::*;

use super::{Desk, alert};
use crate::game::Money;
use crate::screens::profile::typed::STEP_FIELDS;
use crate::screens::profile::{ProfileMsg, Typed};
use crate::strategy::Wager;
use crate::ui::{Keyboard, TextField};
use crate::words;

/// The unit, a line for each step, and whether the table takes the bets.
pub fn panel(desk: &Desk<'_>) -> Html {
    let (profile, ramp) = (desk.profile, desk.profile.ramp_at(&desk.table.rules));
    let (Typed::Unit(unit), unit_error) =
        desk.typed(Typed::Unit(profile.unit.map_or_default(Money::decimal)))
    else {
        return Html::default();
    };
    let (Typed::Ramp(texts), error) = desk.typed(Typed::Ramp(Typed::steps_of(&ramp))) else {
        return Html::default();
    };
    let longer = ramp.steps().last().copied().unwrap_or((0, ramp.floor()));
    let longer = [(longer.0 + 1).to_string(), longer.1.units.to_string(), longer.1.spots.to_string()];
    let (longer, texts) = (Typed::Ramp([&texts[..], &longer].concat()), &Rc::<[String]>::from(texts));
    // A planned ramp's unit may be one chip, and the usual ramp starts at one unit.
    let usual = desk.changed(|it| (it.ramp, it.unit) = (None, it.unit.map(|unit| ramp.least().each(unit))));
    html! {
        <section class="panel">
            <TextField
                label="Betting unit"
                about="Dollars. Left empty, your bets are not checked."
                value={unit}
                keyboard={Keyboard::Number}
                error={unit_error}
                onedit={desk.send.with(|text| ProfileMsg::Type(Typed::Unit(text), 0))}
            />
            <h2>{if profile.ramp.is_some() { "Your ramp" } else { "The usual ramp" }}</h2>
            <small>{format!("From each {} up, the units on each spot. 0 units sits out.", profile.system.count_name())}</small>
            <table class="steps">
                <thead><tr><th>{"From"}</th><th>{"Units"}</th><th>{"Spots"}</th><th>{"Bet"}</th><td /></tr></thead>
                <tbody>{for (0..texts.len() / STEP_FIELDS).map(|place| step(desk, texts, place))}</tbody>
            </table>
            {alert(error.or_else(|| words::beyond_limits(profile, &desk.table)))}
            <div class="actions">
                {desk.button("Add a step", ProfileMsg::Type(longer, texts.len()))}
                if profile.ramp.is_some() {
                    {desk.button("The usual ramp", ProfileMsg::Replace(usual, "Your ramp was replaced by the usual one.".to_owned()))}
                }
            </div>
        </section>
    }
}

/// The step in this place. The first is the bet below all the others.
fn step(desk: &Desk<'_>, texts: &Rc<[String]>, place: usize) -> Html {
    let first = place * STEP_FIELDS;
    let name = if place == 0 { "below the first step".to_owned() } else { format!("of step {place}") };
    let cell = |what: &str, field| {
        desk.cell(format!("{what} {name}"), texts, first + field, Typed::Ramp, field == 0)
    };
    let bet = match Wager::read(None, &texts[first + 1], "") {
        Ok(Wager { units: 0, .. }) => "Sit out".to_owned(),
        wager => {
            wager.ok().zip(desk.profile.unit).map_or_default(|(wager, unit)| wager.each(unit).to_string())
        }
    };
    let shorter = Typed::Ramp([&texts[..first], &texts[first + STEP_FIELDS..]].concat());
    html! {
        <tr>
            <td>if place == 0 { {"Below"} } else { {cell("Count", 0)} }</td>
            <td>{cell("Units", 1)}</td>
            <td>{cell("Spots", 2)}</td>
            <td>{bet}</td>
            <td>
                if place > 0 {
                    <button
                        type="button"
                        class="button quiet"
                        aria-label={format!("Remove step {place}")}
                        onclick={desk.send.on(ProfileMsg::Type(shorter, texts.len()))}
                    >
                        {"✕"}
                    </button>
                }
            </td>
        </tr>
    }
}
