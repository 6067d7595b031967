//! Rules that are worked out in advance for every case, and then looked up.
//!
//! A processor cannot predict who wins a hand, so branching on it slows the simulator by a tenth. The rules
//! themselves are stated in `rules.rs`.

use strum::VariantArray;

use super::rules::{payout, showdown};
use super::{BlackjackPays, Outcome, Payout, Ties};

/// More than the points of any hand.
const POINTS: usize = 32;

/// [`showdown`], by the rule for ties, the player's points and the dealer's.
static SHOWDOWNS: [[[Outcome; POINTS]; POINTS]; Ties::ALL.len()] = {
    let (mut table, mut case) = ([[[Outcome::Push; _]; _]; _], 0);
    while case < Ties::ALL.len() * POINTS * POINTS {
        let (ties, player, dealer) = (case / POINTS / POINTS, case / POINTS % POINTS, case % POINTS);
        #[expect(clippy::cast_possible_truncation, reason = "points are under 32")]
        let outcome = showdown(Ties::ALL[ties], player as u8, dealer as u8);
        table[ties][player][dealer] = outcome;
        case += 1;
    }
    table
};

/// [`payout`], by the rate for a blackjack and the outcome.
static PAYOUTS: [[Payout; Outcome::VARIANTS.len()]; BlackjackPays::ALL.len()] = {
    let (mut table, mut case) = ([[Payout::PUSH; _]; _], 0);
    while case < BlackjackPays::ALL.len() * Outcome::VARIANTS.len() {
        let (rate, outcome) = (case / Outcome::VARIANTS.len(), case % Outcome::VARIANTS.len());
        table[rate][outcome] = payout(BlackjackPays::ALL[rate], Outcome::VARIANTS[outcome]);
        case += 1;
    }
    table
};

/// Looks up [`showdown`].
#[inline]
pub fn showdown_of(ties: Ties, player: u8, dealer: u8) -> Outcome {
    SHOWDOWNS[ties as usize][usize::from(player) % POINTS][usize::from(dealer) % POINTS]
}

/// Looks up [`payout`].
#[inline]
pub fn payout_of(blackjack: BlackjackPays, outcome: Outcome) -> Payout {
    PAYOUTS[blackjack as usize][outcome as usize]
}
