//! The value of every move on every first two cards, for a deck that cannot run dry.

use super::lattice::{HANDS, place_of};
use super::opening::{Opening, chance_of_cards, hands_of};
use super::plan::HandPlan;
use super::policy::{doubled_moves, later_moves, pair_in, plays_on, split_moves, unsplit_moves};
use super::shoe::POINTS_FOR_A_ROUND;
use super::split::{PairSplit, SplitHands};
use super::stakes::{chance_of, payout};
use super::sweep::{ALL_UPS, ByUp, Sweep, plus, select};
use super::trio::{Premiums, Suits};
use super::{Case, MoveValues, Policy};
use crate::cards::{Counts, Supply, Value};
use crate::game::{Move, Moves, Outcome, Rules, Suiting};

/// A hand that is rarer than this moves no average.
const NEGLIGIBLE: f64 = 1e-7;

/// Whether `deck` lasts through any hand, with the pair cards that a split sets aside.
pub fn can_survey(rules: &Rules, deck: &Counts) -> bool {
    deck.points() >= POINTS_FOR_A_ROUND && splits(rules, deck).all(|split| split.deck_lasts())
}

/// Every hand that a deck can deal, solved.
pub struct Survey<'a> {
    /// The deck, and what standing returns.
    sweep: Sweep<'a>,
    /// How unsplit hands are played on money, and then on a token if the table has them.
    plans: Vec<HandPlan>,
    /// The split of each pair, by its value.
    splits: [Option<SplitHands>; 10],
}

impl<'a> Survey<'a> {
    /// Solves a deck, which must be one that [`can_survey`] passes.
    pub fn new(rules: &'a Rules, deck: &Supply, policy: Option<&'a dyn Policy>) -> Self {
        let (mut sweep, mut plans) = (Sweep::new(rules, ALL_UPS, policy), HandPlan::for_each_stake(rules));
        let (suits, mut by_pair) = (Suits::new(&[], deck.stock(rules.pack())), [const { None }; 10]);
        for split in splits(rules, &deck.counts) {
            by_pair[split.pair.index()] = Some(split.hands(&mut sweep, &mut plans, &suits));
        }
        let dealt = sweep.deal(deck.counts, None);
        for plan in &mut plans {
            plan.solve(&sweep, &dealt, None, Premiums::default());
        }
        Self { sweep, plans, splits: by_pair }
    }

    /// Every opening, as if its suits were mixed.
    pub fn openings(&self) -> Vec<Opening> {
        self.first_cards(&self.plans[0], |cards, up| unsplit_moves(self.sweep.rules, cards, up))
    }

    /// Shows `visit` the hands that come after the `openings`, each as if it were an opening: those that hitting
    /// leads to, those that hold a token, and those that have been doubled.
    pub fn visit_later_hands(&self, openings: &[Opening], visit: &mut dyn FnMut(&Opening)) {
        let rules = self.sweep.rules;
        self.visit_draws(&self.plans[0], openings, visit);
        if let Some(plan) = self.plans.get(1).filter(|_| rules.has_token_hands()) {
            let mut on_tokens = self.first_cards(plan, |cards, _| split_moves(rules, cards));
            on_tokens.retain(|opening| pair_in(&opening.cards).is_none_or(|pair| rules.splits_free(pair)));
            on_tokens.iter().for_each(&mut *visit);
            if Case::most_cards(rules) > 2 {
                self.visit_draws(plan, &on_tokens, visit);
            }
        }
        for (hand, chance) in hands_of(3, &self.sweep.deck).filter(|_| rules.has_rescues()) {
            let legal = |up| doubled_moves(rules, HANDS[hand].total, up);
            for opening in self.against_each_up_card(&self.plans[0], hand, &[chance; 10], legal) {
                visit(&Opening { case: Case::Doubled, ..opening });
            }
        }
    }

    /// Every two cards against every up card, with the moves that `legal` gives them.
    fn first_cards(&self, plan: &HandPlan, legal: impl Fn(&Counts, Value) -> Moves) -> Vec<Opening> {
        let mut openings = Vec::new();
        for (hand, chance) in hands_of(2, &self.sweep.deck) {
            openings.extend(
                self.against_each_up_card(plan, hand, &[chance; 10], |up| legal(&HANDS[hand].cards, up)),
            );
        }
        openings
    }

    /// Shows `visit` each longer hand that the best play of some openings leads to.
    fn visit_draws(&self, plan: &HandPlan, openings: &[Opening], visit: &mut dyn FnMut(&Opening)) {
        let (rules, deck) = (self.sweep.rules, &self.sweep.deck);
        let mut reached = vec![ByUp::default(); HANDS.len()];
        for opening in openings.iter().filter(|opening| opening.values.best() == Some(Move::Hit)) {
            reached[place_of(&opening.cards)][opening.up.index()] +=
                opening.share * chance_of_cards(&opening.cards, deck);
        }
        for (hand, node) in
            HANDS.iter().enumerate().filter(|(_, node)| plays_on(rules, node.total, node.size))
        {
            let mut hitting = reached[hand];
            if hitting.iter().all(|&chance| chance < NEGLIGIBLE) {
                continue;
            }
            if node.size > 2 {
                let legal = later_moves(plan.may_double(rules, hand));
                self.against_each_up_card(plan, hand, &reached[hand], |_| legal)
                    .for_each(|opening| visit(&opening));
                hitting = select(plan.choices[hand].hits, &hitting, &ByUp::default());
            }
            let left = deck.less(&node.cards);
            for (card, next) in node.children() {
                reached[next] = plus(&reached[next], chance_of(card, &left), &hitting);
            }
        }
    }

    /// A hand against each up card that the deck has, given its chance there and its legal moves.
    fn against_each_up_card(
        &self,
        plan: &HandPlan,
        hand: usize,
        chances: &ByUp,
        legal: impl Fn(Value) -> Moves,
    ) -> impl Iterator<Item = Opening> {
        let (cards, stake, mut values) =
            (HANDS[hand].cards, self.sweep.stake(hand), [MoveValues::default(); 10]);
        // Only an ace can bar a move that other up cards allow.
        let (usual, against_ace) = (legal(Value::Ten), legal(Value::Ace));
        for choice in usual.iter() {
            let by_up = self.value(plan, hand, choice);
            for up in usize::from(!against_ace.contains(choice))..10 {
                values[up][choice] = Some(chances[up] * by_up[up]);
            }
        }
        let case = Case::of(self.sweep.rules, &cards, plan.holding, Suiting::Mixed);
        Value::ALL.into_iter().filter(move |&up| self.sweep.deck[up] > cards[up]).map(move |up| Opening {
            cards,
            up,
            case,
            share: 1.0,
            stake: chances[up.index()] * stake[up.index()],
            values: values[up.index()],
        })
    }

    /// The value of a move on a hand.
    fn value(&self, plan: &HandPlan, hand: usize, choice: Move) -> ByUp {
        let sweep = &self.sweep;
        let returns = match choice {
            Move::Split => {
                let split = pair_in(&HANDS[hand].cards).and_then(|pair| self.splits[pair.index()].as_ref());
                return split.map_or_default(|split| split.value(sweep, plan.holding));
            }
            Move::Surrender => {
                return sweep.stake(hand).map(|stake| stake * payout(sweep.rules, Outcome::Surrendered));
            }
            Move::Double => plan.doubling(sweep, hand),
            Move::Hit => plan.hitting(sweep, hand),
            _ => plan.standing(sweep, hand),
        };
        plan.net(sweep, hand, &returns)
    }
}

/// The splits that the rules allow and the deck can deal.
fn splits(rules: &Rules, deck: &Counts) -> impl Iterator<Item = PairSplit> {
    let pairs = Value::ALL.into_iter().filter(|&pair| rules.most_hands(pair) > 1 && deck[pair] >= 2);
    pairs.map(|pair| PairSplit::new(rules, pair, 1, deck.without(pair).without(pair)))
}
