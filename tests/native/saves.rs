//! The stored format.

use crc::{CRC_32_ISO_HDLC, Crc};
use game_of_21::app::save::{Record, Unreadable};
use game_of_21::app::{Preference, Preferences};
use game_of_21::game::{Game, Money, Move, Preset, Table};

use crate::support::{bets, stacked, table};
use crate::tab::Tab;

/// A game with one round settled and a split in play.
fn game_in_play() -> Game {
    let mut game = stacked(table("double-deck", ""), 500, "A 9 K 7 8 6 8 T 3");
    game.deal(bets(&[5])).unwrap();
    game.deal(bets(&[25])).unwrap();
    game.play(Move::Split).unwrap();
    game
}

#[test]
fn a_version_1_game_opens_whole() {
    let game = Game::decode(include_bytes!("../data/game-v1.save")).unwrap();
    assert_eq!(game, game_in_play());
    assert_eq!(game.view().bankroll, Money::from_cents(45_750));
}

#[test]
fn preferences_read_back() {
    let mut preferences = Preferences::default();
    preferences.apply(Preference::Name("李 🂡".to_owned()));
    preferences
        .apply(Preference::KeepTable(Table { title: Some("Mine".to_owned()), ..Preset::European.into() }));
    assert_eq!(Preferences::decode(&preferences.encode()), Ok(preferences));
}

#[test]
fn any_cut_or_changed_byte_is_noticed() {
    let bytes = game_in_play().encode();
    for place in 0..bytes.len() {
        let mut changed = bytes.clone();
        changed[place] ^= 0x10;
        assert!(Game::decode(&changed).is_err() && Game::decode(&bytes[..place]).is_err(), "byte {place}");
    }
}

#[test]
fn an_edit_with_a_fresh_checksum_is_refused_or_plays_soundly() {
    let bytes = game_in_play().encode();
    let body = &bytes[..bytes.len() - 4];
    let mut refused = 0;
    for (place, value) in (4..body.len()).flat_map(|place| [0, 1, 9, 127, 255].map(|value| (place, value))) {
        let mut edited = body.to_vec();
        edited[place] = value;
        edited.extend(Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(&edited).to_le_bytes());
        let Ok(mut game) = Game::decode(&edited) else {
            refused += 1;
            continue;
        };
        while game.play(Move::Stand).is_ok() {}
        assert!(game.view().bankroll >= Money::ZERO);
    }
    assert!(refused > 500);
}

#[test]
fn an_unreadable_save_is_announced_and_offered() {
    let mut newer = game_in_play().encode();
    newer[3] += 1;
    for (bytes, reason) in [(newer, Unreadable::Newer), (b"junk".to_vec(), Unreadable::Damaged)] {
        let tab = Tab::open("", [("game".to_owned(), bytes.clone())].into());
        assert_eq!((tab.model.unreadable, &tab.model.set_aside), (Some(reason), &vec![bytes]));
        assert!(tab.model.own.is_none());
    }
}
