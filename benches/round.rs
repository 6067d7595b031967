//! How many rounds a second the simulator plays through `Round`, on one thread.

use std::time::{Duration, Instant};

use game_of_21::game::{Options, Preset, Rules};
use game_of_21::odds::round_value_under;
use game_of_21::sim::{Betting, PlayStyle, Playbook, Report, Setup, SimSettings, Sums};
use game_of_21::strategy::{Chart, Indices, System};
use strum::VariantArray;

/// Ten chunks.
const ROUNDS: i64 = 7_500_000;

/// Runs a simulation, prints the rate of its quickest chunk, and checks that its edge is near `expected`.
fn time(settings: SimSettings, expected: f64, allowance: f64) {
    let setup = Setup::try_from(SimSettings { rounds: ROUNDS, ..settings }).unwrap();
    let indices = Indices::derive(&setup.rules, (setup.play == PlayStyle::Indices).then_some(System::HiLo));
    let playbook = Playbook::new(&setup.rules, setup.play, &indices);
    let (mut sums, mut quickest) = (Sums::default(), Duration::MAX);
    for number in 0..setup.chunks() {
        let start = Instant::now();
        sums.merge(&setup.chunk(number, &playbook).run());
        quickest = quickest.min(start.elapsed());
    }
    let edge = Report::new(&setup, &sums).unwrap().edge;
    assert!((edge.value - expected).abs() < 4.0 * edge.error + allowance, "{edge:?} from {setup:?}");
    let rounds = f64::from(u32::try_from(ROUNDS).unwrap() / setup.chunks());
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
        time(flat, exact, 0.003);
        time(SimSettings::at(machine), exact, 0.0);
        let (gain, allowance) =
            if rules.has_shuffling_machine() || rules.has_bonuses() { (0.0, 0.01) } else { (0.04, 0.035) };
        time(
            SimSettings { play: PlayStyle::Indices, betting: Betting::Ramp, ..flat },
            exact + gain,
            allowance,
        );
        time(SimSettings { betting: Betting::Martingale, ..flat }, exact, 0.006);
        // At Free Bet, copying the dealer also turns down every free double and split.
        let loss = if rules.has_tokens() { 0.1 } else { 0.05 };
        time(SimSettings { play: PlayStyle::CopyDealer, ..flat }, exact - loss, 0.035);
        time(SimSettings { play: PlayStyle::NeverBust, ..flat }, exact - 0.05, 0.045);
        println!();
    }
}
