//! Cards counted one by one, for the rules that heed ranks and suits.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Card, Counts, Pack};

/// How many there are of each of the 52 cards. It says nothing of their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Stock([[u8; 4]; 13]);

impl Stock {
    /// Each card in turn, by rank and then by suit.
    pub fn cards(self) -> impl Iterator<Item = Card> {
        Card::all().flat_map(move |card| std::iter::repeat_n(card, self[card].into()))
    }

    /// The same cards, counted by value.
    #[inline(never)]
    pub fn counts(&self) -> Counts {
        let mut counts = Counts::default();
        for card in Card::all() {
            counts[card.value()] += u16::from(self[card]);
        }
        counts
    }

    /// These cards with `others` taken out, as far as they are there.
    #[inline(never)]
    pub fn less(mut self, others: &Self) -> Self {
        for card in Card::all() {
            self[card] = self[card].saturating_sub(others[card]);
        }
        self
    }
}

impl Index<Card> for Stock {
    type Output = u8;

    #[inline]
    fn index(&self, card: Card) -> &u8 {
        &self.0[card.rank() as usize][card.suit() as usize]
    }
}

impl IndexMut<Card> for Stock {
    #[inline]
    fn index_mut(&mut self, card: Card) -> &mut u8 {
        &mut self.0[card.rank() as usize][card.suit() as usize]
    }
}

impl FromIterator<Card> for Stock {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let mut stock = Self::default();
        for card in cards {
            stock[card] = stock[card].saturating_add(1);
        }
        stock
    }
}

/// What is known of some cards that are unseen: their values, and perhaps their ranks and suits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Supply {
    /// Their values.
    pub counts: Counts,
    /// The cards that they are among, if that is known to be less than the whole pack.
    pub among: Option<Stock>,
}

impl Supply {
    /// The cards that they are among. Where it has more of a value, any of those is as likely to be left.
    pub fn stock(&self, pack: Pack) -> Stock {
        self.among.unwrap_or_else(|| pack.stock())
    }

    /// These cards, less some that have been seen.
    #[inline(never)]
    pub fn less(&self, seen: &[Card]) -> Self {
        let seen: Stock = seen.iter().copied().collect();
        Self { counts: self.counts.less(&seen.counts()), among: self.among.map(|stock| stock.less(&seen)) }
    }

    /// Whether a card may be among them.
    pub fn holds(&self, card: Card) -> bool {
        self.counts[card.value()] > 0 && self.among.is_none_or(|stock| stock[card] > 0)
    }

    /// Adds a card.
    pub fn add(&mut self, card: Card) {
        self.counts[card.value()] += 1;
        if let Some(stock) = &mut self.among {
            stock[card] += 1;
        }
    }

    /// Whether a pack has all these cards.
    pub fn fits_in(&self, pack: Pack) -> bool {
        let stock = self.stock(pack);
        stock.less(&pack.stock()) == Stock::default() && stock.counts().contains(&self.counts)
    }
}

impl From<Counts> for Supply {
    fn from(counts: Counts) -> Self {
        Self { counts, among: None }
    }
}

impl From<Stock> for Supply {
    fn from(stock: Stock) -> Self {
        Self { counts: stock.counts(), among: Some(stock) }
    }
}
