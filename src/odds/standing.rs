//! What standing returns, for many hands against every up card.

use std::array::from_fn;

use super::dealer::{Dealer, draws_from_each_up_card};
use super::draws::ROUTES;
use super::lattice::{HANDS, Node};
use super::stakes::payout;
use super::sweep::{ByUp, Ups};
use crate::cards::{Counts, Value};
use crate::game::{Outcome, Rules};

/// How many hands face the dealer side by side. More would not fit the vector registers.
const LANES: usize = 8;

/// What standing returns on one kind of stake.
struct Scale {
    /// What a win returns.
    win: f64,
    /// How much less each of the dealer's totals returns, by the player's points.
    costs: [[f64; ROUTES]; 22],
    /// The returns last worked out, by each hand's place in the lattice.
    returns: Vec<ByUp>,
}

impl Scale {
    /// The scale of a stake that returns so much for each outcome.
    fn new(rules: &Rules, returned: impl Fn(Outcome) -> f64) -> Self {
        let (win, mut costs) = (returned(Outcome::DealerBust), [[0.0; ROUTES]; 22]);
        for (points, costs) in (0..).zip(&mut costs) {
            for (total, cost) in (17..).zip(costs) {
                *cost = win - returned(rules.showdown(points, total));
            }
        }
        Self { win, costs, returns: vec![[0.0; 10]; HANDS.len()] }
    }
}

/// The returns of standing, on money and on a free token.
pub struct Standing<'a> {
    /// The table's rules.
    rules: &'a Rules,
    /// The dealer that the hands face.
    dealer: Dealer<LANES>,
    /// The scale for money, and then that for a token if the table has them.
    scales: Vec<Scale>,
}

impl<'a> Standing<'a> {
    /// A table in which no hand is valued yet.
    pub fn new(rules: &'a Rules) -> Self {
        let mut scales = vec![Scale::new(rules, |outcome| 1.0 + payout(rules, outcome))];
        scales
            .extend(rules.has_tokens().then(|| Scale::new(rules, |outcome| payout(rules, outcome).max(0.0))));
        Self { rules, dealer: Dealer::new(draws_from_each_up_card(rules)), scales }
    }

    /// What each hand returns on money, with no bonus.
    pub fn on_money(&self) -> &[ByUp] {
        &self.scales[0].returns
    }

    /// What each hand returns on a token, which is only what it wins. The table must have tokens.
    pub fn on_token(&self) -> &[ByUp] {
        &self.scales[1].returns
    }

    /// Values each hand, dealt from `deck`, against the up cards that `wanted` lists for it.
    ///
    /// Hands that differ only in their aces are a *family*, and share most of the dealer's work.
    pub fn update(&mut self, deck: &Counts, wanted: &[Ups]) {
        let mut ups_by_family = vec![0; HANDS.len()];
        for (hand, ups) in HANDS.iter().zip(wanted) {
            ups_by_family[usize::from(hand.family)] |= ups;
        }
        let mut families = Vec::new();
        for (family, &ups) in ups_by_family.iter().enumerate() {
            if ups != 0 && deck.contains(&HANDS[family].cards) {
                // Families are valued in batches, which waste least when they want the same up cards. The
                // sort is by the low up cards first, since those take the most work.
                let key = ups.reverse_bits();
                families.insert(families.partition_point(|&(other, _)| other <= key), (key, family));
            }
        }
        for batch in families.chunks(LANES) {
            let mut hands: [_; LANES] = from_fn(|lane| batch.get(lane).map(|&(_, head)| head));
            self.dealer.set_decks(hands.map(|hand| deck.less(&HANDS[hand.unwrap_or_default()].cards)));
            for aces in (0..=deck[Value::Ace]).rev() {
                let batch = hands.map(|hand| hand.filter(|&hand| wanted[hand] != 0));
                match self.scales.len() {
                    1 => self.update_batch::<1>(batch, aces, wanted),
                    _ => self.update_batch::<2>(batch, aces, wanted),
                }
                hands = hands.map(|hand| HANDS[hand?].with(Value::Ace));
                if hands == [None; LANES] {
                    break;
                }
            }
        }
    }

    /// Values one hand from each family in the batch: the one that leaves this many aces in the deck.
    fn update_batch<const SCALES: usize>(
        &mut self,
        hands: [Option<usize>; LANES],
        aces: u16,
        wanted: &[Ups],
    ) {
        let (mut costs, mut ups) = ([[[0.0; LANES]; SCALES]; ROUTES], 0);
        for (lane, hand) in hands.iter().enumerate() {
            let Some(hand) = *hand else { continue };
            let Node { total, size, .. } = HANDS[hand];
            ups |= wanted[hand];
            if !self.rules.wins_outright(total, size.into()) {
                for (route, costs) in costs.iter_mut().enumerate() {
                    for (costs, scale) in costs.iter_mut().zip(&self.scales) {
                        costs[lane] = scale.costs[usize::from(total.points())][route];
                    }
                }
            }
        }
        if ups == 0 {
            return;
        }
        self.dealer.set_aces(aces);
        let is_costly = costs.map(|costs| costs.as_flattened().iter().any(|&cost| cost != 0.0));
        let mut by_up = [[[0.0; LANES]; SCALES]; 10];
        for up in Value::ALL.into_iter().filter(|up| ups >> up.index() & 1 == 1) {
            // A hand is taken to win, and then gives back what each of the dealer's totals costs it.
            // Blackjacks return nothing, and are not to be charged again as a total of 21.
            let (shown, blackjack) = self.dealer.first_cards(up);
            let mut returns: [[f64; LANES]; SCALES] = from_fn(|scale| {
                let (win, costs) = (self.scales[scale].win, &costs[4][scale]);
                from_fn(|lane| win * (shown[lane] - blackjack[lane]) + costs[lane] * blackjack[lane])
            });
            for (total, costs) in costs.iter().enumerate().filter(|&(total, _)| is_costly[total]) {
                let chance = self.dealer.chance(up.index(), total);
                returns =
                    from_fn(|scale| from_fn(|lane| returns[scale][lane] - costs[scale][lane] * chance[lane]));
            }
            by_up[up.index()] = returns;
        }
        for (lane, hand) in hands.into_iter().enumerate() {
            let Some(hand) = hand else { continue };
            for (place, scale) in (0..SCALES).zip(&mut self.scales) {
                scale.returns[hand] = from_fn(|up| by_up[up][place][lane]);
            }
        }
    }
}
