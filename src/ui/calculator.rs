//! The hand calculator.

use yew::{Html, html};

use super::Sender;
use super::forms::{Entry, Field, table_chooser};
use super::odds::{bar, bar_row, move_value, unseen, value_bar, value_scale};
use super::widgets::{alert, button, element, repeating_button, sheet, text};
use crate::app::calculator::{Calculator, Msg, Pile};
use crate::app::link::Link;
use crate::app::{Model, words};
use crate::cards::Value;
use crate::odds::{Chances, DealerTotals, MoveOdds, Odds, Position};

/// The cards to enter, and their odds.
pub fn calculator(model: &Model, state: &Calculator, send: &Sender) -> Html {
    let position = state.position();
    let results = match &position {
        Err(error) => vec![alert("panel error", Some(&error.to_string()))],
        Ok(position) => match model.answers.odds(position) {
            Some(odds) => {
                vec![move_odds(position, odds), dealer(position, &odds.dealer)]
            }
            None => Vec::new(),
        },
    };
    let fresh = state.unseen.map(|_| {
        let reset = button("button small", "Use a fresh deck", send.click(Msg::FreshDeck));
        element("div", "row").with([text("small", "", "The link says which cards are unseen."), reset])
    });
    sheet("calculator", "Odds calculator").with([
        table_chooser(
            model,
            &state.table,
            &Link::Calculator(state.clone()),
            &words::summary(&state.table.rules),
            send,
        ),
        element("div", "columns").with([
            element("section", "panel")
                .with(Pile::ALL.map(|which| pile(which, state, send)).into_iter().chain(fresh)),
            element("div", "results").with(results),
            position.as_ref().map(cards_left).unwrap_or_default(),
        ]),
    ])
}

/// One list of cards: a field, and keys that add to it.
fn pile(pile: Pile, state: &Calculator, send: &Sender) -> Html {
    let label = match pile {
        Pile::Hand => "Your hand",
        Pile::Dealer => "Dealer shows",
        Pile::Removed => "Cards already gone",
    };
    let oninput = send.input(move |text| Msg::Type(pile, text));
    let field = Field { label, about: "", value: state.text(pile), entry: Entry::Text, error: None, oninput };
    let key = |label: &str, msg| repeating_button("button small", label, send.click(msg));
    let keys = Value::ALL.map(|card| key(&card.to_string(), Msg::Add(pile, card)));
    let edits = [key("Undo", Msg::Undo(pile)), key("Clear", Msg::Clear(pile))];
    let edits = edits.into_iter().filter(|_| pile != Pile::Dealer);
    // A phone's field shows only the first few cards.
    let listed = state.values(pile).ok().filter(|cards| cards.len() > 3).map(|cards| {
        let names: Vec<_> = cards.iter().map(Value::to_string).collect();
        format!("{}: {}", words::count(cards.len(), "card"), names.join(", "))
    });
    html! {
        <div class="pile-entry" role="group" aria-label={format!("Keys for: {}", label.to_ascii_lowercase())}>
            {element("div", "typed").with([field.view()].into_iter().chain(edits))}
            {element("div", "keypad").with(keys)}
            {listed.map(|listed| text("small", "", &listed))}
        </div>
    }
}

/// Each move's value and chances.
pub fn move_odds(position: &Position, odds: &Odds) -> Html {
    let best = odds.best().map(|best| best.choice);
    let scale = value_scale(odds.moves.iter().map(|odds| odds.value));
    let line = |odds: &MoveOdds| {
        let Chances { win, push, lose, bust } = odds.chances;
        let chances = [("win", win), ("push", push), ("lose", lose), ("bust", bust)];
        let chances =
            chances.map(|(what, chance)| format!("{what} {}", words::percent(chance, 1))).join(" · ");
        bar_row(
            Some(odds.choice) == best,
            words::move_name(odds.choice),
            value_bar(odds.value, scale),
            move_value(odds),
            &chances,
        )
    };
    let verdict =
        format!("{} against {}: {}", position.hand.total(), position.up, best.map_or("", words::move_name));
    let precision = odds.moves.iter().map(|odds| odds.precision).max();
    element("section", "panel").with([
        element("div", "").with([
            text("h2", "", &words::capitalised(&verdict)),
            text("small", "", "The average win for each $1 staked."),
        ]),
        element("ul", "bars").with(odds.moves.iter().map(line)),
        text("small", "", precision.map_or("", words::estimate)),
    ])
}

/// How the dealer's hand ends.
fn dealer(position: &Position, totals: &DealerTotals) -> Html {
    let mut ends: Vec<_> = totals.standing().map(|(total, chance)| (total.to_string(), chance)).collect();
    ends.extend((totals.blackjack > 0.0).then(|| ("Blackjack".to_owned(), totals.blackjack)));
    ends.push(("Bust".to_owned(), totals.bust));
    let line = |(name, chance): (String, f64)| {
        bar_row(false, &name, bar("gain", 0.0, chance), text("b", "figure", &words::percent(chance, 1)), "")
    };
    let looked = position.rules.dealer_looks() && position.up.blackjack_partner().is_some();
    element("section", "panel").with([
        text("h2", "", "The dealer ends on"),
        element("ul", "bars").with(ends.into_iter().map(line)),
        text("small", "", if looked { "The dealer has looked, and has no blackjack." } else { "" }),
    ])
}

/// The cards that the odds are for.
fn cards_left(position: &Position) -> Html {
    let heading = words::count(position.unseen.size(), "unseen card");
    element("section", "panel")
        .with([text("h2", "", &heading), unseen(&position.unseen, position.rules.decks)])
}
