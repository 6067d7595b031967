//! Making, editing and deleting one's own tables, and starting afresh.

use game_of_21::app::editor::{self, Clash, Editor, Purpose};
use game_of_21::app::link::Link;
use game_of_21::app::tables::{self, Listing};
use game_of_21::app::{Msg, Screen, StorageMsg, play, settings, words};
use game_of_21::game::{Money, Move, Preset, Rule, Table};
use game_of_21::preferences::{Preference, Preferences, TableEdit};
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
    &tab.model.preferences().tables.kept
}

fn form(tab: &Tab) -> &Editor {
    let Screen::Editor(editor) = &tab.model.screen else { panic!("not in the editor") };
    editor
}

fn edit(tab: &mut Tab, table: &Table, title: &str, decks: &str) {
    tab.act(Msg::Go(Link::Editor(table.clone().into())));
    tab.act(editor::Msg::Title(title.to_owned()));
    tab.act(editor::Msg::Set(Rule::Decks, decks.to_owned()));
}

#[test]
fn a_deleted_table_keeps_its_place_until_it_is_undone() {
    let all = ["A", "B", "C"].map(|title| named(title, ""));
    let mut tab = keeping(&all);
    tab.act(Msg::Go(Link::Tables));
    let listed: Vec<_> = tab.model.listed_tables().collect();
    for place in [1, 1, 0] {
        tab.act(tables::Msg::Delete(all[place].clone()));
        assert!(tab.model.listed_tables().eq(listed.clone()));
    }
    assert_eq!(kept(&tab), &all[2..]);
    for place in [1, 0] {
        tab.act(tables::Msg::Undo(all[place].clone()));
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
        tab.act(editor::Msg::Keep(Purpose::Save));
        assert_eq!((form(&tab).question, kept(&tab)), (Some(Purpose::Save), std::slice::from_ref(&mine)));
        tab.act(editor::Msg::Answer(answer));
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
        tab.act(editor::Msg::Keep(purpose));
        assert_eq!(kept(&tab), expected);
    }
}

#[test]
fn the_link_holds_the_form_even_with_a_wrong_value() {
    let mine = named("Mine", "");
    let mut tab = keeping(std::slice::from_ref(&mine));
    edit(&mut tab, &mine, "Renamed", "2");
    for min in ["25", "lots", "2000"] {
        tab.act(editor::Msg::Set(Rule::Min, min.to_owned()));
        let link = Link::Editor(form(&tab).clone());
        let again = Tab::open(&link.to_string(), tab.stored.clone());
        assert_eq!((form(&again), again.model.edited_table(form(&again))), (form(&tab), Some(&mine)));
    }
}

#[test]
fn an_old_form_cannot_undo_a_saved_edit_unasked() {
    let mine = named("Mine", "");
    let mut tab = keeping(std::slice::from_ref(&mine));
    edit(&mut tab, &mine, "Mine", "2");
    tab.act(editor::Msg::Keep(Purpose::Save));
    tab.act(Msg::Go(Link::Editor(mine.into())));
    tab.act(editor::Msg::Keep(Purpose::Sit));
    assert_eq!((form(&tab).question, kept(&tab)), (Some(Purpose::Sit), &[named("Mine", "decks=2")][..]));
}

#[test]
fn the_game_follows_an_edit_once_its_round_is_over_and_keeps_the_result_in_view() {
    let (mine, edited) = (named("Mine", ""), named("Ours", "decks=2"));
    let mut tab = keeping(std::slice::from_ref(&mine));
    tab.act(Msg::Sit(mine.clone()));
    while !tab.play().game().is_in_round() {
        tab.deal();
    }
    // The edit is made in a tab that does not hold the game.
    let mut other = Tab::opening("#/tables", tab.stored, 9);
    other.settle();
    edit(&mut other, &mine, "Ours", "2");
    other.act(editor::Msg::Keep(Purpose::Save));
    let mut tab = Tab::open("", other.stored);
    assert_eq!(tab.play().game().table(), &mine);

    tab.play_until(tab.model.history.rounds() + 1);
    for tab in [&tab, &Tab::open("", tab.stored.clone())] {
        let view = tab.play().view();
        assert_eq!(
            (tab.play().game().table(), view.deck.left, view.round.net.is_some()),
            (&edited, 104, true)
        );
        assert!(tab.model.preferences().tables.edits.is_empty());
    }
    assert_eq!(tab.stored.rounds().last().unwrap().table, mine);
}

#[test]
fn a_friends_table_is_listed_and_kept_beside_one_of_the_same_name() {
    let (mine, theirs) = (named("Home", ""), named("Home", "decks=2"));
    let mut tab = keeping(std::slice::from_ref(&mine));
    tab.act(Msg::Sit(theirs.clone()));
    tab.play_until(1);
    let left = tab.play().view().deck.left;
    tab.act(Msg::Go(Link::Tables));
    assert_eq!(tab.model.listings().pop(), Some((theirs.clone(), Listing::Visited)));
    tab.act(tables::Msg::Keep(theirs));
    tab.act(Msg::Go(Link::Play(None)));
    let theirs = named("Home 2", "decks=2");
    assert_eq!((tab.play().game().table(), tab.play().view().deck.left), (&theirs, left));
    assert_eq!(kept(&tab), [mine, theirs]);
}

#[test]
fn starting_afresh_asks_and_acts_now_or_not_at_all() {
    let start_afresh = |tab: &mut Tab, answer| {
        tab.act(Msg::Go(Link::Settings));
        tab.act(settings::Msg::Bankroll("77".to_owned()));
        tab.act(settings::Msg::StartAfresh);
        tab.act(settings::Msg::Confirm(answer));
        tab.act(StorageMsg::PlayHere);
        tab.act(Msg::Go(Link::Play(None)));
        while tab.play().game().is_in_round() {
            tab.act(play::Msg::Move(Move::Stand));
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
    tab.act(Msg::AtTable(play::Msg::Quit));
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
        let Screen::Editor(editor) = &tab.model.screen else { panic!("not the editor") };
        assert_eq!(words::option_error(&editor.table().unwrap_err()), message);
    }
}

#[test]
fn the_table_trained_for_follows_its_edits_and_goes_with_it() {
    let (old, new, mut preferences) = (named("Home", ""), named("Home", "decks=2"), Preferences::default());
    preferences.apply(Preference::TrainingTable(Some(old.clone())));
    preferences.apply(Preference::EditTable(TableEdit { from: old, to: new.clone() }));
    assert_eq!(preferences.training_table.as_ref(), Some(&new));
    preferences.apply(Preference::ForgetTable(new));
    assert_eq!(preferences.training_table, None);
}
