//! The move for every hand of a sweep, and what the hand then returns.

use super::lattice::HANDS;
use super::policy::{doubled_moves, later_moves, plays_on};
use super::stakes::{chance_of, outright_outcome, payout};
use super::sweep::{ByUp, Sweep, Ups, plus, select, ups_where};
use super::trio::Premiums;
use super::{Decision, Holding};
use crate::cards::Value;
use crate::game::{Move, Moves, Outcome, Rules};

/// The up cards against which a hand does other than stand.
#[derive(Clone, Copy, Debug, Default)]
pub struct HandMoves {
    /// Those that it hits against.
    pub hits: Ups,
    /// Those that it doubles against.
    pub doubles: Ups,
    /// Those against which it is rescued, if it was made by a double.
    rescues: Ups,
}

/// How hands with one kind of stake are played, by their place in the lattice.
pub struct HandPlan {
    /// What the hands hold.
    pub holding: Holding,
    /// The pair that they were split from, if any.
    split: Option<Value>,
    /// What suits add to their hits.
    premiums: Premiums,
    /// The move chosen for each hand.
    pub choices: Vec<HandMoves>,
    /// What each hand returns with its chosen move.
    pub played: Vec<ByUp>,
    /// What each returns for each unit staked if a double made it. It is empty where none can be rescued.
    doubled: Vec<ByUp>,
}

impl HandPlan {
    /// A plan for money and, where the table has them, one for a token. No move is chosen yet.
    pub fn for_each_stake(rules: &Rules) -> Vec<Self> {
        let plan = |holding| Self {
            holding,
            split: None,
            premiums: Premiums::default(),
            choices: vec![HandMoves::default(); HANDS.len()],
            played: vec![[0.0; 10]; HANDS.len()],
            doubled: vec![[0.0; 10]; if rules.has_rescues() { HANDS.len() } else { 0 }],
        };
        std::iter::once(Holding::Bet).chain(rules.has_tokens().then_some(Holding::Token)).map(plan).collect()
    }

    /// Chooses and values the move of each of the `hands` that a sweep has dealt.
    ///
    /// After a split, all money counts as added: the caller allows for the first bet, once.
    pub fn solve(&mut self, sweep: &Sweep, hands: &[usize], split: Option<Value>, premiums: Premiums) {
        if self.holding != Holding::Token {
            self.holding = if split.is_some() { Holding::Added } else { Holding::Bet };
        }
        (self.split, self.premiums) = (split, premiums);
        let may_draw = split.is_none_or(|pair| sweep.rules.split_hand_draws(pair));
        for &hand in hands.iter().rev() {
            if may_draw && plays_on(sweep.rules, HANDS[hand].total, HANDS[hand].size) {
                self.choose(sweep, hand);
            } else {
                self.choices[hand] = HandMoves::default();
                self.replay(sweep, hand);
            }
        }
    }

    /// The value of a hand that returns so much.
    pub fn net(&self, sweep: &Sweep, hand: usize, returns: &ByUp) -> ByUp {
        match self.holding {
            Holding::Token => *returns,
            Holding::Added => plus(returns, -1.0, &sweep.added_stake(hand)),
            Holding::Bet | Holding::Doubled => plus(returns, -1.0, &sweep.stake(hand)),
        }
    }

    /// What a hand returns by standing, with any bonus.
    #[inline]
    pub fn standing(&self, sweep: &Sweep, hand: usize) -> ByUp {
        let (rules, node) = (sweep.rules, &HANDS[hand]);
        if self.holding == Holding::Token {
            sweep.standing.on_token()[hand]
        } else if rules.has_bonuses() && node.total.points() == 21 {
            let bonus = 1.0 + payout(rules, outright_outcome(rules, &node.cards));
            sweep.stake(hand).map(|stake| bonus * stake)
        } else {
            sweep.standing.on_money()[hand]
        }
    }

    /// What a hand returns by hitting.
    #[inline]
    pub fn hitting(&self, sweep: &Sweep, hand: usize) -> ByUp {
        let returns = sweep.drawing(hand, &self.played);
        let Some((card, trio, premium)) = self.premiums.of(hand) else { return returns };
        plus(&returns, premium * chance_of(card, &sweep.deck.less(&HANDS[hand].cards)), &sweep.stake(trio))
    }

    /// What a hand returns by doubling, less what the double costs.
    pub fn doubling(&self, sweep: &Sweep, hand: usize) -> ByUp {
        let finished = if self.doubled.is_empty() { sweep.standing.on_money() } else { &self.doubled };
        let on_money = || sweep.drawing(hand, finished);
        let on_token = || sweep.drawing(hand, sweep.standing.on_token());
        let is_token = self.holding == Holding::Token;
        let first = if is_token { on_token() } else { on_money() };
        let added = match sweep.rules.doubles_free(HANDS[hand].total, HANDS[hand].size.into()) {
            true => on_token(),
            false => plus(&if is_token { on_money() } else { first }, -1.0, &sweep.added_stake(hand)),
        };
        plus(&first, 1.0, &added)
    }

    /// Whether a hand that has been hit or split may double.
    #[inline]
    pub fn may_double(&self, rules: &Rules, hand: usize) -> bool {
        let is_split = self.split.is_some() || self.holding == Holding::Token;
        rules.doubles_on(HANDS[hand].size.into()) && rules.may_double(HANDS[hand].total, is_split)
    }

    /// Chooses and values the move of a hand that has been hit or split.
    fn choose(&mut self, sweep: &Sweep, hand: usize) {
        let may_double = self.may_double(sweep.rules, hand);
        let (stand, hit) = (self.standing(sweep, hand), self.hitting(sweep, hand));
        let double = if may_double { self.doubling(sweep, hand) } else { [f64::NEG_INFINITY; 10] };
        let (hits, doubles) = if sweep.policy.is_some() {
            let made = by_policy(sweep, hand, self.holding, |_| later_moves(may_double));
            (ups_where(|up| made[up] == Move::Hit), ups_where(|up| made[up] == Move::Double))
        } else {
            let doubles = ups_where(|up| double[up] > hit[up] && double[up] > stand[up]);
            (ups_where(|up| hit[up] > stand[up]) & !doubles, doubles)
        };
        self.played[hand] = select(doubles, &double, &select(hits, &hit, &stand));
        self.choices[hand] = HandMoves { hits, doubles, rescues: 0 };
        if !self.doubled.is_empty() {
            self.choose_rescues(sweep, hand, &stand);
        }
    }

    /// Chooses whether a hand is rescued if a double made it, and values that.
    fn choose_rescues(&mut self, sweep: &Sweep, hand: usize, stand: &ByUp) {
        let returns = rescuing(sweep, hand);
        let rescues = if sweep.policy.is_some() {
            let legal = |up| doubled_moves(sweep.rules, HANDS[hand].total, up);
            let made = by_policy(sweep, hand, Holding::Doubled, legal);
            ups_where(|up| made[up] == Move::Surrender)
        } else {
            ups_where(|up| returns[up] > stand[up] && sweep.rules.may_rescue(Value::ALL[up]))
        };
        (self.choices[hand].rescues, self.doubled[hand]) = (rescues, select(rescues, &returns, stand));
    }

    /// Values a hand by the moves already chosen for it.
    #[inline]
    pub fn replay(&mut self, sweep: &Sweep, hand: usize) {
        let (HandMoves { hits, doubles, rescues }, mut played) =
            (self.choices[hand], self.standing(sweep, hand));
        if hits != 0 {
            played = select(hits, &self.hitting(sweep, hand), &played);
        }
        if doubles != 0 {
            played = select(doubles, &self.doubling(sweep, hand), &played);
        }
        self.played[hand] = played;
        if let Some(doubled) = self.doubled.get_mut(hand) {
            *doubled = select(rescues, &rescuing(sweep, hand), &sweep.standing.on_money()[hand]);
        }
    }
}

/// What a doubled hand returns for each unit staked, if it is rescued.
fn rescuing(sweep: &Sweep, hand: usize) -> ByUp {
    let kept = 1.0 + payout(sweep.rules, Outcome::Surrendered);
    sweep.stake(hand).map(|stake| kept * stake)
}

/// The move that a sweep's policy makes on a hand against each up card.
fn by_policy(sweep: &Sweep, hand: usize, holding: Holding, legal: impl Fn(Value) -> Moves) -> [Move; 10] {
    let decision = Decision::unsuited(sweep.rules, &HANDS[hand].cards, holding, Value::Ace);
    Value::ALL.map(|up| {
        sweep.policy.map_or(Move::Stand, |policy| policy.choose(Decision { up, ..decision }, legal(up)))
    })
}
