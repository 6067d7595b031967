//! How many rounds a second `Round` plays, on one thread.

use std::time::Instant;

use game_of_21::cards::{CardSet, Deck};
use game_of_21::game::{Bets, Money, Move, Preset, Round};
use rand_core::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

const ROUNDS: u32 = 10_000_000;

/// Plays as the dealer does, and returns the mean net win for each dollar bet.
fn copy_the_dealer(preset: Preset) -> f64 {
    let rules = preset.rules();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(21);
    let mut deck = Deck::shuffled(rules.decks, &mut rng);
    let mut round = Round::new(rules);
    let bets = Bets::default();
    let mut net = Money::ZERO;
    for _ in 0..ROUNDS {
        round.deal(&bets, Money::dollars(1000), &mut deck, &mut ()).unwrap();
        while let Some(turn) = round.turn() {
            let choice = match rules.dealer_draws(round.hands()[turn.hand].cards.total()) {
                _ if turn.insurance => Move::Decline,
                true => Move::Hit,
                false => Move::Stand,
            };
            round.play(choice, &mut deck, &mut ()).unwrap();
        }
        net += round.net().unwrap();
        if rules.is_below_cut(deck.size()) {
            deck.reshuffle(&mut rng);
        }
    }
    f64::from(i32::try_from(net.whole_dollars()).unwrap()) / 10.0 / f64::from(ROUNDS)
}

fn main() {
    // Copying the dealer loses about 5.5% at a casino table, and far more where ties lose.
    for (preset, expected) in [(Preset::GameOf21, -0.18..-0.16), (Preset::Atlantic, -0.06..-0.05)] {
        let start = Instant::now();
        let mean = copy_the_dealer(preset);
        let rate = f64::from(ROUNDS) / start.elapsed().as_secs_f64() / 1e6;
        assert!(expected.contains(&mean), "{} returned {mean}", preset.name());
        println!("Round, {}: {rate:.1} million rounds a second", preset.name());
    }
}
