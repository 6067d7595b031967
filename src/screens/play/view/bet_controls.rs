//! The betting controls.

use yew::prelude::*;

use super::side_bets::short_name;
use crate::game::Money;
use crate::screens::play::{BetEdit, BetFields, PlayMsg};
use crate::ui::{CHIPS, Focus, Sender, key_hint, typed_text};

/// The props of [`BetControls`].
#[derive(PartialEq, Properties)]
pub struct BetProps {
    /// The bets being prepared.
    pub fields: BetFields,
    /// The most spots that may be played.
    pub most_spots: usize,
    /// Whether the table has a maximum bet.
    pub has_limit: bool,
    /// Whether there are other players, which makes sitting out worth a button.
    pub has_others: bool,
    /// Whether the last input was refused.
    pub is_refused: bool,
    /// Where messages go.
    pub send: Sender,
}

/// The Bet fields, the chips, Clear, ×2, All in and Deal.
#[component]
pub fn BetControls(
    BetProps { fields, most_spots, has_limit, has_others, is_refused, send }: &BetProps,
) -> Html {
    let (spots, side) = (fields.texts().len(), fields.selected_side());
    let edit = |edit| send.on::<MouseEvent>(PlayMsg::Bet(edit));
    let small_button = |label: &str, change| {
        html! { <button type="button" class="button small" onclick={edit(change)}>{label}</button> }
    };
    html! {
        <form class="betting" novalidate=true onsubmit={send.on_submit(PlayMsg::Proceed)}>
            <div class="amounts">
                if !has_limit && side.is_none() {
                    {small_button("All in", BetEdit::AllIn)}
                }
                if *has_others && side.is_none() {
                    <button type="button" class="button small" onclick={send.on(PlayMsg::SitOut)}>{"Sit out"}</button>
                }
                <div class="fields">
                    for (spot, typed) in fields.texts().iter().enumerate() {
                        {field(
                            &format!("bet-{spot}"),
                            &BetFields::label(spot),
                            typed,
                            (spots > 1 && side.is_none() && fields.selected() == spot, *is_refused),
                            send.on(PlayMsg::Bet(BetEdit::Select(spot))),
                            send.with(move |event| PlayMsg::Bet(BetEdit::Type(spot, typed_text(event)))),
                        )}
                    }
                    if let Some((bet, typed)) = side {
                        {field(
                            "side-bet",
                            short_name(bet),
                            typed,
                            (true, *is_refused && !typed.is_empty()),
                            Callback::noop(),
                            send.with(|event| PlayMsg::Bet(BetEdit::TypeSide(typed_text(event)))),
                        )}
                    }
                </div>
                if spots > 1 && side.is_none() {
                    {small_button("Remove spot", BetEdit::RemoveSpot)}
                }
                if spots < *most_spots && side.is_none() {
                    {small_button("Add spot", BetEdit::AddSpot)}
                }
            </div>
            <div class="rack">
                for (chip, key) in CHIPS.into_iter().zip('1'..) {
                    <button
                        type="button"
                        class="chip"
                        data-chip={chip.decimal()}
                        data-repeats=""
                        aria-label={format!("Add {chip}")}
                        onclick={edit(BetEdit::Add(chip))}
                    >
                        {chip.decimal()}{key_hint(&key.to_string())}
                    </button>
                }
            </div>
            <div class="adjust">
                <button type="button" class="button" onclick={edit(BetEdit::Clear)}>{"Clear"}</button>
                <button type="button" class="button" data-repeats="" onclick={edit(BetEdit::Twice)}>{"×2"}</button>
            </div>
            <button class="button primary proceed">{"Deal"}{key_hint("Enter")}</button>
            <Focus on={spots.to_string()} target=".betting .proceed" />
        </form>
    }
}

/// The field for one bet. It is marked if chips go to it, and if it cannot be read after a refusal.
fn field(
    id: &str,
    label: &str,
    typed: &str,
    (is_selected, is_refused): (bool, bool),
    onfocus: Callback<FocusEvent>,
    oninput: Callback<InputEvent>,
) -> Html {
    html! {
        <div class={classes!("bet", is_selected.then_some("selected"))}>
            <label for={id.to_owned()}>{label}</label>
            <input
                id={id.to_owned()}
                type="text"
                inputmode="numeric"
                enterkeyhint="go"
                autocomplete="off"
                aria-invalid={(is_refused && Money::parse_dollars(typed).is_err()).then_some("true")}
                value={typed.to_owned()}
                {onfocus}
                {oninput}
            />
        </div>
    }
}
