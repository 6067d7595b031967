//! The betting controls.

use yew::prelude::*;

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
    /// Whether the last input was refused.
    pub is_refused: bool,
    /// Where messages go.
    pub send: Sender,
}

/// The Bet fields, the chips, Clear, ×2, All in and Deal.
#[component]
pub fn BetControls(BetProps { fields, most_spots, has_limit, is_refused, send }: &BetProps) -> Html {
    let spots = fields.texts().len();
    let edit = |edit| send.on::<MouseEvent>(PlayMsg::Bet(edit));
    let small_button = |label: &str, change| {
        html! { <button type="button" class="button small" onclick={edit(change)}>{label}</button> }
    };
    html! {
        <form class="betting" novalidate=true onsubmit={send.on_submit(PlayMsg::Proceed)}>
            <div class="amounts">
                if !has_limit {
                    {small_button("All in", BetEdit::AllIn)}
                }
                <div class="fields">
                    for (spot, typed) in fields.texts().iter().enumerate() {
                        <div class={classes!("bet", (spots > 1 && fields.selected() == spot).then_some("selected"))}>
                            <label for={format!("bet-{spot}")}>{BetFields::label(spot)}</label>
                            <input
                                id={format!("bet-{spot}")}
                                type="text"
                                inputmode="numeric"
                                enterkeyhint="go"
                                autocomplete="off"
                                aria-invalid={(*is_refused && Money::parse_dollars(typed).is_err()).then_some("true")}
                                value={typed.clone()}
                                onfocus={send.on(PlayMsg::Bet(BetEdit::Select(spot)))}
                                oninput={send.with(move |event| PlayMsg::Bet(BetEdit::Type(spot, typed_text(event))))}
                            />
                        </div>
                    }
                </div>
                if spots > 1 {
                    {small_button("Remove spot", BetEdit::RemoveSpot)}
                }
                if spots < *most_spots {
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
