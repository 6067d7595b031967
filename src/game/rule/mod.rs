//! Options by name, as links and the editor read and write them.

mod brief;
mod check;

use std::str::FromStr;

pub use check::{Conflict, RulesError};
use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::{
    BelowCut, BlackjackPays, Charlie, Dealing, DoubleCards, Doubling, LateLoss, Money, Options, PayLine,
    SideBet, SideBets, Soft17, Surrender, Ties, Variant,
};
use crate::cards::split_list;

/// The name of one of a table's [`Options`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Rule {
    /// [`Options::game`]
    Game,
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
    /// [`Options::double_cards`]
    DoubleCards,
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
    /// [`Options::late_loss`]
    LateLoss,
    /// [`Options::charlie`]
    Charlie,
    /// [`Options::min`]
    Min,
    /// [`Options::max`]
    Max,
    /// [`Options::cut`]
    Cut,
    /// [`Options::below_cut`]
    BelowCut,
    /// [`Options::side`]
    Side,
    /// [`Options::before`]
    Before,
    /// [`Options::after`]
    After,
    /// [`Options::pitch`]
    Pitch,
    /// One line of [`Options::pays`].
    Pay(PayLine),
}

/// Every option but the pays.
const NAMED: [Rule; 24] = {
    use Rule::{
        After, Before, BelowCut, Blackjack, Charlie, Cut, Das, Dealing, Decks, Double, DoubleCards, Game,
        Hands, Hsa, Insurance, LateLoss, Max, Min, Pitch, Rsa, Side, Soft17, Surrender, Ties,
    };
    [
        Game,
        Decks,
        Dealing,
        Soft17,
        Ties,
        Blackjack,
        Double,
        DoubleCards,
        Das,
        Hands,
        Rsa,
        Hsa,
        Surrender,
        Insurance,
        LateLoss,
        Charlie,
        Min,
        Max,
        Cut,
        BelowCut,
        Side,
        Before,
        After,
        Pitch,
    ]
};

impl Rule {
    /// Every option. Each comes after those that its range or its default depends on.
    pub const ALL: [Self; NAMED.len() + PayLine::VARIANTS.len()] = {
        let (mut all, mut place) = ([Self::Game; _], 0);
        while place < all.len() {
            all[place] = match place.checked_sub(NAMED.len()) {
                Some(line) => Self::Pay(PayLine::VARIANTS[line]),
                None => NAMED[place],
            };
            place += 1;
        }
        all
    };

    /// The option's key in a link.
    pub fn key(self) -> &'static str {
        if let Self::Pay(line) = self { line.key() } else { self.into() }
    }

    /// Every value that it can have; empty for amounts, the cut and the list of side bets.
    pub fn choices(self) -> &'static [&'static str] {
        match self {
            Self::Decks => &["1", "2", "3", "4", "5", "6", "7", "8"],
            Self::Hands => &["1", "2", "3", "4"],
            Self::Before | Self::After => &["0", "1", "2", "3", "4", "5", "6"],
            Self::Game => Variant::VARIANTS,
            Self::DoubleCards => DoubleCards::VARIANTS,
            Self::Surrender => Surrender::VARIANTS,
            Self::LateLoss => LateLoss::VARIANTS,
            Self::Charlie => Charlie::VARIANTS,
            Self::Dealing => Dealing::VARIANTS,
            Self::Soft17 => Soft17::VARIANTS,
            Self::Ties => Ties::VARIANTS,
            Self::Blackjack => BlackjackPays::VARIANTS,
            Self::Double => Doubling::VARIANTS,
            Self::BelowCut => BelowCut::VARIANTS,
            Self::Das | Self::Rsa | Self::Hsa | Self::Insurance | Self::Pitch => &["yes", "no"],
            Self::Min | Self::Max | Self::Cut | Self::Side | Self::Pay(_) => &[],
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
            Self::Before => return options.before.to_string(),
            Self::After => return options.after.to_string(),
            Self::Pay(line) => return options.pays.of(line).to_string(),
            Self::Side if options.side.is_empty() => "none",
            Self::Side => return options.side.iter().map(SideBet::key).collect::<Vec<_>>().join(","),
            Self::Game => options.game.into(),
            Self::DoubleCards => options.double_cards.into(),
            Self::LateLoss => options.late_loss.into(),
            Self::Charlie => options.charlie.into(),
            Self::Dealing => options.dealing.into(),
            Self::Soft17 => options.soft17.into(),
            Self::Ties => options.ties.into(),
            Self::Blackjack => options.blackjack.into(),
            Self::Double => options.double.into(),
            Self::BelowCut => options.below_cut.into(),
            Self::Das => switch(options.double_after_split),
            Self::Rsa => switch(options.resplit_aces),
            Self::Hsa => switch(options.hit_split_aces),
            Self::Surrender => options.surrender.into(),
            Self::Pitch => switch(options.pitch),
            Self::Insurance => switch(options.insurance),
        };
        word.to_owned()
    }

    /// Sets it from text. Whether the options then agree is for [`Rules`](super::Rules) to say.
    pub fn set(self, options: &mut Options, text: &str) -> Result<(), RulesError> {
        self.assign(options, &text.trim().to_ascii_lowercase())
            .ok_or_else(|| RulesError::unread(self, text, options))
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
            Self::Surrender => options.surrender = read(word)?,
            Self::Game => options.set_game(read(word)?),
            Self::DoubleCards => options.double_cards = read(word)?,
            Self::LateLoss => options.late_loss = read(word)?,
            Self::Charlie => options.charlie = read(word)?,
            Self::Side if word == "none" => options.side = SideBets::NONE,
            Self::Side => options.side = split_list(word).map(read).collect::<Option<_>>()?,
            Self::Before => options.before = read(word)?,
            Self::After => options.after = read(word)?,
            Self::Pitch => options.pitch = switch()?,
            Self::Pay(line) => options.pays.0[line as usize] = read_pay(word)?,
            Self::Insurance => options.insurance = switch()?,
            Self::Min => options.min = Money::parse_dollars(word).ok()?,
            Self::Max if word == "none" => options.max = None,
            Self::Max => options.max = Some(Money::parse_dollars(word).ok()?),
            Self::Cut => options.cut = read(word)?,
            Self::BelowCut => options.below_cut = read(word)?,
        }
        Some(())
    }
}

/// Reads a pay as a table's sign has it: `25`, `25:1`, `1,000 to 1`.
fn read_pay(text: &str) -> Option<u16> {
    let won = text.strip_suffix(":1").or(text.strip_suffix("to 1")).unwrap_or(text);
    Money::parse_dollars(won).ok()?.whole_dollars().try_into().ok()
}
