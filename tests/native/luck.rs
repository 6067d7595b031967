//! Means with the luck taken out, against the rounds as they were dealt.

use game_of_21::game::{Money, Preset, SideStake};
use game_of_21::sim::{Betting, PlayStyle, SimSettings};
use game_of_21::strategy::{Profile, System};
use strum::VariantArray;

use crate::sim::{playbook, report, report_by, with_ramp};
use crate::support::{assert_near, table};

fn rich_at(preset: &str, changes: &str) -> SimSettings {
    SimSettings { bankroll: Money::dollars(100_000), ..SimSettings::at(table(preset, changes).rules) }
}

/// Checks over many seeds that the two estimates agree, and that the interval covers.
fn assert_honest(settings: &SimSettings) {
    const SEEDS: u32 = 60;
    let playbook = playbook(settings);
    let run = |seed: u32| {
        report_by(SimSettings { seed: seed.into(), rounds: Some(20_000), ..settings.clone() }, &playbook)
    };
    let found: Vec<_> = (0..SEEDS).map(run).collect();
    let fair = found.iter().map(|report| report.mean.value).sum::<f64>() / f64::from(SEEDS);
    let dealt = found.iter().map(|report| report.dealt_mean.value).sum::<f64>() / f64::from(SEEDS);
    let error =
        found.iter().map(|report| report.dealt_mean.error.powi(2)).sum::<f64>().sqrt() / f64::from(SEEDS);
    assert_near(fair, dealt, 4.0 * error, settings);
    let covered =
        found.iter().filter(|report| (report.mean.value - fair).abs() < report.mean.margin()).count();
    // 57 are expected, and fewer than 50 come by chance once in six thousand times.
    assert!(covered >= 50, "{covered} of {SEEDS} for {settings:?}");
}

#[test]
fn the_estimates_agree_and_cover_at_every_table_and_way_to_play() {
    for preset in Preset::VARIANTS {
        for &play in PlayStyle::VARIANTS {
            let betting = if play == PlayStyle::Indices { Betting::Ramp } else { Betting::Flat };
            assert_honest(&SimSettings { play, betting, ..rich_at(preset.key(), "") });
        }
    }
}

#[test]
fn the_estimates_agree_and_cover_in_company_with_spots_and_side_bets() {
    let crowded = rich_at("vegas", "before=2&after=1&side=pairs,poker");
    let sides = SideStake::read_list("pairs:5,poker:5", 0, &crowded.rules).unwrap();
    assert_honest(&SimSettings { spots: 2, sides, ..crowded.clone() });
    assert_honest(&SimSettings { betting: Betting::Ramp, profile: with_ramp(":0,1:2,3:4x2"), ..crowded });
    for system in [System::Ko, System::Red7] {
        let (play, betting, profile) = (PlayStyle::Indices, Betting::Ramp, Profile::of(system));
        assert_honest(&SimSettings { play, betting, profile, ..rich_at("double-deck", "") });
    }
}

#[test]
fn the_variance_of_the_mean_is_cut_many_times() {
    for (play, betting, cut) in
        [(PlayStyle::Basic, Betting::Flat, 120.0), (PlayStyle::Indices, Betting::Ramp, 55.0)]
    {
        let found = report(SimSettings { play, betting, rounds: Some(1_500_000), ..rich_at("vegas", "") });
        let times = (found.dealt_mean.error / found.mean.error).powi(2);
        assert!(times > cut, "{times} for {betting:?}");
    }
}
