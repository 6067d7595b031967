//! A table's options, before they are checked.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{Money, Pays, SideBets};
use crate::cards::{Pack, Rank};

/// Declares an option's values, each with the word that links use for it.
macro_rules! choice {
    ($(#[$doc:meta])* $name:ident { $($(#[$value_doc:meta])* $value:ident = $word:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[derive(EnumString, IntoStaticStr, VariantNames)]
        pub enum $name {
            $($(#[$value_doc])* #[strum(serialize = $word)] $value,)+
        }

        impl $name {
            /// Every value, in the order declared.
            pub const ALL: &[Self] = &[$(Self::$value,)+];
        }
    };
}

choice! {
    /// Which game is played.
    Variant {
        /// The usual one.
        Blackjack = "blackjack",
        /// No Tens, but a 21 always wins, and some are paid a bonus.
        Spanish = "spanish",
        /// The house pays for most doubles and splits, but the dealer's 22 pushes.
        FreeBet = "free-bet",
    }
}

choice! {
    /// The order of the first cards, and when a dealer's blackjack is found.
    Dealing {
        /// The dealer's first card is face down, and a blackjack is looked for.
        HoleFirst = "hole-first",
        /// The dealer's second card is face down, and a blackjack is looked for.
        American = "american",
        /// The player gets both cards first, and a blackjack wins there and then.
        PlayerFirst = "player-first",
        /// The dealer's second card comes after the player has finished.
        European = "european",
    }
}

impl Dealing {
    /// Whether the dealer looks for blackjack before the players move.
    #[inline]
    pub const fn looks_for_blackjack(self) -> bool {
        matches!(self, Self::HoleFirst | Self::American)
    }

    /// Whether a surrender is "late", which is after the dealer's look, or "early".
    pub const fn surrender_timing(self) -> &'static str {
        if self.looks_for_blackjack() { "late" } else { "early" }
    }
}

choice! {
    /// What the dealer does on soft 17.
    Soft17 {
        /// Stands, as on any 17.
        Stand = "stand",
        /// Draws.
        Hit = "hit",
    }
}

choice! {
    /// Who wins on equal totals.
    Ties {
        /// The stake is returned.
        Push = "push",
        /// The dealer wins on 21; otherwise the stake is returned.
        Dealer21 = "dealer-21",
        /// The dealer always wins.
        Dealer = "dealer",
    }
}

choice! {
    /// The rate at which a blackjack is paid.
    BlackjackPays {
        /// Like any other win.
        OneToOne = "1:1",
        /// $12 for $10.
        SixToFive = "6:5",
        /// $14 for $10.
        SevenToFive = "7:5",
        /// $15 for $10.
        ThreeToTwo = "3:2",
        /// $20 for $10.
        TwoToOne = "2:1",
    }
}

choice! {
    /// The totals that may double.
    Doubling {
        /// None.
        Never = "none",
        /// Hard 10 and 11.
        TenToEleven = "10-11",
        /// Hard 9, 10 and 11.
        NineToEleven = "9-11",
        /// Any.
        Any = "any",
    }
}

choice! {
    /// How many cards a hand that doubles may have.
    DoubleCards {
        /// Only its first two.
        Two = "2",
        /// Any number.
        Any = "any",
    }
}

choice! {
    /// When a hand may be given up for half its stake.
    Surrender {
        /// Against any up card.
        Yes = "yes",
        /// Against any but an ace.
        NoAce = "no-ace",
        /// Never.
        No = "no",
    }
}

choice! {
    /// What a dealer's blackjack takes when it is found after the players have moved.
    LateLoss {
        /// Every stake.
        All = "all",
        /// Only each spot's first bet.
        Original = "original",
    }
}

choice! {
    /// How many cards win by themselves, if they are not bust.
    Charlie {
        /// No number does.
        Never = "none",
        /// Five.
        Five = "5",
        /// Six.
        Six = "6",
        /// Seven.
        Seven = "7",
    }
}

impl Charlie {
    /// The number of cards, if there is one.
    #[inline]
    pub const fn cards(self) -> Option<u8> {
        match self {
            Self::Never => None,
            Self::Five => Some(5),
            Self::Six => Some(6),
            Self::Seven => Some(7),
        }
    }
}

choice! {
    /// What follows a round that leaves too few cards.
    BelowCut {
        /// The game is over.
        End = "end",
        /// A fresh deck is shuffled.
        Shuffle = "shuffle",
    }
}

/// Loose settings for a table. [`Rules`](super::Rules) is the checked form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "each is an independent house rule")]
pub struct Options {
    /// Which game is played.
    pub game: Variant,
    /// How many decks are shuffled together.
    pub decks: u8,
    /// The order of the first cards.
    pub dealing: Dealing,
    /// What the dealer does on soft 17.
    pub soft17: Soft17,
    /// Who wins on equal totals.
    pub ties: Ties,
    /// The rate for a blackjack.
    pub blackjack: BlackjackPays,
    /// The hands that may double.
    pub double: Doubling,
    /// How many cards they may have.
    pub double_cards: DoubleCards,
    /// Whether a split hand may double.
    pub double_after_split: bool,
    /// The most hands that one spot can make by splitting.
    pub hands: u8,
    /// Whether split aces may be split again.
    pub resplit_aces: bool,
    /// Whether split aces play on after their one card.
    pub hit_split_aces: bool,
    /// When a hand may be given up for half its stake.
    pub surrender: Surrender,
    /// Whether insurance is offered against an ace.
    pub insurance: bool,
    /// What a dealer's blackjack takes when it is found late.
    pub late_loss: LateLoss,
    /// How many cards win by themselves.
    pub charlie: Charlie,
    /// The smallest first bet on a spot.
    pub min: Money,
    /// The largest first bet on a spot, if there is a limit.
    pub max: Option<Money>,
    /// The fewest cards with which a round starts.
    pub cut: u16,
    /// What happens with fewer cards than that.
    pub below_cut: BelowCut,
    /// The side bets on offer.
    pub side: SideBets,
    /// What their lines pay.
    pub pays: Pays,
    /// How many other players act before the user.
    pub before: u8,
    /// How many act after.
    pub after: u8,
    /// Whether their first two cards are dealt face down.
    pub pitch: bool,
}

impl Options {
    /// The lowest cut: the cards that open a round on two spots.
    pub const LOWEST_CUT: u16 = 6;

    /// The cards that a fresh deck is made of. Nothing else may assume that a deck has 52.
    pub fn pack(&self) -> Pack {
        let standard = Pack::standard(self.decks);
        if self.has_tens() { standard } else { standard.without(Rank::Ten) }
    }

    /// Whether the decks have their Tens. They always have their jacks, queens and kings.
    pub fn has_tens(&self) -> bool {
        self.game != Variant::Spanish
    }

    /// The number of cards in a fresh deck.
    pub fn deck_size(&self) -> u16 {
        self.pack().size()
    }

    /// The largest first bet on a spot, limit or no limit.
    #[inline]
    pub fn highest_bet(&self) -> Money {
        self.max.unwrap_or(Money::LIMIT)
    }

    /// How many spots the table seats, the user's included.
    pub fn seats(&self) -> u8 {
        match self.decks {
            1 => 4,
            2 => 6,
            _ => 7,
        }
    }

    /// How many other players there are.
    #[inline]
    pub fn others(&self) -> u8 {
        self.before.saturating_add(self.after)
    }

    /// Whether every card goes back in after every round, so that counting is no use.
    pub fn has_shuffling_machine(&self) -> bool {
        self.cut == self.deck_size() && self.below_cut == BelowCut::Shuffle
    }

    /// Changes the game. A cut of all the cards stays so, although their number may change.
    pub fn set_game(&mut self, game: Variant) {
        let was_all = self.cut == self.deck_size();
        self.game = game;
        self.cut = if was_all { self.deck_size() } else { self.cut.min(self.deck_size()) };
    }

    /// Changes the number of decks, and keeps the cut in proportion.
    pub fn set_decks(&mut self, decks: u8) {
        let cut = self.cut.saturating_mul(decks.into()) / u16::from(self.decks.max(1));
        self.cut = cut.max(Self::LOWEST_CUT);
        self.decks = decks;
    }
}
