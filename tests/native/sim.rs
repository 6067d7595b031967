//! The simulator, against exact values and against bankrolls played out directly.

use game_of_21::cards::{CardSet, Counts, Deck};
use game_of_21::game::{Bets, Money, Options, Preset, Round, Rules};
use game_of_21::odds::{Decision, round_value_under};
use game_of_21::sim::{
    Betting, Bounded, Chunk, Estimate, Field, PlayStyle, Playbook, Problem, Report, Setup, SimSettings,
    Simulation, parse_count,
};
use game_of_21::strategy::{Chart, Count, Indices, Profile, System};
use rand::seq::SliceRandom;
use strum::VariantArray;

use crate::counting::indices;
use crate::support::{Dice, assert_near, cards, cells, dice, random_rules, rows, table};

pub fn playbook(settings: &SimSettings) -> Playbook {
    let setup = Setup::try_from(settings.clone()).unwrap();
    Playbook::new(&setup, &Indices::derive(&setup.rules, setup.needs_indices()))
}

fn simulation(settings: SimSettings, playbook: &Playbook) -> Simulation {
    Simulation::new(settings.try_into().unwrap(), playbook.clone())
}

pub fn report_by(settings: SimSettings, playbook: &Playbook) -> Report {
    simulation(settings, playbook).finish().unwrap()
}

pub fn report(settings: SimSettings) -> Report {
    let playbook = playbook(&settings);
    report_by(settings, &playbook)
}

pub fn with_ramp(ramp: &str) -> Profile {
    Profile { ramp: Some(ramp.parse().unwrap()), ..Profile::default() }
}

fn shuffling_every_round(rules: Rules) -> Rules {
    Options { cut: rules.deck_size(), ..*rules }.try_into().unwrap()
}

fn exact_value(rules: &Rules) -> f64 {
    round_value_under(rules, &rules.pack().counts(), &Chart::basic(rules)).unwrap().total()
}

/// The standard error that a chance's interval stands for.
fn error(Bounded { interval: [low, high], .. }: Bounded) -> f64 {
    (high - low) / 2.0 / 1.96
}

#[track_caller]
pub fn assert_agrees(found: Estimate, expected: f64, case: &dyn std::fmt::Debug) {
    assert_near(found.value, expected, 4.0 * found.error, case);
}

#[test]
fn shuffling_every_round_gives_the_reference_values() {
    let cases = rows::<(String, String, f64)>("chart-values.csv");
    let mut errors = 0.0;
    for (case, seed) in cases.iter().zip(0..) {
        let rules = shuffling_every_round(table(&case.0, &case.1).rules);
        let found = report(SimSettings { rounds: Some(750_000), seed, ..SimSettings::at(rules) });
        assert_agrees(found.edge, case.2, case);
        assert_near(found.deviation, 1.15, 0.025, case);
        errors += (found.edge.value - case.2) / found.edge.error;
    }
    // Together they would show a bias a fifth of the size.
    assert_near(errors, 0.0, 4.0 * f64::from(u32::try_from(cases.len()).unwrap()).sqrt(), &"all tables");
}

#[test]
fn shuffling_every_round_gives_the_engines_value_at_every_table() {
    for preset in Preset::VARIANTS {
        let rules = shuffling_every_round(preset.rules());
        let found = report(SimSettings { rounds: Some(1_500_000), ..SimSettings::at(rules) });
        assert_agrees(found.edge, exact_value(&rules), preset);
    }
}

#[test]
fn shuffling_every_round_gives_the_engines_value_under_the_floors_rules() {
    for (preset, changes) in [
        ("vegas", "charlie=5&double-cards=any&blackjack=2:1"),
        ("european", "late-loss=original&double=any&surrender=no-ace&hands=4&charlie=6"),
        ("free-bet", "double-cards=any&hsa=yes&decks=2"),
        ("spanish", "soft17=hit&decks=2&surrender=no-ace"),
        ("spanish", "before=2&after=1&pitch=yes"),
    ] {
        let rules = shuffling_every_round(table(preset, changes).rules);
        assert_agrees(
            report(SimSettings { rounds: Some(1_500_000), ..SimSettings::at(rules) }).edge,
            exact_value(&rules),
            &changes,
        );
    }
}

#[test]
fn the_two_bad_ways_to_play_cost_what_they_are_known_to() {
    let settings = SimSettings { rounds: Some(750_000), ..SimSettings::at(Preset::Atlantic.rules()) };
    let edge = |play| report(SimSettings { play, ..settings.clone() }).edge.value;
    assert_near(edge(PlayStyle::CopyDealer), -0.057, 0.005, &"copying the dealer");
    assert!((-0.05..-0.025).contains(&edge(PlayStyle::NeverBust)));
}

#[test]
fn shuffling_back_makes_every_order_as_likely_whatever_was_dealt() {
    const SHUFFLES: u32 = 240_000;
    let (mut dice, pack) = (dice(3), cards("A 2 3 4 5"));
    let mut deck = Deck::in_order(&[], &pack);
    deck.reshuffle(&mut dice);
    // Orders are told apart by where the cards just dealt went, so any memory of them shows.
    let mut seen = std::collections::BTreeMap::<_, u32>::new();
    for _ in 0..SHUFFLES {
        let dealt = [deck.draw(), deck.draw(), deck.draw()];
        deck.shuffle_back(&mut dice);
        let places = dealt.map(|card| deck.cards().iter().position(|&other| other == card));
        let rest: Vec<_> = deck.cards().iter().filter(|card| !dealt.contains(card)).collect();
        *seen.entry((places, rest[0] < rest[1])).or_default() += 1;
    }
    let expected = f64::from(SHUFFLES) / 120.0;
    let chi_square: f64 = seen.values().map(|&times| (f64::from(times) - expected).powi(2) / expected).sum();
    assert!(seen.len() == 120 && chi_square < 185.0, "{chi_square}");
}

#[test]
fn neither_the_order_of_chunks_nor_the_number_of_workers_matters() {
    let rules = Preset::DoubleDeck.rules();
    let settings = SimSettings {
        betting: Betting::Ramp,
        trip_hours: 300,
        rounds: Some(3_012_345),
        ..SimSettings::at(rules)
    };
    let fresh = simulation(settings.clone(), &playbook(&settings));
    let mut dealer = fresh.clone();
    let run = |chunk: Chunk| {
        let job = postcard::to_vec(&chunk).unwrap();
        assert!(job.len() < 2500);
        (chunk.number(), postcard::from_bytes::<Chunk>(&job).unwrap().run())
    };
    let mut parts: Vec<_> = std::iter::from_fn(|| dealer.next_chunk()).map(run).collect();
    let in_order = fresh.clone().finish().unwrap();
    assert_eq!((Some(in_order.rounds), fresh.report()), (settings.rounds, None));
    for seed in 0..5 {
        parts.shuffle(&mut dice(seed));
        let mut shuffled = dealer.clone();
        for (number, sums) in &parts {
            shuffled.take(*number, sums.clone());
        }
        assert_eq!(shuffled.report().as_ref(), Some(&in_order));
    }
}

#[test]
fn a_run_without_a_number_of_rounds_stops_once_it_is_precise() {
    let settings = SimSettings::at(Preset::Vegas.rules());
    let found = report(settings.clone());
    assert!((0.8..=1.0).contains(&(found.edge.margin() / settings.precision.share())), "{:?}", found.edge);
}

#[test]
fn the_interval_covers_the_truth_for_nineteen_seeds_in_twenty() {
    const SEEDS: i32 = 300;
    for (rules, betting, rounds) in [
        (Preset::Vegas.rules(), Betting::Flat, 10_000),
        (Preset::DoubleDeck.rules(), Betting::Ramp, 10_000),
        (table("game-of-21", "max=160").rules, Betting::Martingale, 20_000),
    ] {
        let settings = SimSettings { betting, rounds: Some(rounds), ..SimSettings::at(rules) };
        let playbook = playbook(&settings);
        let found: Vec<_> = (0..SEEDS)
            .map(|seed| report_by(SimSettings { seed: seed.into(), ..settings.clone() }, &playbook))
            .collect();
        let truth =
            report_by(SimSettings { rounds: Some(3_000_000), seed: 1 << 20, ..settings.clone() }, &playbook)
                .mean
                .value;
        let covers =
            |report: &Report| report.is_reliable && (report.mean.value - truth).abs() < report.mean.margin();
        let covered: i32 = found.iter().map(|report| i32::from(covers(report))).sum();
        // Three standard deviations either way: an interval that is too wide is not honest either.
        assert!((274..=296).contains(&covered), "{covered} of {SEEDS} for {betting:?}");
    }
}

#[test]
fn martingale_is_not_trusted_until_it_has_failed() {
    let bankroll = Money::dollars(1_000_000);
    let rules = table("vegas", "max=none").rules;
    let found = report(SimSettings {
        betting: Betting::Martingale,
        bankroll,
        rounds: Some(10_000),
        ..SimSettings::at(rules)
    });
    assert!(!found.is_reliable && found.n0.is_none() && found.lifetime_ruin.value > 0.999);
}

/// One trip, played through the table's own interface. It gives the money left, and whether it was ruined.
fn play_trip(settings: &SimSettings, chart: &Chart, indices: &Indices, dice: &mut Dice) -> (Money, bool) {
    let (rules, unit) = (settings.rules, settings.unit);
    let ramp = settings.profile.ramp_at(&rules);
    let (mut round, mut deck) = (Round::new(rules), Deck::shuffled(rules.pack(), dice));
    let (mut bankroll, mut bet) = (settings.bankroll, unit);
    let count = |unseen: Counts| {
        settings.profile.reckoning().read(Count::ZERO - System::HiLo.sum(&unseen), unseen.size()).count()
    };
    for _ in 0..settings.rounds_per_hour * settings.trip_hours {
        if settings.betting == Betting::Ramp {
            bet = ramp.at(count(deck.counts())).each(unit);
        }
        if round.deal(&Bets::on(vec![bet.min(bankroll.floor())]), bankroll, &mut deck, &mut ()).is_err() {
            return (bankroll, true);
        }
        while let Some(turn) = round.turn() {
            let choice = if settings.play == PlayStyle::Indices {
                let decision = Decision::new(&round.hands()[turn.hand].cards.counts(), round.up_card());
                let unseen = deck.counts().with(round.dealer().face_down().unwrap().value());
                indices.choose(chart, decision, round.moves(), count(unseen))
            } else {
                chart.play(&round).unwrap()
            };
            round.play(choice, &mut deck, &mut ()).unwrap();
        }
        let net = round.bankroll() - bankroll;
        bankroll += net;
        if settings.betting == Betting::Martingale {
            bet = if net < Money::ZERO { bet + bet } else { bet };
            if net > Money::ZERO || bet > bankroll || bet > rules.max.unwrap() {
                bet = unit;
            }
        }
        if rules.is_below_cut(deck.size()) {
            deck.reshuffle(dice);
        }
    }
    (bankroll, bankroll < rules.min)
}

#[test]
fn trips_end_as_directly_simulated_bankrolls_do() {
    const TRIPS: u32 = 5000;
    let rules = Preset::DoubleDeck.rules();
    let (chart, indices, mut dice) = (Chart::basic(&rules), indices(&rules, System::HiLo), dice(5));
    for (play, betting, bankroll) in [
        (PlayStyle::Basic, Betting::Flat, 150),
        (PlayStyle::Basic, Betting::Martingale, 400),
        (PlayStyle::Indices, Betting::Ramp, 500),
    ] {
        let bankroll = Money::dollars(bankroll);
        let settings = SimSettings {
            play,
            betting,
            bankroll,
            trip_hours: 3,
            rounds: Some(3_000_000),
            ..SimSettings::at(rules)
        };
        let found = report(settings.clone()).trips.unwrap();
        let direct: Vec<_> = (0..TRIPS).map(|_| play_trip(&settings, &chart, &indices, &mut dice)).collect();
        let share = |times: u32| f64::from(times) / f64::from(TRIPS);
        let ruin = share(direct.iter().map(|&(_, ruined)| u32::from(ruined)).sum());
        let ahead = share(direct.iter().map(|&(left, _)| u32::from(left > bankroll)).sum());
        assert!(found.count == 10_000 && ruin > 0.1, "{betting:?}");
        // The direct trips are half as many, which makes the difference's error √3 times as large.
        assert_near(found.ruin.value, ruin, 4.0 * error(found.ruin) * 3.0_f64.sqrt(), &betting);
        assert_near(found.ahead.value, ahead, 4.0 * error(found.ahead) * 3.0_f64.sqrt(), &betting);
    }
}

#[test]
fn a_counters_figures_agree_with_each_other() {
    let settings = SimSettings {
        play: PlayStyle::Indices,
        betting: Betting::Ramp,
        profile: with_ramp(":0,2:1"),
        bankroll: Money::dollars(150),
        trip_hours: 200,
        rounds: Some(9_000_000),
        ..SimSettings::at(table("double-deck", "decks=1&cut=12").rules)
    };
    let playbook = playbook(&settings);
    let found = report_by(settings.clone(), &playbook);
    let (by_count, trips) = (&found.by_count, found.trips.as_ref().unwrap());
    let played = || by_count.iter().filter(|count| count.count >= 2);
    assert_near(by_count.iter().map(|count| count.frequency).sum(), 1.0, 1e-12, &"frequencies");
    assert_near(played().map(|count| count.frequency).sum(), found.mean_bet, 1e-12, &"bets");
    assert_near(
        played().map(|count| count.frequency * count.edge.value).sum(),
        found.mean.value,
        1e-12,
        &"wins",
    );
    assert!(by_count[0].edge.value < -0.02 && found.edge.value > 0.02);
    assert_near(found.n0.unwrap().value / (found.deviation / found.mean.value).powi(2), 1.0, 0.03, &"N0");
    // These trips are several times N0, so nearly all the ruin that will ever come has come.
    assert_near(trips.ruin.value, found.lifetime_ruin.value, 4.0 * error(trips.ruin), &"ruin");

    assert_near(trips.spread.iter().map(|bar| bar.share).sum(), 1.0, 1e-12, &"shares");
    assert!((24..=96).contains(&trips.spread.len()) && trips.spread[0].from <= -14.0);
    assert!(trips.paths.len() == 40 && trips.paths.iter().all(|path| (path[0] - 15.0).abs() < 1e-9));
    assert_eq!(found.convergence.last(), Some(&(9_000_000, found.edge)));
    assert!(found.convergence.is_sorted_by(|one, next| one.0 < next.0) && found.convergence.len() > 40);

    let rich = SimSettings { bankroll: Money::dollars(5000), rounds: Some(1_500_000), ..settings.clone() };
    let by_count = report_by(rich, &playbook).by_count;
    let at = |count| by_count.iter().find(|at| at.count == count).unwrap();
    assert!(by_count.is_sorted_by_key(|at| at.kelly) && at(-2).kelly.is_none(), "{by_count:?}");
    let kelly = i32::try_from(at(4).kelly.unwrap()).unwrap();
    assert_near(kelly.into(), 500.0 * at(4).edge.value / 1.3, 1.5, &by_count);
}

#[test]
fn the_csv_holds_the_set_up_and_the_figures() {
    let settings = SimSettings {
        betting: Betting::Ramp,
        rounds: Some(100_000),
        ..SimSettings::at(Preset::European.rules())
    };
    let found = report(settings.clone());
    let file = found.to_csv("=Tom’s, too", &settings.try_into().unwrap());
    let rows = cells(&file);
    assert!(file.starts_with("\u{feff}".as_bytes()) && file.ends_with(b"\r\n"));
    let row = |name, at| rows.iter().find(|row| row[0] == name && row[1] == at).unwrap();
    let values =
        ["table", "decks", "blackjack", "double", "rounds-dealt"].map(|name| row(name, "")[2].as_str());
    assert_eq!(values, ["'=Tom’s, too", "6", "3 to 2", "9 to 11", "100000"]);
    assert_eq!(
        [&row("win-an-hour", "")[6], &row("unit", "")[6], &row("ramp", "3")[2]],
        ["betting units", "dollars", "4"]
    );
    assert_near(row("edge", "")[2].parse().unwrap(), found.edge.value, 1e-7, &rows);
    assert_near(row("edge", "")[3].parse().unwrap(), found.edge.error, 1e-7, &rows);
    let lowest = found.by_count[0];
    assert_near(row("count-edge", "-10")[2].parse().unwrap(), lowest.edge.value, 1e-7, &rows);
}

#[test]
fn a_small_bankroll_ruins_trips_but_leaves_the_edge_as_it_is() {
    let settings = SimSettings {
        betting: Betting::Ramp,
        trip_hours: 2,
        rounds: Some(200_000),
        ..SimSettings::at(Preset::DoubleDeck.rules())
    };
    let [poor, rich] = [200, 1_000_000]
        .map(|bankroll| report(SimSettings { bankroll: Money::dollars(bankroll), ..settings.clone() }));
    assert_near(poor.edge.value, rich.edge.value, 1e-9, &"the edge");
    assert_eq!(poor.hourly_deviation, rich.hourly_deviation);
    assert!(poor.trips.unwrap().ruin.value > 0.3 && rich.trips.unwrap().ruin.value < 1e-9);
}

#[test]
fn a_ruined_trip_has_lost_all_that_could_be_bet() {
    let settings = SimSettings {
        betting: Betting::Ramp,
        profile: with_ramp("1:2,2:4,3:8,4:12"),
        unit: Money::dollars(25),
        bankroll: Money::dollars(1000),
        trip_hours: 4,
        rounds: Some(1_500_000),
        ..SimSettings::at(Preset::Vegas.rules())
    };
    let trips = report(settings).trips.unwrap();
    // The lowest bar holds every trip that ended with less than a bar's width.
    let (lowest, ruin) = (trips.spread[0], trips.ruin.value);
    let gains = trips.spread.iter().filter(|bar| bar.from >= 0.0).map(|bar| bar.share).sum();
    assert_near(gains, trips.ahead.value, 1e-3, &"bars that are ahead");
    assert!(
        (lowest.from + 40.0).abs() < 1e-9 && ruin > 0.4 && (ruin..ruin + 0.02).contains(&lowest.share),
        "{lowest:?} {ruin}"
    );
}

#[test]
fn the_intervals_of_trips_and_of_the_swing_cover_the_truth_even_for_ten_trips() {
    const SEEDS: i32 = 200;
    let settings = SimSettings {
        bankroll: Money::dollars(600),
        rounds: Some(10_000),
        ..SimSettings::at(Preset::Vegas.rules())
    };
    let playbook = playbook(&settings);
    let truth =
        report_by(SimSettings { rounds: Some(6_000_000), seed: 1 << 20, ..settings.clone() }, &playbook);
    let (trips, mut covered) = (truth.trips.unwrap(), [0; 3]);
    for seed in 0..SEEDS {
        let found = report_by(SimSettings { seed: seed.into(), ..settings.clone() }, &playbook);
        let few = found.trips.unwrap();
        let cases = [
            (few.ruin.interval, trips.ruin.value),
            (few.ahead.interval, trips.ahead.value),
            (found.hourly_deviation.interval(), truth.hourly_deviation.value),
        ];
        for (times, ([low, high], truth)) in covered.iter_mut().zip(cases) {
            *times += i32::from((low..=high).contains(&truth));
        }
    }
    assert!(covered.iter().all(|times| (178..SEEDS).contains(times)), "{covered:?}");
}

#[test]
fn large_numbers_are_read_as_people_type_them() {
    for text in ["1500000", " 1,500,000 ", "1 500 000", "1.5e6", "15E+5", "1.5M", "1.5 m", "1,500k", ".0015b"]
    {
        assert_eq!(parse_count(text), Ok(1_500_000), "{text}");
    }
    for text in ["1,5M", "10,00", ",100", "M", "1e", "1e-3", "1MM", "ten", ".", "1.5.0", "1,"] {
        assert_eq!(parse_count(text), Err(Problem::NotANumber), "{text}");
    }
    assert_eq!(parse_count(" "), Err(Problem::Empty));
    assert_eq!(parse_count("−5"), Err(Problem::Negative));
    assert_eq!(["1.5", "1.000"].map(parse_count), [const { Err(Problem::Fractional) }; 2]);
    assert_eq!(
        ["1e99999999999999999999", "99999999999999999999"].map(parse_count),
        [const { Ok(i64::MAX) }; 2]
    );
}

#[test]
fn a_bad_field_is_named_before_anything_runs() {
    let good = SimSettings { betting: Betting::Ramp, ..SimSettings::at(Preset::Vegas.rules()) };
    for field in Field::VARIANTS {
        let mut copy = good.clone();
        assert_eq!((field.set(&mut copy, &field.get(&good)), copy), (Ok(()), good.clone()));
    }
    for (field, text, message) in [
        (Field::Play, "luck", "Way to play is not one of the choices."),
        (
            Field::Ramp,
            "1-1-1-1-2-4-6-8-200",
            "Ramp calls for a bet of $2,000, which is outside the table’s limits of $5 to $1,000.",
        ),
        (Field::Ramp, "0-0-0-0-0-0-0-0-0", "Ramp cannot be used. That ramp sits out every round."),
        (Field::Unit, "0", "Betting unit must be from $1 to $1,000."),
        (Field::Bankroll, "-5", "Bankroll cannot be negative."),
        (Field::Bankroll, "79", "Bankroll must be from $80 to $1,000,000,000,000."),
        (Field::Pace, "", "Rounds an hour is empty."),
        (Field::Hours, "1e30", "Trip length in hours must be from 1 to 10,000."),
        (Field::Rounds, "5", "Rounds to simulate must be from 10,000 to 10,000,000,000."),
    ] {
        let mut settings = good.clone();
        let error = field.set(&mut settings, text).and_then(|()| Setup::try_from(settings)).unwrap_err();
        assert_eq!((error.field, error.to_string().as_str()), (field, message));
    }
    assert!(Preset::VARIANTS.iter().all(|preset| Setup::try_from(SimSettings::at(preset.rules())).is_ok()));
}

#[test]
fn any_table_plays_out_with_the_smallest_bankroll_and_the_largest_bets() {
    let mut dice = dice(9);
    for turn in 0..24 {
        let rules = random_rules(&mut dice).without_limits();
        let (betting, profile) = (Betting::VARIANTS[turn % 3], with_ramp(":0,-1:1,2:1000"));
        let bankroll = if betting == Betting::Ramp { Money::dollars(10_000) } else { Money::dollars(10) };
        let found = report(SimSettings {
            betting,
            profile,
            bankroll,
            rounds: Some(20_001),
            ..SimSettings::at(rules)
        });
        assert!(
            found.rounds == 20_001 && found.edge.value.abs() < 0.3 && found.trips.unwrap().ruin.value > 0.5
        );
    }
}
