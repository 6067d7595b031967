//! The other players' seats.

use yew::prelude::*;

use super::result::tone;
use super::seats::SeatsProps;
use super::{Entrance, PlayingCard, chip_stack};
use crate::cards::CardSet;
use crate::game::{Event, Money, Move, Outcome, Owner, PlayerHand, Verdict};
use crate::words;

/// Every other player, with a mark where the user sits among them. It is empty if the user is alone.
pub fn other_seats(SeatsProps { table, round, event, shows_totals, .. }: &SeatsProps) -> Html {
    let rules = &table.rules;
    let others = rules.others().max(round.is_sat_out().into());
    let seat = |number: u8| {
        let is_theirs = |hand: &&PlayerHand| hand.owner == Owner::Other(number);
        let first = round.hands.iter().take_while(|hand| !is_theirs(hand)).count();
        let hands: Vec<_> = round.hands.iter().filter(is_theirs).cloned().collect();
        let verdict = |hand: &PlayerHand| hand.verdict(rules).filter(|_| round.net.is_some());
        let doing =
            event.and_then(Doing::of).and_then(|(place, doing)| Some((place.checked_sub(first)?, doing)));
        html! {
            <OtherSeat
                {number}
                place={number + u8::from(number >= rules.before)}
                doing={doing.filter(|&(hand, _)| hand < hands.len())}
                verdicts={hands.iter().map(verdict).collect::<Vec<_>>()}
                {hands}
                {shows_totals}
            />
        }
    };
    html! {
        if others > 0 {
            <div class="others">
                {for (0..rules.before).map(seat)}
                <span class="your-place" aria-hidden="true">{"You"}</span>
                {for (rules.before..others).map(seat)}
            </div>
        }
    }
}

/// What is happening to another player's hand.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Doing {
    /// It is getting a card.
    Drawing,
    /// Its first two cards are being turned.
    Showing,
    /// It is making this move.
    Making(Move),
}

impl Doing {
    /// The place of the hand that an event befalls, and what that is.
    fn of(event: Event) -> Option<(usize, Self)> {
        match event {
            Event::PlayerCard { hand, .. } | Event::FaceDownCard(hand) => Some((hand, Self::Drawing)),
            Event::Shown { hand, .. } => Some((hand, Self::Showing)),
            Event::OtherMoved { hand, choice } => Some((hand, Self::Making(choice))),
            _ => None,
        }
    }
}

/// The props of an [`OtherSeat`].
#[derive(PartialEq, Properties)]
struct OtherSeatProps {
    /// The player's number.
    number: u8,
    /// Their seat, from the left.
    place: u8,
    /// Their hands.
    hands: Vec<PlayerHand>,
    /// How each went, once the round is settled.
    verdicts: Vec<Option<Verdict>>,
    /// Which of them something is happening to, and what.
    doing: Option<(usize, Doing)>,
    /// Whether totals are shown.
    shows_totals: bool,
}

/// One other player: their hands over their name, which gives way to each move as they make it.
#[component]
fn OtherSeat(
    OtherSeatProps { number, place, hands, verdicts, doing, shows_totals }: &OtherSeatProps,
) -> Html {
    let (name, stake) = (words::other_name(*number), hands.iter().map(|hand| hand.stake).sum::<Money>());
    let made =
        if let Some((_, Doing::Making(choice))) = doing { Some(words::move_name(*choice)) } else { None };
    // A total stands under its hand where there is room, and otherwise after the name.
    let total = |hand: &PlayerHand| {
        let total =
            (*shows_totals && hand.face_down == 0 && hand.cards.size() > 0).then(|| hand.cards.total())?;
        let given_up = (hand.outcome == Some(Outcome::Surrendered)).then_some("given-up");
        Some(
            html! { <b class={classes!("total", total.is_bust().then_some("bust"), given_up)}>{total.points()}</b> },
        )
    };
    html! {
        <div class={classes!("other", (hands.len() > 1).then_some("split"))} role="group" aria-label={name} style={format!("--place:{place}")}>
            <div class="held">
                for (at, (hand, verdict)) in hands.iter().zip(verdicts).enumerate() {
                    <div class={classes!("their-hand", verdict.map(tone))}>
                        {cards(hand, doing.filter(|&(hand, _)| hand == at).map(|(_, doing)| doing))}
                        <p>
                            {total(hand)}
                            if verdict.is_some() || hand.outcome == Some(Outcome::Surrendered) {
                                <small>{words::hand_result(hand)}</small>
                            }
                        </p>
                    </div>
                }
            </div>
            <p class={classes!("who", made.map(|_| "speaks"))}>{chip_stack(stake, "stack")}{made.unwrap_or(name)}{for hands.iter().filter_map(total)}</p>
        </div>
    }
}

/// A hand's cards. Those that are face down have no face here.
fn cards(hand: &PlayerHand, doing: Option<Doing>) -> Html {
    let cards: Vec<_> = std::iter::repeat_n(None, hand.face_down.into()).chain(hand.cards.faces()).collect();
    let entrance = |place: usize| match doing {
        Some(Doing::Drawing) if place + 1 == cards.len() => Entrance::Dealt,
        Some(Doing::Showing) if place < 2 => Entrance::Turned,
        _ => Entrance::Still,
    };
    html! {
        <div class="their-cards">
            for (place, &card) in cards.iter().enumerate() { <PlayingCard key={place} {card} entrance={entrance(place)} /> }
        </div>
    }
}
