//! A checked set of options, which answers each question of rule once.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::{
    Bets, BlackjackPays, Dealing, DoubleCards, Doubling, LateLoss, Money, Move, Options, Outcome, Payout,
    PlayerHand, Rule, RulesError, Soft17, Surrender, Ties, Variant, bonus::spanish_outcome, lookup,
};
use crate::cards::{CardSet, Hand, Total, Value};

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
        Rule::ALL.iter().try_for_each(|rule| rule.check(&options))?;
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
        for rule in &Rule::ALL {
            for (_, text) in changes.iter().filter(|(changed, _)| changed == rule) {
                rule.set(&mut options, text)?;
            }
        }
        options.try_into()
    }

    /// The same table with so many other players, half of them before the user, if it has the seats.
    pub fn with_others(&self, others: u8) -> Result<Self, RulesError> {
        Options {
            before: others / 2,
            after: others - others / 2,
            pitch: self.pitch && others > 0,
            ..self.options
        }
        .try_into()
    }

    /// The same table, taking any bet.
    pub fn without_limits(&self) -> Self {
        self.with_same_dealer(Options { min: Money::ZERO, max: None, ..self.options })
    }

    /// Rules of other options, which must be valid and have the same rule for soft 17.
    #[inline]
    pub(super) fn with_same_dealer(&self, options: Options) -> Self {
        Self { options, ..*self }
    }

    /// Whether a hand is played the same way at both tables: they differ at most in their limits, their cut,
    /// their side bets and who else is there.
    pub fn plays_like(&self, other: &Self) -> bool {
        let Options { min, max, cut, below_cut, side, pays, before, after, pitch, .. } = other.options;
        Options { min, max, cut, below_cut, side, pays, before, after, pitch, ..self.options }
            == other.options
    }

    /// The most spots that the user can play at once.
    pub fn max_spots(&self) -> usize {
        let most = if self.decks == 1 { 2 } else { Bets::MAX_SPOTS };
        most.min((self.seats() - self.others()).into())
    }

    /// Whether any bet can turn on a card's suit, or on which ten-value card it is.
    pub fn heeds_suits(&self) -> bool {
        self.has_bonuses() || !self.side.is_empty()
    }

    /// Whether a 21 wins at once, some with a bonus.
    #[inline]
    pub fn has_bonuses(&self) -> bool {
        self.game == Variant::Spanish
    }

    /// Whether the house pays for some doubles and splits, and pushes on 22.
    #[inline]
    pub fn has_tokens(&self) -> bool {
        self.game == Variant::FreeBet
    }

    /// Whether a hand can hold a token and no money, as it does after a free split.
    pub fn has_token_hands(&self) -> bool {
        self.has_tokens() && self.ever_allows(Move::Split)
    }

    /// Whether a doubled hand can ever be given up.
    #[inline]
    pub fn has_rescues(&self) -> bool {
        self.has_bonuses() && self.ever_allows(Move::Double) && self.ever_allows(Move::Surrender)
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
        self.dealing.looks_for_blackjack()
    }

    /// Whether the dealer holds a face-down card while the player moves.
    #[inline]
    pub fn has_hole_card(&self) -> bool {
        self.dealing != Dealing::European
    }

    /// Whether a dealer's blackjack can be found after doubles and splits, and then leaves their stakes.
    #[inline]
    pub fn refunds_added_stakes(&self) -> bool {
        self.late_loss == LateLoss::Original && !self.dealer_looks()
    }

    /// Whether a blackjack is paid whatever the dealer holds.
    #[inline]
    pub fn blackjack_wins_at_once(&self) -> bool {
        self.dealing == Dealing::PlayerFirst || self.has_bonuses()
    }

    /// Whether insurance is offered against this up card.
    #[inline]
    pub fn offers_insurance(&self, up: Value) -> bool {
        self.insurance && up == Value::Ace
    }

    /// Whether insuring a blackjack comes to exactly 1:1, and so is offered as even money.
    pub fn offers_even_money(&self) -> bool {
        self.blackjack == BlackjackPays::ThreeToTwo
            && self.ties == Ties::Push
            && !self.blackjack_wins_at_once()
    }

    /// Whether the table has this move at all.
    #[inline]
    pub fn ever_allows(&self, choice: Move) -> bool {
        match choice {
            Move::Hit | Move::Stand => true,
            Move::Double => self.double != Doubling::Never,
            Move::Split => self.hands > 1,
            Move::Surrender => self.surrender != Surrender::No,
            Move::Insure | Move::EvenMoney | Move::Decline => self.insurance,
        }
    }

    /// Whether a hand may be given up against this up card.
    #[inline]
    pub fn may_surrender(&self, up: Value) -> bool {
        self.surrender == Surrender::Yes || (self.surrender == Surrender::NoAce && up != Value::Ace)
    }

    /// Whether a doubled hand may still be given up against this up card.
    #[inline]
    pub fn may_rescue(&self, up: Value) -> bool {
        self.has_rescues() && self.may_surrender(up)
    }

    /// Whether a hand of so many cards may double, if its total may.
    #[inline]
    pub fn doubles_on(&self, cards: usize) -> bool {
        cards == 2 || self.double_cards == DoubleCards::Any
    }

    /// Whether the house pays for doubling a hand of this total and so many cards.
    #[inline]
    pub fn doubles_free(&self, total: Total, cards: usize) -> bool {
        self.has_tokens() && cards == 2 && (9..=11).contains(&total.points())
    }

    /// Whether the house pays for splitting a pair of this value.
    #[inline]
    pub fn splits_free(&self, pair: Value) -> bool {
        self.has_tokens() && pair != Value::Ten
    }

    /// Whether the house pays for a move on a hand.
    #[inline]
    pub fn is_free(&self, choice: Move, hand: &Hand) -> bool {
        match choice {
            Move::Double => self.doubles_free(hand.total(), hand.size()),
            Move::Split => hand.pair().is_some_and(|pair| self.splits_free(pair)),
            _ => false,
        }
    }

    /// Whether a hand with this total may double.
    #[inline]
    pub fn may_double(&self, total: Total, after_split: bool) -> bool {
        // No soft total of two cards or more is under 12.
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

    /// Whether so many cards win by themselves, if they are not bust.
    #[inline]
    pub fn is_charlie(&self, cards: usize) -> bool {
        self.charlie.cards().is_some_and(|enough| cards >= enough.into())
    }

    /// Whether a hand that is not bust wins without a showdown.
    #[inline]
    pub fn wins_outright(&self, total: Total, cards: usize) -> bool {
        self.is_charlie(cards) || (self.has_bonuses() && total.points() == 21)
    }

    /// The outcome of a hand that is decided as soon as it is drawn. Only a Charlie can still lose, to a blackjack.
    #[inline]
    pub fn early_outcome(&self, hand: &PlayerHand) -> Option<Outcome> {
        if hand.cards.total().is_bust() {
            return Some(Outcome::Bust);
        }
        let has_won = self.wins_outright(hand.cards.total(), hand.cards.size()) && hand.outcome.is_none();
        has_won.then(|| if self.has_bonuses() { spanish_outcome(hand) } else { Outcome::Charlie })
    }

    /// Whether a hand stands without being asked, against this up card.
    #[inline]
    pub fn stands_by_itself(&self, hand: &PlayerHand, up: Value) -> bool {
        hand.cards.total().points() >= 21 || (hand.doubled && !self.may_rescue(up))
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
        if self.has_tokens() && dealer == 22 {
            return Outcome::Dealer22;
        }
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
            BlackjackPays::SevenToFive => Payout::odds(7, 5),
            BlackjackPays::ThreeToTwo => Payout::odds(3, 2),
            BlackjackPays::TwoToOne => Payout::odds(2, 1),
        },
        Outcome::EvenMoney
        | Outcome::DealerBust
        | Outcome::Higher
        | Outcome::Charlie
        | Outcome::TwentyOne => Payout::EVEN,
        Outcome::FiveCard21 | Outcome::MixedTrio => Payout::odds(3, 2),
        Outcome::SixCard21 | Outcome::SuitedTrio => Payout::odds(2, 1),
        Outcome::SevenCard21 | Outcome::SpadeTrio => Payout::odds(3, 1),
        Outcome::Push | Outcome::Dealer22 => Payout::PUSH,
        Outcome::Surrendered => Payout::HALF_LOSS,
        Outcome::TieLost | Outcome::Lower | Outcome::DealerBlackjack | Outcome::Bust => Payout::LOSS,
    }
}
