//! The cards to come, by value, and the luck of drawing one. All of it is exact, in small whole numbers.
//!
//! A card's luck is what it is worth less what the average card would have been, which averages zero so long as the
//! worths were chosen without sight of it. `docs/simulator.md` gives the method.

use std::ops::{AddAssign, Mul};

use wide::{i16x8, i32x4};

use crate::cards::{Counts, Value};

/// The places in a row: one for each value, and then zeros.
const PLACES: usize = 16;

/// How many cards a round has usually dealt when its luck is made.
const MIDDLE_CARD: i32 = 3;

/// For each value, a one in its place.
static ONES: [ByValue; Value::ALL.len()] = {
    let (mut ones, mut place) = ([ByValue([0; PLACES]); _], 0);
    while place < ones.len() {
        ones[place].0[place] = 1;
        place += 1;
    }
    ones
};

/// For each up card, a one in the place of the value that makes a blackjack with it. A branch could not be predicted.
static PARTNERS: [ByValue; Value::ALL.len()] = {
    let (mut partners, mut place) = ([ByValue([0; PLACES]); _], 0);
    while place < partners.len() {
        if let Some(partner) = Value::ALL[place].blackjack_partner() {
            partners[place] = ONES[partner.index()];
        }
        place += 1;
    }
    partners
};

/// What a stake of one is worth after each value of the next card, in [`Self::PARTS`] of the stake.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct ByValue([i16; PLACES]);

/// Some cards, counted by value.
#[derive(Clone, Copy)]
pub(super) struct Urn {
    /// How many there are of each value.
    left: [i16x8; 2],
    /// How many there are in all. It goes below zero once the discards are being dealt.
    pub size: i32,
}

/// The luck of some draws, each times the cards that it was drawn among. That spares a division for each card.
#[derive(Clone, Copy, Default)]
pub(super) struct Luck {
    /// What the cards that came were worth.
    got: i32,
    /// What was to be expected, in four numbers that are added only at the end.
    due: i32x4,
}

impl ByValue {
    /// The parts of a stake that a worth is rounded to. No hand is worth 16 stakes.
    pub const PARTS: f32 = 2048.0;

    /// Rounds each value's worth.
    pub fn new(mut worth: impl FnMut(Value) -> f32) -> Self {
        Self::of(&mut worth)
    }

    /// [`Self::new`], compiled once.
    #[inline(never)]
    #[expect(clippy::cast_possible_truncation, reason = "a worth need only be rough")]
    fn of(worth: &mut dyn FnMut(Value) -> f32) -> Self {
        let mut row = [0; PLACES];
        for value in Value::ALL {
            row[value.index()] = (worth(value) * Self::PARTS).round() as i16;
        }
        Self(row)
    }

    /// The worth after a card, in parts.
    #[inline]
    pub fn parts(&self, card: Value) -> i32 {
        self.0[card.index()].into()
    }

    /// The row as two vectors.
    #[inline]
    fn vectors(&self) -> [i16x8; 2] {
        let (halves, _) = self.0.as_chunks();
        [i16x8::from_array(halves[0]), i16x8::from_array(halves[1])]
    }
}

impl Urn {
    /// An urn of these cards.
    pub fn of(cards: &Counts) -> Self {
        let mut row = ByValue::default();
        row.0.iter_mut().zip(cards.0).for_each(|(place, cards)| *place = cards.cast_signed());
        Self { left: row.vectors(), size: cards.size().into() }
    }

    /// Takes a card out.
    #[inline]
    pub fn remove(&mut self, card: Value) {
        let taken = ONES[card.index()].vectors();
        (self.left, self.size) = ([self.left[0] - taken[0], self.left[1] - taken[1]], self.size - 1);
    }

    /// The sum of the worths of all its cards, in four numbers.
    #[inline]
    fn weigh(&self, worths: &ByValue) -> i32x4 {
        let worths = worths.vectors();
        self.left[0].dot(worths[0]) + self.left[1].dot(worths[1])
    }

    /// The mean worth of its cards, in stakes.
    pub fn mean(&self, worths: &ByValue) -> f32 {
        single(self.weigh(worths).reduce_add()) / (single(self.size) * ByValue::PARTS)
    }

    /// The share of its cards that make a blackjack with an up card.
    pub fn blackjack_chance(&self, up: Value) -> f32 {
        self.mean(&PARTNERS[up.index()]) * ByValue::PARTS
    }

    /// The luck of drawing a card from it.
    #[inline]
    pub fn luck(&self, worths: &ByValue, card: Value) -> Luck {
        Luck { got: self.size * worths.parts(card), due: self.weigh(worths) }
    }

    /// The luck of the dealer's face-down card, which is no longer in it, and which has been seen to make no blackjack.
    /// That card could as well have been any of its cards but those that would, whose worth must be zero.
    #[inline]
    pub fn luck_after_look(&self, up: Value, worths: &ByValue, card: Value) -> Luck {
        let Luck { got, due } = self.luck(worths, card);
        Luck { got, due: due + self.weigh(&PARTNERS[up.index()]) * worths.parts(card) }
    }

    /// The luck of a card from it making the dealer a blackjack or not, for each part of a stake that one gains.
    #[inline]
    pub fn blackjack_luck(&self, up: Value, card: Value) -> Luck {
        self.luck(&PARTNERS[up.index()], card)
    }

    /// What turns the [`Luck`] of a round that is about to be dealt from it into stakes. It stands for the size of the
    /// urn at each draw, and any figure that is fixed before the draw keeps the mean at zero.
    #[inline]
    pub fn scale(&self) -> f32 {
        1.0 / (single((self.size - MIDDLE_CARD).max(1)) * ByValue::PARTS)
    }
}

impl Luck {
    /// Its sum.
    #[inline]
    pub fn total(self) -> f32 {
        single(self.got - self.due.reduce_add())
    }
}

impl Mul<i32> for Luck {
    type Output = Self;

    #[inline]
    fn mul(self, times: i32) -> Self {
        Self { got: self.got * times, due: self.due * times }
    }
}

impl AddAssign for Luck {
    #[inline]
    fn add_assign(&mut self, more: Self) {
        (self.got, self.due) = (self.got + more.got, self.due + more.due);
    }
}

/// A whole number in single precision.
#[inline]
#[expect(clippy::cast_precision_loss, reason = "seven digits are plenty for one round")]
pub(super) fn single(number: i32) -> f32 {
    number as f32
}

/// A figure in single precision.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "seven digits are plenty for one round")]
pub(super) fn rough(figure: f64) -> f32 {
    figure as f32
}
