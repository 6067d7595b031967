//! The presets and the validator.

use game_of_21::game::{Options, Preset, Rule, Rules};
use strum::VariantArray;

use crate::support::table;

#[test]
fn the_presets_are_the_published_tables() {
    let expected = [
        "game-of-21: 1 hole-first stand dealer 1:1 none no 1 no no no no 0 none 6 end",
        "simple: 1 player-first stand dealer-21 1:1 none no 1 no no no no 0 none 15 shuffle",
        "vegas: 6 american hit push 3:2 any yes 4 no no yes yes 5 1000 78 shuffle",
        "atlantic: 8 american stand push 3:2 any yes 4 no no yes yes 5 1000 104 shuffle",
        "double-deck: 2 american hit push 3:2 any yes 4 no no no yes 5 1000 36 shuffle",
        "single-deck: 1 american hit push 6:5 any no 4 no no no yes 5 1000 22 shuffle",
        "european: 6 european stand push 3:2 9-11 yes 2 no no no yes 5 1000 78 shuffle",
    ];
    for (preset, expected) in Preset::VARIANTS.iter().zip(expected) {
        let rules = preset.rules();
        let values: Vec<_> = Rule::VARIANTS.iter().map(|rule| rule.get(&rules)).collect();
        assert_eq!(format!("{}: {}", preset.key(), values.join(" ")), expected);
        assert_eq!(Rules::try_from(Options::from(rules)), Ok(rules));
    }
}

#[test]
fn every_listed_value_of_every_option_reads_back() {
    for &rule in Rule::VARIANTS {
        for &value in rule.choices() {
            assert_eq!(rule.get(&Preset::Vegas.rules().with(&[(rule, value)]).unwrap()), value);
        }
    }
}

#[test]
fn the_cut_follows_the_decks_unless_it_is_given() {
    for (preset, changes, cut) in [
        ("vegas", "decks=1", 13),
        ("single-deck", "decks=3", 66),
        ("game-of-21", "decks=8", 48),
        ("vegas", "cut=20&decks=2", 20),
    ] {
        assert_eq!(table(preset, changes).rules.cut, cut);
    }
    assert_eq!(table("vegas", "cut=6").rules.with(&[(Rule::Decks, "1")]).unwrap().cut, 6);
}

#[test]
fn an_impossible_option_is_refused_by_name() {
    for (rule, value, blamed) in [
        (Rule::Decks, "0", "decks"),
        (Rule::Decks, "9", "decks"),
        (Rule::Decks, "255", "decks"),
        (Rule::Hands, "5", "hands"),
        (Rule::Das, "maybe", "das"),
        (Rule::Blackjack, "2:1", "blackjack"),
        (Rule::Min, "1001", "min"),
        (Rule::Min, "2.5", "min"),
        (Rule::Max, "4", "max"),
        (Rule::Cut, "5", "cut"),
        (Rule::Cut, "313", "cut"),
        (Rule::BelowCut, "", "below-cut"),
    ] {
        let message = Preset::Vegas.rules().with(&[(rule, value)]).unwrap_err().to_string();
        assert!(message.contains(&format!("“{blamed}”")), "{message}");
    }
}
