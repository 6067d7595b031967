//! A side bet's lines, pays and edge.

use yew::prelude::*;

use crate::game::{Rules, SideBet};
use crate::words;

/// A side bet's name, its `edge`, what it is on, and what each line pays.
pub fn side_pays(rules: &Rules, bet: SideBet, edge: Html) -> Html {
    html! {
        <section class="side-pays">
            <h3>{bet.name()}</h3>
            {edge}
            <small>{words::side_bet_about(bet)}</small>
            <dl>
                for line in bet.lines() { <div><dt>{words::line_name(line)}</dt><dd>{words::pay(rules, line)}</dd></div> }
            </dl>
        </section>
    }
}
