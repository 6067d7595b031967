//! The deck counter and the discard tray.

use yew::{Html, Properties, classes, component, html};

use crate::app::words;
use crate::game::{DeckView, Rules};
use crate::ui::card::back;
use crate::ui::widgets::{element, figure, text};

/// What a [`DeckCounter`] shows.
#[derive(PartialEq, Properties)]
pub struct DeckProps {
    /// The deck.
    pub deck: DeckView,
    /// The rules, for its size and the cut.
    pub rules: Rules,
    /// Whether it has just been shuffled.
    pub shuffled: bool,
}

/// A stack that thins, with the cut card in its edge and the number of cards and decks.
#[component]
pub fn DeckCounter(DeckProps { deck, rules, shuffled }: &DeckProps) -> Html {
    let left = deck.left.to_string();
    let tenths = (deck.left * 10 + 26) / 52;
    let decks = match tenths % 10 {
        0 => words::count(tenths / 10, "deck"),
        tenth => format!("{}.{tenth} decks", tenths / 10),
    };
    let cut = !rules.is_below_cut(deck.left);
    html! {
        <div class={classes!("deck", shuffled.then_some("shuffled"))} role="group" aria-label="Deck">
            {pile(deck.left, rules, cut)}
            {element("p", "", [
                element("span", "", [figure("cards-left", left.clone(), &left), " left".into()]),
                text("span", "", &decks),
                text("span", "cut-at", &format!("cut at {}", rules.cut)),
            ])}
        </div>
    }
}

/// The cards of earlier rounds.
pub fn tray(discards: usize, rules: &Rules) -> Html {
    let count = text("span", "unseen", &format!(": {discards}"));
    element("div", "tray", [pile(discards, rules, false), element("p", "", ["Discards".into(), count])])
}

/// Face-down cards, as thick as their share of the whole deck.
fn pile(cards: usize, rules: &Rules, with_cut_card: bool) -> Html {
    let style = format!("--pile:{cards};--whole:{};--cut:{}", rules.deck_size(), rules.cut);
    html! {
        <div class={classes!("pile", (cards == 0).then_some("empty"), with_cut_card.then_some("cut"))} {style}>
            {back()}
        </div>
    }
}
