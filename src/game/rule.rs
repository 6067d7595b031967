//! Options by name, as links and the editor read and write them.

use std::str::FromStr;

use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};
use thiserror::Error;

use super::{BelowCut, BlackjackPays, Dealing, Doubling, Money, Options, Soft17, Ties};

/// The name of one of a table's [`Options`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Rule {
    /// [`Options::decks`]
    Decks,
    /// [`Options::dealing`]
    Dealing,
    /// [`Options::soft17`]
    Soft17,
    /// [`Options::ties`]
    Ties,
    /// [`Options::blackjack`]
    Blackjack,
    /// [`Options::double`]
    Double,
    /// [`Options::double_after_split`]
    Das,
    /// [`Options::hands`]
    Hands,
    /// [`Options::resplit_aces`]
    Rsa,
    /// [`Options::hit_split_aces`]
    Hsa,
    /// [`Options::surrender`]
    Surrender,
    /// [`Options::insurance`]
    Insurance,
    /// [`Options::min`]
    Min,
    /// [`Options::max`]
    Max,
    /// [`Options::cut`]
    Cut,
    /// [`Options::below_cut`]
    BelowCut,
}

/// An option with a value that no table can have.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("The option “{}” must be {}, not “{}”.", rule.key(), self.range("the option “max”"), self.found())]
pub struct RulesError {
    /// The option at fault.
    pub rule: Rule,
    /// The text that it was given, if that could not even be read.
    unread: Option<String>,
    /// The other options, on which its range can depend.
    options: Options,
}

impl RulesError {
    /// The values that the option can have, in words. `max_name` is what the maximum bet is called.
    pub fn range(&self, max_name: &str) -> String {
        self.rule.range(&self.options, max_name)
    }

    /// The value at fault.
    fn found(&self) -> String {
        self.unread.clone().unwrap_or_else(|| self.rule.get(&self.options))
    }
}

impl Rule {
    /// The option's key in a link.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// Every value that it can have; empty for amounts and the cut.
    pub fn choices(self) -> &'static [&'static str] {
        match self {
            Self::Decks => &["1", "2", "3", "4", "5", "6", "7", "8"],
            Self::Hands => &["1", "2", "3", "4"],
            Self::Dealing => Dealing::VARIANTS,
            Self::Soft17 => Soft17::VARIANTS,
            Self::Ties => Ties::VARIANTS,
            Self::Blackjack => BlackjackPays::VARIANTS,
            Self::Double => Doubling::VARIANTS,
            Self::BelowCut => BelowCut::VARIANTS,
            Self::Das | Self::Rsa | Self::Hsa | Self::Surrender | Self::Insurance => &["yes", "no"],
            Self::Min | Self::Max | Self::Cut => &[],
        }
    }

    /// Its value in `options`, as a link writes it.
    pub fn get(self, options: &Options) -> String {
        let switch = |on| if on { "yes" } else { "no" };
        let word: &str = match self {
            Self::Decks => return options.decks.to_string(),
            Self::Hands => return options.hands.to_string(),
            Self::Cut => return options.cut.to_string(),
            Self::Min => return options.min.decimal(),
            Self::Max => return options.max.map_or_else(|| "none".to_owned(), Money::decimal),
            Self::Dealing => options.dealing.into(),
            Self::Soft17 => options.soft17.into(),
            Self::Ties => options.ties.into(),
            Self::Blackjack => options.blackjack.into(),
            Self::Double => options.double.into(),
            Self::BelowCut => options.below_cut.into(),
            Self::Das => switch(options.double_after_split),
            Self::Rsa => switch(options.resplit_aces),
            Self::Hsa => switch(options.hit_split_aces),
            Self::Surrender => switch(options.surrender),
            Self::Insurance => switch(options.insurance),
        };
        word.to_owned()
    }

    /// Its value in `options`, in a few words that stand by themselves.
    pub fn in_brief(self, options: &Options) -> String {
        let (value, either) =
            (self.get(options), |on, yes: &str, no: &str| if on { yes } else { no }.to_owned());
        match self {
            Self::Decks => either(options.decks == 1, "1 deck", &format!("{value} decks")),
            Self::Dealing => match options.dealing {
                Dealing::HoleFirst => "hole card first",
                Dealing::American => "American dealing",
                Dealing::PlayerFirst => "player dealt first",
                Dealing::European => "no hole card",
            }
            .to_owned(),
            Self::Soft17 => either(options.soft17 == Soft17::Hit, "hits soft 17", "stands on any 17"),
            Self::Ties => match options.ties {
                Ties::Push => "ties push",
                Ties::Dealer21 => "ties at 21 lose",
                Ties::Dealer => "ties lose",
            }
            .to_owned(),
            Self::Blackjack => format!("pays {value}"),
            Self::Double if options.double == Doubling::Any => "double any two cards".to_owned(),
            Self::Double => {
                either(options.double == Doubling::Never, "no doubling", &format!("double on {value}"))
            }
            Self::Das => {
                either(options.double_after_split, "double after a split", "no double after a split")
            }
            Self::Hands => either(options.hands == 1, "no splitting", &format!("split to {value} hands")),
            Self::Rsa => either(options.resplit_aces, "resplit aces", "no resplitting aces"),
            Self::Hsa => either(options.hit_split_aces, "hit split aces", "one card to split aces"),
            Self::Surrender => either(options.surrender, "surrender", "no surrender"),
            Self::Insurance => either(options.insurance, "insurance", "no insurance"),
            Self::Min => format!("{} minimum", options.min),
            Self::Max => options.max.map_or_else(|| "no limit".to_owned(), |max| format!("{max} maximum")),
            Self::Cut => format!("cut at {value}"),
            Self::BelowCut => {
                either(options.below_cut == BelowCut::End, "ends at the cut", "shuffles at the cut")
            }
        }
    }

    /// Sets it from text. Whether the options then agree is for [`Rules`](super::Rules) to say.
    pub fn set(self, options: &mut Options, text: &str) -> Result<(), RulesError> {
        self.assign(options, &text.trim().to_ascii_lowercase()).ok_or_else(|| RulesError {
            rule: self,
            unread: Some(text.to_owned()),
            options: *options,
        })
    }

    /// Sets it from a lower-case word, unless the word is of the wrong kind.
    fn assign(self, options: &mut Options, word: &str) -> Option<()> {
        /// Reads a word as the type of the field that it is for.
        fn read<T: FromStr>(word: &str) -> Option<T> {
            word.parse().ok()
        }
        let switch = || self.choices().contains(&word).then_some(word == "yes");
        match self {
            Self::Decks => options.set_decks(read(word)?),
            Self::Dealing => options.dealing = read(word)?,
            Self::Soft17 => options.soft17 = read(word)?,
            Self::Ties => options.ties = read(word)?,
            Self::Blackjack => options.blackjack = read(word)?,
            Self::Double => options.double = read(word)?,
            Self::Das => options.double_after_split = switch()?,
            Self::Hands => options.hands = read(word)?,
            Self::Rsa => options.resplit_aces = switch()?,
            Self::Hsa => options.hit_split_aces = switch()?,
            Self::Surrender => options.surrender = switch()?,
            Self::Insurance => options.insurance = switch()?,
            Self::Min => options.min = Money::parse_dollars(word).ok()?,
            Self::Max if word == "none" => options.max = None,
            Self::Max => options.max = Some(Money::parse_dollars(word).ok()?),
            Self::Cut => options.cut = read(word)?,
            Self::BelowCut => options.below_cut = read(word)?,
        }
        Some(())
    }

    /// Checks its value in `options`, given the other options.
    pub(super) fn check(self, options: &Options) -> Result<(), RulesError> {
        let whole_within =
            |amount: Money, low, high| amount == amount.floor() && (low..=high).contains(&amount);
        let is_listed = |number: u8| (1..=self.choices().len()).contains(&number.into());
        let allowed = match self {
            Self::Min => whole_within(options.min, Money::ZERO, Self::highest_min(options)),
            Self::Max => options.max.is_none_or(|max| whole_within(max, Money::ZERO, Money::LIMIT)),
            Self::Cut => (Options::LOWEST_CUT..=options.deck_size()).contains(&options.cut),
            Self::Decks => is_listed(options.decks),
            Self::Hands => is_listed(options.hands),
            // The types of the rest have no wrong values.
            _ => true,
        };
        if allowed { Ok(()) } else { Err(RulesError { rule: self, unread: None, options: *options }) }
    }

    /// The highest minimum bet: no more than the maximum, or than a new player has.
    fn highest_min(options: &Options) -> Money {
        options.highest_bet().min(Money::dollars(1000))
    }

    /// The values that it can have, in words. `max_name` is what the maximum bet is called.
    fn range(self, options: &Options, max_name: &str) -> String {
        match self {
            Self::Min => {
                let highest = Self::highest_min(options);
                let source =
                    if options.max == Some(highest) { format!(" ({max_name})") } else { String::new() };
                format!("whole dollars from $0 to {highest}{source}")
            }
            Self::Max => format!("“none” or whole dollars up to {}", Money::LIMIT),
            Self::Cut => format!("from {} to {} cards", Options::LOWEST_CUT, options.deck_size()),
            _ => format!("one of {}", self.choices().join(", ")),
        }
    }
}
