//! Counters against a separate simulator, and the bets that are planned for them.

use game_of_21::game::{Money, Preset};
use game_of_21::screens::simulator::SimulatorScreen;
use game_of_21::sim::{Betting, Estimate, Goal, Outlook, Planner, PlayStyle, SimSettings};
use game_of_21::strategy::Profile;

use crate::sim::{assert_agrees, report};
use crate::support::{assert_near, rows};
use crate::tab::{Disk, Tab};

#[test]
fn counters_match_the_reference() {
    for case in rows::<(String, f64, f64, f64, f64, Option<f64>)>("counters.csv") {
        let (options, mean, error, deviation, score, best_score) = &case;
        let options = options.replace(' ', ",");
        let link =
            format!("#/simulate?table=vegas&play=basic&betting=ramp&bankroll=100000&rounds=15M&{options}");
        let tab = Tab::open(&link, Disk::new());
        let found = report((*tab.screen::<SimulatorScreen>().plan.forms[0].setup().unwrap()).clone());
        assert_agrees(Estimate { error: found.mean.error.hypot(*error), ..found.mean }, *mean, &case);
        assert_near(found.deviation / deviation, 1.0, 0.03, &case);
        assert_near(found.score.value / score, 1.0, 0.03, &case);
        if let Some(best) = best_score {
            assert_near(Planner::new(&found.by_count, None).best(12.0).score() / best, 1.0, 0.03, &case);
        }
    }
}

#[test]
fn a_planned_ramp_simulated_afresh_gives_the_planned_figures() {
    let (rules, bankroll) = (Preset::Vegas.rules(), Money::dollars(15_000));
    let (play, betting, rounds) = (PlayStyle::Indices, Betting::Ramp, Some(6_000_000));
    let settings = SimSettings { play, betting, rounds, bankroll, ..SimSettings::at(rules) };
    let by_count = report(settings.clone()).by_count;
    for sit_out_below in [None, Some(0)] {
        let goal = Goal { bankroll, risk: 0.05, spread: 12.0, chip: Money::dollars(5), sit_out_below };
        let choices = Planner::new(&by_count, sit_out_below);
        let plan = choices.plan(&rules, &goal).unwrap();
        let profile = Profile { ramp: Some(plan.ramp.clone()), ..Profile::default() };
        let found = report(SimSettings { profile, unit: plan.unit, seed: 77, ..settings.clone() });
        let (unit, Outlook { mean, variance }) = (plan.unit.as_cents(), plan.outlook);
        let error = (found.mean.error * unit).hypot(plan.error);
        assert_near(found.mean.value * unit, mean, 4.0 * error, &plan);
        assert_near(found.deviation * unit / variance.sqrt(), 1.0, 0.02, &plan);
        assert_near(found.lifetime_ruin.value, plan.outlook.ruin(bankroll.as_cents()), 0.01, &plan);
        assert!(plan.needs.is_some() || plan.outlook.ruin(bankroll.as_cents()) <= goal.risk, "{plan:?}");

        let needs =
            choices.plan(&rules, &Goal { bankroll: Money::dollars(500), ..goal }).unwrap().needs.unwrap();
        assert_eq!(choices.plan(&rules, &Goal { bankroll: needs, ..goal }).unwrap().needs, None);
    }
}
