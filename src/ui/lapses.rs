//! A counter's errors, and rounds that lead to their replays.

use strum::VariantArray;
use yew::prelude::*;

use super::Tile;
use crate::cards::CardSet;
use crate::game::{Money, PlayerHand};
use crate::review::{Entry, Lapse, Lapses};
use crate::state::link::{Link, PlayedRound};
use crate::words::{self, Headline};

/// What the costs are.
const COSTS: &str = "A cost is what the errors gave up on average, for the very cards left. One that happened to gain, \
                     such as too large a bet with an edge, counts as nothing, though it adds risk. A wrong count costs \
                     what betting by it would have; a bet that you then made by it is a bet error too.";

/// The errors of each kind, with their cost and any link to their rounds.
pub fn lapse_tiles(lapses: &Lapses, rounds_with: &dyn Fn(Lapse) -> Option<Link>) -> Html {
    let tile = |&kind: &Lapse| {
        let sum = lapses[kind];
        let remark = match (sum.checked, sum.wrong) {
            (0, _) => "Not checked yet".to_owned(),
            (checked, 0) => format!("in {}", words::count(checked, "check")),
            (checked, _) => format!("in {}, costing {}", words::count(checked, "check"), sum.cost),
        };
        let errors = if sum.checked == 0 { "–".to_owned() } else { words::count(sum.wrong, "error") };
        html! {
            <Tile name={words::lapse_name(kind)} {remark}>
                <b class="figure" data-testid={format!("errors-{}", <&str>::from(kind))} data-value={sum.wrong.to_string()}>
                    if let Some(link) = rounds_with(kind).filter(|_| sum.wrong > 0) {
                        <a href={link.to_string()}>{errors}</a>
                    } else {
                        {errors}
                    }
                </b>
            </Tile>
        }
    };
    html! { <><dl class="tiles">{for Lapse::VARIANTS.iter().map(tile)}</dl><p class="aside">{COSTS}</p></> }
}

/// The props of a [`RoundLine`].
#[derive(PartialEq, Properties)]
pub struct RoundLineProps {
    /// What tells the round from others.
    pub about: AttrValue,
    /// The round.
    pub entry: Entry,
}

/// One round in a `<ul class="round-list">`, as a link to its replay.
#[component]
pub fn RoundLine(RoundLineProps { about, entry }: &RoundLineProps) -> Html {
    let played = PlayedRound::of(entry);
    let lapses = entry.mark.and_then(|mark| mark.lapses).unwrap_or_default();
    let mut kinds: Vec<_> = Lapse::VARIANTS.iter().copied().filter(|&kind| lapses[kind].wrong > 0).collect();
    // A move that was against the count is one fault, not two.
    let mistake = entry.mark.and_then(|mark| mark.mistakes).map(|cost| {
        let moves = kinds.extract_if(.., |kind| matches!(kind, Lapse::Index | Lapse::Insurance));
        moves.fold(format!("Mistake {cost}"), |said, kind| {
            format!("{said} ({})", words::lapse_name(kind).to_ascii_lowercase())
        })
    });
    let lapse = |kind: Lapse| {
        let cost =
            Some(-lapses[kind].cost).filter(|&cost| cost != Money::ZERO).map(|cost| format!(" {cost}"));
        format!("{} error{}", words::lapse_name(kind), cost.unwrap_or_default())
    };
    let faults: Vec<_> = mistake.into_iter().chain(kinds.into_iter().map(lapse)).collect();
    html! {
        <li>
            <a href={played.as_ref().map(|played| played.link().to_string())}>
                <span>{played.as_ref().map(round_in_brief)}</span>
                <b class="figure">{entry.round.net.signed()}</b>
                <small>{about}</small>
                <small class="mistake">for fault in faults { <span>{fault}</span> }</small>
            </a>
        </li>
    }
}

/// A round's first cards, its moves and its result: "10,6 against 9 · Hit · Bust".
pub fn round_in_brief(round: &PlayedRound) -> String {
    let (start, rules) = (&round.view(0).round, &round.table.rules);
    let first_two = |hand: &PlayerHand| {
        hand.cards.visible().take(2).map(|card| card.value().to_string()).collect::<Vec<_>>().join(",")
    };
    let hands = start.your_hands().map(first_two).collect::<Vec<_>>().join(" and ");
    let up = start.up_card(rules.dealing).map(|card| format!(" against {}", card.value()));
    let mut parts = vec![hands + &up.unwrap_or_default()];
    parts.extend(round.moves().iter().map(|&choice| words::move_name(choice).to_owned()));
    parts.extend(Headline::of(round.end(), rules).map(|headline| headline.word.to_owned()));
    parts.join(" · ")
}
