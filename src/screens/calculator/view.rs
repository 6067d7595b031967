//! Draws the calculator.

use strum::VariantArray;
use yew::prelude::*;

use super::{CalculatorMsg, CalculatorScreen, CardList};
use crate::cards::{Suit, Value};
use crate::odds::{DealerTotals, Holding};
use crate::state::Shared;
use crate::ui::{
    BarRow, Meter, MoveOddsPanel, PageView, Sender, Sheet, Switch, TableChooser, TextField, UnseenCards,
};
use crate::words;

/// The cards to enter, and their odds.
pub fn page(screen: &CalculatorScreen, shared: &Shared, send: &Sender) -> PageView {
    let (rules, position) = (&screen.table.rules, screen.position());
    let odds =
        position.as_ref().ok().and_then(|position| Some((*position, shared.answers().odds(position)?)));
    let body = html! {
        <Sheet class="calculator" title="Odds calculator">
            <TableChooser
                tables={shared.known_tables()}
                current={screen.table.clone()}
                rules={words::summary(rules)}
                here={screen.to_link()}
                send={send.clone()}
            />
            <div class="columns">
                <section class="panel">
                    for list in CardList::ALL {
                        <CardEntry
                            {list}
                            keys={Value::ALL.map(|card| screen.key_name(card))}
                            has_suits={list == CardList::Hand && rules.has_bonuses()}
                            text={screen.text(list).to_owned()}
                            cards={screen.values(list).unwrap_or_default()}
                            send={send.clone()}
                        />
                    }
                    if let Some(other) = screen.other_stake() {
                        <Switch
                            label={if other == Holding::Token { "On a free token" } else { "Already doubled" }}
                            about={if other == Holding::Token { "The hand was made by a free split." } else { "The last card came from a double." }}
                            on={screen.stake().is_some()}
                            onflip={send.with(move |is_on: bool| CalculatorMsg::Stake(is_on.then_some(other)))}
                        />
                    }
                    if screen.unseen.is_some() {
                        <div class="row">
                            <small>{"The link says which cards are unseen."}</small>
                            <button type="button" class="button small" onclick={send.on(CalculatorMsg::FreshDeck)}>
                                {"Use a fresh deck"}
                            </button>
                        </div>
                    }
                </section>
                <div class="results">
                    if let Err(error) = &position {
                        <p class="panel error" role="alert">{error.to_string()}</p>
                    } else if let Some((position, odds)) = odds {
                        <MoveOddsPanel {position} odds={odds.clone()} />
                        <DealerEnds
                            totals={odds.dealer}
                            has_looked={rules.dealer_looks() && position.up.blackjack_partner().is_some()}
                        />
                    }
                </div>
                if let Ok(position) = &position {
                    <section class="panel">
                        <h2>{words::count(position.unseen.size(), "unseen card")}</h2>
                        <UnseenCards unseen={position.unseen} fresh={rules.pack().counts()} />
                    </section>
                }
            </div>
        </Sheet>
    };
    PageView::new("calculator", "Odds calculator", include_str!("style.css"), body)
}

/// The props of a [`CardEntry`].
#[derive(PartialEq, Properties)]
struct CardEntryProps {
    /// The list.
    list: CardList,
    /// What the key for each value types.
    keys: [String; 10],
    /// Whether it has keys for suits too.
    has_suits: bool,
    /// Its text, as typed.
    text: AttrValue,
    /// The cards that the text makes.
    cards: Vec<Value>,
    /// Where messages go.
    send: Sender,
}

/// One list of cards: a field, and keys that add to it.
#[component]
fn CardEntry(
    &CardEntryProps { list, ref keys, has_suits, ref text, ref cards, ref send }: &CardEntryProps,
) -> Html {
    let label = match list {
        CardList::Hand => "Your hand",
        CardList::Dealer => "Dealer shows",
        CardList::Removed => "Cards already gone",
    };
    let key = |label: &str, msg: CalculatorMsg| {
        html! { <button type="button" class="button small" data-repeats="" onclick={send.on(msg)}>{label}</button> }
    };
    let names: Vec<_> = cards.iter().map(Value::to_string).collect();
    html! {
        <div class="pile-entry" role="group" aria-label={format!("Keys for: {}", label.to_ascii_lowercase())}>
            <div class="typed">
                <TextField {label} value={text} onedit={send.with(move |text| CalculatorMsg::Type(list, text))} />
                if list != CardList::Dealer {
                    {key("Undo", CalculatorMsg::Undo(list))}
                    {key("Clear", CalculatorMsg::Clear(list))}
                }
            </div>
            <div class="keypad">{for Value::ALL.map(|card| key(&keys[card.index()], CalculatorMsg::Add(list, card)))}</div>
            if has_suits {
                <div class="suit-keys">for &suit in Suit::VARIANTS { {key(&suit.to_string(), CalculatorMsg::Suit(suit))} }</div>
                <small>{"Suits matter for 6-7-8 and 7-7-7. Each key gives one to the next card; without them they count as mixed."}</small>
            }
            // A phone's field shows only the first few cards.
            if cards.len() > 3 {
                <small>{format!("{}: {}", words::count(cards.len(), "card"), names.join(", "))}</small>
            }
        </div>
    }
}

/// The props of [`DealerEnds`].
#[derive(PartialEq, Properties)]
struct DealerEndsProps {
    /// The chance of each ending.
    totals: DealerTotals,
    /// Whether the dealer is known to have no blackjack.
    has_looked: bool,
}

/// How the dealer's hand ends.
#[component]
fn DealerEnds(DealerEndsProps { totals, has_looked }: &DealerEndsProps) -> Html {
    let mut ends: Vec<_> = totals.standing().map(|(total, chance)| (total.to_string(), chance)).collect();
    ends.extend((totals.blackjack > 0.0).then(|| ("Blackjack".to_owned(), totals.blackjack)));
    ends.extend((totals.pushing_22 > 0.0).then(|| ("22, a push".to_owned(), totals.pushing_22)));
    ends.push(("Bust".to_owned(), totals.bust));
    html! {
        <section class="panel">
            <h2>{"The dealer ends on"}</h2>
            <ul class="bars">
                for (name, chance) in ends {
                    <BarRow {name} meter={Meter::Share(chance)}><b class="figure">{words::percent(chance, 1)}</b></BarRow>
                }
            </ul>
            if *has_looked {
                <small>{"The dealer has looked, and has no blackjack."}</small>
            }
        </section>
    }
}
