//! The betting controls.

use yew::{Html, Properties, classes, component, html};

use crate::app::play::{self, BetEdit, BetFields, CHIPS};
use crate::game::{Money, Rules};
use crate::ui::Sender;
use crate::ui::focus::Focus;
use crate::ui::widgets::{button, element, key_hint, repeating_button};

/// What [`BetControls`] show.
#[derive(PartialEq, Properties)]
pub struct BetProps {
    /// The rules, for the limit.
    pub rules: Rules,
    /// The most spots that may be played.
    pub spots: usize,
    /// The bets being prepared.
    pub fields: BetFields,
    /// Whether the last input was refused.
    pub refused: bool,
    /// Where edits go.
    pub send: Sender,
}

/// The Bet fields, the chips, Clear, ×2, All in and Deal.
#[component]
pub fn BetControls(props: &BetProps) -> Html {
    let BetProps { rules, fields, send, .. } = props;
    let edit = |edit| send.click(play::Msg::Bet(edit));
    let spots = fields.texts().len();
    let chips = CHIPS.into_iter().zip(1..).map(|(chip, key): (_, u8)| {
        html! {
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
    });
    let all_in = rules.max.is_none().then(|| button("button small", "All in", edit(BetEdit::AllIn)));
    let remove = (spots > 1).then(|| button("button small", "Remove spot", edit(BetEdit::RemoveSpot)));
    let add = (spots < props.spots).then(|| button("button small", "Add spot", edit(BetEdit::AddSpot)));
    html! {
        <form class="betting" novalidate=true onsubmit={send.submit(play::Msg::Proceed)}>
            {element("div", "amounts").with([
                all_in.unwrap_or_default(),
                element("div", "fields").with((0..spots).map(|spot| field(spot, props))),
                remove.unwrap_or_default(),
                add.unwrap_or_default(),
            ])}
            {element("div", "rack").with(chips)}
            {element("div", "adjust").with([
                button("button", "Clear", edit(BetEdit::Clear)),
                repeating_button("button", "×2", edit(BetEdit::Twice)),
            ])}
            <button class="button primary proceed">{"Deal"}{key_hint("Enter")}</button>
            <Focus on={spots.to_string()} target=".betting .proceed" />
        </form>
    }
}

/// One spot's field.
fn field(spot: usize, BetProps { fields, refused, send, .. }: &BetProps) -> Html {
    let selected = fields.texts().len() > 1 && fields.selected() == spot;
    let (id, typed) = (format!("bet-{spot}"), &fields.texts()[spot]);
    html! {
        <div class={classes!("bet", selected.then_some("selected"))}>
            <label for={id.clone()}>{BetFields::label(spot)}</label>
            <input
                {id}
                type="text"
                inputmode="numeric"
                enterkeyhint="go"
                autocomplete="off"
                aria-invalid={(*refused && Money::parse_dollars(typed).is_err()).then_some("true")}
                value={typed.clone()}
                onfocus={send.on(play::Msg::Bet(BetEdit::Select(spot)).into())}
                oninput={send.input(move |text| play::Msg::Bet(BetEdit::Type(spot, text)))}
            />
        </div>
    }
}
