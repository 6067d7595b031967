//! Every hand that is not bust, as a set of cards, with the hands that one more card makes of it.

use std::sync::LazyLock;

use crate::cards::{Counts, Total, Value};

/// The 3,083 sets of cards that come to 21 or less. Each is listed after all that it contains.
pub static HANDS: LazyLock<Vec<Node>> = LazyLock::new(build);

/// The place in [`HANDS`] of the hand with no cards.
pub const EMPTY: usize = 0;

/// One set of cards.
#[derive(Clone, Copy, Debug, Default)]
pub struct Node {
    /// The cards.
    pub cards: Counts,
    /// Their total.
    pub total: Total,
    /// How many there are.
    pub size: u16,
    /// The place of the hand without its highest card, and that card.
    pub parent: Option<(u16, Value)>,
    /// The place of the hand without its aces.
    pub family: u16,
    /// The place of the hand that each value makes, unless it busts.
    next: [u16; 10],
}

impl Node {
    /// The place of this hand with one more card, unless that busts it.
    #[inline]
    pub fn with(&self, card: Value) -> Option<usize> {
        (card.points() <= self.headroom()).then(|| self.next[card.index()].into())
    }

    /// Each card that does not bust the hand, with the place of the hand that it makes.
    #[inline]
    pub fn children(&self) -> impl Iterator<Item = (Value, usize)> {
        let places = self.next.iter().map(|&place| place.into());
        Value::ALL.iter().copied().zip(places).take(self.headroom().into())
    }

    /// The points that it can take without busting.
    #[inline]
    fn headroom(&self) -> u8 {
        21 - self.total.hard()
    }
}

/// The place of the hand made of `cards`, which must not be bust.
pub fn place_of(cards: &Counts) -> usize {
    cards.values().fold(EMPTY, |place, card| HANDS[place].next[card.index()].into())
}

/// Lists the hands by their hard sum, each made by adding a card no lower than any it holds.
fn build() -> Vec<Node> {
    let mut hands = vec![Node::default()];
    let mut first_with_sum = vec![0, 1];
    for sum in 1..=21 {
        for card in Value::ALL.into_iter().take(sum) {
            let rest = sum - usize::from(card.points());
            for place in first_with_sum[rest]..first_with_sum[rest + 1] {
                let from = hands[usize::from(place)];
                if from.parent.is_none_or(|(_, highest)| highest <= card) {
                    hands[usize::from(place)].next[card.index()] = count(&hands);
                    let family = match card {
                        Value::Ace => from.family,
                        _ => hands[usize::from(from.family)].next[card.index()],
                    };
                    hands.push(Node {
                        cards: from.cards.with(card),
                        total: from.total + card,
                        size: from.size + 1,
                        parent: Some((place, card)),
                        family,
                        next: [0; 10],
                    });
                }
            }
        }
        first_with_sum.push(count(&hands));
    }
    link_lower_cards(&mut hands);
    hands
}

/// Fills in the cards that come out of order: the same hand results if the highest card is last.
fn link_lower_cards(hands: &mut [Node]) {
    for place in 0..hands.len() {
        let hand = hands[place];
        let Some((parent, highest)) = hand.parent else { continue };
        for (card, _) in hand.children().filter(|&(card, _)| card < highest) {
            let reordered = hands[usize::from(parent)].next[card.index()];
            hands[place].next[card.index()] = hands[usize::from(reordered)].next[highest.index()];
        }
    }
}

/// The length of a list that has at most one entry for each hand.
#[expect(clippy::cast_possible_truncation, reason = "there are only a few thousand hands")]
pub fn count<T>(list: &[T]) -> u16 {
    list.len() as u16
}
