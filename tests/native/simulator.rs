//! The simulator's screen, and its use of workers.

use game_of_21::screens::simulator::{SetupEdit, SimulatorMsg, SimulatorScreen, words};
use game_of_21::sim::Field;
use game_of_21::state::link::Link;
use game_of_21::state::{Crew, Effect, SharedMsg};

use crate::tab::{Disk, Tab};

fn opened(options: &str) -> Tab {
    Tab::open(&format!("#/simulate?table=simple&{options}"), Disk::new())
}

fn simulator(tab: &Tab) -> &SimulatorScreen {
    tab.app.screen().unwrap()
}

fn set(place: usize, field: Field, text: &str) -> SimulatorMsg {
    SimulatorMsg::Edit(place, SetupEdit::Set(field, text.to_owned()))
}

/// The link that the menu has for it.
fn last_link(tab: &Tab) -> Link {
    tab.shared().address().last_at("simulate").cloned().unwrap()
}

#[test]
fn a_seed_gives_the_same_result_with_any_number_of_workers_in_any_order() {
    let report = |workers, is_reversed| {
        let mut tab = opened(&format!("rounds=3M&seed=7&workers={workers}"));
        tab.send(SimulatorMsg::Run);
        while !tab.pending.is_empty() {
            if is_reversed {
                tab.pending.make_contiguous().reverse();
            }
            tab.step();
        }
        assert!(!tab.app.is_busy());
        simulator(&tab).runs.all()[0].report.clone().unwrap()
    };
    assert_eq!(report(1, false), report(3, true));
    assert_eq!(report(1, false).rounds, 3_000_000);
}

#[test]
fn stop_keeps_the_figures_so_far_and_drops_late_answers() {
    let mut tab = opened("rounds=1e9&workers=1");
    tab.send(SimulatorMsg::Run);
    tab.step();
    tab.step();
    tab.send(SimulatorMsg::Stop);
    assert!(
        tab.pending.iter().any(|effect| matches!(effect, Effect::StopWork(Crew::Simulator)))
            && !tab.app.is_busy()
    );
    let kept = simulator(&tab).runs.all()[0].report.clone().unwrap();
    tab.settle();
    assert!(kept.rounds > 0 && simulator(&tab).runs.all()[0].report == Some(kept));
}

#[test]
fn a_run_goes_on_behind_the_table_without_making_it_busy() {
    let mut tab = opened("rounds=1M");
    tab.send(SimulatorMsg::Run);
    tab.send(SharedMsg::Navigated("#/play?bankroll=50".to_owned()));
    assert!(simulator(&tab).runs.is_running() && !tab.app.is_busy());
    tab.settle();
    tab.act(last_link(&tab));
    assert_eq!(simulator(&tab).runs.all()[0].report.as_ref().unwrap().rounds, 1_000_000);
}

#[test]
fn nothing_runs_while_a_field_is_wrong() {
    for options in ["precision=0", "rounds=-5", "workers=0", "strategy=hi-lo&max=20", "play=psychic"] {
        let mut tab = opened(options);
        tab.send(SimulatorMsg::Run);
        assert!(tab.pending.is_empty() && !tab.app.is_busy(), "{options}");
    }
}

#[test]
fn two_set_ups_survive_being_shared() {
    let mut tab = opened("strategy=hi-lo&rounds=100,000");
    tab.act(SimulatorMsg::Compare);
    tab.act(set(1, Field::Betting, "martingale"));
    tab.act(set(0, Field::Ramp, ":0,1:1,3:4"));
    let shared = Tab::open(&last_link(&tab).to_string(), Disk::new());
    assert_eq!(simulator(&shared).plan, simulator(&tab).plan);
    tab.act(SimulatorMsg::Run);
    assert!(
        simulator(&tab)
            .runs
            .all()
            .iter()
            .map(|run| !run.report.as_ref().unwrap().by_count.is_empty())
            .eq([true, false])
    );
}

#[test]
fn results_say_when_the_form_has_moved_on() {
    let mut tab = opened("rounds=100000");
    tab.act(SimulatorMsg::Run);
    for (edit, is_stale) in [
        (set(0, Field::Rounds, "100k"), false),
        (SimulatorMsg::Workers("1".to_owned()), false),
        (set(0, Field::Hours, "3"), true),
        (SimulatorMsg::UndoEdits, false),
        (SimulatorMsg::Compare, false),
        (set(1, Field::Hours, "2"), false),
        (SimulatorMsg::Run, false),
        (SimulatorMsg::Compare, true),
        (SimulatorMsg::Compare, false),
    ] {
        tab.act(edit.clone());
        assert_eq!((0..2).any(|place| simulator(&tab).is_stale(place)), is_stale, "{edit:?}");
    }
}

#[test]
fn two_set_ups_take_turns_so_that_stop_leaves_figures_for_both() {
    let mut tab = opened("rounds=1e9&workers=1");
    tab.act(SimulatorMsg::Compare);
    tab.send(SimulatorMsg::Run);
    (0..4).for_each(|_| tab.step());
    tab.act(SimulatorMsg::Stop);
    assert!(
        simulator(&tab)
            .runs
            .all()
            .iter()
            .map(|run| run.report.as_ref().map(|report| report.rounds))
            .eq([Some(750_000); 2])
    );
}

#[test]
fn running_again_leaves_the_figures_up_until_there_are_new_ones() {
    let mut tab = opened("rounds=100000");
    tab.act(SimulatorMsg::Run);
    let first = simulator(&tab).runs.all()[0].report.clone();
    tab.send(SimulatorMsg::Run);
    tab.act(SimulatorMsg::Stop);
    assert!(first.is_some() && simulator(&tab).runs.all()[0].report == first);
}

#[test]
fn too_few_trips_say_so_and_enough_give_a_range() {
    let outlook = |options| {
        let mut tab = opened(options);
        tab.act(SimulatorMsg::Run);
        let run = &simulator(&tab).runs.all()[0];
        words::outlook(&run.setup, run.report.as_ref().unwrap())
    };
    let few = outlook("hours=100&rounds=100000");
    assert!(
        few.ends_with(
            "10 trips of 100 hours is too few to say how a trip ends. That takes 1,000,000 rounds or more."
        ),
        "{few}"
    );
    let enough = outlook("hours=1&rounds=10000&bankroll=100000");
    assert!(
        enough.contains("A trip of 1 hour ends") && enough.ends_with("$100,000 on it is under 3.7%."),
        "{enough}"
    );
}
