//! Evidence that the deal is fair.

use strum::VariantArray;
use yew::Html;

use crate::app::{Model, words};
use crate::review::{Account, Check, Expectation, Origin, Seal};
use crate::ui::widgets::{data_table, element, local_time, text};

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

/// What happened, against the range that the cards left made likely.
pub fn counts(account: &Account) -> Html {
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
    element("section", "panel").with([
        text("h2", "", "Did the cards fall as they should?"),
        data_table(
            &["Count", "Seen", "Expected", "So far"],
            Check::VARIANTS.iter().zip(account.checks).map(row).collect(),
        ),
        text("small", "", RANGES),
    ])
}

/// Where and when a deck was shuffled.
fn origin(Origin { at, table, rounds }: &Origin) -> String {
    format!("Before round {} · {table} · {}", words::grouped((rounds + 1).into()), local_time(*at))
}

/// The fingerprint of the deck in play, and the secrets of those that are done.
pub fn decks(model: &Model) -> Html {
    let (in_play, done) = model.decks();
    let current = in_play.map(|seal| {
        element("p", "").with([text("b", "", "The deck in play"), text("code", "", &seal.fingerprint())])
    });
    let opened = |(age, seal): (usize, &Seal)| {
        let fingerprint = seal.fingerprint();
        let cards: Vec<_> = seal.order().iter().take(4).map(|card| card.code()).collect();
        let about = format!("It began {}. Fingerprint {}…", cards.join(" "), &fingerprint[..12]);
        let name =
            seal.origin.as_ref().map_or_else(|| format!("{} ago", words::count(age + 1, "deck")), origin);
        element("details", "").with([
            element("summary", "").with([name.into(), text("small", "", &about)]),
            text("code", "", &fingerprint),
            text("small", "", HOW_TO_CHECK),
            text("code", "", &format!("printf %s '{}' | sha256sum", seal.secret())),
        ])
    };
    let parts = [text("h2", "", "Was the order fixed before the bets?"), text("p", "", FINGERPRINTS)];
    element("section", "panel seals")
        .with(parts.into_iter().chain(current).chain(done.into_iter().rev().enumerate().map(opened)))
}
