//! Rough values of a hand after each card that it or the dealer can draw, from an endless deck.
//!
//! Luck is measured against them. A wrong value lets some luck through, and never makes a mean wrong.

use super::playbook::{MoveTable, first_move, key};
use super::urn::{ByValue, Luck, Urn, rough};
use crate::cards::{Counts, Total, Value};
use crate::game::{Move, Outcome, Rules, Suiting, rounded, spanish_21};
use crate::odds::{Case, Decision, Holding};

/// The number of values.
const VALUES: usize = Value::ALL.len();
/// The highest total that wins only if the dealer busts. All below it stand alike.
const STIFF: u8 = 16;
/// The [`standing`] of a blackjack.
const BLACKJACK: usize = 6;
/// Room for every standing.
const STANDINGS: usize = 8;
/// The cards in the endless deck's urn, which only give its proportions.
const URN_CARDS: f64 = 4096.0;
/// The cards in the smallest hand that has a decision.
const TWO_CARDS: usize = 2;

/// What a stake of one is worth after each card, for one kind of stake.
pub(super) struct Worths {
    /// After a split hand's second card, by the up card and the pair.
    pub split: [[ByValue; VALUES]; VALUES],
    /// After a hit, by the cards held beyond two, the up card and the total. The last takes in longer hands.
    pub hit: Vec<[[ByValue; Total::STATES]; VALUES]>,
    /// After a double, by the up card and the total.
    pub double: [[ByValue; Total::STATES]; VALUES],
    /// After the dealer's second card, by the up card and the hand's [`standing`]. One that has been ruled out has zero, and the others are raised in proportion, so that the mean is the hand's.
    pub second: [[ByValue; STANDINGS]; VALUES],
    /// After the dealer's later cards, by the dealer's total and the hand's [`standing`].
    pub later: [[ByValue; STANDINGS]; Total::STATES],
}

/// The values of a round, for one way to play and one kind of deck.
pub(super) struct Guide {
    /// After a spot's first card.
    pub first: ByValue,
    /// After its second, by the first.
    pub second: [ByValue; VALUES],
    /// After the up card, by the hand's [`key`].
    pub up: [ByValue; Total::STATES],
    /// What finding a blackjack adds, against not finding one, by the hand's key and the up card. It is zero where the dealer does not look.
    pub look: [ByValue; Total::STATES],
    /// The later values of money.
    pub money: Worths,
    /// Those of a free token, at a table that has them.
    pub token: Option<Worths>,
}

/// What the values are worked out from.
#[derive(Clone, Copy)]
struct Endless<'a> {
    /// The table's rules.
    rules: &'a Rules,
    /// The cards, in the deck's proportions.
    cards: Urn,
    /// The way to play.
    moves: &'a MoveTable,
    /// The level of the count to play by.
    level: usize,
    /// Whether the stake is money, as against a token.
    is_money: bool,
}

/// All that the dealer's cards need to know of a hand: its points above a stiff total's, or that it is a blackjack.
#[inline]
pub(super) fn standing(total: Total, is_blackjack: bool) -> usize {
    (usize::from(total.points().saturating_sub(STIFF)) + usize::from(is_blackjack)) % STANDINGS
}

/// The [`key`] of a spot's first two cards.
#[inline]
pub(super) fn key_of([first, second]: [Value; 2]) -> usize {
    key(Total::ZERO + first + second, (first == second).then_some(first))
}

/// The totals that can take a card, each after all that it can lead to.
fn open_totals() -> impl Iterator<Item = Total> {
    (2..=21).rev().flat_map(|hard| Total::all().filter(move |total| total.hard() == hard))
}

/// Any hand of so many cards, for the rules that ask only how many there are.
fn any_cards(cards: usize) -> Counts {
    std::iter::repeat_n(Value::Two, cards).collect()
}

impl Guide {
    /// Works the values out for an endless deck in the proportions of `shoe`, played as at this level of the count.
    pub fn new(rules: &Rules, shoe: [f64; VALUES], moves: &MoveTable, level: usize) -> Self {
        let scaled =
            |cards: f64| rounded(URN_CARDS * cards / shoe.iter().sum::<f64>()).try_into().unwrap_or(0);
        let cards = Urn::of(&Counts(shoe.map(scaled)));
        let endless = Endless { rules, cards, moves, level, is_money: true };
        let token = rules.has_tokens().then(|| Endless { is_money: false, ..endless }.worths(None));
        let money = endless.worths(token.as_ref());
        let (mut up, mut look, mut second) =
            ([ByValue::default(); _], [ByValue::default(); _], [ByValue::default(); VALUES]);
        for (first, worths) in Value::ALL.into_iter().zip(&mut second) {
            *worths = ByValue::new(|next| {
                let key = key_of([first, next]);
                let worths = Value::ALL.map(|up| endless.opening([first, next], up, &money, token.as_ref()));
                let gain = |up: Value| worths[up.index()][1] - worths[up.index()][0];
                up[key] = ByValue::new(|up| worths[up.index()][0] + endless.chance_ruled_out(up) * gain(up));
                look[key] = ByValue::new(|up| endless.ruled_out(up).map_or(0.0, |_| gain(up)));
                cards.mean(&up[key])
            });
        }
        Self {
            first: ByValue::new(|first| cards.mean(&second[first.index()])),
            second,
            up,
            look,
            money,
            token,
        }
    }

    /// The luck of a spot's first two cards, which are taken out of the urn.
    ///
    /// No choice is made between a round's first cards, so they can be taken in any order: the spots', the up card, and
    /// the face-down one.
    #[inline]
    pub fn spot_luck(&self, urn: &mut Urn, [first, second]: [Value; 2]) -> Luck {
        let mut luck = urn.luck(&self.first, first);
        urn.remove(first);
        luck += urn.luck(&self.second[first.index()], second);
        urn.remove(second);
        luck
    }
}

impl Endless<'_> {
    /// The mean of the values after the next card.
    fn mean(&self, worths: &ByValue) -> f32 {
        self.cards.mean(worths)
    }

    /// What an outcome is worth.
    fn pay(&self, outcome: Outcome) -> f32 {
        let pay = rough(self.rules.payout(outcome).per_unit());
        if self.is_money { pay } else { pay.max(0.0) }
    }

    /// The card that the dealer looks for under this one, if any.
    fn ruled_out(&self, up: Value) -> Option<Value> {
        up.blackjack_partner().filter(|_| self.rules.dealer_looks())
    }

    /// The chance that the dealer finds it.
    fn chance_ruled_out(&self, up: Value) -> f32 {
        self.ruled_out(up).map_or(0.0, |_| self.cards.blackjack_chance(up))
    }

    /// What a hand is worth against the dealer's blackjack.
    fn against_blackjack(&self, is_blackjack: bool) -> f32 {
        self.pay(if is_blackjack { self.rules.tie(21) } else { Outcome::DealerBlackjack })
    }

    /// Works out the values of its kind of stake. Money needs those of a `token`, which some of its moves add.
    #[expect(clippy::large_stack_arrays, reason = "fixed sizes spare the luck its bounds checks")]
    fn worths(&self, token: Option<&Worths>) -> Worths {
        let (blank, layers) = (ByValue::default(), usize::from(Case::most_cards(self.rules)) - 1);
        let mut worths = Worths {
            split: [[blank; _]; _],
            hit: vec![[[blank; Total::STATES]; VALUES]; layers],
            double: [[blank; _]; _],
            second: [[blank; _]; _],
            later: [[blank; _]; _],
        };
        (STIFF..=21).for_each(|points| self.fill_dealer(&mut worths, points));
        for up in Value::ALL {
            worths.second[up.index()][BLACKJACK] =
                self.second_card(up, true, &|_| self.pay(Outcome::Blackjack));
            self.fill_draws(&mut worths, up, token);
            for pair in Value::ALL {
                self.fill_split(&mut worths, pair, up, token);
            }
        }
        worths
    }

    /// Fills in what the dealer's cards do to a hand that stands on so many points.
    fn fill_dealer(&self, worths: &mut Worths, points: u8) {
        let mut ends = [0.0; Total::STATES];
        for total in Total::all() {
            ends[total.index()] = self.pay(self.rules.showdown(points, total.points()));
        }
        for total in open_totals().filter(|&total| self.rules.dealer_draws(total)) {
            let after = ByValue::new(|card| ends[(total + card).index()]);
            (ends[total.index()], worths.later[total.index()][usize::from(points - STIFF)]) =
                (self.mean(&after), after);
        }
        for up in Value::ALL {
            worths.second[up.index()][usize::from(points - STIFF)] =
                self.second_card(up, false, &|card| ends[(Total::ZERO + up + card).index()]);
        }
    }

    /// A row of [`Worths::second`], given what the hand is worth after each card that makes no blackjack.
    fn second_card(&self, up: Value, is_blackjack: bool, after: &dyn Fn(Value) -> f32) -> ByValue {
        let chance = (1.0 - self.chance_ruled_out(up)).max(0.25);
        ByValue::new(|card| match Some(card) {
            card if card == self.ruled_out(up) => 0.0,
            card if card == up.blackjack_partner() => self.against_blackjack(is_blackjack),
            _ => after(card) / chance,
        })
    }

    /// Fills in the hits and the doubles against an up card.
    fn fill_draws(&self, worths: &mut Worths, up: Value, token: Option<&Worths>) {
        let mut doubled = [self.pay(Outcome::Bust); Total::STATES];
        for total in open_totals() {
            let wanted =
                self.moves.wanted(Decision { total, pair: None, up, case: Case::Doubled }, self.level);
            doubled[total.index()] = match wanted.contains(Move::Surrender) && self.rules.may_rescue(up) {
                _ if self.rules.wins_outright(total, 3) => self.pay(Outcome::TwentyOne),
                true => self.pay(Outcome::Surrendered),
                false => self.stand(worths, standing(total, false), up),
            };
        }
        for total in open_totals() {
            worths.double[up.index()][total.index()] = ByValue::new(|card| doubled[(total + card).index()]);
        }
        let mut after_hit = vec![[self.pay(Outcome::Bust); Total::STATES]; worths.hit.len()];
        for total in open_totals() {
            for (layer, after) in after_hit.iter().enumerate() {
                worths.hit[layer][up.index()][total.index()] =
                    ByValue::new(|card| after[(total + card).index()]);
            }
            for (cards, after) in (TWO_CARDS + 1..).zip(&mut after_hit) {
                after[total.index()] =
                    self.hand(worths, token, Held { total, cards, pair: None, split_from: None }, up);
            }
        }
    }

    /// Fills in a split hand's second card. A hand that is split again is taken to be split no further.
    fn fill_split(&self, worths: &mut Worths, pair: Value, up: Value, token: Option<&Worths>) {
        for may_split in [false, self.rules.most_hands(pair) > 2] {
            worths.split[up.index()][pair.index()] = ByValue::new(|card| {
                let (total, again) = (Total::ZERO + pair + card, (may_split && card == pair).then_some(pair));
                self.hand(
                    worths,
                    token,
                    Held { total, cards: TWO_CARDS, pair: again, split_from: Some(pair) },
                    up,
                )
            });
        }
    }

    /// What a hand that takes no more cards is worth.
    fn stand(&self, worths: &Worths, standing: usize, up: Value) -> f32 {
        self.mean(&worths.second[up.index()][standing])
    }

    /// What a spot's first two cards are worth: if the dealer finds no blackjack, and if the dealer does.
    fn opening(
        &self,
        [first, next]: [Value; 2],
        up: Value,
        money: &Worths,
        token: Option<&Worths>,
    ) -> [f32; 2] {
        let (total, pair) = (Total::ZERO + first + next, (first == next).then_some(first));
        match total.points() {
            21 if self.rules.blackjack_wins_at_once() => [self.pay(Outcome::Blackjack); 2],
            21 => [self.stand(money, BLACKJACK, up), self.against_blackjack(true)],
            _ => {
                let held = Held { total, cards: TWO_CARDS, pair, split_from: None };
                [self.hand(money, token, held, up), self.against_blackjack(false)]
            }
        }
    }

    /// What a hand that is not bust is worth, once all that it can lead to has been filled in.
    fn hand(&self, worths: &Worths, token: Option<&Worths>, held: Held, up: Value) -> f32 {
        let (Held { total, cards, pair, .. }, rules) = (held, self.rules);
        if rules.wins_outright(total, cards) {
            let bonus = rules.has_bonuses().then(|| spanish_21(&any_cards(cards), Suiting::Mixed));
            return self.pay(bonus.unwrap_or(Outcome::Charlie));
        }
        let holding = if self.is_money { Holding::Bet } else { Holding::Token };
        let case = Case::of(rules, &any_cards(cards), holding, Suiting::Mixed);
        let wanted = self.moves.wanted(Decision { total, pair, up, case }, self.level);
        let added = |is_free| token.filter(|_| is_free).unwrap_or(worths);
        let both = |is_free, after: &dyn Fn(&Worths) -> ByValue| {
            self.mean(&after(worths)) + self.mean(&after(added(is_free)))
        };
        match (first_move(wanted, |choice| held.may(choice, rules, up)), pair) {
            (Move::Surrender, _) => self.pay(Outcome::Surrendered),
            (Move::Split, Some(pair)) => {
                both(rules.splits_free(pair), &|of| of.split[up.index()][pair.index()])
            }
            (Move::Double, _) => {
                both(rules.doubles_free(total, cards), &|of| of.double[up.index()][total.index()])
            }
            (Move::Hit, _) => self.mean(worths.after_hit(cards, up, total)),
            _ => self.stand(worths, standing(total, false), up),
        }
    }
}

/// As much of a hand as its rough value depends on.
#[derive(Clone, Copy)]
struct Held {
    /// Its total.
    total: Total,
    /// How many cards it has.
    cards: usize,
    /// Its cards' value, if it may be split.
    pair: Option<Value>,
    /// The value of the pair that it came from.
    split_from: Option<Value>,
}

impl Held {
    /// Whether it may make a move.
    fn may(self, choice: Move, rules: &Rules, up: Value) -> bool {
        let draws =
            self.total.points() < 21 && self.split_from.is_none_or(|pair| rules.split_hand_draws(pair));
        match choice {
            Move::Hit => draws,
            Move::Double => {
                draws
                    && rules.doubles_on(self.cards)
                    && rules.may_double(self.total, self.split_from.is_some())
            }
            Move::Split => self.pair.is_some_and(|pair| rules.most_hands(pair) > 1),
            Move::Surrender => {
                self.cards == TWO_CARDS && self.split_from.is_none() && rules.may_surrender(up)
            }
            _ => true,
        }
    }
}

impl Worths {
    /// The values after a hit on so many cards.
    pub fn after_hit(&self, cards: usize, up: Value, total: Total) -> &ByValue {
        &self.hit[(cards - TWO_CARDS).min(self.hit.len() - 1)][up.index()][total.index()]
    }
}
