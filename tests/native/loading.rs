//! The app while it has only the part that loads first.

use game_of_21::game::{Move, Preset};
use game_of_21::screens::chart::ChartScreen;
use game_of_21::screens::play::PlayMsg;
use game_of_21::state::link::LinkError;
use game_of_21::state::{Effect, GameRequest, Msg, SharedMsg};

use crate::tab::{Disk, Tab};

/// Carries out all that is pending but fetching, and says how many times that was asked for.
fn fetches(tab: &mut Tab) -> usize {
    let mut asked = 0;
    while let Some(effect) = tab.pending.pop_front() {
        asked += usize::from(matches!(effect, Effect::FetchLater));
        tab.carry_out(effect);
    }
    asked
}

#[test]
fn rounds_are_played_and_kept_without_the_rest_and_valued_once_it_comes() {
    let mut tab = Tab::half_loaded("", Disk::new(), 1);
    tab.send(GameRequest::Sit(Preset::Simple.into()));
    while tab.stored.rounds().len() < 3 {
        assert_eq!((fetches(&mut tab), tab.app.is_busy()), (0, false));
        tab.send(tab.next_input(Move::Stand));
    }
    tab.settle();
    assert_eq!(tab.shared().history().ledger().counted, 0);
    tab.finish_loading(true);
    tab.settle();
    assert_eq!(tab.shared().history().backlog(), 0);
}

#[test]
fn a_later_screen_is_waited_for_and_can_be_tried_again() {
    let mut tab = Tab::half_loaded("#/chart", Disk::new(), 1);
    tab.send(Msg::FetchLater);
    assert_eq!((fetches(&mut tab), tab.app.is_busy()), (1, true));
    tab.finish_loading(false);
    assert_eq!((fetches(&mut tab), tab.app.is_busy()), (0, false));
    tab.send(Msg::FetchLater);
    assert_eq!((fetches(&mut tab), tab.app.is_busy()), (1, true));
    tab.finish_loading(true);
    tab.settle();
    assert!(tab.app.screen::<ChartScreen>().is_some() && tab.shared().answers().latest_chart().is_some());
    tab.send(Msg::FetchLater);
    assert_eq!((fetches(&mut tab), tab.app.is_busy()), (0, false));
}

#[test]
fn the_address_that_counts_is_the_one_when_the_rest_comes() {
    let mut tab = Tab::half_loaded("#/chart", Disk::new(), 1);
    tab.go("#/poker");
    assert_eq!(tab.app.link_error(), None);
    tab.finish_loading(true);
    assert_eq!(tab.app.link_error(), Some(&LinkError::UnknownScreen("poker".to_owned())));
}

#[test]
fn a_hint_fetches_the_rest_even_after_a_failure_that_nobody_was_waiting_on() {
    let mut tab = Tab::half_loaded("#/play?speed=instant&cards=T,7,3,5", Disk::new(), 1);
    tab.act(Msg::FetchLater);
    tab.finish_loading(false);
    tab.deal();
    for ask in [Msg::from(PlayMsg::Hint), SharedMsg::RetryWorker.into(), PlayMsg::Hint.into()] {
        tab.send(ask);
        assert_eq!((fetches(&mut tab), tab.app.is_busy()), (1, true));
        tab.finish_loading(false);
        assert_eq!(
            (fetches(&mut tab), tab.app.is_busy(), tab.shared().answers().has_failed()),
            (0, false, true)
        );
    }
    tab.finish_loading(true);
    tab.settle();
    assert_eq!(tab.coach().hint().unwrap().advice.unwrap().0, Move::Stand);
}
