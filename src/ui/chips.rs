//! Money as chips.

use yew::{Html, html};

use crate::app::play::CHIPS;
use crate::game::Money;

/// The most chips drawn in a stack; the amount is always written beside it.
const TALLEST: usize = 6;

/// The chips that make up an amount, largest at the bottom.
pub fn stack(class: &'static str, amount: Money) -> Html {
    let mut left = amount;
    let next_chip = || {
        let chip = CHIPS.into_iter().rfind(|&chip| chip <= left)?;
        left -= chip;
        Some(html! { <i class="chip" data-chip={chip.decimal()} /> })
    };
    let chips: Html = std::iter::from_fn(next_chip).take(TALLEST).collect();
    html! { <span {class} aria-hidden="true">{chips}</span> }
}
