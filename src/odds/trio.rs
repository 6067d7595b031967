//! What suits add to Spanish 21's bonus for 6-7-8 and 7-7-7.
//!
//! The engine follows only values, and pays every such trio as if its suits were mixed. Suits then bear on one
//! thing alone: a hit on two cards of one suit gains a *premium*, which is the extra pay times its chance.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::lattice::{HANDS, place_of};
use super::opening::{Opening, chance_of_cards};
use super::shoe::Shoe;
use super::stakes::{blackjack_chance, chance_of, chance_of_play, payout};
use super::{Case, Holding, MoveValues};
use crate::cards::{Card, Counts, Rank, Stock, Suit, Value};
use crate::game::{Move, Rules, Suiting, trio_card};

/// What is known of the suits in a decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Suits {
    /// How many of the hand's cards are known to be of each suit.
    hand: [u8; 4],
    /// The cards that the next one is among.
    deck: Stock,
}

impl Suits {
    /// The suits of those of a hand's cards whose suits are known, and the cards that the next is among.
    pub fn new(hand: &[Card], deck: Stock) -> Self {
        let mut suits = [0_u8; 4];
        for card in hand {
            suits[card.suit() as usize] = suits[card.suit() as usize].saturating_add(1);
        }
        Self { hand: suits, deck }
    }

    /// The suit that all of a hand of so many cards are known to have.
    pub(super) fn shared(&self, cards: u16) -> Option<Suit> {
        Suit::VARIANTS.iter().copied().find(|&suit| u16::from(self.hand[suit as usize]) == cards)
    }
}

/// The card of a suit and of a value from 2 to 9.
fn card(value: Value, suit: Suit) -> Card {
    Card::new(Rank::VARIANTS[value.index()], suit)
}

/// The chance that a card of this value is of this suit.
fn share(stock: &Stock, value: Value, suit: Suit) -> f64 {
    let all: u16 = Suit::VARIANTS.iter().map(|&suit| u16::from(stock[card(value, suit)])).sum();
    f64::from(stock[card(value, suit)]) / f64::from(all.max(1))
}

/// The chance that cards of these values are all of this suit, and the stock after them.
fn all_in(suit: Suit, values: impl IntoIterator<Item = Value>, stock: &Stock) -> (f64, Stock) {
    values.into_iter().fold((1.0, *stock), |(chance, stock), value| {
        (chance * share(&stock, value, suit), stock.less(&Stock::from_iter([card(value, suit)])))
    })
}

/// How much more a trio is paid in one suit than in mixed suits.
fn extra_pay(rules: &Rules, suit: Suit) -> f64 {
    payout(rules, Suiting::of([suit]).outcome()) - payout(rules, Suiting::Mixed.outcome())
}

/// For some two-card hands: the hand's place, the card that makes its trio, and the premium once that is drawn.
#[derive(Clone, Debug, Default)]
pub struct Premiums(Vec<(usize, Value, f64)>);

impl Premiums {
    /// The premium of the hand in a decision.
    pub fn of_hand(rules: &Rules, hand: &Counts, suits: &Suits) -> Self {
        let premium =
            |(third, suit)| (place_of(hand), third, extra_pay(rules, suit) * share(&suits.deck, third, suit));
        Self(trio_card(hand).zip(suits.shared(2)).map(premium).into_iter().collect())
    }

    /// The premiums of the hands that a split makes, averaged over their suits.
    pub fn after_split(rules: &Rules, pair: Value, suits: &Suits) -> Self {
        let unknown = 2.0 - suits.hand.iter().map(|&cards| f64::from(cards)).sum::<f64>();
        let held = |suit| {
            f64::midpoint(f64::from(suits.hand[suit as usize]), unknown * share(&suits.deck, pair, suit))
        };
        let premium = |second| {
            let hand = Counts::from_iter([pair, second]);
            let third = trio_card(&hand).filter(|_| rules.has_bonuses())?;
            let in_suit =
                |&suit| held(suit) * all_in(suit, [second, third], &suits.deck).0 * extra_pay(rules, suit);
            Some((place_of(&hand), third, Suit::VARIANTS.iter().map(in_suit).sum()))
        };
        Self(Value::ALL.into_iter().filter_map(premium).collect())
    }

    /// For a hand that has a premium: the card that earns it, the place of the trio, and the premium.
    #[inline]
    pub fn of(&self, hand: usize) -> Option<(Value, usize, f64)> {
        let &(_, third, premium) = self.0.iter().find(|(place, ..)| *place == hand)?;
        Some((third, HANDS[hand].with(third)?, premium))
    }
}

/// An opening that was valued as if in mixed suits, parted by the suits that bear on it.
pub fn by_suit(rules: &Rules, deck: &Counts, stock: &Stock, opening: &Opening) -> Vec<Opening> {
    let Some(third) = trio_card(&opening.cards) else { return vec![*opening] };
    let (up, left) = (opening.up, deck.less(&opening.cards));
    let shoe = Shoe::new(left.without(up), rules.pack().counts().less(deck));
    let completed = shoe.draw(rules, third).map_or(0.0, |(drawn, rest)| {
        let dealt = chance_of_cards(&opening.cards, deck) * chance_of(up, &left);
        dealt * drawn * chance_of_play(rules, blackjack_chance(up, rest.unseen()))
    });
    let part = |share: f64, suiting, premium: f64| {
        let mut values = MoveValues::default();
        values.add(share, &opening.values);
        values[Move::Hit] = values[Move::Hit].map(|hit| hit + share * completed * premium);
        let case = Case::of(rules, &opening.cards, Holding::Bet, suiting);
        Opening { case, share, stake: share * opening.stake, values, ..*opening }
    };
    let (mut parts, mut mixed) = (Vec::new(), 1.0);
    for &suit in Suit::VARIANTS {
        let (suited, rest) = all_in(suit, opening.cards.values(), stock);
        mixed -= suited;
        // An up card of the value that is needed may be the very card.
        for &up_suit in if up == third { Suit::VARIANTS } else { &Suit::VARIANTS[..1] } {
            let (chance, rest) = all_in(up_suit, (up == third).then_some(up), &rest);
            parts.push(part(
                suited * chance,
                Suiting::of([suit]),
                extra_pay(rules, suit) * share(&rest, third, suit),
            ));
        }
    }
    parts.push(part(mixed, Suiting::Mixed, 0.0));
    parts
}
