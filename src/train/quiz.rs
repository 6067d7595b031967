//! Questions whose answer is a number.

use rand_core::Rng;

use super::Drill;
use crate::cards::{Card, CardSet, Deck, Pack, below};
use crate::game::{Money, Rules};
use crate::strategy::{Count, CountScale, DeckEstimate, Profile, Reading, System, nearest};

/// The largest bet that can be typed as an answer.
const MOST_ASKED: Money = Money::dollars(9999);

/// What the player is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// Cards to count, a few at a time.
    Cards(Vec<Card>),
    /// A discard tray.
    Tray {
        /// The cards in it.
        discards: u16,
        /// The whole shoe.
        pack: Pack,
    },
    /// Only the question.
    Words,
}

/// A question with a number for an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quiz {
    /// What is shown.
    pub prompt: Prompt,
    /// What is asked.
    pub question: String,
    /// The lowest and the highest right answer.
    answers: (Count, Count),
    /// The right answer, and how to get it.
    pub working: String,
}

/// A whole number from `low` to `high`.
fn between(low: i16, high: i16, rng: &mut impl Rng) -> i16 {
    (low..=high).nth(below(usize::from(low.abs_diff(high)) + 1, rng)).unwrap_or(low)
}

impl Quiz {
    /// A fresh question for a drill, unless its answers are moves.
    pub fn new(drill: Drill, profile: &Profile, rules: &Rules, rng: &mut impl Rng) -> Option<Self> {
        let (system, pack) = (profile.system, rules.pack());
        // With one deck there would be too little to estimate or to divide by, so six are used.
        let shoe = if pack.decks() == 1 { pack.with_decks(6) } else { pack };
        Some(match drill {
            Drill::Running => Self::cards(system, pack, 24, rng),
            // Some cards are kept back, or the answer would be known.
            Drill::Countdown => {
                Self::cards(system, pack.with_decks(1), usize::from(pack.per_deck()) - 4, rng)
            }
            Drill::Tray => Self::tray(shoe, profile.estimate, rng),
            Drill::TrueCount => Self::true_count(shoe.decks(), profile, rng),
            Drill::Betting => Self::bet(shoe.decks(), profile, rules, rng),
            Drill::Strategy | Drill::Indices => return None,
        })
    }

    /// Whether an answer is right.
    pub fn accepts(&self, answer: Count) -> bool {
        (self.answers.0..=self.answers.1).contains(&answer)
    }

    /// Counting cards off the top of a shoe.
    fn cards(system: System, pack: Pack, number: usize, rng: &mut impl Rng) -> Self {
        let cards = Deck::shuffled(pack, rng).cards()[..number].to_vec();
        let count = system.start(pack) + cards.iter().map(|&card| system.tag_of(card)).sum();
        Self {
            prompt: Prompt::Cards(cards),
            question: format!("Starting from {}, what is the running count?", system.start(pack)),
            answers: (count, count),
            working: format!("The running count was {count}."),
        }
    }

    /// Judging the decks left. The half decks, or whole decks, on either side of the truth are both right.
    fn tray(pack: Pack, estimate: DeckEstimate, rng: &mut impl Rng) -> Self {
        let (decks, size, half) =
            (pack.decks(), pack.size().cast_signed(), pack.per_deck().cast_signed() / 2);
        let (halves, step) = if estimate == DeckEstimate::Whole { (2, "a deck") } else { (1, "half a deck") };
        let discards = between(half / 2, size - half, rng);
        let (left, cards) = (size - discards, halves * half);
        let [low, nearest, high] = [0, cards / 2, cards - 1]
            .map(|round_up| Count::from_halves((((left + round_up) / cards).max(1) * halves).into()));
        let noun = if nearest == Count::whole(1) { "deck" } else { "decks" };
        Self {
            prompt: Prompt::Tray { discards: discards.unsigned_abs(), pack },
            question: format!("A full tray is {decks} decks. How many are left to play, to {step}?"),
            answers: (low, high),
            working: format!("{left} cards were left: about {} {noun}.", nearest.as_amount()),
        }
    }

    /// A running count and the decks left, in words, with the true count that they make.
    fn shoe(decks: u8, profile: &Profile, rng: &mut impl Rng) -> (String, Reading) {
        let cards = profile
            .estimate
            .of(Count::CARDS_PER_DECK / 2 * between(2, 2 * i16::from(decks), rng).unsigned_abs());
        let halves = (cards / (Count::CARDS_PER_DECK / 2)).cast_signed();
        let reach = i16::try_from(nearest(f64::from(halves) * profile.system.scale())).unwrap_or(halves);
        let running = Count::whole(between(-2 * reach, 3 * reach, rng).into());
        let words = format!(
            "Running count: {running}. Decks left:\u{a0}{}.",
            Count::from_halves(halves.into()).as_amount()
        );
        (words, profile.reckoning().read(running, cards))
    }

    /// A running count that is common at a table, in words, for a system that goes by it.
    fn running(profile: &Profile, rules: &Rules, rng: &mut impl Rng) -> (String, Reading) {
        let hi_lo = f64::from(between(-20, 70, rng)) / 10.0;
        let running = Count::whole(nearest(CountScale::new(profile.system, rules).count_like(hi_lo)));
        (format!("Running count: {running}."), profile.reckoning().read(running, rules.deck_size()))
    }

    /// Turning a running count into a true count.
    fn true_count(decks: u8, profile: &Profile, rng: &mut impl Rng) -> Self {
        let (given, reading) = Self::shoe(decks, profile, rng);
        let count = Count::whole(reading.count());
        let way = profile.rounding.in_words();
        Self {
            prompt: Prompt::Words,
            question: format!("{given} What is the true count, rounded {way}?"),
            answers: (count, count),
            working: format!("Dividing and rounding {way} gave {count}."),
        }
    }

    /// Betting by the ramp.
    fn bet(decks: u8, profile: &Profile, rules: &Rules, rng: &mut impl Rng) -> Self {
        let (given, reading) = if profile.system.is_balanced() {
            Self::shoe(decks, profile, rng)
        } else {
            Self::running(profile, rules, rng)
        };
        let ramp = profile.ramp_at(rules);
        let wager = ramp.at(reading.count());
        // Nobody thinks of a planned ramp in its units, which may be single chips.
        let unit =
            profile.unit.filter(|&unit| ramp.least().units > 1 && ramp.most().each(unit) <= MOST_ASKED);
        let (what, bet) =
            unit.map_or(("units", wager.units.into()), |unit| ("dollars", wager.each(unit).whole_dollars()));
        let answer = Count::whole(bet.try_into().unwrap_or(i32::MAX / 2));
        let each = if ramp.wagers().any(|wager| wager.spots > 1) { " on each spot" } else { "" };
        let spots =
            if wager.spots > 1 { format!(" on each of {} spots", wager.spots) } else { String::new() };
        Self {
            prompt: Prompt::Words,
            question: format!("{given} How many {what} does your ramp bet{each}?"),
            answers: (answer, answer),
            working: format!(
                "The {} was {}, where your ramp bets {}{bet}{spots}.",
                reading.name(),
                Count::whole(reading.count()),
                if unit.is_some() { "$" } else { "" }
            ),
        }
    }
}
