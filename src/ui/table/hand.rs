//! Hands of cards, fanned to fit.

use yew::{AttrValue, Classes, Html, Properties, classes, component, html};

use crate::cards::Card;
use crate::ui::card::{Entrance, PlayingCard};

/// What a [`HandOfCards`] shows.
#[derive(PartialEq, Properties)]
pub struct HandProps {
    /// Whose it is, for a screen reader.
    pub label: AttrValue,
    /// The cards in the order drawn; `None` is face down.
    pub cards: Vec<Option<Card>>,
    /// The place of the card that is moving, and how it moves.
    pub moving: Option<(usize, Entrance)>,
    /// Whether it is the one of several that is being played.
    pub active: bool,
    /// Whether it is the first of a spot's hands, and must be told from the spot before.
    #[prop_or_default]
    pub set_off: bool,
    /// Its caption.
    pub children: Html,
}

/// A fan of cards with a caption.
#[component]
pub fn HandOfCards(props: &HandProps) -> Html {
    let cards = props.cards.iter().enumerate().map(|(place, &card)| {
        let moving = props.moving.filter(|&(moving, _)| moving == place);
        html! { <PlayingCard key={place} {card} entrance={moving.map_or(Entrance::Still, |(_, how)| how)} /> }
    });
    html! {
        <div
            class={classes!("hand", props.active.then_some("active"), props.set_off.then_some("set-off"))}
            role="group"
            tabindex="-1"
            aria-label={&props.label}
            aria-current={props.active.then_some("true")}
        >
            <div class="fan" style={format!("--cards:{}", width(props.cards.len()))}>
                {cards.collect::<Html>()}
            </div>
            {props.children.clone()}
        </div>
    }
}

/// How many cards a hand has room for. It is at least two, so that the deal shifts nothing.
fn width(cards: usize) -> usize {
    cards.max(2)
}

/// Hands side by side. From the number of cards in each, the styles find a size that fits them all.
pub fn row(class: Classes, sizes: &[usize], hands: impl IntoIterator<Item = Html>) -> Html {
    let overlaps: usize = sizes.iter().map(|&cards| width(cards) - 1).sum();
    let longest = width(sizes.iter().copied().max().unwrap_or(0));
    let style = format!("--hands:{};--overlaps:{overlaps};--longest:{longest}", sizes.len());
    let hands: Vec<_> =
        (hands.into_iter().enumerate()).map(|(place, hand)| html! { <key={place}>{hand}</> }).collect();
    // Only a crowded row may scroll, since that clips the cards and chips on their way to it.
    let spread =
        classes!("spread", (sizes.len() > 4 || (sizes.len() > 1 && overlaps > 9)).then_some("crowded"));
    html! { <div {class} {style}><div class={spread}>{hands}</div></div> }
}
