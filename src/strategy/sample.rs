//! What every move is worth in the average shoe at a true count.

use super::analysis::slot_of;
use super::{Row, System};
use crate::cards::{Counts, Value};
use crate::game::{Move, Rules, rounded};
use crate::odds::{self, Case, MoveValues, Opening};

/// One cell's figures, summed over hands and shoes, each weighted by its chance.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Weighed {
    /// The sum of the weights: how often the cell is dealt and played.
    pub chance: f64,
    /// The true count once the hand and the up card have been seen.
    true_count: f64,
    /// The value of each move.
    values: MoveValues,
}

impl Weighed {
    /// The mean true count at the moment of decision.
    pub fn true_count(&self) -> f64 {
        self.true_count / self.chance
    }

    /// The mean value of a move, if the cell has it.
    pub fn value(&self, choice: Move) -> Option<f64> {
        self.values[choice].map(|value| value / self.chance)
    }

    /// Adds a hand that was dealt from `shoe`, which has this share of the average.
    #[inline(never)]
    fn add(&mut self, hand: &Opening, system: System, shoe: &Counts, share: f64) {
        let (chance, unseen) = (share * hand.stake, shoe.less(&hand.cards).without(hand.up));
        self.chance += chance;
        self.true_count += chance * system.centred_true_count(&unseen);
        self.values.add(share, &hand.values);
    }
}

/// Every cell of the chart, and insurance, at one true count before the deal.
pub(super) struct Sample {
    /// The two-card hands of each cell, by slot.
    first_cards: Vec<Weighed>,
    /// The hands of any length, by slot. Only hitting and standing are open to them all.
    any_cards: Vec<Weighed>,
    /// Insurance.
    insurance: Weighed,
}

impl Sample {
    /// Runs the engine on each of the shoes that average to so many of Hi-Lo's points above a fresh one.
    #[inline(never)]
    pub fn take(rules: &Rules, system: System, rise: i32) -> Self {
        let mut first_cards = vec![Weighed::default(); Row::SLOTS];
        let (mut any_cards, mut insurance) = (first_cards.clone(), Weighed::default());
        for (shoe, share) in whole_shoes(system.average_shoe(rules.pack(), rise.into())) {
            let add_to = |cells: &mut [Weighed], hands: &[Opening]| {
                for hand in hands.iter().filter(|hand| hand.case.has_indices(rules)) {
                    if let Some(slot) = slot_of(rules, hand) {
                        cells[slot].add(hand, system, &shoe, share);
                    }
                }
            };
            let mut add_later = |hand: &Opening| add_to(&mut any_cards, &[*hand]);
            let openings = odds::survey(rules, &shoe.into(), &mut add_later);
            add_to(&mut any_cards, &openings);
            add_to(&mut first_cards, &openings);
            if rules.insurance {
                insurance.add(&insurance_offer(&shoe), system, &shoe, share);
            }
        }
        Self { first_cards, any_cards, insurance }
    }

    /// The figures that answer a question in a cell, or of insurance.
    pub fn of(&self, row: Option<Row>, up: Value, question: Move) -> &Weighed {
        let cells = if question == Move::Stand { &self.any_cards } else { &self.first_cards };
        row.map_or(&self.insurance, |row| &cells[row.slot(up)])
    }
}

/// An ace up, whatever the player holds. Declining is worth nothing, and insuring what it adds.
fn insurance_offer(shoe: &Counts) -> Opening {
    let (up, mut values) = (Value::Ace, MoveValues::default());
    let stake = odds::chance_of(up, shoe);
    values[Move::Insure] =
        Some(stake * odds::insurance_value(odds::chance_of(Value::Ten, &shoe.without(up))));
    values[Move::Decline] = Some(0.0);
    Opening { cards: Counts::default(), up, case: Case::Usual, share: 1.0, stake, values }
}

/// Shoes of whole cards, with shares that average exactly to one that has fractions of cards.
///
/// Rounding down after adding every offset from nothing to a card loses nothing on average. The shoe changes only
/// where the offset completes a fraction.
#[inline(never)]
fn whole_shoes(average: [f64; Value::ALL.len()]) -> Vec<(Counts, f64)> {
    /// Offsets closer than this differ only by rounding.
    const HAIR: f64 = 1e-9;
    let (mut shoes, mut offset) = (Vec::new(), 0.0);
    while offset < 1.0 - HAIR {
        let whole = average.map(|cards| (cards + offset + HAIR).floor());
        let next = whole.iter().zip(average).map(|(whole, cards)| whole + 1.0 - cards).fold(1.0, f64::min);
        shoes.push((Counts(whole.map(|cards| rounded(cards).try_into().unwrap_or(0))), next - offset));
        offset = next;
    }
    shoes
}
