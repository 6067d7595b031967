//! The value of a whole round, before the deal.

use super::decision::weighted_moves;
use super::lattice::HANDS;
use super::opening::{Opening, chance_of_cards, hands_of};
use super::policy::{insurance_moves, unsplit_moves};
use super::position::check_supply;
use super::search::Prospect;
use super::shoe::{POINTS_FOR_A_HAND, POINTS_FOR_A_ROUND};
use super::stakes::{
    blackjack_chance, blackjack_outcomes, chance_of, chance_of_play, insurance_value, value_of_look,
};
use super::survey::{Survey, can_survey};
use super::trio::by_suit;
use super::{Case, MoveValues, OddsError, Policy, Precision, RoundValue, Situation};
use crate::cards::{Counts, Supply, Value};
use crate::game::{Move, Rules};

/// The cards that open a round on one spot.
const OPENING_CARDS: u16 = 4;

/// The value of a round dealt from `deck`, under best play. The rest of the cards are the discards.
pub fn round_value(rules: &Rules, deck: impl Into<Supply>) -> Result<RoundValue, OddsError> {
    Ok(openings_and_value(rules, &deck.into(), None, None)?.1)
}

/// The value of a round dealt from `deck`, played by `policy`.
pub fn round_value_under(rules: &Rules, deck: &Counts, policy: &dyn Policy) -> Result<RoundValue, OddsError> {
    Ok(openings_and_value(rules, &(*deck).into(), Some(policy), None)?.1)
}

/// The value of a round, and the openings behind it unless the deck could run dry.
///
/// With the openings, `visit` is shown the hands that [come after them](Survey::visit_later_hands).
pub fn openings_and_value(
    rules: &Rules,
    supply: &Supply,
    policy: Option<&dyn Policy>,
    visit: Option<&mut dyn FnMut(&Opening)>,
) -> Result<(Option<Vec<Opening>>, RoundValue), OddsError> {
    let deck = &supply.counts;
    check_supply(rules, &[*deck])?;
    if deck.size() < OPENING_CARDS {
        return Err(OddsError::TooFewCards);
    }
    let survey = can_survey(rules, deck).then(|| Survey::new(rules, supply, policy));
    let openings = survey.as_ref().map_or_else(|| search_each(rules, deck, policy), Survey::openings);
    let openings = part_by_suit(rules, supply, openings);
    if let (Some(survey), Some(visit)) = (&survey, visit) {
        survey.visit_later_hands(&openings, visit);
    }
    let mut value = RoundValue { play: 0.0, insurance: 0.0, precision: precision(rules, deck) };
    for opening in &openings {
        opening.add_to(&mut value, rules, deck, policy);
    }
    Ok((survey.map(|_| openings), value))
}

/// Every opening of a deck that is large enough, under best play. It also shows `visit` the hands that come after.
///
/// The deck may have more of a value than a fresh one, as the average deck at a true count does.
pub fn survey(rules: &Rules, deck: &Supply, visit: &mut dyn FnMut(&Opening)) -> Vec<Opening> {
    let survey = Survey::new(rules, deck, None);
    let openings = part_by_suit(rules, deck, survey.openings());
    survey.visit_later_hands(&openings, visit);
    openings
}

/// Parts the openings that suits bear on, at a table where they do.
fn part_by_suit(rules: &Rules, deck: &Supply, openings: Vec<Opening>) -> Vec<Opening> {
    if !rules.has_bonuses() {
        return openings;
    }
    let stock = deck.stock(rules.pack());
    openings.iter().flat_map(|opening| by_suit(rules, &deck.counts, &stock, opening)).collect()
}

/// Every opening that a small deck can deal, each searched by itself.
fn search_each(rules: &Rules, deck: &Counts, policy: Option<&dyn Policy>) -> Vec<Opening> {
    let discards = rules.pack().counts().less(deck);
    let mut openings = Vec::new();
    for (place, chance) in hands_of(2, deck) {
        let hand = HANDS[place].cards;
        let left = deck.less(&hand);
        for up in Value::ALL.into_iter().filter(|&up| left[up] > 0) {
            let (chance, unseen) = (chance * chance_of(up, &left), left.without(up));
            let facts = Situation::unsplit(rules, hand, up, unseen, discards);
            let mut values = MoveValues::default();
            for odds in weighted_moves(&facts, policy) {
                values[odds.choice] = Some(chance * odds.value);
            }
            let stake = chance * chance_of_play(rules, blackjack_chance(up, &unseen));
            openings.push(Opening { cards: hand, up, case: Case::Usual, share: 1.0, stake, values });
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
        let (decision, left) = (self.decision(), deck.less(&self.cards));
        let dealt = self.share * chance_of_cards(&self.cards, deck) * chance_of(self.up, &left);
        let dealer_blackjack = blackjack_chance(self.up, &left.without(self.up));
        let is_blackjack = decision.total.points() == 21;
        round.play += if is_blackjack {
            dealt * Prospect::of(rules, &blackjack_outcomes(rules, dealer_blackjack)).value
        } else {
            let by_policy =
                policy.map(|policy| policy.choose(decision, unsplit_moves(rules, &self.cards, self.up)));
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

/// What taking one card of each value out of a fresh deck adds to the value of a round.
pub fn removal_effects(rules: &Rules) -> Result<[f64; Value::ALL.len()], OddsError> {
    let (fresh, mut effects) = (rules.pack().counts(), [0.0; Value::ALL.len()]);
    let whole = round_value(rules, fresh)?.play;
    for value in Value::ALL {
        effects[value.index()] = round_value(rules, fresh.without(value))?.play - whole;
    }
    Ok(effects)
}
