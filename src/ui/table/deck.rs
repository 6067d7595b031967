//! The deck counter and the discard tray.

use yew::{Html, Properties, classes, component, html};

use crate::app::chart::ChartScreen;
use crate::app::link::Link;
use crate::app::words;
use crate::game::{BelowCut, DeckView, Rules, Table};
use crate::strategy::Count;
use crate::ui::card::back;
use crate::ui::odds::unseen;
use crate::ui::widgets::{element, figure, link, text};

/// What a [`DeckCounter`] shows.
#[derive(PartialEq, Properties)]
pub struct DeckProps {
    /// The deck.
    pub deck: DeckView,
    /// The table, for its size and the cut.
    pub table: Table,
    /// Whether no round is in play, so that the unseen cards are those of the next deal.
    pub between_rounds: bool,
    /// Whether the numbers are hidden, as a casino would.
    pub casino: bool,
    /// Whether it has just been shuffled.
    pub shuffled: bool,
}

/// A stack that thins, with the cut card in its edge and the number of cards and decks.
#[component]
pub fn DeckCounter(DeckProps { deck, table, between_rounds, casino, shuffled }: &DeckProps) -> Html {
    let rules = &table.rules;
    let left = deck.left.to_string();
    let tenths = (deck.left * 10 + 26) / 52;
    let decks = match tenths % 10 {
        0 => words::count(tenths / 10, "deck"),
        tenth => format!("{}.{tenth} decks", tenths / 10),
    };
    let cut = !rules.is_below_cut(deck.left);
    let stack = pile(deck.left, rules.deck_size(), cut.then_some(rules.cut));
    if *casino {
        return element("div", "deck").with([stack]);
    }
    let limit = if rules.below_cut == BelowCut::End { "needs" } else { "cut at" };
    let chart = (*between_rounds && cut).then(|| {
        let chart = ChartScreen { unseen: Some(deck.unseen), ..table.clone().into() };
        link("button small", "The chart and the edge for these cards", &Link::Chart(chart))
    });
    html! {
        <div class={classes!("deck", shuffled.then_some("shuffled"))}>
            <button type="button" popovertarget="unseen-cards">
                {text("span", "unseen", "Unseen cards: ")}
                {stack}
                {element("span", "").with([
                    element("span", "").with([figure("cards-left", left.clone(), &left), " left ".into()]),
                    text("span", "", &decks),
                    text("span", "cut-at", &format!(" {limit} {}", rules.cut)),
                ])}
            </button>
            <div id="unseen-cards" class="panel deck-panel" popover="auto">
                {text("h2", "", &words::count(deck.unseen.size(), "unseen card"))}
                {unseen(&deck.unseen, rules.decks)}
                {chart.unwrap_or_else(|| text("small", "", "A face-down card counts as unseen."))}
            </div>
        </div>
    }
}

/// The cards of earlier rounds, over the running and true count if those are shown.
pub fn tray(discards: usize, rules: &Rules, count: Option<(Count, Option<Count>)>) -> Html {
    let line = |name, count: Count| element("p", "count").with([name, text("b", "", &count.to_string())]);
    let lines = match count {
        None => vec![text("p", "", "Discards")],
        Some((running, true_count)) => std::iter::once(line("Count ".into(), running))
            .chain(true_count.map(|count| line("True ".into(), count)))
            .collect(),
    };
    element("div", "tray").with(std::iter::once(pile(discards, rules.deck_size(), None)).chain(lines))
}

/// Face-down cards, as thick as their share of the whole, with a cut card so many from the bottom.
pub fn pile(cards: usize, whole: u16, cut: Option<u16>) -> Html {
    let style = format!("--pile:{cards};--whole:{whole};--cut:{}", cut.unwrap_or(0));
    let class = classes!("pile", (cards == 0).then_some("empty"), cut.map(|_| "cut"));
    html! { <span {class} {style}>{back()}</span> }
}
