//! The counting systems.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Count;
use crate::cards::{Counts, Pack, Value};

/// A way to count cards: a tag for each value, added up as cards are seen.
///
/// ```
/// use game_of_21::cards::Pack;
/// use game_of_21::cards::Value::{Five, Six, Ten};
/// use game_of_21::strategy::System;
///
/// let (shoe, seen) = (Pack::standard(6), [Five, Six, Ten].into_iter().collect());
/// assert_eq!(System::WongHalves.running_from_seen(shoe, &seen).to_string(), "+1.5");
/// assert_eq!(System::Ko.running_from_seen(shoe, &seen).to_string(), "−19");
/// ```
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum System {
    /// The usual first system.
    #[default]
    HiLo,
    /// Knock-Out: unbalanced, so that it needs no true count.
    Ko,
    /// Two levels, leaving aces out.
    #[strum(serialize = "hi-opt-2")]
    HiOpt2,
    /// Two levels, leaving aces out and counting nines.
    #[strum(serialize = "omega-2")]
    Omega2,
    /// Two levels, with aces.
    Zen,
    /// Three levels, in halves.
    WongHalves,
}

impl System {
    /// Its name in a link.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// Its name on screen.
    pub fn name(self) -> &'static str {
        match self {
            Self::HiLo => "Hi-Lo",
            Self::Ko => "KO",
            Self::HiOpt2 => "Hi-Opt II",
            Self::Omega2 => "Omega II",
            Self::Zen => "Zen",
            Self::WongHalves => "Wong Halves",
        }
    }

    /// What seeing a card adds to the running count.
    #[inline]
    pub const fn tag(self, card: Value) -> Count {
        let halves: &[i8; 10] = match self {
            Self::HiLo => &[-2, 2, 2, 2, 2, 2, 0, 0, 0, -2],
            Self::Ko => &[-2, 2, 2, 2, 2, 2, 2, 0, 0, -2],
            Self::HiOpt2 => &[0, 2, 2, 4, 4, 2, 2, 0, 0, -4],
            Self::Omega2 => &[0, 2, 2, 4, 4, 4, 2, 0, -2, -4],
            Self::Zen => &[-2, 2, 2, 4, 4, 4, 2, 0, 0, -4],
            Self::WongHalves => &[-2, 1, 2, 2, 3, 2, 1, 0, -1, -2],
        };
        Count::from_halves(halves[card.index()] as i32)
    }

    /// The sum of the tags of some cards.
    #[inline(never)]
    pub fn sum(self, cards: &Counts) -> Count {
        let halves = Value::ALL.iter().map(|&card| self.tag(card).halves() * i32::from(cards[card]));
        Count::from_halves(halves.sum())
    }

    /// The running count once every card has been seen: the sum of a standard deck's tags.
    fn final_count(self) -> Count {
        self.sum(&Pack::standard(1).counts())
    }

    /// Whether a standard deck counts to zero. Only then does a true count mean anything.
    pub fn is_balanced(self) -> bool {
        self.final_count() == Count::ZERO
    }

    /// The running count after a shuffle. It makes any pack end where one standard deck would, so
    /// cards that a pack lacks count as seen.
    pub fn start(self, pack: Pack) -> Count {
        self.final_count() - self.sum(&pack.counts())
    }

    /// The running count once these cards of a shoe have been seen.
    pub fn running_from_seen(self, pack: Pack, seen: &Counts) -> Count {
        self.start(pack) + self.sum(seen)
    }

    /// The running count while these cards are unseen, whatever the size of the shoe.
    pub fn running_from_unseen(self, unseen: &Counts) -> Count {
        self.final_count() - self.sum(unseen)
    }

    /// The true count, rounded down, while these cards are unseen. An unbalanced system has none.
    pub fn true_count(self, unseen: &Counts) -> Option<i32> {
        self.is_balanced().then(|| self.running_from_unseen(unseen).per_deck(unseen.size()))
    }

    /// About how many of its points make one of Hi-Lo's: 1, or 2 where a ten counts −2.
    pub fn scale(self) -> i32 {
        -self.tag(Value::Ten).halves() / 2
    }
}
