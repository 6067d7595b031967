//! Hands of cards, fanned to fit.

use yew::prelude::*;

use super::{Entrance, PlayingCard};
use crate::cards::Card;

/// The props of a [`HandOfCards`].
#[derive(PartialEq, Properties)]
pub struct HandProps {
    /// Whose it is, for a screen reader.
    pub label: AttrValue,
    /// The cards in the order drawn; `None` is face down.
    pub cards: Vec<Option<Card>>,
    /// The place of the card that is moving, and how it moves.
    pub moving: Option<(usize, Entrance)>,
    /// Whether it is the one of several that is being played.
    #[prop_or_default]
    pub is_active: bool,
    /// Whether a line parts it from the hands of the spot before.
    #[prop_or_default]
    pub starts_spot: bool,
    /// Its caption.
    pub children: Html,
}

/// A fan of cards with a caption.
#[component]
pub fn HandOfCards(HandProps { label, cards, moving, is_active, starts_spot, children }: &HandProps) -> Html {
    let entrance =
        |place| moving.filter(|&(moving, _)| moving == place).map_or(Entrance::Still, |(_, how)| how);
    html! {
        <div
            class={classes!("hand", is_active.then_some("active"), starts_spot.then_some("set-off"))}
            role="group"
            tabindex="-1"
            aria-label={label}
            aria-current={is_active.then_some("true")}
        >
            <div class="fan" style={format!("--cards:{}", width(cards.len()))}>
                for (place, &card) in cards.iter().enumerate() {
                    <PlayingCard key={place} {card} entrance={entrance(place)} />
                }
            </div>
            {children.clone()}
        </div>
    }
}

/// How many cards a hand has room for. It is at least two, so that the deal shifts nothing.
fn width(cards: usize) -> usize {
    cards.max(2)
}

/// Hands side by side. From their `sizes` in cards, the styles find a size that fits them all.
pub fn hand_row(class: Classes, sizes: &[usize], hands: Html) -> Html {
    let overlaps: usize = sizes.iter().map(|&cards| width(cards) - 1).sum();
    let longest = width(sizes.iter().copied().max().unwrap_or(0));
    let style = format!("--hands:{};--overlaps:{overlaps};--longest:{longest}", sizes.len());
    // Only a crowded row may scroll, since that clips the cards and chips on their way to it.
    let is_crowded = sizes.len() > 4 || (sizes.len() > 1 && overlaps > 9);
    html! {
        <div class={classes!("hands", class)} {style}>
            <div class={classes!("spread", is_crowded.then_some("crowded"))}>{hands}</div>
        </div>
    }
}
