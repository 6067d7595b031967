//! Counters against a separate simulator, and the bets that are planned for them.

use game_of_21::game::{Money, Preset};
use game_of_21::screens::planner::{Aim, PlanForm, PlannerMsg, PlannerScreen};
use game_of_21::screens::simulator::SimulatorScreen;
use game_of_21::sim::{AtCount, Betting, Estimate, Goal, Outlook, Planner, PlayStyle, SimSettings};
use game_of_21::strategy::{Profile, Ramp};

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
    let (betting, rounds) = (Betting::Ramp, Some(6_000_000));
    let settings =
        SimSettings { play: PlayStyle::Indices, betting, rounds, bankroll, ..SimSettings::at(rules) };
    let by_count = report(settings.clone()).by_count;
    for sit_out_below in [None, Some(0)] {
        let goal = Goal { bankroll, risk: 0.05, spread: 12.0, chip: Money::dollars(5), sit_out_below };
        let plan_for = |goal| Planner::new(&by_count, sit_out_below).plan(&rules, &goal).unwrap();
        let plan = plan_for(goal);
        let profile = Profile { ramp: Some(plan.ramp.clone()), ..Profile::default() };
        let found = report(SimSettings { profile, unit: plan.unit, seed: 77, ..settings.clone() });
        let (unit, Outlook { mean, variance }) = (plan.unit.as_cents(), plan.outlook);
        let error = (found.mean.error * unit).hypot(plan.error);
        assert_near(found.mean.value * unit, mean, 4.0 * error, &plan);
        assert_near(found.deviation * unit / variance.sqrt(), 1.0, 0.02, &plan);
        assert_near(found.lifetime_ruin.value, plan.outlook.ruin(bankroll.as_cents()), 0.01, &plan);
        assert!(plan.needs.is_some() || plan.outlook.ruin(bankroll.as_cents()) <= goal.risk, "{plan:?}");

        let win = |spread| plan_for(Goal { spread, ..goal }).outlook.mean;
        assert!(win(100.0) > 0.99 * win(16.0), "a wider spread is no worse, but for whole chips");

        let needs = plan_for(Goal { bankroll: Money::dollars(500), ..goal }).needs.unwrap();
        assert_eq!(plan_for(Goal { bankroll: needs, ..goal }).needs, None);
    }
}

#[test]
fn a_count_that_came_once_and_pushed_does_not_spoil_the_plan() {
    let settings = SimSettings {
        betting: Betting::Ramp,
        rounds: Some(500_000),
        ..SimSettings::at(Preset::Vegas.rules())
    };
    let mut by_count = report(settings).by_count;
    let score = Planner::new(&by_count, None).best(12.0).score();
    let top = *by_count.last().unwrap();
    by_count.push(AtCount { count: top.count + 1, frequency: 2e-6, mean_square: 0.0, ..top });
    assert_near(Planner::new(&by_count, None).best(12.0).score() / score, 1.0, 0.02, &top);
}

#[test]
fn a_spread_is_read_as_people_write_it() {
    let spread = |text: &str| {
        let mut form = PlanForm::default();
        form.texts[Aim::Spread as usize] = text.to_owned();
        form.goal().ok().map(|(goal, _)| goal.spread)
    };
    assert_eq!(["12", "1-12", "1:12", "10-120", "$25 to $300"].map(spread), [Some(12.0); 5]);
    assert_eq!(["", "0", "-12", "12-1", "0-12"].map(spread), [None; 5]);
}

#[test]
fn a_ramp_that_sits_out_keeps_its_spots_so_that_its_plan_still_holds() {
    let ramp: Ramp = ":0x2,0:1x2".parse().unwrap();
    assert!(ramp.wagers().all(|wager| wager.spots == 2));
    assert_eq!(ramp.to_string().parse(), Ok(ramp));
}

#[test]
fn the_games_and_the_aims_outlast_a_reload_elsewhere() {
    let mut tab = Tab::open("#/plan", Disk::new());
    tab.act(PlannerMsg::AddGame);
    tab.act(PlannerMsg::Aim(Aim::Bankroll, "15000".to_owned()));
    let form = tab.screen::<PlannerScreen>().form.clone();
    let mut tab = Tab::open("#/profile?table=atlantic", tab.stored);
    tab.go("#/plan");
    assert_eq!((&tab.screen::<PlannerScreen>().form, form.games.len()), (&form, 2));
    assert_eq!(Tab::open("#/shoe", tab.stored).shared().counting_table(), Preset::Atlantic.into());
}
