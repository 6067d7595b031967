//! The luck of the side bets, which goes by single cards and not by their values.

use super::any_luck::{deals_in_full, weight};
use crate::cards::{Card, CardSet, Pack};
use crate::game::{Round, Rules, SideHand, SideStake};

/// A figure for each of the 52 cards.
pub(super) type ByCard = [f32; 52];

/// Rough values of one spot's side bets, in cents, after each of the cards that decide them.
pub(super) struct SideGuide {
    /// After the spot's first card.
    first: ByCard,
    /// After its second, by the first.
    second: Vec<ByCard>,
    /// After the up card, by the first and the second.
    up: Vec<Vec<ByCard>>,
}

/// A card's place in a [`ByCard`].
pub(super) fn place(card: Card) -> usize {
    u8::from(card).into()
}

/// A figure for each card.
fn by_card(figure: impl Fn(Card) -> f32) -> ByCard {
    let mut figures = [0.0; _];
    Card::all().for_each(|card| figures[place(card)] = figure(card));
    figures
}

/// How many of each card a pack has.
pub(super) fn stock_of(pack: Pack) -> ByCard {
    by_card(|card| pack.copies(card).into())
}

/// The mean of some figures over so many of each card.
#[inline(never)]
fn mean(figures: &ByCard, stock: &ByCard) -> f32 {
    let add = |(sum, cards), (figure, copies): (&f32, &f32)| (sum + figure * copies, cards + copies);
    let (sum, cards) = figures.iter().zip(stock).fold((0.0, 0.0), add);
    sum / cards
}

/// What some side bets come to: without a blackjack for the dealer, and what one adds.
fn payouts(rules: &Rules, sides: &mut dyn Iterator<Item = SideHand>) -> [f32; 2] {
    sides.fold([0.0; 2], |[usual, jackpot], side| {
        let net = side.net(rules, false);
        [usual + weight(net), jackpot + weight(side.net(rules, true) - net)]
    })
}

/// What a blackjack for the dealer would add to a round's side bets.
pub(super) fn jackpot(round: &Round) -> f32 {
    payouts(round.rules(), &mut round.sides().iter().copied())[1]
}

impl SideGuide {
    /// Works the values out for an endless deck of a table's cards.
    pub fn new(rules: &Rules, stakes: &[SideStake]) -> Self {
        let (stock, counts) = (stock_of(rules.pack()), rules.pack().counts());
        let after_up = |cards: [Card; 3]| {
            let [usual, jackpot] =
                payouts(rules, &mut stakes.iter().map(|&stake| SideHand { stake, cards: Some(cards) }));
            let partners = cards[2].value().blackjack_partner().map_or(0, |card| counts[card]);
            usual + jackpot * f32::from(partners) / f32::from(counts.size())
        };
        let after_second =
            |first| Card::all().map(|second| by_card(|up| after_up([first, second, up]))).collect();
        let up: Vec<Vec<ByCard>> = Card::all().map(after_second).collect();
        let means = |worths: &[ByCard]| by_card(|card| mean(&worths[place(card)], &stock));
        let second: Vec<_> = up.iter().map(|worths| means(worths)).collect();
        Self { first: means(&second), second, up }
    }

    /// The luck of a round whose first cards have just been dealt from so many of each card.
    pub fn luck(&self, mut unseen: ByCard, round: &Round) -> f32 {
        if !deals_in_full(unseen.iter().sum::<f32>().into(), round) {
            return 0.0;
        }
        let mut luck = 0.0;
        for hand in round.hands() {
            let [first, second] = hand.cards.last_two().map(place);
            for (worths, card) in [(&self.first, first), (&self.second[first], second)] {
                if hand.is_yours() {
                    luck += worths[card] - mean(worths, &unseen);
                }
                unseen[card] -= 1.0;
            }
        }
        let Some(up) = round.dealer().visible().next() else { return luck };
        for hand in round.hands().iter().filter(|hand| hand.is_yours()) {
            let [first, second] = hand.cards.last_two().map(place);
            luck += self.up[first][second][place(up)] - mean(&self.up[first][second], &unseen);
        }
        luck
    }
}
