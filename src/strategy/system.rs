//! The counting systems.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::Count;
use crate::cards::{Card, Counts, Pack, Value};
use crate::game::DeckView;

/// The sum of the squares of Hi-Lo's tags over a deck.
const HI_LO_SQUARES: f64 = 40.0;

/// A way to count cards: a tag for each card, added up as cards are seen.
///
/// ```
/// use game_of_21::cards::{Card, Pack, Rank, Suit};
/// use game_of_21::strategy::System;
///
/// assert_eq!(System::Ko.start(Pack::standard(6)).to_string(), "−20");
/// assert_eq!(System::Red7.tag_of(Card::new(Rank::Seven, Suit::Hearts)).to_string(), "+1");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum System {
    /// The usual first system.
    #[default]
    HiLo,
    /// Knock-Out: unbalanced, so that it needs no true count.
    Ko,
    /// Two levels, leaving aces out.
    HiOpt2,
    /// Two levels, leaving aces out and counting nines.
    Omega2,
    /// Two levels, with aces.
    Zen,
    /// Three levels, in halves.
    WongHalves,
    /// Hi-Lo, unbalanced by counting the red sevens.
    Red7,
    /// The player's own tags.
    Own(OwnTags),
}

/// Tags that tell some cards from others, and where their count starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct OwnTags {
    /// Each value's tag in halves, aces first.
    halves: [i8; Value::ALL.len()],
    /// The running count after a shuffle, if the tags are unbalanced.
    start: Count,
}

/// Why some tags make no system.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum TagsError {
    /// This value's tag is no count, or is too large.
    #[error("The tag for {0} must be a whole or half number from −{most} to +{most}.", most = System::LARGEST_TAG)]
    Tag(Value),
    /// There are not ten.
    #[error("A system has ten tags, aces first, but there are {0}.")]
    Length(usize),
    /// They are all this one.
    #[error("The tags are all {0}, so the count would say nothing about the cards left.")]
    AllAlike(Count),
    /// They are balanced, and have a start.
    #[error("These tags sum to zero over a deck, so their count starts at 0.")]
    BalancedStart,
}

impl System {
    /// The systems that have names.
    pub const NAMED: [Self; 7] =
        [Self::HiLo, Self::Ko, Self::HiOpt2, Self::Omega2, Self::Zen, Self::WongHalves, Self::Red7];
    /// The size of the largest tag of one's own.
    pub const LARGEST_TAG: i32 = 20;

    /// One's own system, from its tags, aces first.
    pub fn own(tags: &[Count], start: Count) -> Result<Self, TagsError> {
        let mut halves = [0; Value::ALL.len()];
        if tags.len() != halves.len() {
            return Err(TagsError::Length(tags.len()));
        }
        for (value, tag) in Value::ALL.into_iter().zip(tags) {
            let fitting =
                i8::try_from(tag.halves()).ok().filter(|_| tag.halves().abs() <= 2 * Self::LARGEST_TAG);
            halves[value.index()] = fitting.ok_or(TagsError::Tag(value))?;
        }
        let system = Self::Own(OwnTags { halves, start });
        if tags.iter().all(|&tag| tag == tags[0]) {
            Err(TagsError::AllAlike(tags[0]))
        } else if system.is_balanced() && start != Count::ZERO {
            Err(TagsError::BalancedStart)
        } else {
            Ok(system)
        }
    }

    /// One's own system, from its tags as typed.
    pub fn read_own<'a>(tags: impl IntoIterator<Item = &'a str>, start: Count) -> Result<Self, TagsError> {
        let tags: Vec<_> = tags.into_iter().collect();
        if tags.len() != Value::ALL.len() {
            return Err(TagsError::Length(tags.len()));
        }
        let read = |(value, text): (Value, &str)| text.parse().or(Err(TagsError::Tag(value)));
        Self::own(&Value::ALL.into_iter().zip(tags).map(read).collect::<Result<Vec<_>, _>>()?, start)
    }

    /// Its name in a link and its name on screen.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::HiLo => ("hi-lo", "Hi-Lo"),
            Self::Ko => ("ko", "KO"),
            Self::HiOpt2 => ("hi-opt-2", "Hi-Opt II"),
            Self::Omega2 => ("omega-2", "Omega II"),
            Self::Zen => ("zen", "Zen"),
            Self::WongHalves => ("wong-halves", "Wong Halves"),
            Self::Red7 => ("red-7", "Red 7"),
            Self::Own(_) => ("own", "Own tags"),
        }
    }

    /// Its name in a link.
    pub fn key(self) -> &'static str {
        self.names().0
    }

    /// The named system that has this key.
    pub fn from_key(key: &str) -> Option<Self> {
        Self::NAMED.into_iter().find(|system| system.key().eq_ignore_ascii_case(key))
    }

    /// Its name on screen.
    pub fn name(self) -> &'static str {
        self.names().1
    }

    /// Each value's tag, aces first. Red 7's seven is the mean of its two colours.
    pub fn tags(self) -> [Count; Value::ALL.len()] {
        let halves = match self {
            Self::HiLo => [-2, 2, 2, 2, 2, 2, 0, 0, 0, -2],
            Self::Ko => [-2, 2, 2, 2, 2, 2, 2, 0, 0, -2],
            Self::HiOpt2 => [0, 2, 2, 4, 4, 2, 2, 0, 0, -4],
            Self::Omega2 => [0, 2, 2, 4, 4, 4, 2, 0, -2, -4],
            Self::Zen => [-2, 2, 2, 4, 4, 4, 2, 0, 0, -4],
            Self::WongHalves => [-2, 1, 2, 2, 3, 2, 1, 0, -1, -2],
            Self::Red7 => [-2, 2, 2, 2, 2, 2, 1, 0, 0, -2],
            Self::Own(own) => own.halves,
        };
        halves.map(|halves| Count::from_halves(halves.into()))
    }

    /// What seeing a card adds to the running count.
    pub fn tag_of(self, card: Card) -> Count {
        match (self, card.value()) {
            (Self::Red7, Value::Seven) => Count::whole(card.is_red_seven().into()),
            (_, value) => self.tags()[value.index()],
        }
    }

    /// The sum of the tags of some cards, with half of their sevens red.
    #[inline(never)]
    pub fn sum(self, cards: &Counts) -> Count {
        Count::from_halves(
            self.tags().iter().zip(cards.0).map(|(tag, cards)| tag.halves() * i32::from(cards)).sum(),
        )
    }

    /// The sum of a standard deck's tags.
    pub(super) fn imbalance(self) -> Count {
        self.sum(&Pack::standard(1).counts())
    }

    /// Whether a standard deck counts to zero. Only then does it have a true count.
    pub fn is_balanced(self) -> bool {
        self.imbalance() == Count::ZERO
    }

    /// What the count that it goes by is called.
    pub fn count_name(self) -> &'static str {
        super::reckoning::count_name(self.is_balanced())
    }

    /// The running count once every card has been seen. Only one's own start makes it depend on the pack, so
    /// otherwise the cards that a pack lacks count as seen.
    pub(super) fn end(self, pack: Pack) -> Count {
        match self {
            Self::Ko => self.imbalance(),
            Self::Own(own) if !self.is_balanced() => own.start + self.sum(&pack.counts()),
            _ => Count::ZERO,
        }
    }

    /// The start that was given with one's own tags; zero for a named system.
    pub fn own_start(self) -> Count {
        if let Self::Own(own) = self { own.start } else { Count::ZERO }
    }

    /// The running count after a shuffle.
    pub fn start(self, pack: Pack) -> Count {
        self.end(pack) - self.sum(&pack.counts())
    }

    /// The running count of the cards that have been shown since a pack was shuffled.
    pub fn running(self, pack: Pack, deck: &DeckView) -> Count {
        let unseen = &deck.unseen.counts;
        let more_red = deck.red_sevens.filter(|_| self == Self::Red7);
        let more_red = more_red.map_or(0, |red| 2 * i32::from(red) - i32::from(unseen[Value::Seven]));
        self.end(pack) - self.sum(unseen) - Count::from_halves(more_red)
    }

    /// Each value's tag less the mean tag, so that a standard deck counts to zero.
    pub(crate) fn centred_tags(self) -> [f64; Value::ALL.len()] {
        self.tags().map(|tag| tag.as_real() - self.imbalance().as_real() / f64::from(Count::CARDS_PER_DECK))
    }

    /// The true count by [`Self::centred_tags`], unrounded, while these cards are unseen.
    pub(crate) fn centred_true_count(self, unseen: &Counts) -> f64 {
        let decks = f64::from(unseen.size()) / f64::from(Count::CARDS_PER_DECK);
        self.imbalance().as_real() - self.sum(unseen).as_real() / decks
    }

    /// The sum of the squares of the centred tags of some cards.
    fn squares(self, cards: &Counts) -> f64 {
        self.centred_tags().iter().zip(cards.0).map(|(tag, cards)| tag * tag * f64::from(cards)).sum()
    }

    /// How many of its points make one of Hi-Lo's.
    pub fn scale(self) -> f64 {
        (self.squares(&Pack::standard(1).counts()) / HI_LO_SQUARES).sqrt()
    }

    /// How many cards of each value a whole pack would hold, on average, at so many of Hi-Lo's points of true count
    /// above a fresh one. Each value is scarcer in proportion to its tag.
    pub(crate) fn average_shoe(self, pack: Pack, rise: f64) -> [f64; Value::ALL.len()] {
        let slope = rise * self.scale() / self.squares(&pack.with_decks(1).counts());
        let (fresh, tags) = (pack.counts(), self.centred_tags());
        Value::ALL.map(|value| (f64::from(fresh[value]) * (1.0 - slope * tags[value.index()])).max(0.0))
    }

    /// The correlation, over the cards of a deck, of its tags with the effect of removing each value.
    pub fn correlation(self, pack: Pack, effects: &[f64; Value::ALL.len()]) -> f64 {
        let deck = pack.with_decks(1);
        let pairs: Vec<_> =
            deck.cards().map(|card| [self.tag_of(card).as_real(), effects[card.value().index()]]).collect();
        let mean = |figure: &dyn Fn(&[f64; 2]) -> f64| {
            pairs.iter().map(figure).sum::<f64>() / f64::from(deck.size())
        };
        let covariance = |one: usize, other: usize| {
            mean(&|pair| pair[one] * pair[other]) - mean(&|pair| pair[one]) * mean(&|pair| pair[other])
        };
        covariance(0, 1) / (covariance(0, 0) * covariance(1, 1)).sqrt()
    }

    /// The [`Self::correlation`] with insurance, which only the removal of a ten harms.
    pub fn insurance_correlation(self, pack: Pack) -> f64 {
        self.correlation(pack, &Value::ALL.map(|value| f64::from(value != Value::Ten)))
    }
}
