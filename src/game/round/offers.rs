//! Which moves are legal, and why the others are not.

use strum::VariantArray;

use super::Round;
use crate::cards::CardSet;
use crate::game::{Doubling, Move, Moves, PlayerHand, Refusal, RuleBook};

/// Passes if `condition` holds.
#[inline]
fn require(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}

impl<R: RuleBook> Round<R> {
    /// The legal moves.
    pub fn moves(&self) -> Moves {
        Move::VARIANTS.iter().copied().filter(|&choice| self.check(choice).is_ok()).collect()
    }

    /// The place of the hand that `choice` would act on, or why it is not legal.
    #[inline(always)]
    pub fn check(&self, choice: Move) -> Result<usize, Refusal> {
        let turn = self.turn.ok_or(Refusal::NoRound)?;
        let hand = &self.hands[turn.hand];
        require(self.rules.get().ever_allows(choice), Refusal::NotAtThisTable(choice))?;
        if turn.insurance != choice.answers_insurance() {
            return Err(if turn.insurance { Refusal::InsuranceWaiting } else { Refusal::NoInsuranceNow });
        }
        match choice {
            Move::Stand | Move::Decline => Ok(()),
            Move::Surrender if self.rules.get().has_rescues() && hand.doubled => Ok(()),
            _ if self.rules.get().has_rescues() && hand.doubled => Err(Refusal::AfterDouble),
            Move::Hit => require(hand.may_draw(&self.rules.get()), Refusal::SplitAce),
            Move::Double => self.check_double(hand),
            Move::Split => self.check_split(hand),
            Move::Surrender => require(!hand.is_split(), Refusal::AfterSplit(choice))
                .and(require(hand.cards.size() == 2, Refusal::NotTwoCards(choice)))
                .and(require(self.rules.get().may_surrender(self.up), Refusal::AgainstAnAce)),
            Move::Insure => require(!self.is_offered_even_money(hand), Refusal::EvenMoneyInstead),
            Move::EvenMoney => require(self.is_offered_even_money(hand), Refusal::NoEvenMoney),
        }?;
        Ok(turn.hand)
    }

    /// Whether insurance comes to this hand as even money.
    #[inline]
    pub(super) fn is_offered_even_money(&self, hand: &PlayerHand) -> bool {
        hand.is_blackjack() && self.rules.get().offers_even_money()
    }

    /// Checks a double.
    #[inline(always)]
    fn check_double(&self, hand: &PlayerHand) -> Result<(), Refusal> {
        let (rules, total) = (&self.rules.get(), hand.cards.total());
        let lowest = if rules.double == Doubling::NineToEleven { 9 } else { 10 };
        require(rules.doubles_on(hand.cards.size()), Refusal::NotTwoCards(Move::Double))?;
        require(hand.may_draw(&self.rules.get()), Refusal::SplitAce)?;
        require(rules.may_double(total, false), Refusal::DoubleOnlyFrom(lowest))?;
        require(rules.may_double(total, hand.is_split()), Refusal::AfterSplit(Move::Double))?;
        self.check_funds(Move::Double, hand)
    }

    /// Checks a split.
    #[inline]
    pub(super) fn check_split(&self, hand: &PlayerHand) -> Result<(), Refusal> {
        require(hand.cards.size() == 2, Refusal::NotTwoCards(Move::Split))?;
        let most = self.rules.get().most_hands(hand.cards.pair().ok_or(Refusal::NotAPair)?);
        let on_spot = self.hands.iter().filter(|other| other.spot == hand.spot).count();
        require(on_spot < most.into(), Refusal::TooManyHands(most))?;
        self.check_funds(Move::Split, hand)
    }

    /// Checks that a hand's owner can match its stake, as a double or a split must unless it is free.
    #[inline]
    fn check_funds(&self, choice: Move, hand: &PlayerHand) -> Result<(), Refusal> {
        let is_covered = self.rules.get().is_free(choice, &hand.cards) || self.can_afford(hand, hand.stake);
        require(is_covered, Refusal::Short(choice, hand.stake - self.bankroll))
    }
}
