//! The dealer's and the player's hands, with their captions.

use yew::prelude::*;

use super::hand::{HandOfCards, hand_row};
use super::others::other_seats;
use super::result::tone;
use super::{Entrance, chip_stack, figure, token};
use crate::cards::{CardSet, Total};
use crate::game::{Event, PlayerHand, RoundView, Rules, Table, Verdict};
use crate::words;

/// The props of a [`DealerSeat`], of [`PlayerSeats`] or of a [`Snapshot`].
#[derive(Clone, PartialEq, Properties)]
pub struct SeatsProps {
    /// The table.
    pub table: Table,
    /// The round.
    pub round: RoundView,
    /// The player's name.
    pub name: AttrValue,
    /// The event to animate.
    #[prop_or_default]
    pub event: Option<Event>,
    /// Whether totals are shown.
    #[prop_or(true)]
    pub shows_totals: bool,
}

/// Both sides on a small felt of their own.
#[component]
pub fn Snapshot(seats: &SeatsProps) -> Html {
    html! { <div class="snapshot"><DealerSeat ..seats.clone() />{other_seats(seats)}<PlayerSeats ..seats.clone() /></div> }
}

/// The dealer's hand.
#[component]
pub fn DealerSeat(SeatsProps { table, round, event, shows_totals, .. }: &SeatsProps) -> Html {
    let (cards, name) = (&round.dealer, words::capitalised(words::dealer(table)));
    let moving = match *event {
        Some(Event::DealerCard(_) | Event::HoleCard) => {
            Some((cards.len().saturating_sub(1), Entrance::Dealt))
        }
        Some(Event::Turned { place, .. }) => Some((place, Entrance::Turned)),
        Some(Event::Looked { .. }) => {
            cards.iter().position(Option::is_none).map(|place| (place, Entrance::Peeked))
        }
        _ => None,
    };
    let hand = html! {
        <HandOfCards label={name.clone()} cards={cards.clone()} {moving}>
            <p class="caption">
                <span class="name">{name}</span>
                if let Some(total) = round.dealer_total().filter(|_| *shows_totals) {
                    {total_badge("dealer-total", total)}
                }
                if round.turn.is_none() && matches!(event, Some(Event::Looked { .. })) {
                    <small>{"looks…"}</small>
                }
            </p>
        </HandOfCards>
    };
    hand_row(classes!("dealer"), &[cards.len()], hand)
}

/// The player's hands.
#[component]
pub fn PlayerSeats(SeatsProps { table, round, name, event, shows_totals }: &SeatsProps) -> Html {
    let hands: Vec<_> = round.your_hands().collect();
    let (first, several) = (round.hands.iter().take_while(|hand| !hand.is_yours()).count(), hands.len() > 1);
    let class = classes!(
        "player",
        several.then_some("several"),
        (hands.len() > 2).then_some("many"),
        hands.iter().any(|hand| words::hand_notes(hand, several).len() > 1).then_some("two-notes")
    );
    let has_split = hands.iter().any(|hand| hand.is_split());
    let is_drawing = |place| matches!(*event, Some(Event::PlayerCard { hand, .. }) if hand == first + place);
    let row = html! {
        for (place, &hand) in hands.iter().enumerate() {
            <HandOfCards
                key={place}
                label={if several { format!("{name}, hand {}", place + 1).into() } else { name.clone() }}
                cards={hand.cards.faces().collect::<Vec<_>>()}
                moving={is_drawing(place).then(|| (hand.cards.size() - 1, Entrance::Dealt))}
                is_active={several && round.turn.is_some_and(|turn| turn.hand == first + place)}
                starts_spot={has_split && place > 0 && hands[place - 1].spot != hand.spot}
            >
                <Caption
                    hand={hand.clone()}
                    rules={table.rules}
                    name={(!several).then(|| name.clone())}
                    is_settled={round.net.is_some()}
                    {shows_totals}
                />
            </HandOfCards>
        }
    };
    hand_row(class, &hands.iter().map(|hand| hand.cards.size()).collect::<Vec<_>>(), row)
}

/// The props of a [`Caption`].
#[derive(PartialEq, Properties)]
struct CaptionProps {
    /// The hand.
    hand: PlayerHand,
    /// The rules, for what it is paid.
    rules: Rules,
    /// The player's name, unless the hand is one of several.
    name: Option<AttrValue>,
    /// Whether the round is settled.
    is_settled: bool,
    /// Whether its total is shown.
    shows_totals: bool,
}

/// What stands under a player's hand: its name and total, its stake and then its win or loss, and notes.
#[component]
fn Caption(CaptionProps { hand, rules, name, is_settled, shows_totals }: &CaptionProps) -> Html {
    let (net, verdict) = (hand.net(rules), hand.verdict(rules).filter(|_| *is_settled));
    html! {
        <p class="caption">
            if let Some(name) = name {
                <bdi class="name">{name}</bdi>
            }
            if *shows_totals && hand.cards.size() > 0 {
                {total_badge("player-total", hand.cards.total())}
            }
            <span class={classes!("stake", verdict.map(tone))}>
                {chip_stack(hand.money(), "stack")}
                if hand.tokens > 0 {
                    {token()}
                }
                if verdict == Some(Verdict::Won) {
                    {chip_stack(net, "stack paid")}
                }
                if *is_settled {
                    {figure("hand-net", net.decimal(), &net.signed())}
                } else {
                    <b>{words::stake(hand)}</b>
                }
            </span>
            for note in words::hand_notes(hand, name.is_none()) {
                <small>{note}</small>
            }
        </p>
    }
}

/// A hand's total.
fn total_badge(id: &'static str, total: Total) -> Html {
    html! {
        <span class={classes!("total", total.is_bust().then_some("bust"))}>
            {figure(id, total.points().to_string(), &total.to_string())}
        </span>
    }
}
