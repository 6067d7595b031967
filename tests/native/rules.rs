//! The presets and the validator.

use game_of_21::game::{Options, PayLine, PlainRules, Preset, Rule, Rules};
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
        let first_rules = "decks dealing soft17 ties blackjack double das hands rsa hsa surrender insurance min max cut below-cut";
        let stated = Rule::ALL.iter().filter(|rule| first_rules.split(' ').any(|key| key == rule.key()));
        let values: Vec<_> = stated.map(|rule| rule.get(&rules)).collect();
        assert!(PlainRules::of(&rules).is_some() && rules.side.is_empty());
        assert_eq!(format!("{}: {}", preset.key(), values.join(" ")), expected);
        assert_eq!(Rules::try_from(Options::from(rules)), Ok(rules));
    }
}

#[test]
fn the_floors_presets_are_the_vegas_shoe_with_their_published_changes() {
    for (preset, changes) in [
        (Preset::Strip, "blackjack=6:5&surrender=no&cut=312&side=pairs,poker,ladies"),
        (Preset::Spanish, "game=spanish&soft17=stand&double-cards=any&rsa=yes&hsa=yes&cut=72&side=match"),
        (Preset::FreeBet, "game=free-bet&rsa=yes&surrender=no"),
    ] {
        assert_eq!(preset.rules(), table("vegas", changes).rules);
        assert_eq!(Rules::try_from(Options::from(preset.rules())), Ok(preset.rules()));
    }
}

#[test]
fn options_that_cannot_go_together_are_refused_with_the_reason() {
    for (preset, changes, blamed, reason) in [
        (Preset::Spanish, &[(Rule::Decks, "1")][..], "decks", "Spanish 21 needs two decks or more."),
        (Preset::European, &[(Rule::Game, "free-bet")], "dealing", "Free Bet needs American dealing."),
        (Preset::FreeBet, &[(Rule::Ties, "dealer")], "ties", "Free Bet needs ties that push."),
        (Preset::Spanish, &[(Rule::Charlie, "7")], "charlie", "Spanish 21 has no Charlie."),
        (
            Preset::European,
            &[(Rule::Side, "ladies")],
            "side",
            "Lucky Ladies needs a dealer who looks for blackjack.",
        ),
        (
            Preset::Simple,
            &[(Rule::Side, "pairs")],
            "side",
            "No side bet is offered where the player is dealt first.",
        ),
        (
            Preset::SingleDeck,
            &[(Rule::Before, "4")],
            "before",
            "has 4 seats, so there is room for you and 3 other players.",
        ),
        (Preset::DoubleDeck, &[(Rule::Before, "3"), (Rule::After, "3")], "after", "you and 5 other players."),
        (Preset::Vegas, &[(Rule::Before, "1"), (Rule::After, "6")], "after", "you and 6 other players."),
    ] {
        let message = preset.rules().with(changes).unwrap_err().to_string();
        assert!(message.contains(&format!("“{blamed}”")) && message.ends_with(reason), "{message}");
    }
}

#[test]
fn a_pay_is_read_as_a_sign_has_it() {
    let jackpot = Rule::Pay(PayLine::QueensAndBlackjack);
    for text in ["2500", " 2,500 ", "2500:1", "2,500 to 1"] {
        assert_eq!(jackpot.get(&Preset::Strip.rules().with(&[(jackpot, text)]).unwrap()), "2500");
    }
}

#[test]
fn every_listed_value_of_every_option_reads_back() {
    for rule in Rule::ALL {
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
        ("vegas", "game=spanish", 78),
        ("strip", "game=spanish&decks=8", 384),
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
        (Rule::Blackjack, "3:1", "blackjack"),
        (Rule::Side, "pairs,royal", "side"),
        (Rule::Before, "7", "before"),
        (Rule::Pay(PayLine::Flush), "0", "poker-flush"),
        (Rule::Pay(PayLine::Flush), "10001", "poker-flush"),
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
