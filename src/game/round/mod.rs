//! One round, from the bets to the payout.
//!
//! The steps live in the order that they happen: [`opening`], [`playing`] and [`settling`].
//! [`offers`] says which moves are legal.
//!
//! [`Round::deal`] and [`Round::play`] are made of three steps, which the simulator calls itself: `open`,
//! `make` and `finish`.
#![expect(clippy::inline_always, reason = "the four hints are measured in docs/performance.md")]

mod offers;
mod opening;
mod playing;
mod settling;

use arrayvec::ArrayVec;

use super::{Bets, Event, Money, PlayerHand, Rules, Watcher};
use crate::cards::{Draw, Hand, Value};

/// The most hands at any table: four on each spot.
const MOST_HANDS: usize = Bets::MAX_SPOTS * 4;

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
pub struct Round {
    /// The table's rules.
    rules: Rules,
    /// Every player's hands, in playing order.
    hands: ArrayVec<PlayerHand, MOST_HANDS>,
    /// The dealer's hand.
    dealer: Hand,
    /// The dealer's up card; meaningless until there is one.
    up: Value,
    /// Whether the face-down card came from the discards of a deck that had run dry.
    hole_from_discards: bool,
    /// The user's money that is not on the table.
    bankroll: Money,
    /// The decision awaited, if any.
    turn: Option<Turn>,
    /// The user's net win, once settled.
    net: Option<Money>,
}

impl Round {
    /// An empty table.
    #[inline]
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            hands: ArrayVec::new(),
            dealer: Hand::EMPTY,
            up: Value::Ace,
            hole_from_discards: false,
            bankroll: Money::ZERO,
            turn: None,
            net: None,
        }
    }

    /// The table's rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Every player's hands, in playing order.
    #[inline]
    pub fn hands(&self) -> &[PlayerHand] {
        &self.hands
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

    /// The value of the face-down card, if it is one of the deck's own and not a reshuffled discard.
    pub(super) fn unseen_hole(&self) -> Option<Value> {
        self.dealer.face_down().filter(|_| !self.hole_from_discards).map(crate::cards::Card::value)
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
    #[inline]
    fn deal_to_hand<D: Draw>(&mut self, hand: usize, deck: &mut D, watcher: &mut impl Watcher<D>) {
        let card = deck.draw();
        self.hands[hand].cards.push(card);
        watcher.see(Event::PlayerCard { hand, card }, self, deck);
    }

    /// Deals a card to the dealer, face up, and returns its value.
    #[inline]
    fn deal_to_dealer<D: Draw>(&mut self, deck: &mut D, watcher: &mut impl Watcher<D>) -> Value {
        let card = deck.draw();
        self.dealer.push(card);
        watcher.see(Event::DealerCard(card), self, deck);
        card.value()
    }
}
