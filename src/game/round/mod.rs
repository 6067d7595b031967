//! One round, from the bets to the payout.
//!
//! The steps live in the order that they happen: [`opening`], [`playing`] and [`settling`].
//! [`offers`] says which moves are legal.
//!
//! [`Round::deal`] and [`Round::play`] are made of three steps, which the simulator calls itself: `open`,
//! `make` and `finish`.
#![expect(clippy::inline_always, reason = "the hints are measured in docs/performance.md")]

mod offers;
mod opening;
mod playing;
mod settling;

use arrayvec::ArrayVec;
use strum::VariantArray;

use super::{Bets, Event, Money, PlayerHand, RuleBook, Rules, SideBet, SideHand, Watcher};
use crate::cards::{Card, CardSet, Draw, Hand, Value};

/// The most spots at any table.
const MOST_SPOTS: usize = 7;

/// The most hands: four on each spot.
const MOST_HANDS: usize = MOST_SPOTS * 4;

/// The most side bets: each of them on each of the user's spots.
const MOST_SIDE_BETS: usize = Bets::MAX_SPOTS * SideBet::VARIANTS.len();

/// The decision that a round is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The hand's place, in playing order.
    pub hand: usize,
    /// Whether the question is insurance, as against how to play the hand.
    pub insurance: bool,
}

/// The only thing that plays a round. It is reused from deal to deal, and allocates nothing.
///
/// ```
/// use game_of_21::cards::{Deck, Seed};
/// use game_of_21::game::{Bets, Money, Move, Preset, Round};
///
/// let rules = Preset::GameOf21.rules();
/// let mut deck = Deck::shuffled(rules.pack(), &mut Seed::default().generator());
/// let mut round = Round::new(rules);
/// round.deal(&Bets::default(), Money::dollars(100), &mut deck, &mut ())?;
/// while round.turn().is_some() {
///     round.play(Move::Stand, &mut deck, &mut ())?;
/// }
/// assert_eq!(round.net().map(Money::abs), Some(Money::dollars(10)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round<R = Rules> {
    /// The table's rules.
    rules: R,
    /// Every player's hands, in playing order.
    hands: ArrayVec<PlayerHand, MOST_HANDS>,
    /// The user's side bets.
    sides: ArrayVec<SideHand, MOST_SIDE_BETS>,
    /// The dealer's hand.
    dealer: Hand,
    /// The dealer's up card; meaningless until there is one.
    up: Value,
    /// How many cards the deck had left when the dealer's face-down card was dealt.
    left_at_hole: usize,
    /// How many it had left before the spots were dealt their first cards, and before their second.
    left_at_deal: [usize; 2],
    /// The user's money that is not on the table.
    bankroll: Money,
    /// The decision awaited, if any.
    turn: Option<Turn>,
    /// The user's net win, once settled.
    net: Option<Money>,
}

impl Round {
    /// The table's rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }
}

impl<R: RuleBook> Round<R> {
    /// An empty table.
    #[inline]
    pub fn new(rules: R) -> Self {
        Self {
            rules,
            hands: ArrayVec::new(),
            sides: ArrayVec::new(),
            dealer: Hand::EMPTY,
            up: Value::Ace,
            left_at_hole: 0,
            left_at_deal: [0; 2],
            bankroll: Money::ZERO,
            turn: None,
            net: None,
        }
    }

    /// Every player's hands, in playing order, face-down cards included.
    #[inline]
    pub fn hands(&self) -> &[PlayerHand] {
        &self.hands
    }

    /// The user's side bets.
    pub fn sides(&self) -> &[SideHand] {
        &self.sides
    }

    /// The dealer's hand, face-down card included. Show a [`RoundView`](super::RoundView) instead.
    #[inline]
    pub fn dealer(&self) -> &Hand {
        &self.dealer
    }

    /// The dealer's up card, while a decision is awaited.
    #[inline]
    pub fn up_card(&self) -> Value {
        self.up
    }

    /// The user's money that is not on the table. Winnings join it when the round is settled.
    #[inline]
    pub fn bankroll(&self) -> Money {
        self.bankroll
    }

    /// The decision that the round is waiting for.
    #[inline]
    pub fn turn(&self) -> Option<Turn> {
        self.turn
    }

    /// The user's net win, once the round is settled.
    #[inline]
    pub fn net(&self) -> Option<Money> {
        self.net
    }

    /// Whether the decision that it is waiting for is another player's.
    #[inline]
    pub fn awaits_other(&self) -> bool {
        self.turn.is_some_and(|turn| !self.hands[turn.hand].is_yours())
    }

    /// Each face-down card, with how many cards the deck had left before it was dealt. None means a discard.
    pub(super) fn face_down_cards(&self) -> impl Iterator<Item = (Card, usize)> {
        let pitched = self.hands.iter().flat_map(|hand| {
            let cards = hand.cards.cards().iter().copied().take(hand.face_down.into());
            cards.zip(self.left_at_deal.map(|left| left.saturating_sub(hand.spot)))
        });
        pitched.chain(self.dealer.face_down().map(|card| (card, self.left_at_hole)))
    }

    /// Whether a hand's owner has this much more to stake.
    #[inline]
    fn can_afford(&self, hand: &PlayerHand, cost: Money) -> bool {
        !hand.is_yours() || cost <= self.bankroll
    }

    /// Takes a further stake from the owner of the hand in this place.
    #[inline]
    fn charge(&mut self, place: usize, cost: Money) {
        if self.hands[place].is_yours() {
            self.bankroll -= cost;
        }
    }

    /// Deals a card to a player's hand.
    #[inline(always)]
    fn deal_to_hand<D: Draw>(&mut self, hand: usize, deck: &mut D, watcher: &mut impl Watcher<D, R>) {
        let card = deck.draw();
        self.hands[hand].cards.push(card);
        watcher.see(Event::PlayerCard { hand, card }, self, deck);
    }

    /// Turns up the first cards of the hand in this place, if they are face down.
    #[inline]
    fn show<D>(&mut self, hand: usize, deck: &D, watcher: &mut impl Watcher<D, R>) {
        if self.rules.get().pitch && std::mem::take(&mut self.hands[hand].face_down) > 0 {
            let held = self.hands[hand].cards.cards();
            watcher.see(Event::Shown { hand, cards: [held[0], held[1]] }, self, deck);
        }
    }

    /// Deals a card to the dealer, face up, and returns its value.
    #[inline]
    fn deal_to_dealer<D: Draw>(&mut self, deck: &mut D, watcher: &mut impl Watcher<D, R>) -> Value {
        let card = deck.draw();
        self.dealer.push(card);
        watcher.see(Event::DealerCard(card), self, deck);
        card.value()
    }
}
