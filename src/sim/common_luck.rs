//! The luck of a common round: one hand, never split or insured, at a table with plain rules.
//!
//! It is worked out afterwards, from the cards. Watching the round would keep it out of the processor's registers.

use super::guide::{Guide, key_of, standing};
use super::urn::{Luck, Urn};
use crate::cards::{Card, Total, Value};

/// What happened in a common round.
pub(super) struct CommonRound<'a> {
    /// The player's first two cards.
    pub first: [Value; 2],
    /// The up card.
    pub up: Value,
    /// Whether the dealer looks for blackjack.
    pub dealer_looks: bool,
    /// The face-down card, if there was one.
    pub hole: Option<Card>,
    /// The cards that the player drew.
    pub draws: &'a [Card],
    /// Whether that was on a double.
    pub is_doubled: bool,
    /// How many stakes the dealer's cards decided: none if the hand, or a blackjack that was found, had settled it.
    pub stakes_left: u8,
    /// The cards that the dealer drew then.
    pub dealer_draws: &'a [Card],
}

impl CommonRound<'_> {
    /// Its luck for each unit bet. Its cards are taken out of the urn, which must have held them all.
    #[expect(clippy::inline_always, reason = "it keeps the urn in registers")]
    #[inline(always)]
    pub fn luck(&self, guide: &Guide, to_come: &mut Urn) -> f32 {
        let (mut urn, up, key) = (*to_come, self.up, key_of(self.first));
        let (scale, mut luck) = (urn.scale(), guide.spot_luck(&mut urn, self.first));
        luck += urn.luck(&guide.up[key], up);
        urn.remove(up);
        let hole = self.hole.map(Card::value);
        if let Some(hole) = hole {
            luck += urn.blackjack_luck(up, hole) * guide.look[key].parts(up);
            urn.remove(hole);
        }
        let mut total = Total::ZERO + self.first[0] + self.first[1];
        let is_blackjack = total.points() == 21;
        let worths = &[&guide.money.hit[0], &guide.money.double][usize::from(self.is_doubled)][up.index()];
        for card in self.draws.iter().map(|card| card.value()) {
            luck += urn.luck(&worths[total.index()], card) * (1 + i32::from(self.is_doubled));
            urn.remove(card);
            total = total + card;
        }
        let (standing, mut dealer, mut ending) =
            (standing(total, is_blackjack), Total::ZERO + up, Luck::default());
        let mut worths = &guide.money.second[up.index()][standing];
        if let Some(hole) = hole {
            ending = if self.dealer_looks {
                urn.luck_after_look(up, worths, hole)
            } else {
                urn.luck(worths, hole)
            };
            dealer = dealer + hole;
            worths = &guide.money.later[dealer.index()][standing];
        }
        for card in self.dealer_draws.iter().map(|card| card.value()) {
            ending += urn.luck(worths, card);
            urn.remove(card);
            dealer = dealer + card;
            worths = &guide.money.later[dealer.index()][standing];
        }
        *to_come = urn;
        luck += ending * self.stakes_left.into();
        scale * luck.total()
    }
}
