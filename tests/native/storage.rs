//! What a tab does when storage fails it, one case at a time.

use game_of_21::game::{Game, Move, Preset};
use game_of_21::preferences::{Preference, Preferences};
use game_of_21::review::{Ledger, Span};
use game_of_21::screens::play::PlayMsg;
use game_of_21::screens::review::{DataMsg, Export};
use game_of_21::state::{Effect, GameRequest, SafekeepingMsg, SharedMsg, StorageMsg, StorageNotice};
use game_of_21::store::backup::Backup;
use game_of_21::store::{Failure, Order, Record, Role, StoreEvent, Unreadable};

use crate::saves::{everything, resealed};
use crate::tab::{Disk, Tab};

fn played(rounds: u32) -> Tab {
    let mut tab = Tab::seated(Preset::Simple);
    tab.act(Preference::Name("Ada".to_owned()));
    tab.play_until(rounds);
    tab
}

fn take_back(tab: &mut Tab) {
    let name = tab.shared().keeper().aside()[0].name.clone();
    tab.act(StorageMsg::TakeBack(name));
}

#[test]
fn a_setting_changed_during_the_splash_changes_only_itself() {
    let stored = Disk::holding(everything(1));
    let mut expected: Preferences = stored.open().unwrap();
    let mut tab = Tab::opening("", stored, 1);
    tab.act(Preference::Sound(true));
    expected.sound = true;
    assert_eq!((tab.shared().preferences(), tab.stored.open().as_ref()), (&expected, Some(&expected)));
}

#[test]
fn the_screen_is_busy_until_a_setting_is_stored() {
    let mut tab = Tab::open("#/settings", Disk::new());
    tab.send(Preference::Sound(false));
    assert!(tab.app.is_busy());
    tab.settle();
    assert!(!tab.app.is_busy() && !tab.stored.open::<Preferences>().unwrap().sound);
}

#[test]
fn version_1_plays_on_and_only_what_changes_is_written_again() {
    let old = everything(1);
    let mut tab = Tab::open("", Disk::holding(old.clone()));
    assert_eq!((tab.stored.records(), tab.play().game()), (old.clone(), &old.open::<Game>().unwrap()));
    tab.play_until(63);
    let version = |key: &str| tab.stored.current[key][3];
    assert_eq!(
        ["game", "rounds/0000001", "ledger", "rounds/0000000", "training"].map(version),
        [2, 2, 2, 1, 1]
    );
    assert_eq!(tab.stored.rounds()[..62], Disk::holding(old).rounds());
}

#[test]
fn a_move_waits_a_second_for_storage_and_later_ones_do_not_wait() {
    let mut tab = played(1);
    tab.send(PlayMsg::Proceed);
    let stalled = tab.pending.pop_front().unwrap();
    tab.pass(999);
    assert!(tab.pending.is_empty() && tab.app.is_busy());
    tab.pass(1);
    tab.settle();
    tab.play_until(4);
    assert_eq!((tab.shared().keeper().trouble(), tab.stored.rounds().len()), (Some(Failure::Stalled), 1));
    tab.pending.push_back(stalled);
    tab.settle();
    assert_eq!((tab.shared().keeper().trouble(), tab.stored.rounds().len()), (None, 4));
}

#[test]
fn a_game_begun_before_storage_could_be_read_gives_way_and_can_be_taken_back() {
    let saved = played(3).stored;
    let mut tab = Tab::opening("", Disk { refuses_reads: true, ..saved.clone() }, 9);
    tab.settle();
    tab.act(GameRequest::Sit(Preset::GameOf21.into()));
    tab.play_until(2);
    let meanwhile = tab.play().game().clone();
    tab.stored.refuses_reads = false;
    tab.pass(10_000);
    tab.settle();
    assert_eq!((Some(tab.play().game()), tab.stored.rounds().len()), (saved.open().as_ref(), 5));
    assert_eq!((tab.shared().preferences().name.as_str(), tab.shared().storage_notices().len()), ("Ada", 1));

    for game in [meanwhile, saved.open().unwrap()] {
        take_back(&mut tab);
        assert_eq!((tab.play().game(), tab.stored.aside.len()), (&game, 1));
    }
}

#[test]
fn nothing_is_replaced_that_the_tab_has_not_seen() {
    let saved = played(3).stored;
    let mut tab = Tab::open("#/review?show=data", Disk { refuses_reads: true, ..saved.clone() });
    tab.act(DataMsg::Erase);
    tab.stored.refuses_reads = false;
    tab.act(DataMsg::Confirm(true));
    tab.pass(10_000);
    tab.settle();
    assert_eq!((tab.stored.records(), tab.shared().history().rounds()), (saved.records(), 3));
}

#[test]
fn a_backup_has_what_could_not_be_written() {
    let mut tab = played(2);
    tab.stored.refuses_writes = true;
    tab.play_until(5);
    tab.act(StorageMsg::BackUp);
    let backup = Backup::read(std::str::from_utf8(&tab.downloads[0]).unwrap()).unwrap();
    assert_eq!((backup.rounds, backup.records.open::<Game>().as_ref()), (5, Some(tab.play().game())));
    assert_eq!(backup.records.open::<Preferences>().unwrap().backed_up, Some(tab.now));
}

#[test]
fn a_backup_of_storage_that_has_just_been_cleared_has_the_game() {
    let mut tab = played(3);
    tab.act(SharedMsg::Navigated("#/review?show=data".to_owned()));
    tab.stored = Disk::new();
    tab.act(DataMsg::Export(Export::Backup));
    assert_eq!(Backup::read(std::str::from_utf8(&tab.downloads[0]).unwrap()).unwrap().rounds, 3);
    assert_eq!(tab.stored.rounds().len(), 3);
}

#[test]
fn a_game_that_has_changed_table_is_still_set_aside() {
    let mut tab = Tab::opening("", Disk { refuses_reads: true, ..played(1).stored }, 9);
    tab.settle();
    tab.act(GameRequest::Sit(Preset::GameOf21.into()));
    tab.play_until(2);
    tab.act(GameRequest::Sit(Preset::Vegas.into()));
    let meanwhile = tab.play().game().encode();
    tab.stored.refuses_reads = false;
    tab.pass(10_000);
    tab.settle();
    assert!(tab.stored.aside.values().eq([&meanwhile]));
}

#[test]
fn what_a_tab_holds_outlasts_a_clearing_after_which_another_tab_began_afresh() {
    let mut tab = played(3);
    let (game, preferences) = (tab.play().game().encode(), tab.shared().preferences().encode());
    let mut other = Tab::opening("", Disk::new(), 9);
    other.act(GameRequest::Sit(Preset::Vegas.into()));
    other.play_until(2);
    tab.stored = other.stored;
    tab.act(StoreEvent::LockLost);
    tab.act(StoreEvent::Announced);
    tab.act(StorageMsg::PlayHere);
    assert_eq!((tab.stored.rounds().len(), tab.shared().storage_notices().len()), (5, 2));
    assert!(tab.stored.aside.values().eq([&game, &preferences]));
}

#[test]
fn an_erasing_that_was_given_up_but_made_all_the_same_is_taken_on() {
    let mut tab = played(3);
    tab.act(SharedMsg::Navigated("#/review?show=data".to_owned()));
    tab.act(DataMsg::Erase);
    tab.send(DataMsg::Confirm(true));
    tab.step();
    let Some(Effect::Store(Order::Serve(_, erase))) = tab.pending.pop_front() else {
        panic!("nothing is asked")
    };
    tab.stored.serve(erase).unwrap();
    tab.pass(60_000);
    tab.settle();
    assert_eq!((tab.shared().keeper().role(), tab.shared().history().rounds()), (Role::Playing, 0));
}

#[test]
fn a_tab_does_not_bring_back_what_another_has_erased() {
    let mut stale = played(3);
    let mut other = Tab::opening("#/review?show=data", stale.stored.clone(), 9);
    other.settle();
    other.act(DataMsg::Erase);
    other.act(DataMsg::Confirm(true));
    stale.stored = other.stored;
    stale.deal();
    stale.act(Preference::Sound(false));
    stale.act(StorageMsg::PlayHere);
    assert_eq!((stale.stored.rounds().len(), stale.shared().games().own().is_none()), (0, true));
    assert_eq!(stale.stored.open::<Preferences>().unwrap().name, "");
}

#[test]
fn cleared_storage_says_so_only_if_rounds_are_gone() {
    for (mut tab, rounds, notices) in
        [(played(60), 61, vec![]), (Tab::open("", played(60).stored), 11, vec![StorageNotice::RoundsCleared])]
    {
        tab.stored = Disk::new();
        tab.play_until(61);
        assert_eq!((tab.stored.rounds().len(), tab.shared().storage_notices()), (rounds, &notices[..]));
        assert_eq!(tab.stored.open::<Ledger>().unwrap().counted, 61);
    }
}

#[test]
fn any_damaged_record_is_announced_set_aside_and_can_be_taken_back_once_mended() {
    let whole = everything(1);
    for (key, bytes) in whole.iter() {
        let mut stored = Disk::holding(whole.clone());
        stored.current.get_mut(key).unwrap()[20] ^= 1;
        let damaged = stored.current[key].clone();
        let mut tab = Tab::open("#/review", stored);
        let [StorageNotice::SetAside(record)] = tab.shared().storage_notices() else {
            panic!("{key} is not announced")
        };
        assert_eq!((record.key.as_deref(), &record.contents), (Some(key), &Err(Unreadable::Damaged)));
        assert_eq!(tab.stored.aside.values().collect::<Vec<_>>(), [&damaged]);
        take_back(&mut tab);
        assert_eq!(tab.stored.aside.len(), 1, "a damaged record stays aside");

        tab.stored.aside.values_mut().for_each(|aside| aside[20] ^= 1);
        let mut tab = Tab::open("#/review", tab.stored);
        assert_eq!(tab.shared().storage_notices(), []);
        take_back(&mut tab);
        assert!(!tab.shared().history().has_gaps(), "{key}");
        assert_eq!(tab.stored.rounds().len(), 62, "{key}");
        assert_eq!(tab.shared().history().ledger().account(Span::AllTime, None).unwrap().rounds(), 62);
        // A page is written again as its rounds are counted.
        assert!(key.starts_with("rounds") || tab.stored.current[key] == bytes, "{key}");
    }
}

#[test]
fn new_rounds_leave_the_place_of_a_damaged_last_page_free() {
    let mut stored = played(7).stored;
    stored.current.get_mut("rounds/0000000").unwrap()[20] ^= 1;
    let mut tab = Tab::open("", Tab::open("", stored).stored);
    tab.play_until(53);
    tab.stored.aside.values_mut().for_each(|aside| aside[20] ^= 1);
    let mut tab = Tab::open("", tab.stored);
    take_back(&mut tab);
    assert_eq!((tab.stored.rounds().len(), tab.stored.aside.len()), (10, 0));
    assert_eq!(tab.shared().history().ledger().account(Span::AllTime, None).unwrap().rounds(), 10);
}

#[test]
fn a_record_that_is_damaged_under_a_live_tab_is_written_again() {
    let mut tab = played(55);
    tab.stored.current.get_mut("rounds/0000000").unwrap()[20] ^= 1;
    tab.act(SharedMsg::Navigated("#/review".to_owned()));
    assert_eq!((tab.stored.rounds().len(), tab.stored.aside.len()), (55, 1));
}

#[test]
fn a_tab_that_meets_any_newer_record_writes_nothing() {
    let whole = everything(2);
    for (key, bytes) in whole.iter().filter(|(key, _)| *key != "rounds/0000000") {
        let mut newer = Disk::holding(whole.clone());
        newer.current.insert(key.to_owned(), resealed(bytes, |bytes| bytes[3] += 1));
        let mut already_open = Tab::open("#/help", Disk::holding(whole.clone()));
        already_open.stored = newer.clone();
        for mut tab in [Tab::open("#/help", newer.clone()), already_open] {
            tab.act(Preference::Sound(true));
            tab.act(GameRequest::Sit(Preset::Vegas.into()));
            tab.act(PlayMsg::Move(Move::Stand));
            tab.pass(60_000);
            tab.settle();
            assert_eq!((tab.shared().keeper().role(), &tab.stored), (Role::Outdated, &newer), "{key}");
            assert!(!tab.app.is_busy());
        }
    }
}

#[test]
fn a_page_kept_for_back_lets_go_of_the_lock_and_plays_on_its_return() {
    let mut tab = played(1);
    tab.send(StoreEvent::Left);
    assert!(tab.pending.iter().any(|effect| matches!(effect, Effect::Store(Order::Unlock))));
    tab.act(StoreEvent::Returned);
    tab.play_until(2);
    assert_eq!(tab.stored.rounds().len(), 2);
}

#[test]
fn a_browser_that_makes_no_promise_brings_one_caution_once_there_is_something_to_lose() {
    for is_promised in [true, false] {
        let mut tab = played(19);
        tab.act(SafekeepingMsg::Promised(is_promised));
        assert!(!tab.app.shows_storage_warning());
        tab.play_until(20);
        assert_eq!(tab.app.shows_storage_warning(), !is_promised);
        let mut again = Tab::open("", tab.stored.clone());
        again.act(SafekeepingMsg::Promised(false));
        assert_eq!(again.app.shows_storage_warning(), is_promised);
        tab.play_until(25);
        assert!(!tab.app.shows_storage_warning());
    }
}
