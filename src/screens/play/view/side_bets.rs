//! The side bets' circles, and their pays.

use yew::prelude::*;

use crate::game::{Money, Rules, SideBet};
use crate::screens::play::{BetEdit, Play, PlayMsg};
use crate::state::Shared;
use crate::ui::{Sender, chip_stack, side_pays};

/// A side bet's name where there is little room.
pub fn short_name(bet: SideBet) -> &'static str {
    match bet {
        SideBet::Pairs => "Pairs",
        SideBet::Poker => "21+3",
        SideBet::Ladies => "Ladies",
        SideBet::Match => "Match",
    }
}

/// A side bet's edge from a fresh deck and for the cards left, as far as those are known and may be shown.
pub fn edges(play: &Play, bet: SideBet, shared: &Shared) -> Option<String> {
    let edge = |deck| (shared.analyst()?.side_edge)(shared.answers(), play.game().rules(), bet, deck);
    let fresh = edge(None)?;
    let left = play.next_deck().filter(|_| shared.shows_figures()).and_then(|deck| edge(Some(deck)));
    Some(match left {
        Some(left) if left.whose == fresh.whose => {
            format!(
                "{} {} for the cards left, and {} from a fresh deck.",
                left.whose, left.shown, fresh.shown
            )
        }
        Some(left) => format!(
            "{} {} for the cards left. {} {} from a fresh deck.",
            left.whose, left.shown, fresh.whose, fresh.shown
        ),
        None => format!("{} {} from a fresh deck.", fresh.whose, fresh.shown),
    })
}

/// The circles of a table that has side bets. In a round they hold its stakes, and otherwise the next round's.
pub fn side_bets(play: &Play, shared: &Shared, send: &Sender) -> Html {
    let (rules, round, is_live) = (*play.game().rules(), &play.view().round, play.shows_live_round());
    let next = play.bets.amounts();
    let placed = if is_live { round.sides.iter().map(|side| side.stake).collect() } else { next.sides };
    let circle = |bet| {
        let staked = || placed.iter().filter(|stake| stake.bet == bet);
        let spots = staked().filter(|_| next.main.len() > 1).map(|stake| (stake.spot + 1).to_string());
        Circle {
            bet,
            amount: staked().map(|stake| stake.amount).sum(),
            spots: spots
                .reduce(|earlier, spot| format!("{earlier},{spot}"))
                .map(|spots| format!("spot {spots}")),
            has_won: round
                .sides
                .iter()
                .any(|side| side.stake.bet == bet && side.net(&rules, false) > Money::ZERO),
            edges: edges(play, bet, shared),
        }
    };
    html! {
        if !rules.side.is_empty() {
            <SideCircles
                {rules}
                circles={rules.side.iter().map(circle).collect::<Vec<_>>()}
                selected={play.bets.selected_side().map(|(bet, _)| bet)}
                is_closed={is_live || play.ending().is_some()}
                send={send.clone()}
            />
        }
    }
}

/// What is shown of one side bet.
#[derive(Clone, PartialEq)]
struct Circle {
    /// The bet.
    bet: SideBet,
    /// The money on it, over all spots.
    amount: Money,
    /// Which spots that money is on, if the user has several.
    spots: Option<String>,
    /// Whether it has won in the round in view.
    has_won: bool,
    /// Its edge in words, once that is known.
    edges: Option<String>,
}

/// The props of [`SideCircles`].
#[derive(PartialEq, Properties)]
struct SideCirclesProps {
    /// The rules, for the pays.
    rules: Rules,
    /// Each bet on offer.
    circles: Vec<Circle>,
    /// The bet that chips go to.
    selected: Option<SideBet>,
    /// Whether no bet can be changed now.
    is_closed: bool,
    /// Where messages go.
    send: Sender,
}

/// A circle for each side bet, which draws the chips to it, and the way to the pays.
#[component]
fn SideCircles(SideCirclesProps { rules, circles, selected, is_closed, send }: &SideCirclesProps) -> Html {
    html! {
        <div class="sides" role="group" aria-label="Side bets" style={format!("--rows:{}", circles.len() / 2 + 1)}>
            for &Circle { bet, amount, ref spots, has_won, .. } in circles {
                <button
                    type="button"
                    class={classes!("side-circle", has_won.then_some("won"))}
                    aria-label={format!("{}: {amount}{}", bet.name(), spots.as_ref().map_or_default(|spots| format!(" on {spots}")))}
                    aria-pressed={(*selected == Some(bet)).to_string()}
                    aria-disabled={is_closed.to_string()}
                    onclick={send.on(PlayMsg::Bet(BetEdit::SelectSide(bet)))}
                >
                    {chip_stack(amount, "stack")}
                    <span>{short_name(bet)}</span>
                    if amount > Money::ZERO {
                        <b>{amount.to_string()}</b>
                    }
                    if let Some(spots) = spots {
                        <small>{spots}</small>
                    }
                </button>
            }
            <button type="button" class="pays" popovertarget="pays" onclick={send.on(PlayMsg::Pays)}>{"Pays"}</button>
            <div id="pays" class="panel deck-panel pays-panel" popover="auto" tabindex="0">
                <header>
                    <h2>{"Side bets"}</h2>
                    <button type="button" class="button small" popovertarget="pays">{"Close"}</button>
                </header>
                <small>{"Tap a circle, then the chips. Each can be as much as your bet."}</small>
                for Circle { bet, edges, .. } in circles {
                    {side_pays(rules, *bet, html! { <p class="side-edge">{edges.as_deref().unwrap_or("Working out the edge…")}</p> })}
                }
            </div>
        </div>
    }
}
