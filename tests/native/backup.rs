//! Backups and the spreadsheet.

use game_of_21::game::{Preset, Table};
use game_of_21::preferences::{Preference, Preferences};
use game_of_21::review::Span;
use game_of_21::screens::review::{DataMsg, Export};
use game_of_21::state::GameRequest;
use game_of_21::store::backup::{Backup, BackupError};
use game_of_21::store::{Record, Unreadable};
use game_of_21::strategy::{KeptIndices, System};
use game_of_21::train::Drill;

use crate::support::cells;
use crate::tab::{Disk, Tab};

const VERSION_1: &str = include_str!("../data/v1/backup.json");

fn export(stored: Disk, export: Export) -> String {
    let mut tab = Tab::open("#/review?show=data", stored);
    tab.act(DataMsg::Export(export));
    String::from_utf8(tab.downloads.remove(0)).unwrap()
}

fn restored(text: &str) -> Tab {
    let mut tab = Tab::open("#/review?show=data", Disk::new());
    tab.act(DataMsg::FileRead(Ok(text.to_owned())));
    assert!(tab.stored.records().is_empty(), "nothing changes before the answer");
    tab.act(DataMsg::Confirm(true));
    tab
}

#[test]
fn a_backup_restores_every_record() {
    let mut tab = Tab::seated(Preset::Simple);
    tab.play_until(60);
    tab.act(DataMsg::Export(Export::Backup));
    assert_eq!(
        restored(std::str::from_utf8(&tab.downloads[0]).unwrap()).stored.records(),
        tab.stored.records()
    );
}

#[test]
fn a_version_1_backup_opens_whole() {
    let tab = restored(VERSION_1);
    let account = tab.shared().history().ledger().account(Span::AllTime, None).unwrap();
    assert_eq!((tab.shared().preferences().name.as_str(), account.rounds()), ("Ada", 60));
    assert_eq!(tab.shared().progress().scores[Drill::Strategy as usize].asked, 1);
    assert_ne!(tab.stored.open::<KeptIndices>().unwrap(), KeptIndices::default());
    // That set has rows for pairs, which this table's chart has not, so it is derived again.
    assert!(tab.shared().answers().indices(&Preset::Simple.rules(), System::HiLo).is_none());
    assert_eq!(
        tab.shared().games().own().unwrap().view().bankroll.cents(),
        100_000 + account.split().net.cents()
    );
    assert_eq!(export(tab.stored, Export::Csv).lines().count(), 61);
}

#[test]
fn version_1_rounds_make_the_spreadsheet_that_the_first_release_made() {
    let stored = restored(include_str!("../data/v1/everything.json")).stored;
    let added = ",forgone,side_bets,side_net,side_expected,betting_count,ramp_bets,count_after,count_given,\
                 count_errors,count_cost,bet_errors,bet_cost,index_errors,index_cost,insurance_errors,insurance_cost\r\n";
    let blanks = ",".repeat(added.matches(',').count()) + "\r\n";
    let with_new_columns =
        include_str!("../data/v1/everything.csv").replace("\r\n", &blanks).replacen(&blanks, added, 1);
    let file = export(stored, Export::Csv);
    assert_eq!(cells(file.as_bytes()), cells(with_new_columns.as_bytes()));
    assert!(file.starts_with('\u{feff}') && file.split_inclusive('\n').all(|line| line.ends_with("\r\n")));
}

#[test]
fn the_same_records_make_the_json_that_the_first_release_made() {
    let squeezed = |text: &str| text.replace([' ', '\n'], "");
    for file in [VERSION_1, include_str!("../data/v1/everything.json")] {
        assert_eq!(squeezed(&Backup::write(&Backup::read(file).unwrap().records)), squeezed(file));
    }
}

#[test]
fn a_backup_that_an_editor_saved_again_is_read() {
    let original = Backup::read(VERSION_1);
    for text in [
        VERSION_1.replace('\n', "\r\n"),
        VERSION_1.replace("  ", "\t"),
        VERSION_1.replace('\n', "").replace('/', "\\/"),
    ] {
        assert!(original.is_ok() && Backup::read(&text) == original);
    }
}

#[test]
fn any_other_file_is_refused_with_the_cause() {
    let without_a_page: Vec<_> = VERSION_1.lines().filter(|line| !line.contains("rounds/0000000")).collect();
    for (text, error) in [
        ("", BackupError::Foreign),
        ("{\"version\": 1}", BackupError::Foreign),
        (&format!("PK\u{3}\u{4}{VERSION_1}"), BackupError::Zipped),
        (&String::from_utf8_lossy(include_bytes!("../data/v1/site.tar.gz")), BackupError::Zipped),
        (&format!("Here is my game:\n{VERSION_1}"), BackupError::Surrounded),
        (&format!("{VERSION_1}\nSent from my phone"), BackupError::Surrounded),
        (&VERSION_1[..VERSION_1.len() / 2], BackupError::CutOff),
        (&VERSION_1.replacen("RzIx", "RzIy", 1), BackupError::Edited),
        (&VERSION_1.replace("\"records\"", "\"record\""), BackupError::Edited),
        (&without_a_page.join("\n"), BackupError::Edited),
        ("{\"format\": \"game-of-21 backup\", \"version\": 2, \"new\": [{}]}", Unreadable::Newer.into()),
    ] {
        assert_eq!(Backup::read(text), Err(error));
    }
}

#[test]
fn a_typed_name_stays_text_in_the_spreadsheet() {
    for (title, cell) in
        [("=1+1", "'=1+1"), ("007", "'007"), ("a;=1", "a;=1"), ("Tom's \"best\", 李", "Tom's \"best\", 李")]
    {
        let mut tab = Tab::open("", Disk::new());
        tab.act(GameRequest::Sit(Table { title: Some(title.to_owned()), ..Preset::Simple.into() }));
        tab.play_until(1);
        let text = export(tab.stored, Export::Csv);
        let row = csv::Reader::from_reader(text.as_bytes()).into_records().next().unwrap().unwrap();
        assert_eq!(row.iter().take(5).collect::<Vec<_>>(), ["1", "2027-01-15T08:00:00Z", cell, "1000", "10"]);
        assert!(text.contains(&format!(",\"{}\",", cell.replace('"', "\"\""))), "a name is quoted: {text}");
    }
}

fn is_erased(tab: &Tab) -> bool {
    tab.stored.records() == [Preferences::default().keyed()].into_iter().collect()
}

#[test]
fn erasing_asks_first_and_leaves_a_first_visit() {
    let mut tab = restored(VERSION_1);
    for (answer, is_empty) in [(false, false), (true, true)] {
        tab.act(DataMsg::Erase);
        tab.act(DataMsg::Confirm(answer));
        assert_eq!((is_erased(&tab), tab.shared().games().own().is_none()), (is_empty, is_empty));
    }
    assert_eq!((tab.shared().history().rounds(), tab.shared().preferences().name.as_str()), (0, ""));
}

#[test]
fn a_preference_changed_while_erasing_does_not_bring_the_rest_back() {
    let mut tab = restored(VERSION_1);
    tab.act(DataMsg::Erase);
    tab.send(DataMsg::Confirm(true));
    // Storage is read first, and then the erasing goes out.
    tab.step();
    tab.act(Preference::Sound(false));
    let muted = Preferences { sound: false, ..Preferences::default() };
    assert_eq!(tab.stored.records(), [muted.keyed()].into_iter().collect());
}
