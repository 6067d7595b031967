//! Making, editing and deleting one's own tables, and starting afresh.

use game_of_21::game::{Money, Move, Preset, Rule, Table};
use game_of_21::preferences::{Preference, Preferences, TableEdit};
use game_of_21::screens::editor::{Clash, EditorMsg, EditorScreen, Purpose, words};
use game_of_21::screens::play::PlayMsg;
use game_of_21::screens::settings::SettingsMsg;
use game_of_21::screens::tables::{Listing, TablesMsg, TablesScreen};
use game_of_21::state::link::Link;
use game_of_21::state::{GameRequest, StorageMsg};
use game_of_21::store::StoreEvent;

use crate::support::table;
use crate::tab::{Disk, Tab};

fn named(title: &str, changes: &str) -> Table {
    Table { title: Some(title.to_owned()), ..table("vegas", changes) }
}

fn keeping(tables: &[Table]) -> Tab {
    let mut tab = Tab::seated(Preset::Simple);
    for table in tables {
        tab.act(Preference::KeepTable(table.clone(), usize::MAX));
    }
    tab
}

fn kept(tab: &Tab) -> &[Table] {
    &tab.shared().preferences().tables.kept
}

fn editor(tab: &Tab) -> &EditorScreen {
    tab.screen()
}

fn listings(tab: &Tab) -> Vec<(Table, Listing)> {
    tab.screen::<TablesScreen>().listings(tab.shared())
}

fn edit(tab: &mut Tab, table: &Table, title: &str, decks: &str) {
    tab.act(Link::editor(table));
    tab.act(EditorMsg::Title(title.to_owned()));
    tab.act(EditorMsg::Set(Rule::Decks, decks.to_owned()));
}

#[test]
fn a_deleted_table_keeps_its_place_until_it_is_undone() {
    let all = ["A", "B", "C"].map(|title| named(title, ""));
    let mut tab = keeping(&all);
    tab.act(Link::to("tables"));
    let listed = |tab: &Tab| listings(tab).into_iter().map(|(table, _)| table).collect::<Vec<_>>();
    let before = listed(&tab);
    for place in [1, 1, 0] {
        tab.act(TablesMsg::Delete(all[place].clone()));
        assert_eq!(listed(&tab), before);
    }
    assert_eq!(kept(&tab), &all[2..]);
    for place in [1, 0] {
        tab.act(TablesMsg::Undo(all[place].clone()));
    }
    assert_eq!(kept(&tab), all);
}

#[test]
fn a_name_in_use_asks() {
    let (mine, new) = (named("Mine", ""), named("Mine", "decks=2"));
    for (answer, expected) in [
        (None, vec![mine.clone()]),
        (Some(Clash::Replace), vec![new]),
        (Some(Clash::KeepBoth), vec![mine.clone(), named("Mine 2", "decks=2")]),
    ] {
        let mut tab = keeping(std::slice::from_ref(&mine));
        edit(&mut tab, &Preset::Vegas.into(), "Mine", "2");
        tab.act(EditorMsg::Keep(Purpose::Save));
        assert_eq!((editor(&tab).question, kept(&tab)), (Some(Purpose::Save), std::slice::from_ref(&mine)));
        tab.act(EditorMsg::Answer(answer));
        assert_eq!(kept(&tab), expected);
    }
}

#[test]
fn a_new_name_renames_unless_a_copy_is_asked_for() {
    let [old, other, new] = [named("Old", ""), named("Other", ""), named("New", "decks=2")];
    for (purpose, expected) in [
        (Purpose::Save, vec![new.clone(), other.clone()]),
        (Purpose::Copy, vec![old.clone(), other.clone(), new]),
    ] {
        let mut tab = keeping(&[old.clone(), other.clone()]);
        edit(&mut tab, &old, "New", "2");
        tab.act(EditorMsg::Keep(purpose));
        assert_eq!(kept(&tab), expected);
    }
}

#[test]
fn the_link_holds_the_form_even_with_a_wrong_value() {
    let mine = named("Mine", "");
    let mut tab = keeping(std::slice::from_ref(&mine));
    edit(&mut tab, &mine, "Renamed", "2");
    for min in ["25", "lots", "2000"] {
        tab.act(EditorMsg::Set(Rule::Min, min.to_owned()));
        let again = Tab::open(tab.shared().address().hash(), tab.stored.clone());
        assert_eq!(editor(&again).form, editor(&tab).form);
        assert_eq!(editor(&again).edited_table(again.shared()), Some(&mine));
    }
}

#[test]
fn an_old_form_cannot_undo_a_saved_edit_unasked() {
    let mine = named("Mine", "");
    let mut tab = keeping(std::slice::from_ref(&mine));
    edit(&mut tab, &mine, "Mine", "2");
    tab.act(EditorMsg::Keep(Purpose::Save));
    tab.act(Link::editor(&mine));
    tab.act(EditorMsg::Keep(Purpose::Sit));
    assert_eq!((editor(&tab).question, kept(&tab)), (Some(Purpose::Sit), &[named("Mine", "decks=2")][..]));
}

#[test]
fn the_game_follows_an_edit_once_its_round_is_over_and_keeps_the_result_in_view() {
    let (mine, edited) = (named("Mine", ""), named("Ours", "decks=2"));
    let mut tab = keeping(std::slice::from_ref(&mine));
    tab.act(GameRequest::Sit(mine.clone()));
    while !tab.play().game().is_in_round() {
        tab.deal();
    }
    // The edit is made in a tab that does not hold the game.
    let mut other = Tab::opening("#/tables", tab.stored, 9);
    other.settle();
    edit(&mut other, &mine, "Ours", "2");
    other.act(EditorMsg::Keep(Purpose::Save));
    let mut tab = Tab::open("", other.stored);
    assert_eq!(tab.play().game().table(), &mine);

    tab.play_until(tab.shared().history().rounds() + 1);
    for tab in [&tab, &Tab::open("", tab.stored.clone())] {
        let view = tab.play().view();
        assert_eq!(
            (tab.play().game().table(), view.deck.left, view.round.net.is_some()),
            (&edited, 104, true)
        );
        assert_eq!(tab.shared().preferences().tables.edits, [] as [game_of_21::preferences::TableEdit; 0]);
    }
    assert_eq!(tab.stored.rounds().last().unwrap().table, mine);
}

#[test]
fn a_friends_table_is_listed_and_kept_beside_one_of_the_same_name() {
    let (mine, theirs) = (named("Home", ""), named("Home", "decks=2"));
    let mut tab = keeping(std::slice::from_ref(&mine));
    tab.act(GameRequest::Sit(theirs.clone()));
    tab.play_until(1);
    let left = tab.play().view().deck.left;
    tab.act(Link::to("tables"));
    assert_eq!(listings(&tab).pop(), Some((theirs.clone(), Listing::Visited)));
    tab.act(TablesMsg::Keep(theirs));
    tab.act(Link::play());
    let theirs = named("Home 2", "decks=2");
    assert_eq!((tab.play().game().table(), tab.play().view().deck.left), (&theirs, left));
    assert_eq!(kept(&tab), [mine, theirs]);
}

#[test]
fn starting_afresh_asks_and_acts_now_or_not_at_all() {
    let start_afresh = |tab: &mut Tab, answer| {
        tab.act(Link::to("settings"));
        tab.act(SettingsMsg::Bankroll("77".to_owned()));
        tab.act(SettingsMsg::StartAfresh);
        tab.act(SettingsMsg::Confirm(answer));
        tab.act(StorageMsg::PlayHere);
        tab.act(Link::play());
        while tab.play().game().is_in_round() {
            tab.act(PlayMsg::Move(Move::Stand));
        }
        tab.play().view().bankroll == Money::dollars(77)
    };
    let mut tab = Tab::seated(Preset::Simple);
    assert!(!start_afresh(&mut tab, false));
    tab.act(StoreEvent::LockLost);
    assert!(!start_afresh(&mut tab, true));
    while !tab.play().game().is_in_round() {
        tab.deal();
    }
    assert!(!start_afresh(&mut tab, true));
    assert!(start_afresh(&mut tab, true));
}

#[test]
fn quitting_from_a_tab_that_lacks_the_game_does_not_fire_later() {
    let mut tab = Tab::seated(Preset::Simple);
    tab.act(StoreEvent::LockLost);
    tab.act(GameRequest::Quit);
    tab.act(StorageMsg::PlayHere);
    assert_eq!(tab.play().ending(), None);
}

#[test]
fn the_editor_refuses_in_its_own_labels() {
    for (options, message) in [
        ("typed-min=50&typed-max=20", "Minimum bet must be whole dollars from $0 to $20 (the maximum bet)."),
        (
            "typed-min=0&typed-max=0",
            "Maximum bet must be “none”, or whole dollars from $1 to $1,000,000,000,000.",
        ),
        ("typed-cut=x", "Cut card must be from 6 to 312 cards."),
    ] {
        let tab = Tab::open(&format!("#/editor?table=vegas&{options}"), Disk::new());
        assert_eq!(words::option_error(&editor(&tab).form.table().unwrap_err()), message);
    }
}

#[test]
fn the_table_trained_for_follows_its_edits_and_goes_with_it() {
    let (old, new, mut preferences) = (named("Home", ""), named("Home", "decks=2"), Preferences::default());
    preferences.apply(Preference::TrainingTable(Some(old.clone())));
    preferences.apply(Preference::EditTable(Box::new(TableEdit { from: old, to: new.clone() })));
    assert_eq!(preferences.training_table.as_ref(), Some(&new));
    preferences.apply(Preference::ForgetTable(new));
    assert_eq!(preferences.training_table, None);
}
