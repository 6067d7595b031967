//! Questions whose answer is a number.

use rand_core::Rng;

use super::Drill;
use crate::cards::{Card, CardSet, Deck, Pack, below};
use crate::strategy::{Count, Ramp, System};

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
    pub fn new(drill: Drill, system: System, pack: Pack, ramp: &Ramp, rng: &mut impl Rng) -> Option<Self> {
        // With one deck there would be too little to estimate or to divide by, so six are used.
        let shoe = if pack.decks() == 1 { pack.with_decks(6) } else { pack };
        Some(match drill {
            Drill::Running => Self::cards(system, pack, 24, rng),
            // Some cards are kept back, or the answer would be known.
            Drill::Countdown => {
                Self::cards(system, pack.with_decks(1), usize::from(pack.per_deck()) - 4, rng)
            }
            Drill::Tray => Self::tray(shoe, rng),
            Drill::TrueCount => Self::true_count(shoe.decks(), rng),
            Drill::Betting => Self::bet(shoe.decks(), ramp, rng),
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
        let count = system.running_from_seen(pack, &cards.iter().map(|card| card.value()).collect());
        Self {
            prompt: Prompt::Cards(cards),
            question: format!("Starting from {}, what is the running count?", system.start(pack)),
            answers: (count, count),
            working: format!("The running count was {count}."),
        }
    }

    /// Judging the decks left. The half decks on either side of the truth are both right.
    fn tray(pack: Pack, rng: &mut impl Rng) -> Self {
        let (decks, size, half) =
            (pack.decks(), pack.size().cast_signed(), pack.per_deck().cast_signed() / 2);
        let discards = between(half / 2, size - half, rng);
        let left = size - discards;
        let [low, nearest, high] =
            [0, half / 2, half - 1].map(|round_up| Count::from_halves(((left + round_up) / half).into()));
        let noun = if nearest == Count::whole(1) { "deck" } else { "decks" };
        Self {
            prompt: Prompt::Tray { discards: discards.unsigned_abs(), pack },
            question: format!("A full tray is {decks} decks. How many are left to play, to half a deck?"),
            answers: (low, high),
            working: format!("{left} cards were left: about {} {noun}.", nearest.as_amount()),
        }
    }

    /// A running count and the decks left, in words, with the true count that they make.
    fn shoe(decks: u8, rng: &mut impl Rng) -> (String, i32) {
        let halves = between(2, 2 * i16::from(decks), rng);
        let running = Count::whole(between(-2 * halves, 3 * halves, rng).into());
        let words = format!(
            "Running count: {running}. Decks left:\u{a0}{}.",
            Count::from_halves(halves.into()).as_amount()
        );
        (words, running.per_deck(Count::CARDS_PER_DECK / 2 * halves.unsigned_abs()))
    }

    /// Turning a running count into a true count.
    fn true_count(decks: u8, rng: &mut impl Rng) -> Self {
        let (given, count) = Self::shoe(decks, rng);
        let count = Count::whole(count);
        Self {
            prompt: Prompt::Words,
            question: format!("{given} What is the true count, rounded down?"),
            answers: (count, count),
            working: format!("Dividing and rounding down gave {count}."),
        }
    }

    /// Betting by the ramp.
    fn bet(decks: u8, ramp: &Ramp, rng: &mut impl Rng) -> Self {
        let (given, count) = Self::shoe(decks, rng);
        let units = Count::whole(ramp.units(count).into());
        Self {
            prompt: Prompt::Words,
            question: format!("{given} How many units does your ramp bet?"),
            answers: (units, units),
            working: format!(
                "The true count was {}, where your ramp bets {}.",
                Count::whole(count),
                units.as_amount()
            ),
        }
    }
}
