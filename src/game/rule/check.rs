//! The values that an option can have, and the options that cannot go together.

use std::fmt;

use strum::VariantArray;
use thiserror::Error;

use super::Rule;
use crate::game::{Charlie, Dealing, Money, Options, Pays, SideBet, Ties, Variant, grouped};

/// An option with a value that this table cannot have.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub struct RulesError {
    /// The option at fault.
    pub rule: Rule,
    /// What rules the value out, if another table could have it.
    pub conflict: Option<Conflict>,
    /// The text that it was given, if that could not even be read.
    unread: Option<String>,
    /// The other options, on which its range can depend.
    options: Box<Options>,
}

/// Two options that cannot go together.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Conflict {
    /// A game needs another value of an option, as the rest of a sentence says.
    #[error("{} {}.", .0.name(), .1)]
    Game(Variant, &'static str),
    /// Side bets are offered where there may be no up card.
    #[error("No side bet is offered where the player is dealt first.")]
    SideBetsWithoutUpCard,
    /// Lucky Ladies is offered where its top line may never be decided.
    #[error("Lucky Ladies needs a dealer who looks for blackjack.")]
    LadiesWithoutLook,
    /// There are more players than this many seats.
    #[error("With these decks the table has {0} seats, so there is room for you and {others} other players.", others = .0 - 1)]
    Seats(u8),
}

impl RulesError {
    /// The error for text that is no value of an option at all.
    pub(super) fn unread(rule: Rule, text: &str, options: &Options) -> Self {
        Self { rule, conflict: None, unread: Some(text.to_owned()), options: Box::new(*options) }
    }

    /// The values that the option can have, in words. `max_name` is what the maximum bet is called.
    pub fn range(&self, max_name: &str) -> String {
        let options = &self.options;
        match self.rule {
            Rule::Min => {
                let highest = highest_min(options);
                let source =
                    if options.max == Some(highest) { format!(" ({max_name})") } else { String::new() };
                format!("whole dollars from $0 to {highest}{source}")
            }
            Rule::Max => format!("“none” or whole dollars up to {}", Money::LIMIT),
            Rule::Cut => format!("from {} to {} cards", Options::LOWEST_CUT, options.deck_size()),
            Rule::Side => {
                let keys: Vec<_> = SideBet::VARIANTS.iter().map(|bet| bet.key()).collect();
                format!("“none” or a list of {}", keys.join(", "))
            }
            Rule::Pay(_) => format!("a whole number from 1 to {}", grouped(Pays::MOST.into())),
            rule => format!("one of {}", rule.choices().join(", ")),
        }
    }
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (key, found) =
            (self.rule.key(), self.unread.clone().unwrap_or_else(|| self.rule.get(&self.options)));
        match self.conflict {
            Some(conflict) => write!(f, "The option “{key}” cannot be “{found}” here. {conflict}"),
            None => {
                write!(f, "The option “{key}” must be {}, not “{found}”.", self.range("the option “max”"))
            }
        }
    }
}

impl Rule {
    /// Checks its value in `options`, given the other options.
    pub(in crate::game) fn check(self, options: &Options) -> Result<(), RulesError> {
        let conflict = match self.is_in_range(options).then(|| self.conflict(options)) {
            Some(None) => return Ok(()),
            conflict => conflict.flatten(),
        };
        Err(RulesError { rule: self, conflict, unread: None, options: Box::new(*options) })
    }

    /// Whether its value is in its range.
    fn is_in_range(self, options: &Options) -> bool {
        let whole_within =
            |amount: Money, high| amount == amount.floor() && (Money::ZERO..=high).contains(&amount);
        match self {
            Self::Min => whole_within(options.min, highest_min(options)),
            Self::Max => options.max.is_none_or(|max| whole_within(max, Money::LIMIT)),
            Self::Cut => (Options::LOWEST_CUT..=options.deck_size()).contains(&options.cut),
            Self::Pay(line) => (1..=Pays::MOST).contains(&options.pays.of(line)),
            Self::Decks => (1..=self.choices().len()).contains(&options.decks.into()),
            Self::Hands => (1..=self.choices().len()).contains(&options.hands.into()),
            // The seats limit the other players, and the types of the rest have no wrong values.
            _ => true,
        }
    }

    /// What rules its value out, if anything does.
    fn conflict(self, options: &Options) -> Option<Conflict> {
        let game =
            |words| (options.game != Variant::Blackjack).then_some(Conflict::Game(options.game, words));
        match self {
            Self::Decks if options.decks < 2 => game("needs two decks or more"),
            Self::Dealing if options.dealing != Dealing::American => game("needs American dealing"),
            Self::Ties if options.ties != Ties::Push => game("needs ties that push"),
            Self::Charlie if options.charlie != Charlie::Never => game("has no Charlie"),
            Self::Side if options.dealing == Dealing::PlayerFirst && !options.side.is_empty() => {
                Some(Conflict::SideBetsWithoutUpCard)
            }
            Self::Side
                if options.side.contains(SideBet::Ladies) && !options.dealing.looks_for_blackjack() =>
            {
                Some(Conflict::LadiesWithoutLook)
            }
            Self::Before if options.before >= options.seats() => Some(Conflict::Seats(options.seats())),
            Self::After if options.others() >= options.seats() => Some(Conflict::Seats(options.seats())),
            _ => None,
        }
    }
}

/// The highest minimum bet: no more than the maximum, or than a new player has.
fn highest_min(options: &Options) -> Money {
    options.highest_bet().min(Money::dollars(1000))
}
