//! Components that show odds.

use yew::prelude::*;

use super::real_figure;
use crate::cards::{Counts, Value};
use crate::odds::{Chances, Holding, Odds, Position, RoundValue};
use crate::words::{self, MoveFigure};

/// A move's value for each dollar staked.
pub(super) fn move_value(MoveFigure { choice, exact, shown }: MoveFigure) -> Html {
    real_figure(&format!("ev-{}", choice.key()), exact, &shown)
}

/// The props of an [`Edge`].
#[derive(PartialEq, Properties)]
pub struct EdgeProps {
    /// The value of a round, once it is known.
    pub value: Option<RoundValue>,
}

/// A table's edge.
#[component]
pub fn Edge(EdgeProps { value }: &EdgeProps) -> Html {
    let (whose, size) = value.as_ref().map_or(("House edge", "…".to_owned()), words::edge);
    html! { <p class="edge"><span>{whose}</span>{" "}<b>{size}</b></p> }
}

/// What a bar measures.
#[derive(Clone, Copy, PartialEq)]
pub enum Meter {
    /// A share from 0 to 1, drawn from the start of the track.
    Share(f64),
    /// A gain or a loss from −1 to 1, drawn from the middle.
    Gain(f64),
}

impl Meter {
    /// The bar in its track. The figure always stands beside it.
    fn view(self) -> Html {
        let (class, from, to): (_, f64, _) = match self {
            Self::Share(share) => ("gain", 0.0, share),
            Self::Gain(gain) => {
                (if gain < 0.0 { "centred loss" } else { "centred gain" }, 0.5, 0.5 + gain / 2.0)
            }
        };
        let style = format!("--from:{};--to:{}", from.min(to), from.max(to));
        html! { <span class="track" aria-hidden="true"><i {class} {style} /></span> }
    }
}

/// What to divide `values` by so that each fits a [`Meter::Gain`]: at least the whole stake.
pub fn value_scale(values: impl Iterator<Item = f64>) -> f64 {
    values.map(f64::abs).fold(1.0, f64::max)
}

/// The props of a [`BarRow`].
#[derive(PartialEq, Properties)]
pub struct BarRowProps {
    /// What it is of.
    pub name: AttrValue,
    /// Where its name leads, if anywhere.
    #[prop_or_default]
    pub href: Option<AttrValue>,
    /// The bar.
    pub meter: Meter,
    /// Whether it is the best in its list.
    #[prop_or_default]
    pub is_best: bool,
    /// A line under it.
    #[prop_or_default]
    pub remark: AttrValue,
    /// The figure.
    pub children: Html,
}

/// One line of a `<ul class="bars">`.
#[component]
pub fn BarRow(BarRowProps { name, href, meter, is_best, remark, children }: &BarRowProps) -> Html {
    html! {
        <li class={is_best.then_some("best")}>
            <span>if let Some(href) = href { <a {href}>{name}</a> } else { {name} }</span>
            {meter.view()}{children.clone()}<small>{remark}</small>
        </li>
    }
}

/// The props of [`UnseenCards`].
#[derive(PartialEq, Properties)]
pub struct UnseenCardsProps {
    /// The cards that are unseen.
    pub unseen: Counts,
    /// The cards of a fresh deck.
    pub fresh: Counts,
}

/// How many cards of each value are unseen, as columns that are level for a fresh deck.
#[component]
pub fn UnseenCards(UnseenCardsProps { unseen, fresh }: &UnseenCardsProps) -> Html {
    html! {
        <dl class="ranks">
            for value in Value::ALL {
                <div>
                    <dt>{if value == Value::Ten { "10–K".to_owned() } else { value.to_string() }}</dt>
                    <dd>
                        <span class="track" aria-hidden="true">
                            <i style={format!("--to:calc({}/{})", unseen[value], fresh[value])} />
                        </span>
                        {unseen[value]}
                    </dd>
                </div>
            }
        </dl>
    }
}

/// The props of a [`MoveOddsPanel`].
#[derive(PartialEq, Properties)]
pub struct MoveOddsPanelProps {
    /// The decision.
    pub position: Position,
    /// Its odds.
    pub odds: Odds,
}

/// Each move's value and chances.
#[component]
pub fn MoveOddsPanel(MoveOddsPanelProps { position, odds }: &MoveOddsPanelProps) -> Html {
    let best = odds.best().map(|best| best.choice);
    let scale = value_scale(odds.moves.iter().map(|odds| odds.value));
    let stake = match position.holding {
        Holding::Token => " on a token",
        Holding::Doubled => ", doubled,",
        Holding::Bet | Holding::Added => "",
    };
    let verdict = format!(
        "{}{stake} against {}: {}",
        position.hand.total(),
        position.up,
        best.map_or("", words::move_name)
    );
    let in_words = |Chances { win, push, lose, bust }| {
        let chances = [("win", win), ("push", push), ("lose", lose), ("bust", bust)];
        chances.map(|(what, chance)| format!("{what} {}", words::percent(chance, 1))).join(" · ")
    };
    html! {
        <section class="panel">
            <div>
                <h2>{words::capitalised(&verdict)}</h2>
                <small>{"The average win for each $1 staked."}</small>
            </div>
            <ul class="bars">
                for odds in &odds.moves {
                    <BarRow
                        name={words::move_name(odds.choice)}
                        meter={Meter::Gain(odds.value / scale)}
                        is_best={Some(odds.choice) == best}
                        remark={in_words(odds.chances)}
                    >
                        {move_value(odds.into())}
                    </BarRow>
                }
            </ul>
            <small>{odds.moves.iter().map(|odds| odds.precision).max().map_or("", words::estimate)}</small>
        </section>
    }
}
