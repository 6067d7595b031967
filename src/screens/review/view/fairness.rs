//! Evidence that the deal is fair.

use std::rc::Rc;

use strum::VariantArray;
use yew::prelude::*;

use crate::review::{Account, Check, Expectation, Origin, Seal};
use crate::ui::{DataTable, local_time};
use crate::words;

/// How the ranges are found.
const RANGES: &str = "Each range comes from the exact odds for the cards left, and a fair count stays in \
                      it about 19 times in 20. Wins and pushes are of the hands that the dealer played \
                      against.";

/// What a fingerprint is, and what it proves.
const FINGERPRINTS: &str = "Each deck gets a fingerprint when it is shuffled: the SHA-256 of its order \
                            and a secret salt, which also fixes any reshuffle of its discards. Note it \
                            before you bet. Once the deck is done, both are shown here. A match proves \
                            that the order was fixed before the bets, though not that it was random.";

/// How to check one.
const HOW_TO_CHECK: &str = "This line holds the salt and then the order. Run it to get the same \
                            fingerprint (on a Mac, use shasum -a 256).";

/// The props of [`FairCounts`].
#[derive(PartialEq, Properties)]
pub struct FairCountsProps {
    /// The sums.
    pub account: Rc<Account>,
}

/// What happened, against the range that the cards left made likely.
#[component]
pub fn FairCounts(FairCountsProps { account }: &FairCountsProps) -> Html {
    let row = |(&check, expectation): (&Check, Expectation)| {
        let (seen, (low, high)) = (f64::from(expectation.seen), expectation.range());
        let name = match check {
            Check::Wins => "Hands won",
            Check::Pushes => "Pushes",
            Check::Blackjacks => "Your blackjacks",
            Check::Busts => "Your busts",
            Check::DealerBusts => "Dealer busts",
        };
        let verdict = if (low..=high).contains(&seen) {
            "Usual"
        } else if seen < low {
            "Low"
        } else {
            "High"
        };
        let range = format!("{} to {}", words::grouped(low), words::grouped(high));
        vec![name.to_owned(), words::grouped(seen), range, verdict.to_owned()]
    };
    html! {
        <section class="panel">
            <h2>{"Did the cards fall as they should?"}</h2>
            <DataTable
                heads={["Count", "Seen", "Expected", "So far"].map(AttrValue::from).to_vec()}
                rows={Check::VARIANTS.iter().zip(account.checks).map(row).collect::<Vec<_>>()}
            />
            <small>{RANGES}</small>
        </section>
    }
}

/// The props of [`Decks`].
#[derive(PartialEq, Properties)]
pub struct DecksProps {
    /// The seal of the deck in play.
    pub in_play: Option<Seal>,
    /// Those of the decks that are done, oldest first.
    pub done: Vec<Seal>,
}

/// The fingerprint of the deck in play, and the secrets of those that are done.
#[component]
pub fn Decks(DecksProps { in_play, done }: &DecksProps) -> Html {
    html! {
        <section class="panel seals">
            <h2>{"Was the order fixed before the bets?"}</h2>
            <p>{FINGERPRINTS}</p>
            if let Some(seal) = in_play {
                <p><b>{"The deck in play"}</b><code>{seal.fingerprint()}</code></p>
            }
            {for done.iter().rev().zip(1..).map(|(seal, age)| opened(seal, age))}
        </section>
    }
}

/// The secret of a deck that was done so many decks ago.
fn opened(seal: &Seal, age: u32) -> Html {
    let fingerprint = seal.fingerprint();
    let cards: Vec<_> = seal.order().iter().take(4).map(|card| card.code()).collect();
    html! {
        <details>
            <summary>
                {seal.origin.as_ref().map_or_else(|| format!("{} ago", words::count(age, "deck")), origin)}
                <small>{format!("It began {}. Fingerprint {}…", cards.join(" "), &fingerprint[..12])}</small>
            </summary>
            <code>{fingerprint}</code>
            <small>{HOW_TO_CHECK}</small>
            <code>{format!("printf %s '{}' | sha256sum", seal.secret())}</code>
        </details>
    }
}

/// Where and when a deck was shuffled.
fn origin(Origin { at, table, rounds }: &Origin) -> String {
    format!("Before round {} · {table} · {}", words::grouped((rounds + 1).into()), local_time(*at))
}
