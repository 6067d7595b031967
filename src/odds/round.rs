//! The value of a whole round, before the deal.

use super::decision::weighted_moves;
use super::lattice::HANDS;
use super::policy::{insurance_moves, unsplit_moves};
use super::position::check_supply;
use super::search::Prospect;
use super::shoe::{POINTS_FOR_A_HAND, POINTS_FOR_A_ROUND};
use super::stakes::{
    blackjack_chance, blackjack_outcomes, chance_of, chance_of_play, insurance_value, value_of_look,
};
use super::survey::{can_survey, survey};
use super::{Decision, MoveValues, OddsError, Policy, Precision, RoundValue, Situation};
use crate::cards::{Counts, Value};
use crate::game::{Move, Rules};

/// The cards that open a round on one spot.
const OPENING_CARDS: u16 = 4;

/// Two cards against an up card. Its figures are weighted by the chance that it is dealt and played.
#[derive(Clone, Copy, Debug)]
pub struct Opening {
    /// The player's cards.
    pub cards: Counts,
    /// The dealer's up card.
    pub up: Value,
    /// The weight itself.
    pub stake: f64,
    /// The value of each legal move. A blackjack's is not to be used.
    pub values: MoveValues,
}

/// The value of a round dealt from `deck`, under best play. The rest of the cards are the discards.
pub fn round_value(rules: &Rules, deck: &Counts) -> Result<RoundValue, OddsError> {
    Ok(openings_and_value(rules, deck, None)?.1)
}

/// The value of a round dealt from `deck`, played by `policy`.
pub fn round_value_under(rules: &Rules, deck: &Counts, policy: &dyn Policy) -> Result<RoundValue, OddsError> {
    Ok(openings_and_value(rules, deck, Some(policy))?.1)
}

/// The value of a round, and the openings behind it unless the deck could run dry.
pub fn openings_and_value(
    rules: &Rules,
    deck: &Counts,
    policy: Option<&dyn Policy>,
) -> Result<(Option<Vec<Opening>>, RoundValue), OddsError> {
    check_supply(rules, &[*deck])?;
    if deck.size() < OPENING_CARDS {
        return Err(OddsError::TooFewCards);
    }
    let lasts = can_survey(rules, deck);
    let openings = if lasts { survey(rules, deck, policy) } else { search_each(rules, deck, policy) };
    let mut value = RoundValue { play: 0.0, insurance: 0.0, precision: precision(rules, deck) };
    for opening in &openings {
        opening.add_to(&mut value, rules, deck, policy);
    }
    Ok((lasts.then_some(openings), value))
}

/// Each set of two cards that `deck` can deal, with its chance.
pub(super) fn first_two_cards(deck: &Counts) -> impl Iterator<Item = (Counts, f64)> {
    let hands = HANDS.iter().filter(|hand| hand.size == 2 && deck.contains(&hand.cards));
    hands.map(|hand| (hand.cards, chance_of_two(&hand.cards, deck)))
}

/// The chance that the next two cards are these, in either order.
pub(super) fn chance_of_two(cards: &Counts, deck: &Counts) -> f64 {
    let orders = if cards.0.contains(&2) { 1.0 } else { 2.0 };
    let draw = |(chance, deck): (f64, Counts), card| (chance * chance_of(card, &deck), deck.without(card));
    cards.values().fold((orders, *deck), draw).0
}

/// Every opening that a small deck can deal, each searched by itself.
fn search_each(rules: &Rules, deck: &Counts, policy: Option<&dyn Policy>) -> Vec<Opening> {
    let discards = rules.pack().counts().less(deck);
    let mut openings = Vec::new();
    for (hand, chance) in first_two_cards(deck) {
        let (left, moves) = (deck.less(&hand), unsplit_moves(rules, &hand));
        for up in Value::ALL.into_iter().filter(|&up| left[up] > 0) {
            let (chance, unseen) = (chance * chance_of(up, &left), left.without(up));
            let facts = Situation {
                rules: *rules,
                hand,
                up,
                unseen,
                discards,
                spot_hands: 1,
                hands_waiting: 0,
                moves,
            };
            let mut values = MoveValues::default();
            for odds in weighted_moves(&facts, policy) {
                values[odds.choice] = Some(chance * odds.value);
            }
            let stake = chance * chance_of_play(rules, blackjack_chance(up, &unseen));
            openings.push(Opening { cards: hand, up, stake, values });
        }
    }
    openings
}

/// How far the value of a round can be trusted.
fn precision(rules: &Rules, deck: &Counts) -> Precision {
    let lasts = deck.points() >= POINTS_FOR_A_ROUND + POINTS_FOR_A_HAND * u16::from(rules.hands - 1);
    let insured_late = rules.insurance && !rules.has_hole_card();
    match rules.hands {
        1 if lasts || !insured_late => Precision::Exact,
        2.. if lasts => Precision::SplitsAssumed,
        _ => Precision::Rough,
    }
}

impl Opening {
    /// Adds this opening's share to the value of a round.
    fn add_to(&self, round: &mut RoundValue, rules: &Rules, deck: &Counts, policy: Option<&dyn Policy>) {
        let (decision, left) = (Decision::new(&self.cards, self.up), deck.less(&self.cards));
        let dealt = chance_of_two(&self.cards, deck) * chance_of(self.up, &left);
        let dealer_blackjack = blackjack_chance(self.up, &left.without(self.up));
        let is_blackjack = decision.total.points() == 21;
        round.play += if is_blackjack {
            dealt * Prospect::of(rules, &blackjack_outcomes(rules, dealer_blackjack)).value
        } else {
            let by_policy = policy.map(|policy| policy.choose(decision, unsplit_moves(rules, &self.cards)));
            let played = by_policy.or(self.values.best()).and_then(|choice| self.values[choice]);
            played.unwrap_or_default() + dealt * value_of_look(rules, dealer_blackjack)
        };
        if rules.offers_insurance(self.up) && !(is_blackjack && rules.blackjack_wins_at_once()) {
            let gain = insurance_value(dealer_blackjack);
            if policy.map_or(gain > 0.0, |policy| policy.choose(decision, insurance_moves()) == Move::Insure)
            {
                round.insurance += dealt * gain;
            }
        }
    }
}
