//! Each option's value in a few words.

use super::Rule;
use crate::game::{
    BelowCut, Charlie, Dealing, DoubleCards, Doubling, LateLoss, Options, SideBet, Soft17, Surrender, Ties,
    Variant,
};

impl Variant {
    /// Its name on screen.
    pub fn name(self) -> &'static str {
        match self {
            Self::Blackjack => "Blackjack",
            Self::Spanish => "Spanish 21",
            Self::FreeBet => "Free Bet",
        }
    }
}

impl Rule {
    /// Its value in `options`, in a few words that stand by themselves.
    pub fn in_brief(self, options: &Options) -> String {
        let value = self.get(options);
        let either = |on, yes, no| if on { yes } else { no };
        let words: &str = match self {
            Self::Game if options.game == Variant::Blackjack => "plain blackjack",
            Self::Game => options.game.name(),
            Self::Decks if options.decks == 1 => "1 deck",
            Self::Decks => &format!("{value} decks"),
            Self::Dealing => match options.dealing {
                Dealing::HoleFirst => "hole card first",
                Dealing::American => "American dealing",
                Dealing::PlayerFirst => "player dealt first",
                Dealing::European => "no hole card",
            },
            Self::Soft17 => either(options.soft17 == Soft17::Hit, "hits soft 17", "stands on any 17"),
            Self::Ties => match options.ties {
                Ties::Push => "ties push",
                Ties::Dealer21 => "ties at 21 lose",
                Ties::Dealer => "ties lose",
            },
            Self::Blackjack => &format!("pays {value}"),
            Self::Double => match options.double {
                Doubling::Any if options.double_cards == DoubleCards::Two => "double any two cards",
                Doubling::Any => "double any total",
                Doubling::Never => "no doubling",
                Doubling::NineToEleven | Doubling::TenToEleven => &format!("double on {value}"),
            },
            Self::DoubleCards => either(
                options.double_cards == DoubleCards::Any,
                "double after hitting",
                "double on two cards only",
            ),
            Self::Das => {
                either(options.double_after_split, "double after a split", "no double after a split")
            }
            Self::Hands if options.hands == 1 => "no splitting",
            Self::Hands => &format!("split to {value} hands"),
            Self::Rsa => either(options.resplit_aces, "resplit aces", "no resplitting aces"),
            Self::Hsa => either(options.hit_split_aces, "hit split aces", "one card to split aces"),
            Self::Surrender => {
                let timing = options.dealing.surrender_timing();
                match options.surrender {
                    Surrender::Yes => &format!("{timing} surrender"),
                    Surrender::NoAce => &format!("{timing} surrender except against an ace"),
                    Surrender::No => "no surrender",
                }
            }
            Self::Insurance => either(options.insurance, "insurance", "no insurance"),
            Self::LateLoss => {
                either(options.late_loss == LateLoss::All, "a late blackjack takes all", "original bets only")
            }
            Self::Charlie if options.charlie == Charlie::Never => "no Charlie",
            Self::Charlie => &format!("{value}-card Charlie"),
            Self::Min => &format!("{} minimum", options.min),
            Self::Max => &options.max.map_or_else(|| "no limit".to_owned(), |max| format!("{max} maximum")),
            Self::Cut if options.has_shuffling_machine() => "shuffling machine",
            Self::Cut => &format!("cut at {value}"),
            Self::BelowCut => {
                either(options.below_cut == BelowCut::End, "ends at the cut", "shuffles at the cut")
            }
            Self::Side if options.side.is_empty() => "no side bets",
            Self::Side => &options.side.iter().map(SideBet::name).collect::<Vec<_>>().join(", "),
            Self::Before | Self::After => &format!("seat {} of {}", options.before + 1, options.others() + 1),
            Self::Pitch => either(options.pitch, "dealt face down", "dealt face up"),
            Self::Pay(line) => &format!("{} pays {value}", line.name()),
        };
        words.to_owned()
    }
}
