//! The odds of one decision.

use super::lattice::place_of;
use super::plan::HandPlan;
use super::policy::{pair_in, unsplit_moves};
use super::position::check_supply;
use super::search::{HandSearch, Prospect};
use super::shoe::{Dealers, POINTS_FOR_A_HAND, POINTS_FOR_A_ROUND, Shoe};
use super::split::PairSplit;
use super::stakes::{
    blackjack_chance, blackjack_outcomes, chance_of, chance_of_play, found_late, insurance_value,
};
use super::sweep::Sweep;
use super::trio::Premiums;
use super::{DealerTotals, Holding, MoveOdds, Odds, OddsError, Policy, Position, Precision, Situation};
use crate::cards::{Counts, Value};
use crate::game::{Move, Outcome, Rules, spanish_21};

/// The odds of every legal move in a position.
///
/// ```
/// use game_of_21::cards::Value::{Six, Ten};
/// use game_of_21::game::{Move, Preset};
/// use game_of_21::odds::{Position, evaluate};
///
/// let odds = evaluate(&Position::dealt(&Preset::Vegas.rules(), &[Ten, Six], Ten, &[])?);
/// assert_eq!(odds.best().map(|best| (best.choice, best.value)), Some((Move::Surrender, -0.5)));
/// # Ok::<(), game_of_21::odds::OddsError>(())
/// ```
pub fn evaluate(position: &Position) -> Odds {
    let (rules, shoe) = (&position.rules, position.shoe());
    let before_look = shoe.dealer_totals(rules, position.up, &mut Dealers::default());
    if position.is_insurance() {
        return Odds { moves: insurance(position), dealer: before_look, next_card_busts: 0.0 };
    }
    let played = chance_of_play(rules, before_look.blackjack);
    let mut moves = weighted_moves(position, None);
    for odds in &mut moves {
        let Prospect { value, chances, .. } = Prospect::default().plus(1.0 / played, &odds.prospect());
        *odds = MoveOdds { value, chances, ..*odds };
    }
    let mut search = HandSearch::new(position, false, Premiums::default(), None);
    // Only busting counts here, so a hand that survives the card is followed no further.
    let one_card = search.draw(place_of(&position.hand), &shoe, Holding::Bet, |_, _, _| Prospect::default());
    let after_look = before_look.given_no_blackjack().filter(|_| rules.dealer_looks());
    Odds { moves, dealer: after_look.unwrap_or(before_look), next_card_busts: one_card.chances.bust / played }
}

/// How the dealer ends from `up`, before any look for blackjack. The rest of the deck is the discards.
pub fn dealer_totals(rules: &Rules, up: Value, unseen: Counts) -> Result<DealerTotals, OddsError> {
    check_supply(rules, &[unseen, Counts::from_iter([up])])?;
    let shoe = Shoe::new(unseen, rules.pack().counts().less(&unseen).without(up));
    Ok(shoe.dealer_totals(rules, up, &mut Dealers::default()))
}

/// The odds of each move that plays the hand, weighted by the chance that it is played.
pub(super) fn weighted_moves(facts: &Situation, policy: Option<&dyn Policy>) -> Vec<MoveOdds> {
    let (hand, shoe) = (place_of(&facts.hand), facts.shoe());
    let (rules, suits) = (&facts.rules, facts.known_suits());
    let premiums = Premiums::of_hand(rules, &facts.hand, &suits);
    let mut search = HandSearch::new(facts, facts.spot_hands > 1, premiums, policy);
    let odds = |choice| {
        let prospect = match pair_in(&facts.hand) {
            Some(pair) if choice == Move::Split => split(facts, pair, policy),
            _ if facts.is_blackjack() => {
                let blackjack = blackjack_chance(facts.up, shoe.unseen());
                let prospect = Prospect::of(rules, &blackjack_outcomes(rules, found_late(rules, blackjack)));
                Prospect::default().plus(chance_of_play(rules, blackjack), &prospect)
            }
            // Only a hand that was typed in can be a 21 already.
            _ if rules.has_bonuses() && facts.hand.total().points() == 21 => {
                let outcome = match facts.holding {
                    Holding::Doubled => Outcome::TwentyOne,
                    _ => spanish_21(&facts.hand, facts.suiting()),
                };
                Prospect::of(
                    rules,
                    &[(outcome, chance_of_play(rules, blackjack_chance(facts.up, shoe.unseen())))],
                )
            }
            _ => search.after(choice, hand, &shoe),
        };
        MoveOdds::new(choice, prospect, facts.precision(choice))
    };
    facts.moves.iter().map(odds).collect()
}

/// The prospect of a split: the value of all its hands, and the chances of one.
fn split(facts: &Situation, pair: Value, policy: Option<&dyn Policy>) -> Prospect {
    let (rules, up, shoe) = (&facts.rules, facts.up, facts.shoe());
    let (single, suits) = (place_of(&facts.hand.without(pair)), facts.known_suits());
    let play = if rules.split_hand_draws(pair) { HandSearch::played } else { HandSearch::standing };
    let mut search = HandSearch::new(facts, true, Premiums::after_split(rules, pair, &suits), policy);
    let one_hand = search.draw(single, &shoe, facts.holding, play);
    let deck = shoe.unseen().with(up);
    let split = PairSplit::new(rules, pair, facts.spot_hands, deck);
    // The search has valued one hand. Resplits need a sweep, which cannot follow a deck that runs dry.
    let value = if split.most_removed() > 0 && split.deck_lasts() {
        let mut sweep = Sweep::new(rules, 1 << up.index(), policy);
        let hands = split.hands(&mut sweep, &mut HandPlan::for_each_stake(rules), &suits);
        hands.value(&sweep, facts.holding)[up.index()] / chance_of(up, &deck)
    } else {
        let added = Holding::after_split(rules, pair);
        search.hold(added);
        one_hand.value + search.draw(single, &shoe, added, play).value
    };
    Prospect { value, ..one_hand }
}

/// The odds of each answer to an offer of insurance, with the best play of the hand after it.
fn insurance(facts: &Situation) -> Vec<MoveOdds> {
    let rules = &facts.rules;
    let blackjack = blackjack_chance(facts.up, facts.shoe().unseen());
    let (declined, mut precision) = if facts.is_blackjack() {
        (Prospect::of(rules, &blackjack_outcomes(rules, blackjack)), Precision::Exact)
    } else {
        let found =
            Prospect::of(rules, &[(Outcome::DealerBlackjack, 1.0 - chance_of_play(rules, blackjack))]);
        let moves =
            weighted_moves(&Situation { moves: unsplit_moves(rules, &facts.hand, facts.up), ..*facts }, None);
        let best = MoveOdds::best(&moves);
        best.map_or((found, Precision::Exact), |best| (found.plus(1.0, &best.prospect()), best.precision))
    };
    // A second card that is dealt late may come from the discards.
    if !rules.has_hole_card() && facts.may_run_dry(facts.hands_waiting) {
        precision = Precision::Rough;
    }
    let odds = |choice| match choice {
        Move::EvenMoney => {
            MoveOdds::new(choice, Prospect::of(rules, &[(Outcome::EvenMoney, 1.0)]), Precision::Exact)
        }
        Move::Insure => {
            let insured = Prospect { value: declined.value + insurance_value(blackjack), ..declined };
            MoveOdds::new(choice, insured, precision)
        }
        _ => MoveOdds::new(choice, declined, precision),
    };
    facts.moves.iter().map(odds).collect()
}

impl Situation {
    /// Whether the hand is a blackjack.
    fn is_blackjack(&self) -> bool {
        self.hand.size() == 2 && self.hand.total().points() == 21 && self.spot_hands <= 1
    }

    /// The points of the hand, the up card and the cards that come before any reshuffle.
    fn points(&self) -> u16 {
        self.hand.with(self.up).points() + self.shoe().unseen().points()
    }

    /// Whether the deck could run dry, with so many other hands drawing from it.
    fn may_run_dry(&self, other_hands: u8) -> bool {
        self.points() < POINTS_FOR_A_ROUND + POINTS_FOR_A_HAND * u16::from(other_hands)
    }

    /// How far the odds of a move can be trusted. Other hands' cards matter only by running the deck dry.
    fn precision(&self, choice: Move) -> Precision {
        let splits = pair_in(&self.hand).filter(|_| choice == Move::Split);
        let made = splits.map_or(0, |pair| self.rules.most_hands(pair).saturating_sub(self.spot_hands));
        let others = self.hands_waiting.saturating_add(made);
        match choice {
            Move::Surrender => Precision::Exact,
            _ if others > 0 && self.may_run_dry(others) => Precision::Rough,
            Move::Split => Precision::SplitsAssumed,
            _ => Precision::Exact,
        }
    }
}

impl MoveOdds {
    /// The odds of a move that has this prospect.
    fn new(choice: Move, prospect: Prospect, precision: Precision) -> Self {
        Self { choice, value: prospect.value, chances: prospect.chances, precision }
    }

    /// Its value and chances.
    fn prospect(&self) -> Prospect {
        Prospect { value: self.value, chances: self.chances, late_blackjack: 0.0 }
    }
}
