//! How long a complete analysis, one decision and a chart's move take, on one thread.

use std::hint::black_box;
use std::time::{Duration, Instant};

use game_of_21::cards::{Counts, Deck, Seed, Value};
use game_of_21::game::{Bets, Money, Preset, Round, Rule, Rules};
use game_of_21::odds::{Position, evaluate};
use game_of_21::strategy::Analysis;

/// Decks, the most hands, and a round's value by Eric Farmer's analyzer, without surrender.
const ANALYSES: [(&str, &str, f64); 6] = [
    ("1", "2", -0.000_369_050_435),
    ("1", "4", -0.000_080_536_710),
    ("6", "2", -0.006_689_505_899),
    ("6", "4", -0.006_153_891_229),
    ("8", "2", -0.006_992_779_861),
    ("8", "4", -0.006_445_538_519),
];

/// The least time of several runs, and the answer.
fn time<T>(runs: u32, work: impl Fn() -> T) -> (Duration, T) {
    let run = |_| {
        let start = Instant::now();
        let answer = black_box(work());
        (start.elapsed(), answer)
    };
    (0..runs).map(run).min_by_key(|&(elapsed, _)| elapsed).unwrap()
}

/// Times every two cards against every up card.
fn decisions(name: &str, position: impl Fn(&[Value], Value) -> Position) {
    let mut times = Vec::new();
    for low in Value::ALL {
        for &high in &Value::ALL[low.index()..] {
            for up in Value::ALL {
                let position = position(&[low, high], up);
                let (elapsed, odds) = time(3, || evaluate(&position));
                for chances in odds.moves.iter().map(|odds| odds.chances) {
                    assert!((chances.win + chances.push + chances.lose - 1.0).abs() < 1e-9);
                }
                times.push(elapsed);
            }
        }
    }
    times.sort();
    println!("Decision, {name}: median {:.2?}, worst {:.2?}", times[times.len() / 2], times[times.len() - 1]);
}

/// Times the chart's move for many opening hands.
fn look_ups(rules: Rules) {
    const HANDS: u32 = 4096;
    let chart = Analysis::of(&rules, rules.pack().counts()).unwrap().chart;
    let mut rng = Seed::default().generator();
    let deal = |_| {
        let (mut round, mut deck) = (Round::new(rules), Deck::shuffled(rules.pack(), &mut rng));
        round.deal(&Bets::default(), Money::dollars(1000), &mut deck, &mut ()).unwrap();
        round
    };
    let rounds: Vec<_> = (0..HANDS).map(deal).collect();
    let (elapsed, ()) = time(20, || rounds.iter().for_each(|round| _ = black_box(chart.play(round))));
    assert!(rounds.iter().all(|round| chart.play(round).is_none_or(|choice| round.check(choice).is_ok())));
    println!("Chart: {:.0} million moves a second", f64::from(HANDS) / elapsed.as_secs_f64() / 1e6);
}

fn vegas(changes: &[(Rule, &str)]) -> Rules {
    Preset::Vegas.rules().with(changes).unwrap()
}

/// Times the analysis of each table whose rules take more work, and then its decisions.
fn compare_with_the_vegas_shoe() {
    let analysis = |rules: Rules| time(20, || Analysis::of(&rules, rules.pack().counts()).unwrap()).0;
    let usual = analysis(Preset::Vegas.rules());
    let others = [
        (Preset::Spanish.name(), Preset::Spanish.rules()),
        (Preset::FreeBet.name(), Preset::FreeBet.rules()),
        (
            "seven-card Charlie, doubling after a hit",
            vegas(&[(Rule::Charlie, "7"), (Rule::DoubleCards, "any")]),
        ),
    ];
    for (name, rules) in others {
        let elapsed = analysis(rules);
        println!(
            "Analysis, {name}: {elapsed:.2?}, {:.1} times the Vegas Shoe's",
            elapsed.div_duration_f64(usual)
        );
        decisions(name, |hand, up| Position::dealt(&rules, hand, up, &[]).unwrap());
    }
}

fn main() {
    for (decks, hands, expected) in ANALYSES {
        let rules = vegas(&[(Rule::Decks, decks), (Rule::Hands, hands), (Rule::Surrender, "no")]);
        let (elapsed, analysis) = time(20, || Analysis::of(&rules, rules.pack().counts()).unwrap());
        assert!((analysis.round.play - expected).abs() < 1e-9, "{decks} decks gave {}", analysis.round.play);
        println!("Analysis, decks={decks} hands={hands}: {elapsed:.2?}");
    }
    compare_with_the_vegas_shoe();
    look_ups(Preset::Vegas.rules());
    // The most work: eight decks, with aces that are resplit and hit.
    let rules = vegas(&[(Rule::Decks, "8"), (Rule::Rsa, "yes"), (Rule::Hsa, "yes")]);
    decisions("fresh deck", |hand, up| Position::dealt(&rules, hand, up, &[]).unwrap());
    let last_cards = Counts::from_iter([Value::Ace, Value::Two, Value::Three]);
    decisions("three cards unseen", |hand, up| Position::new(&rules, hand, up, last_cards).unwrap());
}
