//! The stored format.

use std::fmt::Debug;

use crc::{CRC_32_ISO_HDLC, Crc};
use game_of_21::game::{Game, Money, Move, Preset, Table};
use game_of_21::preferences::{Preference, Preferences, TableEdit};
use game_of_21::review::{Ledger, Page, Seals, Timestamp};
use game_of_21::store::backup::Backup;
use game_of_21::store::{Kind, Record, Records, Unreadable};
use game_of_21::strategy::{KeptIndices, Profile, System};
use game_of_21::train::Progress;
use strum::VariantArray;

use crate::support::{bets, stacked, table};

/// A backup of every kind of record, written by the release that stored this version.
pub fn everything(version: u8) -> Records {
    Backup::read(&String::from_utf8(fixture(&format!("v{version}/everything.json"))).unwrap())
        .unwrap()
        .records
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/data/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// A record with an edit made to all but its checksum, which is then made to fit.
pub fn resealed(bytes: &[u8], edit: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut edited = bytes[..bytes.len() - 4].to_vec();
    edit(&mut edited);
    edited.extend(Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(&edited).to_le_bytes());
    edited
}

/// A game with one round settled and a split in play.
fn game_in_play() -> Game {
    let mut game = stacked(table("double-deck", ""), 500, "A 9 K 7 8 6 8 T 3");
    game.deal(bets(&[5])).unwrap();
    game.deal(bets(&[25])).unwrap();
    game.play(Move::Split).unwrap();
    game
}

/// Every field of a record, once it has been opened, stored by this release and opened again.
fn fields(kind: Kind, bytes: &[u8]) -> String {
    fn reopened<R: Record + PartialEq + Debug>(bytes: &[u8]) -> R {
        let record = R::decode(bytes).unwrap();
        assert_eq!(R::decode(&record.encode()).as_ref(), Ok(&record));
        record
    }
    match kind {
        Kind::Game => format!("{:?}", reopened::<Game>(bytes).save()),
        Kind::Preferences => format!("{:?}", reopened::<Preferences>(bytes)),
        Kind::Progress => format!("{:?}", reopened::<Progress>(bytes)),
        Kind::Ledger => format!("{:?}", reopened::<Ledger>(bytes)),
        Kind::Seals => format!("{:?}", reopened::<Seals>(bytes)),
        Kind::KeptIndices => format!("{:?}", reopened::<KeptIndices>(bytes)),
        Kind::Page => format!("{:?}", reopened::<Page>(bytes)),
    }
}

fn words(fields: &str) -> impl Iterator<Item = &str> {
    fields.split([' ', ',', '(', ')', '[', ']', '{', '}']).filter(|word| !word.is_empty())
}

#[test]
fn every_field_of_each_version_opens_as_the_first_release_printed_it() {
    let mut printed = String::from_utf8(fixture("v1/fields.txt")).unwrap();
    // This field was only ever worked out from `ties`, and is gone.
    for lowest in [0, 21, 255] {
        printed = printed.replace(&format!("ties_lose_from: {lowest} "), "");
    }
    // Surrender was a switch.
    printed =
        printed.replace("surrender: true", "surrender: Yes").replace("surrender: false", "surrender: No");
    // These are now the counting profile's, which has a test of its own.
    printed = printed.replace("ramp: Ramp([0, 1, 2, 3, 5, 8, 13, 21, 340]), unit: Money(2500), ", "");
    for version in [1, 2] {
        let records = everything(version);
        assert!(records.iter().all(|(_, bytes)| bytes[3] == version));
        for (key, expected) in printed.lines().filter_map(|line| line.split_once(' ')) {
            let found = match Kind::of(key) {
                Some(kind) => fields(kind, records.get(key).unwrap()),
                None => fields(Kind::Game, &fixture(&format!("v1/{key}"))),
            };
            // Fields that have been added since may come between.
            let mut found = words(&found);
            for (place, word) in words(expected).enumerate() {
                assert!(found.any(|found| found == word), "version {version}, {key}: word {place}, {word}");
            }
        }
    }
    assert_eq!(printed.lines().count(), 10);
}

#[test]
fn a_stored_system_ramp_and_unit_become_the_one_profile() {
    let ramp = ":0,-1:1,0:2,1:3,2:5,3:8,4:13,5:21,6:340".parse().ok();
    let expected = Profile { ramp, unit: Some(Money::dollars(25)), ..Profile::of(System::Zen) };
    for version in [1, 2] {
        let opened = Preferences::decode(everything(version).get("preferences").unwrap()).unwrap();
        assert_eq!(opened.profiles.all(), [expected.clone().into()]);
        assert_eq!(opened.standard.profile(), Some(opened.profiles.in_use()));
    }
}

#[test]
fn index_plays_from_an_earlier_method_are_derived_again() {
    let fields = String::from_utf8(fixture("v1/fields.txt")).unwrap();
    assert!(fields.contains("Ko, Indices([])"), "the first release kept an empty set for KO");
    let kept: KeptIndices = everything(1).open().unwrap();
    let has = |system| Preset::VARIANTS.iter().any(|preset| kept.get(&preset.rules(), system).is_some());
    assert_eq!([System::HiLo, System::Ko, System::Zen].map(has), [true, false, false]);
}

#[test]
fn a_version_1_game_in_mid_split_opens_whole() {
    let game = Game::decode(&fixture("v1/split.save")).unwrap();
    assert_eq!(game, game_in_play());
    assert_eq!(game.view().bankroll, Money::from_cents(45_750));
}

#[test]
fn the_fields_that_version_2_added_open_whole() {
    let records = everything(2);
    let preferences: Preferences = records.open().unwrap();
    let edit = &preferences.tables.edits[0];
    assert_eq!(
        (preferences.backed_up, preferences.was_cautioned),
        (Some(Timestamp(1_800_000_000_000)), true)
    );
    assert_eq!((edit.from.name(), edit.to.name()), ("Away".to_owned(), "Home".to_owned()));
    let game = Game::decode(&fixture("v2/edited.save")).unwrap();
    assert_eq!((game.round_table().preset, game.table().preset), (Preset::Vegas, Preset::SingleDeck));
    assert_eq!(game.view().round.net, Some(Money::dollars(15)));
}

#[test]
fn preferences_read_back() {
    let mut preferences = Preferences::default();
    let to = Table { title: Some("Mine".to_owned()), ..Preset::European.into() };
    preferences.apply(Preference::Name("李 🂡".to_owned()));
    preferences.apply(Preference::EditTable(Box::new(TableEdit { from: Preset::Vegas.into(), to })));
    assert_eq!(Preferences::decode(&preferences.encode()), Ok(preferences));
}

#[test]
fn a_round_takes_at_most_half_as_much_room_again_as_in_version_1() {
    for (_, old) in everything(1).pages() {
        let mut page = Page::decode(old).unwrap();
        let as_played = page.encode().len();
        // The worst case is another table for nearly every round.
        page.0.sort_by_key(|entry| entry.at.0 % 7);
        for size in [as_played, page.encode().len()] {
            assert!(2 * size <= 3 * old.len(), "{size} against {}", old.len());
        }
    }
}

#[test]
fn any_cut_or_changed_byte_is_damage() {
    for bytes in [game_in_play().encode(), fixture("v1/split.save")] {
        for place in 0..bytes.len() {
            let mut changed = bytes.clone();
            changed[place] ^= 0x10;
            let read = [Game::decode(&changed).err(), Game::decode(&bytes[..place]).err()];
            assert_eq!(read, [Some(Unreadable::Damaged); 2], "byte {place}");
        }
    }
}

#[test]
fn an_edit_with_a_fresh_checksum_is_refused_or_plays_soundly() {
    for bytes in [game_in_play().encode(), fixture("v1/split.save")] {
        let mut refused = 0;
        for (place, value) in
            (4..bytes.len() - 4).flat_map(|place| [0, 1, 9, 127, 255].map(|value| (place, value)))
        {
            let Ok(mut game) = Game::decode(&resealed(&bytes, |bytes| bytes[place] = value)) else {
                refused += 1;
                continue;
            };
            while game.play(Move::Stand).is_ok() {}
            assert!(game.view().bankroll >= Money::ZERO);
        }
        assert!(refused > 500);
    }
}

#[test]
fn a_later_version_field_or_value_is_newer_and_a_missing_field_is_no_fault() {
    let bytes = Preferences::default().encode();
    // Field 99 set to 1, and then field 3, the speed, set to 9.
    let (new_field, new_speed) = ([0x98, 0x06, 1], [0x18, 9]);
    let speed = bytes.windows(2).position(|field| field == [0x18, 1]).unwrap();
    for newer in [
        resealed(&bytes, |bytes| bytes[3] += 1),
        resealed(&bytes, |bytes| bytes.extend(new_field)),
        resealed(&bytes, |bytes| bytes[speed..speed + 2].copy_from_slice(&new_speed)),
    ] {
        assert_eq!(Preferences::decode(&newer), Err(Unreadable::Newer));
    }
    let nothing = resealed(&Progress::default().encode(), |bytes| bytes.truncate(4));
    assert_eq!(Progress::decode(&nothing), Ok(Progress::default()));
}
