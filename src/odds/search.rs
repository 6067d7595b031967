//! One hand against one up card, followed card by card. It allows for a deck that runs dry.

use super::lattice::{HANDS, count};
use super::policy::later_moves;
use super::shoe::{Dealers, Shoe};
use super::stakes::{blackjack_chance, chance_of_play, payout, standing_outcomes};
use super::{Chances, Decision, Policy};
use crate::cards::Value;
use crate::game::{Move, Outcome, Rules, Verdict};

/// A hand's value and chances, weighted by the [chance that it is played](chance_of_play).
#[derive(Clone, Copy, Debug, Default)]
pub struct Prospect {
    /// The expected net win.
    pub value: f64,
    /// How the hand ends.
    pub chances: Chances,
}

impl Prospect {
    /// The prospect of these outcomes, each with its chance.
    pub fn of(rules: &Rules, outcomes: &[(Outcome, f64)]) -> Self {
        let mut sum = Self::default();
        for &(outcome, chance) in outcomes {
            sum.value += chance * payout(rules, outcome);
            match rules.payout(outcome).verdict() {
                Verdict::Won => sum.chances.win += chance,
                Verdict::Tied => sum.chances.push += chance,
                Verdict::Lost => sum.chances.lose += chance,
            }
            if outcome == Outcome::Bust {
                sum.chances.bust += chance;
            }
        }
        sum
    }

    /// This prospect, and another that has the given weight.
    pub fn plus(mut self, weight: f64, other: &Self) -> Self {
        self.value += weight * other.value;
        self.chances.win += weight * other.chances.win;
        self.chances.push += weight * other.chances.push;
        self.chances.lose += weight * other.chances.lose;
        self.chances.bust += weight * other.chances.bust;
        self
    }
}

/// A search of the hands that one hand can become, which visits each once.
pub struct HandSearch<'a> {
    /// The table's rules.
    rules: &'a Rules,
    /// The dealer's up card.
    up: Value,
    /// How hands are played; `None` is best play.
    policy: Option<&'a dyn Policy>,
    /// Working space for the dealer's totals.
    dealers: Dealers,
    /// The place in `known`, or zero, by hand and by what is known of the face-down card.
    places: Vec<[u16; 11]>,
    /// The prospects of the hands met so far. The first is a placeholder, so that place zero can mean unknown.
    known: Vec<Prospect>,
}

impl<'a> HandSearch<'a> {
    /// A search that has met no hand yet.
    pub fn new(rules: &'a Rules, up: Value, policy: Option<&'a dyn Policy>) -> Self {
        let (places, known) = (vec![[0; 11]; HANDS.len()], vec![Prospect::default()]);
        Self { rules, up, policy, dealers: Dealers::default(), places, known }
    }

    /// The prospect of a move on the hand at this place in the lattice. Splits are not valued here.
    pub fn after(&mut self, choice: Move, hand: usize, shoe: &Shoe) -> Prospect {
        match choice {
            Move::Hit => self.draw(hand, shoe, Self::played),
            Move::Double => {
                let once = self.draw(hand, shoe, Self::standing);
                Prospect { value: 2.0 * once.value, ..once }
            }
            Move::Surrender => self.ending(Outcome::Surrendered, shoe),
            _ => self.standing(hand, shoe),
        }
    }

    /// The prospect of one more card, followed by `then`.
    pub fn draw(
        &mut self,
        hand: usize,
        shoe: &Shoe,
        then: fn(&mut Self, usize, &Shoe) -> Prospect,
    ) -> Prospect {
        let mut sum = Prospect::default();
        // With aces last, hands that differ only in aces face the dealer one after another.
        for card in Value::ALL.into_iter().rev() {
            if let Some((chance, rest)) = shoe.draw(self.rules, card) {
                let next = match HANDS[hand].with(card) {
                    Some(next) => then(self, next, &rest),
                    None => self.ending(Outcome::Bust, &rest),
                };
                sum = sum.plus(chance, &next);
            }
        }
        sum
    }

    /// The prospect of standing.
    pub fn standing(&mut self, hand: usize, shoe: &Shoe) -> Prospect {
        let dealer = shoe.dealer_totals(self.rules, self.up, &mut self.dealers);
        Prospect::of(self.rules, &standing_outcomes(self.rules, HANDS[hand].total.points(), &dealer))
    }

    /// The prospect of a hand that has just been dealt a card, and plays on.
    pub fn played(&mut self, hand: usize, shoe: &Shoe) -> Prospect {
        let hole = usize::from(shoe.known_hole(self.rules).map_or(0, Value::points));
        if self.places[hand][hole] == 0 {
            let prospect = self.choose(hand, shoe);
            self.places[hand][hole] = count(&self.known);
            self.known.push(prospect);
        }
        self.known[usize::from(self.places[hand][hole])]
    }

    /// The prospect of the move chosen for a hand that has been hit or split.
    fn choose(&mut self, hand: usize, shoe: &Shoe) -> Prospect {
        let node = &HANDS[hand];
        if node.total.points() == 21 {
            return self.standing(hand, shoe);
        }
        let legal = later_moves(node.size == 2 && self.rules.may_double(node.total, true));
        let forced = self.policy.map(|policy| policy.choose(Decision::new(&node.cards, self.up), legal));
        let mut best = Prospect { value: f64::NEG_INFINITY, ..Prospect::default() };
        for choice in legal.iter().filter(|&choice| forced.is_none_or(|forced| forced == choice)) {
            let prospect = self.after(choice, hand, shoe);
            if prospect.value > best.value {
                best = prospect;
            }
        }
        best
    }

    /// The prospect of a hand that ends at once, whatever the dealer draws.
    fn ending(&self, outcome: Outcome, shoe: &Shoe) -> Prospect {
        let played = chance_of_play(self.rules, blackjack_chance(self.up, shoe.unseen()));
        Prospect::of(self.rules, &[(outcome, played)])
    }
}
