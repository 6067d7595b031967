//! Money as chips.

use yew::prelude::*;

use crate::game::Money;

/// The chips in the rack.
pub const CHIPS: [Money; 5] =
    [Money::dollars(1), Money::dollars(5), Money::dollars(25), Money::dollars(100), Money::dollars(500)];

/// The most chips drawn in a stack; the amount is always written beside it.
const TALLEST: usize = 6;

/// The chips that make up an amount, largest at the bottom.
pub fn chip_stack(amount: Money, class: &'static str) -> Html {
    let mut left = amount;
    let next_chip = || CHIPS.into_iter().rfind(|&chip| chip <= left).inspect(|&chip| left -= chip);
    html! {
        <span {class} aria-hidden="true">
            for chip in std::iter::from_fn(next_chip).take(TALLEST) {
                <i class="chip" data-chip={chip.decimal()} />
            }
        </span>
    }
}

/// A free token. What it is worth is always written beside it.
pub fn token() -> Html {
    html! { <span class="stack" aria-hidden="true"><i class="chip token">{"F"}</i></span> }
}
