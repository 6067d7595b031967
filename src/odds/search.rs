//! One hand against one up card, followed card by card. It allows for a deck that runs dry.

use super::lattice::{HANDS, count};
use super::policy::{doubled_moves, later_moves, plays_on};
use super::shoe::{Dealers, Shoe};
use super::stakes::{
    blackjack_chance, chance_of_play, found_late, outright_outcome, payout, standing_outcomes,
};
use super::trio::Premiums;
use super::{Chances, Decision, Holding, Policy, Situation};
use crate::cards::Value;
use crate::game::{Move, Moves, Outcome, Rules, Verdict};

/// A hand's value and chances, weighted by the [chance that it is played](chance_of_play).
#[derive(Clone, Copy, Debug, Default)]
pub struct Prospect {
    /// The expected net win.
    pub value: f64,
    /// How the hand ends.
    pub chances: Chances,
    /// The chance that a dealer's blackjack is found late, and takes the stake.
    pub late_blackjack: f64,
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
            match outcome {
                Outcome::Bust => sum.chances.bust += chance,
                Outcome::DealerBlackjack => sum.late_blackjack += chance,
                _ => {}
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
        self.late_blackjack += weight * other.late_blackjack;
        self
    }

    /// What a prospect that was valued for a first bet is worth on another stake.
    fn worth(&self, rules: &Rules, holding: Holding) -> f64 {
        match holding {
            Holding::Token => self.chances.win,
            Holding::Added if rules.refunds_added_stakes() => self.value + self.late_blackjack,
            _ => self.value,
        }
    }

    /// The same prospect, valued for that stake.
    fn on(self, rules: &Rules, holding: Holding) -> Self {
        Self { value: self.worth(rules, holding), ..self }
    }
}

/// The prospects of the hands met so far.
struct Memo {
    /// The place in `known`, or zero, by hand and by what is known of the face-down card.
    places: Vec<[u16; 11]>,
    /// The prospects. The first is a placeholder, so that place zero can mean unknown.
    known: Vec<Prospect>,
}

impl Default for Memo {
    fn default() -> Self {
        Self { places: vec![[0; 11]; HANDS.len()], known: vec![Prospect::default()] }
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
    /// What the hand holds.
    holding: Holding,
    /// Whether it came from a split.
    is_split: bool,
    /// What suits add to its hits.
    premiums: Premiums,
    /// Working space for the dealer's totals.
    dealers: Dealers,
    /// The hands that stand, valued for a first bet.
    stood: Memo,
    /// The hands that play on.
    played: Memo,
}

impl<'a> HandSearch<'a> {
    /// A search that has met no hand yet.
    pub fn new(
        facts: &'a Situation,
        is_split: bool,
        premiums: Premiums,
        policy: Option<&'a dyn Policy>,
    ) -> Self {
        let (stood, played, dealers) = Default::default();
        let (rules, up, holding) = (&facts.rules, facts.up, facts.holding);
        Self { rules, up, policy, holding, is_split, premiums, dealers, stood, played }
    }

    /// Goes on with hands that hold another stake.
    pub fn hold(&mut self, holding: Holding) {
        let is_worth_the_same = holding == Holding::Added && !self.rules.refunds_added_stakes();
        if self.holding != holding && !is_worth_the_same {
            (self.holding, self.played) = (holding, Memo::default());
        }
    }

    /// The prospect of a move on the hand at this place in the lattice. Splits are not valued here.
    pub fn after(&mut self, choice: Move, hand: usize, shoe: &Shoe) -> Prospect {
        let (rules, node) = (self.rules, &HANDS[hand]);
        match choice {
            Move::Hit => {
                let hit = self.draw(hand, shoe, self.holding, Self::played);
                Prospect { value: hit.value + self.premium(hand, shoe), ..hit }
            }
            Move::Double => {
                let once = self.draw(hand, shoe, Holding::Bet, Self::doubled);
                let is_free = rules.doubles_free(node.total, node.size.into());
                let added = if is_free { Holding::Token } else { Holding::Added };
                Prospect { value: once.worth(rules, self.holding) + once.worth(rules, added), ..once }
            }
            Move::Surrender => self.ending(Outcome::Surrendered, shoe),
            _ => self.standing(hand, shoe),
        }
    }

    /// The prospect of one more card, followed by `then`. If it busts, the hand loses `holding`.
    pub fn draw(
        &mut self,
        hand: usize,
        shoe: &Shoe,
        holding: Holding,
        then: fn(&mut Self, usize, &Shoe) -> Prospect,
    ) -> Prospect {
        let mut sum = Prospect::default();
        // With aces last, hands that differ only in aces face the dealer one after another.
        for card in Value::ALL.into_iter().rev() {
            if let Some((chance, rest)) = shoe.draw(self.rules, card) {
                let next = match HANDS[hand].with(card) {
                    Some(next) => then(self, next, &rest),
                    None => self.ending(Outcome::Bust, &rest).on(self.rules, holding),
                };
                sum = sum.plus(chance, &next);
            }
        }
        sum
    }

    /// The prospect of standing, with any bonus.
    pub fn standing(&mut self, hand: usize, shoe: &Shoe) -> Prospect {
        let (rules, node) = (self.rules, &HANDS[hand]);
        let on_bet = match rules.wins_outright(node.total, node.size.into()) {
            true => self.outright(outright_outcome(rules, &node.cards), shoe),
            false => self.showdown(hand, shoe),
        };
        on_bet.on(rules, self.holding)
    }

    /// The prospect of a hand that has just been dealt a card, and plays on.
    pub fn played(&mut self, hand: usize, shoe: &Shoe) -> Prospect {
        self.recall(|search| &mut search.played, hand, shoe, Self::choose)
    }

    /// The prospect of the move chosen for a hand that has been hit or split.
    fn choose(&mut self, hand: usize, shoe: &Shoe) -> Prospect {
        let (rules, node) = (self.rules, &HANDS[hand]);
        if !plays_on(rules, node.total, node.size) {
            return self.standing(hand, shoe);
        }
        let may_double = rules.doubles_on(node.size.into()) && rules.may_double(node.total, self.is_split);
        self.best(later_moves(may_double), hand, self.holding, |search, choice| {
            search.after(choice, hand, shoe)
        })
    }

    /// The prospect of a hand that a double has made, for each unit of a first bet. It has no bonus.
    fn doubled(&mut self, hand: usize, shoe: &Shoe) -> Prospect {
        let (rules, node) = (self.rules, &HANDS[hand]);
        if rules.wins_outright(node.total, node.size.into()) {
            return self.outright(Outcome::TwentyOne, shoe);
        } else if !rules.may_rescue(self.up) {
            return self.showdown(hand, shoe);
        }
        self.best(doubled_moves(rules, node.total, self.up), hand, Holding::Doubled, |search, choice| {
            match choice {
                Move::Surrender => search.ending(Outcome::Surrendered, shoe),
                _ => search.showdown(hand, shoe),
            }
        })
    }

    /// The prospect of the policy's move among some or, without one, of the best.
    fn best(
        &mut self,
        legal: Moves,
        hand: usize,
        holding: Holding,
        after: impl Fn(&mut Self, Move) -> Prospect,
    ) -> Prospect {
        let decision = || Decision::unsuited(self.rules, &HANDS[hand].cards, holding, self.up);
        let forced = self.policy.map(|policy| policy.choose(decision(), legal));
        let mut best = Prospect { value: f64::NEG_INFINITY, ..Prospect::default() };
        for choice in legal.iter().filter(|&choice| forced.is_none_or(|forced| forced == choice)) {
            let prospect = after(self, choice);
            if prospect.value > best.value {
                best = prospect;
            }
        }
        best
    }

    /// The prospect of a first bet on a hand that faces the dealer.
    fn showdown(&mut self, hand: usize, shoe: &Shoe) -> Prospect {
        let work = |search: &mut Self, hand: usize, shoe: &Shoe| {
            let dealer = shoe.dealer_totals(search.rules, search.up, &mut search.dealers);
            Prospect::of(search.rules, &standing_outcomes(search.rules, HANDS[hand].total.points(), &dealer))
        };
        self.recall(|search| &mut search.stood, hand, shoe, work)
    }

    /// A hand's prospect from a memo, where `work` puts it if it is not there yet.
    fn recall(
        &mut self,
        memo: impl Fn(&mut Self) -> &mut Memo,
        hand: usize,
        shoe: &Shoe,
        work: impl Fn(&mut Self, usize, &Shoe) -> Prospect,
    ) -> Prospect {
        let hole = usize::from(shoe.known_hole(self.rules).map_or(0, Value::points));
        if memo(self).places[hand][hole] == 0 {
            let prospect = work(self, hand, shoe);
            let Memo { places, known } = memo(self);
            places[hand][hole] = count(known);
            known.push(prospect);
        }
        let Memo { places, known } = memo(self);
        known[usize::from(places[hand][hole])]
    }

    /// What suits add to a hit on a hand.
    fn premium(&self, hand: usize, shoe: &Shoe) -> f64 {
        let Some((card, _, premium)) = self.premiums.of(hand) else { return 0.0 };
        shoe.draw(self.rules, card).map_or(0.0, |(chance, rest)| {
            premium * chance * chance_of_play(self.rules, blackjack_chance(self.up, rest.unseen()))
        })
    }

    /// The prospect of a first bet on a hand that wins unless the dealer has blackjack.
    fn outright(&self, outcome: Outcome, shoe: &Shoe) -> Prospect {
        let blackjack = blackjack_chance(self.up, shoe.unseen());
        let outcomes =
            [(outcome, 1.0 - blackjack), (Outcome::DealerBlackjack, found_late(self.rules, blackjack))];
        Prospect::of(self.rules, &outcomes)
    }

    /// The prospect of a first bet on a hand that ends at once, whatever the dealer draws.
    fn ending(&self, outcome: Outcome, shoe: &Shoe) -> Prospect {
        let blackjack = blackjack_chance(self.up, shoe.unseen());
        let prospect = Prospect::of(self.rules, &[(outcome, chance_of_play(self.rules, blackjack))]);
        Prospect { late_blackjack: found_late(self.rules, blackjack), ..prospect }
    }
}
