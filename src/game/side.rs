//! Side bets: what each one pays on.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Payout;
use crate::cards::{Card, Rank, Suit, Total};

/// A bet on a spot's first two cards and the dealer's up card.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum SideBet {
    /// The two cards have one rank.
    Pairs,
    /// With the up card, they make a poker hand.
    Poker,
    /// They make 20.
    Ladies,
    /// Either has the up card's rank.
    Match,
}

/// One way in which a side bet wins. Each bet's lines stand together, rarest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
pub enum PayLine {
    /// One rank and one suit.
    PerfectPair,
    /// One rank and one colour.
    ColouredPair,
    /// One rank.
    MixedPair,
    /// Three of a kind in one suit.
    SuitedThree,
    /// A straight in one suit.
    StraightFlush,
    /// Three of one rank.
    ThreeOfAKind,
    /// Three ranks in a row.
    Straight,
    /// Three of one suit.
    Flush,
    /// Two Queens of Hearts, against the dealer's blackjack.
    QueensAndBlackjack,
    /// Two Queens of Hearts.
    Queens,
    /// 20 of two identical cards.
    Identical20,
    /// 20 in one suit.
    Suited20,
    /// Any other 20.
    Any20,
    /// A card that is the same as the up card.
    SuitedMatch,
    /// A card of the up card's rank.
    RankMatch,
}

/// The lines that a side bet is paid on: none if it loses, and two only if both cards match the dealer's.
pub type PayLines = ArrayVec<PayLine, 2>;

impl SideBet {
    /// Its name in a link.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// Its name on screen.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pairs => "Perfect Pairs",
            Self::Poker => "21+3",
            Self::Ladies => "Lucky Ladies",
            Self::Match => "Match the Dealer",
        }
    }

    /// Its lines, rarest first.
    pub fn lines(self) -> impl Iterator<Item = PayLine> {
        PayLine::VARIANTS.iter().copied().filter(move |line| line.bet() == self)
    }

    /// The lines that it is paid on, given a spot's first two cards and the up card.
    pub fn lines_won(self, [first, second, up]: [Card; 3], dealer_blackjack: bool) -> PayLines {
        let line = match self {
            Self::Pairs => pair_line(first, second),
            Self::Poker => poker_line([first, second, up]),
            Self::Ladies => ladies_line(first, second, dealer_blackjack),
            Self::Match => {
                return [first, second].into_iter().filter_map(|card| match_line(card, up)).collect();
            }
        };
        line.into_iter().collect()
    }
}

/// The line of Perfect Pairs that two cards make.
fn pair_line(first: Card, second: Card) -> Option<PayLine> {
    (first.rank() == second.rank()).then(|| match first.suit().is_red() == second.suit().is_red() {
        true if first == second => PayLine::PerfectPair,
        true => PayLine::ColouredPair,
        false => PayLine::MixedPair,
    })
}

/// The line of 21+3 that three cards make.
fn poker_line(cards: [Card; 3]) -> Option<PayLine> {
    /// The ranks of Queen, King and Ace: the one straight whose ace is high.
    const HIGHEST: u16 = 1 << Rank::Queen as u8 | 1 << Rank::King as u8 | 1 << Rank::Ace as u8;
    let ranks = cards.iter().fold(0_u16, |ranks, card| ranks | 1 << card.rank() as u8);
    let is_straight = ranks >> ranks.trailing_zeros() == 0b111 || ranks == HIGHEST;
    let is_flush = cards.iter().all(|card| card.suit() == cards[0].suit());
    match (ranks.is_power_of_two(), is_straight, is_flush) {
        (true, _, true) => Some(PayLine::SuitedThree),
        (true, _, false) => Some(PayLine::ThreeOfAKind),
        (false, true, true) => Some(PayLine::StraightFlush),
        (false, true, false) => Some(PayLine::Straight),
        (false, false, true) => Some(PayLine::Flush),
        (false, false, false) => None,
    }
}

/// The line of Lucky Ladies that two cards make.
fn ladies_line(first: Card, second: Card, dealer_blackjack: bool) -> Option<PayLine> {
    let are_queens = [first, second] == [Card::new(Rank::Queen, Suit::Hearts); 2];
    ((Total::ZERO + first.value() + second.value()).points() == 20).then(|| match are_queens {
        true if dealer_blackjack => PayLine::QueensAndBlackjack,
        true => PayLine::Queens,
        false if first == second => PayLine::Identical20,
        false if first.suit() == second.suit() => PayLine::Suited20,
        false => PayLine::Any20,
    })
}

/// The line of Match the Dealer that one card makes.
fn match_line(card: Card, up: Card) -> Option<PayLine> {
    (card.rank() == up.rank()).then_some(if card == up { PayLine::SuitedMatch } else { PayLine::RankMatch })
}

impl PayLine {
    /// Its bet, its option's key in a link, its name, and what it usually pays to 1.
    const fn facts(self) -> (SideBet, &'static str, &'static str, u16) {
        use SideBet::{Ladies, Match, Pairs, Poker};
        match self {
            Self::PerfectPair => (Pairs, "pairs-perfect", "perfect pair", 25),
            Self::ColouredPair => (Pairs, "pairs-coloured", "coloured pair", 12),
            Self::MixedPair => (Pairs, "pairs-mixed", "mixed pair", 6),
            Self::SuitedThree => (Poker, "poker-suited-three", "suited three of a kind", 100),
            Self::StraightFlush => (Poker, "poker-straight-flush", "straight flush", 40),
            Self::ThreeOfAKind => (Poker, "poker-three", "three of a kind", 30),
            Self::Straight => (Poker, "poker-straight", "straight", 10),
            Self::Flush => (Poker, "poker-flush", "flush", 5),
            Self::QueensAndBlackjack => {
                (Ladies, "ladies-jackpot", "two Queens of Hearts against a blackjack", 1000)
            }
            Self::Queens => (Ladies, "ladies-queens", "two Queens of Hearts", 125),
            Self::Identical20 => (Ladies, "ladies-identical", "identical 20", 19),
            Self::Suited20 => (Ladies, "ladies-suited", "suited 20", 9),
            Self::Any20 => (Ladies, "ladies-any", "mixed 20", 4),
            Self::SuitedMatch => (Match, "match-suited", "suited match", 9),
            Self::RankMatch => (Match, "match-rank", "rank match", 4),
        }
    }

    /// The bet that it belongs to.
    pub fn bet(self) -> SideBet {
        self.facts().0
    }

    /// The key, in a link, of the option that sets its pay.
    pub fn key(self) -> &'static str {
        self.facts().1
    }

    /// Its name, in the middle of a sentence.
    pub fn name(self) -> &'static str {
        self.facts().2
    }
}

/// What each [`PayLine`] pays, to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pays(pub [u16; PayLine::VARIANTS.len()]);

impl Pays {
    /// The most that a line can be set to pay.
    pub const MOST: u16 = 10_000;

    /// What most casinos pay.
    pub const USUAL: Self = {
        let (mut pays, mut place) = ([0; _], 0);
        while place < pays.len() {
            pays[place] = PayLine::VARIANTS[place].facts().3;
            place += 1;
        }
        Self(pays)
    };

    /// What a line pays.
    pub fn of(&self, line: PayLine) -> u16 {
        self.0[line as usize]
    }

    /// The net win for each unit of a bet that is paid on these lines.
    pub fn payout(&self, lines: &[PayLine]) -> Payout {
        match lines.iter().map(|&line| self.of(line)).sum() {
            0 => Payout::LOSS,
            won => Payout::odds(won, 1),
        }
    }
}

/// A set of side bets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SideBets(u8);

impl SideBets {
    /// No side bet.
    pub const NONE: Self = Self(0);

    /// These and one more.
    pub const fn with(self, bet: SideBet) -> Self {
        Self(self.0 | 1 << bet as u8)
    }

    /// Whether `bet` is among them.
    pub fn contains(self, bet: SideBet) -> bool {
        self.with(bet) == self
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// The bets, in the order of [`SideBet`].
    pub fn iter(self) -> impl Iterator<Item = SideBet> {
        SideBet::VARIANTS.iter().copied().filter(move |&bet| self.contains(bet))
    }
}

impl FromIterator<SideBet> for SideBets {
    fn from_iter<I: IntoIterator<Item = SideBet>>(bets: I) -> Self {
        bets.into_iter().fold(Self::NONE, Self::with)
    }
}
