//! The deck counter and the discard tray.

use yew::prelude::*;

use crate::game::{BelowCut, DeckView, Table};
use crate::state::link::Link;
use crate::strategy::{Count, Reading};
use crate::ui::{UnseenCards, figure, pile};
use crate::words;

/// The props of a [`DeckCounter`].
#[derive(PartialEq, Properties)]
pub struct DeckProps {
    /// The deck.
    pub deck: DeckView,
    /// The table, for its size and the cut.
    pub table: Table,
    /// Whether no round is in play, so that the unseen cards are those of the next deal.
    pub is_between_rounds: bool,
    /// Whether the numbers are shown. A casino would not show them.
    pub shows_numbers: bool,
    /// Whether it has just been shuffled.
    pub is_shuffled: bool,
}

/// A stack that thins, with the cut card in its edge and the number of cards and decks.
#[component]
pub fn DeckCounter(
    DeckProps { deck, table, is_between_rounds, shows_numbers, is_shuffled }: &DeckProps,
) -> Html {
    let rules = &table.rules;
    let cut = (!rules.is_below_cut(deck.left)).then_some(rules.cut);
    let stack = pile(deck.left, rules.deck_size(), cut.filter(|_| !rules.has_shuffling_machine()));
    if !shows_numbers {
        return html! { <div class="deck">{stack}</div> };
    }
    let whole = usize::from(rules.deck_size());
    let tenths = (deck.left * usize::from(rules.decks) * 10 + whole / 2) / whole;
    let decks = match tenths % 10 {
        0 => words::count(tenths / 10, "deck"),
        tenth => format!("{}.{tenth} decks", tenths / 10),
    };
    let limit = match rules.below_cut {
        _ if rules.has_shuffling_machine() => " machine".to_owned(),
        BelowCut::End => format!(" needs {}", rules.cut),
        BelowCut::Shuffle => format!(" cut at {}", rules.cut),
    };
    html! {
        <div class={classes!("deck", is_shuffled.then_some("shuffled"))}>
            <button type="button" popovertarget="unseen-cards">
                <span class="unseen">{"Unseen cards: "}</span>
                {stack}
                <span>
                    <span>
                        {figure("cards-left", deck.left.to_string(), &deck.left.to_string())}
                        {" left "}
                    </span>
                    <span>{decks}</span>
                    <span class="cut-at">{limit}</span>
                </span>
            </button>
            <div id="unseen-cards" class="panel deck-panel" popover="auto">
                <h2>{words::count(deck.unseen.counts.size(), "unseen card")}</h2>
                <UnseenCards unseen={deck.unseen.counts} fresh={rules.pack().counts()} />
                if *is_between_rounds && cut.is_some() {
                    <a class="button small" href={Link::chart(table).supply(rules.pack(), Some(deck.unseen)).to_string()}>
                        {"The chart and the edge for these cards"}
                    </a>
                } else {
                    <small>{"A face-down card counts as unseen."}</small>
                }
                <small>{words::counting_caveat(rules)}</small>
            </div>
        </div>
    }
}

/// The props of a [`DiscardTray`].
#[derive(PartialEq, Properties)]
pub struct TrayProps {
    /// How many cards are in it.
    pub discards: usize,
    /// How many cards a fresh deck has.
    pub whole: u16,
    /// The running count and any true count, if they are shown.
    pub count: Option<Reading>,
    /// Whether it is seen from the side, for the player to judge.
    pub is_edge_on: bool,
}

/// The cards of earlier rounds, over the count.
#[component]
pub fn DiscardTray(&TrayProps { discards, whole, count, is_edge_on }: &TrayProps) -> Html {
    let line = |name: &str, count: Count| html! { <p class="count">{name}<b>{count.to_string()}</b></p> };
    html! {
        <div class={classes!("tray", is_edge_on.then_some("edge-on"))}>
            {pile(discards, whole, None)}
            if let Some(Reading { running, true_count }) = count {
                {line("Count ", running)}
                {true_count.map(|count| line("True ", Count::whole(count)))}
            } else {
                <p>{"Discards"}</p>
            }
        </div>
    }
}
