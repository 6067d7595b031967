//! How many rounds a second the simulator plays through `Round`, on one thread.

use std::time::{Duration, Instant};

use game_of_21::game::{Money, Options, Preset, Rules};
use game_of_21::odds::round_value_under;
use game_of_21::sim::{Betting, PlayStyle, Playbook, Setup, SimSettings, Simulation};
use game_of_21::strategy::{Chart, Indices};
use strum::VariantArray;

/// Ten chunks.
const ROUNDS: i64 = 7_500_000;

/// Runs a simulation, prints the rate of its quickest chunk, and checks that its edge is near `expected`.
fn time(settings: SimSettings, expected: f64, allowance: f64) {
    let bankroll = Money::dollars(100_000);
    let setup = Setup::try_from(SimSettings { rounds: Some(ROUNDS), bankroll, ..settings }).unwrap();
    let playbook = Playbook::new(&setup, &Indices::derive(&setup.rules, setup.needs_indices()));
    let (mut simulation, mut quickest, mut chunks) =
        (Simulation::new(setup.clone(), playbook), Duration::MAX, 0);
    while let Some(chunk) = simulation.next_chunk() {
        let start = Instant::now();
        simulation.take(chunk.number(), chunk.run());
        (quickest, chunks) = (quickest.min(start.elapsed()), chunks + 1);
    }
    let edge = simulation.report().unwrap().edge;
    assert!((edge.value - expected).abs() < 4.0 * edge.error + allowance, "{edge:?} from {setup:?}");
    let rounds = f64::from(u32::try_from(ROUNDS).unwrap() / chunks);
    print!("{:>12.1}", rounds / quickest.as_secs_f64() / 1e6);
}

fn main() {
    println!("Million rounds a second");
    println!("{:16}       basic  every round  Hi-Lo ramp  Martingale copy dealer  never bust", "");
    for preset in Preset::VARIANTS {
        let (rules, flat) = (preset.rules(), SimSettings::at(preset.rules()));
        let exact = round_value_under(&rules, &rules.pack().counts(), &Chart::basic(&rules)).unwrap().total();
        let machine = Rules::try_from(Options { cut: rules.deck_size(), ..*rules }).unwrap();
        print!("{:16}", preset.name());
        // A cut card costs a little, counting gains a few percent at most, and the two bad plays lose more.
        time(flat.clone(), exact, 0.003);
        time(SimSettings::at(machine), exact, 0.0);
        let (gain, allowance) =
            if rules.has_shuffling_machine() || rules.has_bonuses() { (0.0, 0.01) } else { (0.04, 0.035) };
        time(
            SimSettings { play: PlayStyle::Indices, betting: Betting::Ramp, ..flat.clone() },
            exact + gain,
            allowance,
        );
        time(SimSettings { betting: Betting::Martingale, ..flat.clone() }, exact, 0.006);
        // At Free Bet, copying the dealer also turns down every free double and split.
        let loss = if rules.has_tokens() { 0.1 } else { 0.05 };
        time(SimSettings { play: PlayStyle::CopyDealer, ..flat.clone() }, exact - loss, 0.035);
        time(SimSettings { play: PlayStyle::NeverBust, ..flat }, exact - 0.05, 0.045);
        println!();
    }
}
