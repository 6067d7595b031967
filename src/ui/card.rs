//! Playing cards, drawn from the sprite in `assets/cards.svg`.

use web_sys::HtmlElement;
use yew::prelude::*;

use super::find;
use super::icons::sprite;
use crate::cards::{Card, Rank};
use crate::game::rounded;

/// The box that every card is drawn in.
const VIEW_BOX: &str = "0 0 100 140";
/// Turns something half round about the card's centre.
const UPSIDE_DOWN: &str = "rotate(180 50 70)";

/// How a card comes to be where it is.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Entrance {
    /// It was already there.
    #[default]
    Still,
    /// It travels from the deck.
    Dealt,
    /// It flips face up.
    Turned,
    /// The dealer lifts its corner.
    Peeked,
}

/// The props of a [`PlayingCard`].
#[derive(PartialEq, Properties)]
pub struct CardProps {
    /// The card; `None` is face down.
    pub card: Option<Card>,
    /// Its animation.
    #[prop_or_default]
    pub entrance: Entrance,
}

/// One card, face up or down.
#[component]
pub fn PlayingCard(&CardProps { card, entrance }: &CardProps) -> Html {
    let node = use_node_ref();
    use_effect_with((node.clone(), entrance), |(node, entrance)| {
        if *entrance == Entrance::Dealt {
            node.cast().as_ref().and_then(aim_from_deck);
        }
    });
    let motion = match entrance {
        Entrance::Still => None,
        Entrance::Dealt => Some("dealt"),
        Entrance::Turned => Some("turned"),
        Entrance::Peeked => Some("peeked"),
    };
    let label = card.map_or_else(|| "Face-down card".to_owned(), |card| card.to_string());
    html! {
        <div ref={node} class={classes!("card", motion)} role="img" aria-label={label}>
            <div class="faces">
                {card.map(face)}
                if card.is_none() || entrance == Entrance::Turned {
                    {back()}
                }
            </div>
        </div>
    }
}

/// A card's back.
fn back() -> Html {
    sprite("back", VIEW_BOX, "card-back")
}

/// Tells the styles where the deck is in whole pixels, as seen from a card's place.
fn aim_from_deck(card: &HtmlElement) -> Option<()> {
    let deck = find(".deck .back")?.get_bounding_client_rect();
    let place = card.get_bounding_client_rect();
    let aim = [
        ("--from-x", deck.x() - place.x()),
        ("--from-y", deck.y() - place.y()),
        ("--from-width", deck.width()),
        ("--own-width", place.width()),
    ];
    aim.into_iter()
        .try_for_each(|(name, value)| card.style().set_property(name, &rounded(value).to_string()).ok())
}

/// A card's face.
fn face(card: Card) -> Html {
    let (rank, suit) = (card.rank().letter(), card.suit().letter());
    let pip = format!("#suit-{suit}");
    let place = |href: &str, transform: String| html! { <use href={href.to_owned()} {transform} /> };
    let mut marks = Vec::new();
    for turn in ["", UPSIDE_DOWN] {
        marks.push(place(&format!("#rank-{rank}"), format!("{turn} translate(13 17)")));
        marks.push(place(&pip, format!("{turn} translate(13 39) scale(.75)")));
    }
    match (rank, suit) {
        ('J' | 'Q' | 'K', _) => marks.push(place(&format!("#court-{rank}"), "scale(1)".to_owned())),
        ('A', 'S') => marks.push(place("#ace-S", "scale(1)".to_owned())),
        ('A', _) => marks.push(place(&pip, "translate(50 70) scale(2.3)".to_owned())),
        _ => marks.extend(pips(card.rank()).map(|(x, y)| {
            place(&pip, format!("translate({x} {y}) scale({})", if y > 70 { "-.88" } else { ".88" }))
        })),
    }
    html! { <svg class="face" data-suit={suit.to_string()} viewBox={VIEW_BOX} aria-hidden="true">{marks}</svg> }
}

/// Where the pips of a number card go.
fn pips(rank: Rank) -> impl Iterator<Item = (u8, u8)> {
    let (sides, centre): (&[u8], &[u8]) = match rank {
        Rank::Two => (&[], &[25, 115]),
        Rank::Three => (&[], &[25, 70, 115]),
        Rank::Four => (&[25, 115], &[]),
        Rank::Five => (&[25, 115], &[70]),
        Rank::Six => (&[25, 70, 115], &[]),
        Rank::Seven => (&[25, 70, 115], &[47]),
        Rank::Eight => (&[25, 70, 115], &[47, 93]),
        Rank::Nine => (&[25, 55, 85, 115], &[70]),
        Rank::Ten => (&[25, 55, 85, 115], &[40, 100]),
        Rank::Ace | Rank::Jack | Rank::Queen | Rank::King => (&[], &[]),
    };
    sides.iter().flat_map(|&y| [(35, y), (65, y)]).chain(centre.iter().map(|&y| (50, y)))
}

/// Face-down cards, as thick as their share of the `whole`, with any `cut` card so many from the bottom.
pub fn pile(cards: usize, whole: u16, cut: Option<u16>) -> Html {
    let style = format!("--pile:{cards};--whole:{whole};--cut:{}", cut.unwrap_or(0));
    html! { <span class={classes!("pile", (cards == 0).then_some("empty"), cut.map(|_| "cut"))} {style}>{back()}</span> }
}
