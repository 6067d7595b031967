//! A checked set of options, which answers each question of rule once.

use std::ops::Deref;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{
    BlackjackPays, Dealing, Doubling, Money, Move, Options, Outcome, Payout, PlayerHand, Rule, RulesError,
    Soft17, Ties, lookup,
};
use crate::cards::{Total, Value};

/// [`Options`] that make a playable table. It dereferences to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Options", into = "Options")]
pub struct Rules {
    /// The options, known to be in range.
    options: Options,
    /// One bit for each [`Total::index`] on which the dealer draws.
    dealer_draws: u64,
}

impl TryFrom<Options> for Rules {
    type Error = RulesError;

    /// The one validator, for links, the editor and saves alike.
    fn try_from(options: Options) -> Result<Self, RulesError> {
        Rule::VARIANTS.iter().try_for_each(|rule| rule.check(&options))?;
        Ok(Self::trusted(options))
    }
}

impl From<Rules> for Options {
    fn from(rules: Rules) -> Self {
        rules.options
    }
}

impl Deref for Rules {
    type Target = Options;

    #[inline]
    fn deref(&self) -> &Options {
        &self.options
    }
}

impl Rules {
    /// Wraps options that are known to be valid.
    pub(super) fn trusted(options: Options) -> Self {
        let hits_soft_17 = options.soft17 == Soft17::Hit;
        let dealer_draws = Total::all()
            .filter(|total| total.points() < 17 || (total.points() == 17 && total.is_soft() && hits_soft_17))
            .fold(0, |bits, total| bits | 1 << total.index());
        Self { options, dealer_draws }
    }

    /// These rules with some options set from text, in any order.
    ///
    /// ```
    /// use game_of_21::game::{Preset, Rule};
    ///
    /// let rules = Preset::Vegas.rules().with(&[(Rule::Decks, "2")]).unwrap();
    /// assert_eq!((rules.decks, rules.cut), (2, 26));
    /// ```
    pub fn with(&self, changes: &[(Rule, &str)]) -> Result<Self, RulesError> {
        let mut options = self.options;
        // In the order of `Rule`, so that a given cut outlasts a change of decks.
        for rule in Rule::VARIANTS {
            for (_, text) in changes.iter().filter(|(changed, _)| changed == rule) {
                rule.set(&mut options, text)?;
            }
        }
        options.try_into()
    }

    /// The same table, taking any bet.
    pub fn without_limits(&self) -> Self {
        Self { options: Options { min: Money::ZERO, max: None, ..self.options }, ..*self }
    }

    /// Whether a hand is played the same way at both tables: they differ at most in their limits and cut.
    pub fn plays_like(&self, other: &Self) -> bool {
        let Options { min, max, cut, below_cut, .. } = other.options;
        Options { min, max, cut, below_cut, ..self.options } == other.options
    }

    /// The most spots that can be played at once, so that a round never lacks cards.
    pub fn max_spots(&self) -> usize {
        if self.decks == 1 { 2 } else { 3 }
    }

    /// Whether too few cards are left to start a round.
    #[inline]
    pub fn is_below_cut(&self, cards_left: usize) -> bool {
        cards_left < self.cut.into()
    }

    /// Whether the dealer must take another card.
    #[inline]
    pub fn dealer_draws(&self, total: Total) -> bool {
        self.dealer_draws >> total.index() & 1 == 1
    }

    /// Whether the dealer looks for blackjack before the player moves.
    #[inline]
    pub fn dealer_looks(&self) -> bool {
        matches!(self.dealing, Dealing::HoleFirst | Dealing::American)
    }

    /// Whether the dealer holds a face-down card while the player moves.
    #[inline]
    pub fn has_hole_card(&self) -> bool {
        self.dealing != Dealing::European
    }

    /// Whether a blackjack is paid before the dealer has any cards.
    #[inline]
    pub fn blackjack_wins_at_once(&self) -> bool {
        self.dealing == Dealing::PlayerFirst
    }

    /// Whether insurance is offered against this up card.
    #[inline]
    pub fn offers_insurance(&self, up: Value) -> bool {
        self.insurance && up == Value::Ace
    }

    /// Whether insuring a blackjack comes to exactly 1:1, and so is offered as even money.
    pub fn offers_even_money(&self) -> bool {
        self.blackjack == BlackjackPays::ThreeToTwo && self.ties == Ties::Push
    }

    /// Whether the table has this move at all.
    #[inline]
    pub fn ever_allows(&self, choice: Move) -> bool {
        match choice {
            Move::Hit | Move::Stand => true,
            Move::Double => self.double != Doubling::Never,
            Move::Split => self.hands > 1,
            Move::Surrender => self.surrender,
            Move::Insure | Move::EvenMoney | Move::Decline => self.insurance,
        }
    }

    /// Whether two cards with this total may double.
    #[inline]
    pub fn may_double(&self, total: Total, after_split: bool) -> bool {
        // No soft total of two cards is under 12.
        let allowed = match self.double {
            Doubling::Never => false,
            Doubling::TenToEleven => (10..=11).contains(&total.points()),
            Doubling::NineToEleven => (9..=11).contains(&total.points()),
            Doubling::Any => true,
        };
        allowed && (self.double_after_split || !after_split)
    }

    /// The most hands that a spot can make from a pair of this value.
    #[inline]
    pub fn most_hands(&self, pair: Value) -> u8 {
        if pair == Value::Ace && !self.resplit_aces { self.hands.min(2) } else { self.hands }
    }

    /// Whether a hand split from this pair may draw past its second card.
    #[inline]
    pub fn split_hand_draws(&self, pair: Value) -> bool {
        pair != Value::Ace || self.hit_split_aces
    }

    /// The outcome of a hand that is decided as soon as it is drawn, whatever the dealer holds.
    #[inline]
    pub fn early_outcome(&self, hand: &PlayerHand) -> Option<Outcome> {
        hand.cards.total().is_bust().then_some(Outcome::Bust)
    }

    /// Whether a hand stands without being asked.
    #[inline]
    pub fn stands_by_itself(&self, hand: &PlayerHand) -> bool {
        hand.cards.total().points() >= 21 || hand.doubled
    }

    /// The outcome of a hand that was still undecided when the dealer finished on `dealer` points.
    #[inline]
    pub fn final_outcome(&self, hand: &PlayerHand, dealer: u8, dealer_blackjack: bool) -> Outcome {
        match (hand.is_blackjack(), dealer_blackjack) {
            (false, false) => self.showdown(hand.cards.total().points(), dealer),
            (true, false) => Outcome::Blackjack,
            (false, true) => Outcome::DealerBlackjack,
            (true, true) => self.tie(21),
        }
    }

    /// How a standing total fares against the dealer's final one, neither being a blackjack.
    #[inline]
    pub fn showdown(&self, player: u8, dealer: u8) -> Outcome {
        lookup::showdown_of(self.ties, player, dealer)
    }

    /// How equal totals are settled. Two blackjacks are a tie at 21.
    #[inline]
    pub fn tie(&self, points: u8) -> Outcome {
        self.showdown(points, points)
    }

    /// What an outcome pays.
    #[inline]
    pub fn payout(&self, outcome: Outcome) -> Payout {
        lookup::payout_of(self.blackjack, outcome)
    }
}

/// The rule behind [`Rules::showdown`].
pub(super) const fn showdown(ties: Ties, player: u8, dealer: u8) -> Outcome {
    if dealer > 21 {
        Outcome::DealerBust
    } else if player > dealer {
        Outcome::Higher
    } else if player < dealer {
        Outcome::Lower
    } else {
        match (ties, player) {
            (Ties::Dealer, _) | (Ties::Dealer21, 21) => Outcome::TieLost,
            (Ties::Push | Ties::Dealer21, _) => Outcome::Push,
        }
    }
}

/// The rule behind [`Rules::payout`].
pub(super) const fn payout(blackjack: BlackjackPays, outcome: Outcome) -> Payout {
    match outcome {
        Outcome::Blackjack => match blackjack {
            BlackjackPays::OneToOne => Payout::EVEN,
            BlackjackPays::SixToFive => Payout::odds(6, 5),
            BlackjackPays::ThreeToTwo => Payout::odds(3, 2),
        },
        Outcome::EvenMoney | Outcome::DealerBust | Outcome::Higher => Payout::EVEN,
        Outcome::Push => Payout::PUSH,
        Outcome::Surrendered => Payout::HALF_LOSS,
        Outcome::TieLost | Outcome::Lower | Outcome::DealerBlackjack | Outcome::Bust => Payout::LOSS,
    }
}
