//! The named tables.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{
    BelowCut, BlackjackPays, Charlie, Dealing, DoubleCards, Doubling, LateLoss, Money, Options, Pays, Rule,
    Rules, SideBet, SideBets, Soft17, Surrender, Ties, Variant,
};

/// One of the tables that come with the game.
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
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Preset {
    /// One deck, played to its end; the computer wins ties.
    #[default]
    #[strum(serialize = "game-of-21")]
    GameOf21,
    /// Hit or stand, with most ties returned.
    Simple,
    /// Six decks; the dealer hits soft 17.
    Vegas,
    /// Eight decks; the dealer stands on soft 17.
    Atlantic,
    /// Two decks, no surrender.
    DoubleDeck,
    /// One deck that pays 6:5.
    SingleDeck,
    /// Six decks and no face-down card.
    European,
    /// Six decks in a shuffling machine that pay 6:5, with side bets.
    Strip,
    /// Spanish 21.
    Spanish,
    /// Free Bet.
    FreeBet,
}

/// The options of [`Preset::GameOf21`].
const GAME_OF_21: Options = Options {
    game: Variant::Blackjack,
    decks: 1,
    dealing: Dealing::HoleFirst,
    soft17: Soft17::Stand,
    ties: Ties::Dealer,
    blackjack: BlackjackPays::OneToOne,
    double: Doubling::Never,
    double_cards: DoubleCards::Two,
    double_after_split: false,
    hands: 1,
    resplit_aces: false,
    hit_split_aces: false,
    surrender: Surrender::No,
    insurance: false,
    late_loss: LateLoss::All,
    charlie: Charlie::Never,
    min: Money::ZERO,
    max: None,
    cut: 6,
    below_cut: BelowCut::End,
    side: SideBets::NONE,
    pays: Pays::USUAL,
    before: 0,
    after: 0,
    pitch: false,
};

/// The options of [`Preset::Vegas`], from which the other casino tables differ a little.
const VEGAS: Options = Options {
    decks: 6,
    dealing: Dealing::American,
    soft17: Soft17::Hit,
    ties: Ties::Push,
    blackjack: BlackjackPays::ThreeToTwo,
    double: Doubling::Any,
    double_after_split: true,
    hands: 4,
    surrender: Surrender::Yes,
    insurance: true,
    min: Money::dollars(5),
    max: Some(Money::dollars(1000)),
    cut: 78,
    below_cut: BelowCut::Shuffle,
    ..GAME_OF_21
};

impl Preset {
    /// Its name in a link.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// Its name on screen.
    pub fn name(self) -> &'static str {
        match self {
            Self::GameOf21 => "Game of 21",
            Self::Simple => "Simple Blackjack",
            Self::Vegas => "Vegas Shoe",
            Self::Atlantic => "Atlantic City",
            Self::DoubleDeck => "Double Deck",
            Self::SingleDeck => "Single Deck 6:5",
            Self::European => "European",
            Self::Strip => "Strip 6:5",
            Self::Spanish => Variant::Spanish.name(),
            Self::FreeBet => Variant::FreeBet.name(),
        }
    }

    /// Its rules.
    pub fn rules(self) -> Rules {
        Rules::trusted(match self {
            Self::GameOf21 => GAME_OF_21,
            Self::Simple => Options {
                dealing: Dealing::PlayerFirst,
                ties: Ties::Dealer21,
                cut: 15,
                below_cut: BelowCut::Shuffle,
                ..GAME_OF_21
            },
            Self::Vegas => VEGAS,
            Self::Atlantic => Options { decks: 8, soft17: Soft17::Stand, cut: 104, ..VEGAS },
            Self::DoubleDeck => Options { decks: 2, surrender: Surrender::No, cut: 36, ..VEGAS },
            Self::SingleDeck => Options {
                decks: 1,
                blackjack: BlackjackPays::SixToFive,
                double_after_split: false,
                surrender: Surrender::No,
                cut: 22,
                ..VEGAS
            },
            Self::European => Options {
                dealing: Dealing::European,
                soft17: Soft17::Stand,
                double: Doubling::NineToEleven,
                hands: 2,
                surrender: Surrender::No,
                ..VEGAS
            },
            Self::Strip => Options {
                blackjack: BlackjackPays::SixToFive,
                surrender: Surrender::No,
                cut: 312,
                side: SideBets::NONE.with(SideBet::Pairs).with(SideBet::Poker).with(SideBet::Ladies),
                ..VEGAS
            },
            Self::Spanish => Options {
                game: Variant::Spanish,
                soft17: Soft17::Stand,
                double_cards: DoubleCards::Any,
                resplit_aces: true,
                hit_split_aces: true,
                cut: 72,
                side: SideBets::NONE.with(SideBet::Match),
                ..VEGAS
            },
            Self::FreeBet => {
                Options { game: Variant::FreeBet, resplit_aces: true, surrender: Surrender::No, ..VEGAS }
            }
        })
    }
}

/// A table to sit at: a preset, perhaps with other rules and a name of its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    /// The preset that it started from.
    pub preset: Preset,
    /// The rules in force.
    pub rules: Rules,
    /// The name that its maker gave it.
    pub title: Option<String>,
}

impl Table {
    /// The most characters in a title.
    pub const MAX_TITLE: usize = 40;

    /// The same table with a number after its name, to tell it from another.
    pub fn numbered(&self, number: u32) -> Self {
        let ending = format!(" {number}");
        let name: String = self.name().chars().take(Self::MAX_TITLE - ending.len()).collect();
        Self { title: Some(name + &ending), ..self.clone() }
    }

    /// Its name on screen. Without a title, that is its preset and what differs from it.
    pub fn name(&self) -> String {
        self.title.clone().unwrap_or_else(|| {
            let changes = self.changes().map(|rule| rule.in_brief(&self.rules));
            let mut parts: Vec<_> = std::iter::once(self.preset.name().to_owned()).chain(changes).collect();
            // The players before and after make one phrase.
            parts.dedup();
            parts.join(", ")
        })
    }

    /// The options that are not its preset's. A cut that has only followed the number of cards is left out.
    pub fn changes(&self) -> impl Iterator<Item = Rule> {
        let mut resized = *self.preset.rules();
        resized.set_game(self.rules.game);
        resized.set_decks(self.rules.decks);
        let implied = Options { cut: resized.cut, ..*self.preset.rules() };
        // Comparing options as text is slow, and the name is needed at every move, so a plain preset skips it.
        let candidates: &[Rule] = if *self.rules == implied { &[] } else { &Rule::ALL };
        candidates.iter().copied().filter(move |rule| rule.get(&self.rules) != rule.get(&implied))
    }
}

impl From<Preset> for Table {
    fn from(preset: Preset) -> Self {
        Self { preset, rules: preset.rules(), title: None }
    }
}

impl Default for Table {
    fn default() -> Self {
        Preset::default().into()
    }
}
