//! Pieces that show odds, for the table, the chart and the calculator.

use yew::{Html, html};

use super::numbers::exact;
use super::widgets::{element, figure, text};
use crate::app::words;
use crate::cards::{Counts, Pack, Value};
use crate::odds::{MoveOdds, RoundValue};

/// A move's value for each dollar staked.
pub fn move_value(odds: &MoveOdds) -> Html {
    figure(
        format!("ev-{}", odds.choice.key()),
        exact(odds.value),
        &words::marked(&words::cents(odds.value), odds.precision),
    )
}

/// A table's edge, once it is known.
pub fn edge(value: Option<RoundValue>) -> Html {
    let (whose, size) = value.as_ref().map_or(("House edge", "…".to_owned()), words::edge);
    element("p", "edge").with([text("span", "", whose), " ".into(), text("b", "", &size)])
}

/// A bar between two points of its track, each from 0 to 1. The figure always stands beside it.
pub fn bar(class: &'static str, from: f64, to: f64) -> Html {
    let style = format!("--from:{};--to:{}", exact(from.min(to)), exact(from.max(to)));
    html! { <span class="track" aria-hidden="true"><i {class} {style} /></span> }
}

/// The scale at which every one of `values` fits a [`value_bar`]: at least the whole stake.
pub fn value_scale(values: impl Iterator<Item = f64>) -> f64 {
    values.map(f64::abs).fold(1.0, f64::max)
}

/// A bar that runs left or right from the middle, for a value from `-scale` to `scale`.
pub fn value_bar(value: f64, scale: f64) -> Html {
    bar(if value < 0.0 { "centred loss" } else { "centred gain" }, 0.5, 0.5 + value / scale / 2.0)
}

/// One line of a list of bars: a name, a bar, a figure, and perhaps a remark.
pub fn bar_row(best: bool, name: &str, bar: Html, figure: Html, remark: &str) -> Html {
    element("li", if best { "best" } else { "" }).with([
        text("span", "", name),
        bar,
        figure,
        text("small", "", remark),
    ])
}

/// How many cards of each value are unseen, as columns that are level for a fresh deck.
pub fn unseen(counts: &Counts, decks: u8) -> Html {
    let fresh = Pack::standard(decks).counts();
    let column = |value: Value| {
        let name = if value == Value::Ten { "10–K".to_owned() } else { value.to_string() };
        let share = f64::from(counts[value]) / f64::from(fresh[value]);
        element("div", "").with([
            text("dt", "", &name),
            element("dd", "").with([bar("gain", 0.0, share), counts[value].to_string().into()]),
        ])
    };
    element("dl", "ranks").with(Value::ALL.map(column))
}
