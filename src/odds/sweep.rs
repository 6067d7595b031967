//! Every hand against every up card in one pass, for a deck that cannot run dry.
//!
//! The up card is treated as drawn after the player's cards, which changes no chance. All ten then share
//! the player's draws, and each figure is weighted by the chance of its up card as well.
//!
//! Hands are valued by what they *return*, stake included, so that busting and a dealer's blackjack add
//! nothing and can be left out of every sum.

use std::array::from_fn;

use super::dealer::{Dealer, draws_from_each_up_card};
use super::draws::FINALS;
use super::lattice::{HANDS, count};
use super::policy::later_moves;
use super::stakes::{blackjack_chance, chance_of, chance_of_play, payout};
use super::{Decision, Policy};
use crate::cards::{Counts, Value};
use crate::game::{Move, Outcome, Rules};

/// How many hands face the dealer side by side: as many as fit the vector registers.
const LANES: usize = 16;

/// A figure for each up card, aces first.
pub type ByUp = [f64; 10];

/// A set of up cards, a bit each.
pub type Ups = u16;

/// Every up card.
pub const ALL_UPS: Ups = (1 << 10) - 1;

/// The up cards against which a hand draws.
#[derive(Clone, Copy, Debug, Default)]
pub struct Choices {
    /// Those that it hits against.
    pub hits: Ups,
    /// Those that it doubles against.
    pub doubles: Ups,
}

/// The returns of hands, by their place in the lattice.
pub struct Sweep<'a> {
    /// The table's rules.
    rules: &'a Rules,
    /// How hands are played; `None` is best play.
    policy: Option<&'a dyn Policy>,
    /// The cards that the hands, the up card and the dealer's draws all come from.
    pub deck: Counts,
    /// Working space for the dealer's totals.
    dealer: Dealer<LANES>,
    /// What each hand returns by standing.
    pub standing: Vec<ByUp>,
    /// What each hand returns with its chosen move.
    pub played: Vec<ByUp>,
    /// The move chosen for each hand.
    pub choices: Vec<Choices>,
}

impl<'a> Sweep<'a> {
    /// A sweep that has valued no hand yet.
    pub fn new(rules: &'a Rules, deck: Counts, policy: Option<&'a dyn Policy>) -> Self {
        let (returns, choices) = (vec![[0.0; 10]; HANDS.len()], vec![Choices::default(); HANDS.len()]);
        Self {
            rules,
            policy,
            deck,
            dealer: Dealer::new(),
            standing: returns.clone(),
            played: returns,
            choices,
        }
    }

    /// The stake on a hand: the chance of each up card, and that the hand is played against it.
    pub fn stake(&self, hand: usize) -> ByUp {
        let left = self.deck.less(&HANDS[hand].cards);
        let played = |up| chance_of_play(self.rules, blackjack_chance(up, &left.without(up)));
        Value::ALL.map(|up| chance_of(up, &left) * played(up))
    }

    /// What a hand returns from one more card, given what the hands that it makes return.
    pub fn drawing(&self, hand: usize, returns: &[ByUp]) -> ByUp {
        let node = &HANDS[hand];
        let left = self.deck.less(&node.cards);
        let mut sum = [0.0; 10];
        for (card, next) in node.children() {
            let (copies, next) = (f64::from(left[card]), &returns[next]);
            sum = from_fn(|up| sum[up] + copies * next[up]);
        }
        let share = 1.0 / f64::from(left.size());
        sum.map(|sum| sum * share)
    }

    /// What a hand returns by doubling, less the second stake.
    pub fn doubling(&self, hand: usize) -> ByUp {
        let (once, stake) = (self.drawing(hand, &self.standing), self.stake(hand));
        from_fn(|up| 2.0 * once[up] - stake[up])
    }

    /// Works out what each hand returns by standing against the up cards listed with it.
    ///
    /// It is quickest when neighbours have like totals and up cards.
    pub fn stand(&mut self, hands: &[(u16, Ups)]) {
        let (rules, draws) = (self.rules, draws_from_each_up_card(self.rules));
        let win = payout(rules, Outcome::DealerBust);
        for batch in hands.chunks(LANES) {
            let nodes: [_; LANES] = from_fn(|lane| &HANDS[usize::from(batch[lane.min(batch.len() - 1)].0)]);
            let decks = nodes.map(|node| self.deck.less(&node.cards));
            self.dealer.load(draws, &decks);
            // A hand is taken to win, and then gives back what each of the dealer's totals costs it.
            let costs = FINALS.map(|total| {
                nodes.map(|node| win - payout(rules, rules.showdown(node.total.points(), total)))
            });
            let wanted = costs.map(|cost| cost != [0.0; LANES]);
            let ups = batch.iter().fold(0, |ups, hand| ups | hand.1);
            for up in Value::ALL.into_iter().filter(|up| ups >> up.index() & 1 == 1) {
                let (shown, blackjack) = self.dealer.first_cards(up);
                let mut returns: [f64; LANES] = from_fn(|lane| {
                    // The route to 21 takes in blackjacks, which return nothing instead.
                    (1.0 + win) * (shown[lane] - blackjack[lane]) + costs[4][lane] * blackjack[lane]
                });
                for total in (0..FINALS.len()).filter(|&total| wanted[total]) {
                    let chance = self.dealer.chance(&draws.routes[up.index()][total]);
                    returns = from_fn(|lane| returns[lane] - costs[total][lane] * chance[lane]);
                }
                for (&(hand, _), returned) in batch.iter().zip(returns) {
                    self.standing[usize::from(hand)][up.index()] = returned;
                }
            }
        }
    }

    /// Chooses and values the move of every hand that holds `first`, and two cards or more.
    pub fn solve(&mut self, first: Counts, may_draw: bool) {
        let mut hands = Vec::with_capacity(HANDS.len());
        for (place, node) in (0..count(&HANDS)).zip(HANDS.iter()) {
            let sized = node.size == 2 || (may_draw && node.size > 2);
            if sized && node.cards.contains(&first) && self.deck.contains(&node.cards) {
                hands.push((place, ALL_UPS));
            }
        }
        self.stand(&hands);
        for hand in hands.iter().rev().map(|&(hand, _)| usize::from(hand)) {
            if may_draw && HANDS[hand].total.points() < 21 {
                self.choose(hand);
            } else {
                (self.played[hand], self.choices[hand]) = (self.standing[hand], Choices::default());
            }
        }
    }

    /// Chooses and values the move of a hand that has been hit or split.
    fn choose(&mut self, hand: usize) {
        let node = &HANDS[hand];
        let may_double = node.size == 2 && self.rules.may_double(node.total, true);
        let (stand, hit) = (self.standing[hand], self.drawing(hand, &self.played));
        let double = if may_double { self.doubling(hand) } else { [f64::NEG_INFINITY; 10] };
        let mut choices = Choices::default();
        if let Some(policy) = self.policy {
            let (decision, legal) = (Decision::new(&node.cards, Value::Ace), later_moves(may_double));
            for up in Value::ALL {
                let choice = policy.choose(Decision { up, ..decision }, legal);
                choices.hits |= Ups::from(choice == Move::Hit) << up.index();
                choices.doubles |= Ups::from(choice == Move::Double) << up.index();
            }
        } else {
            for up in 0..10 {
                choices.hits |= Ups::from(hit[up] > stand[up]) << up;
                choices.doubles |= Ups::from(double[up] > hit[up] && double[up] > stand[up]) << up;
            }
            choices.hits &= !choices.doubles;
        }
        self.choices[hand] = choices;
        self.played[hand] = select(choices.doubles, &double, &select(choices.hits, &hit, &stand));
    }

    /// Values a hand by the move already chosen for it.
    pub fn replay(&mut self, hand: usize) {
        let (Choices { hits, doubles }, mut played) = (self.choices[hand], self.standing[hand]);
        if hits != 0 {
            played = select(hits, &self.drawing(hand, &self.played), &played);
        }
        if doubles != 0 {
            played = select(doubles, &self.doubling(hand), &played);
        }
        self.played[hand] = played;
    }
}

/// `chosen` against the up cards in `ups`, and `otherwise` against the rest.
fn select(ups: Ups, chosen: &ByUp, otherwise: &ByUp) -> ByUp {
    from_fn(|up| if ups >> up & 1 == 1 { chosen[up] } else { otherwise[up] })
}
