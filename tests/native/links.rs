//! Reading and writing links.

use game_of_21::app::Screen;
use game_of_21::app::link::{Link, LinkError};
use game_of_21::game::{Preset, Table};
use game_of_21::store::backup::Backup;
use rand::RngExt;
use rand::seq::IndexedRandom;
use strum::VariantArray;

use crate::support::{dice, random_rules};
use crate::tab::{Disk, Tab};

#[test]
fn any_table_survives_being_shared() {
    for seed in 0..300 {
        let dice = &mut dice(seed);
        let preset = *Preset::VARIANTS.choose(dice).unwrap();
        let link = Link::Play(Some(Table {
            preset,
            rules: random_rules(dice),
            title: Some("Tom & 李’s #1, 100%+".to_owned()),
        }));
        assert_eq!(link.to_string().parse(), Ok(link));
    }
}

#[test]
fn a_practice_deal_survives_being_shared() {
    let link: Link =
        "#/play?table=vegas&cards=A%E2%99%A0+10h,k&bankroll=7.50&spots=3&name=A%20B&speed=instant"
            .parse()
            .unwrap();
    let written = "#/play?table=vegas&cards=AS,TH,K&bankroll=7.5&bets=10,10,10&name=A+B&speed=instant";
    assert_eq!(link.to_string(), written);
    assert_eq!(written.parse(), Ok(link));
}

#[test]
fn a_wrong_link_names_the_part_at_fault() {
    for (hash, part) in [
        ("#/poker", "“poker”"),
        ("#/play?table=reno", "“reno”"),
        ("#/play?table=vegas&dekcs=2", "“dekcs”"),
        ("#/play?decks=2&decks=3", "“decks” is given twice"),
        ("#/play?decks=9", "“decks”"),
        ("#/play?cards=A,A,A,A,A", "Ace"),
        ("#/play?cards=A,Z", "“Z”"),
        ("#/play?bankroll=-5", "“bankroll” cannot be negative"),
        ("#/play?cards=A&spots=3", "“spots”"),
        ("#/chart?unseen=4,4", "“unseen” must be ten"),
        ("#/play?cards=A&speed=warp", "“warp”"),
        (&format!("#/play?cards={}", "A,".repeat(20_000)), "longer than"),
    ] {
        let Screen::BadLink(error) = Tab::open(hash, Disk::new()).model.screen else {
            panic!("{hash} opened")
        };
        assert!(error.to_string().contains(part), "{error}");
    }
}

#[test]
fn random_text_is_read_or_refused_without_a_panic() {
    let screens = ["play", "odds", "chart", "round", "train", "simulate", "editor", "review", "é"];
    let keys = [
        "table", "cards", "hand", "dealer", "unseen", "moves", "bets", "bankroll", "decks", "cut", "max",
        "rounds", "ramp", "spots", "lesson", "title",
    ];
    let pieces = [
        "vegas",
        "A",
        "10h",
        "♠",
        ",",
        ",",
        "4,4,4,4,4",
        "65535",
        "9",
        "0",
        "-",
        ".",
        "e",
        "M",
        "%",
        "%F0",
        "hit",
        "split",
        "💥",
        "&",
        "=",
        "?",
        " ",
    ];
    let backup = include_str!("../data/v1/backup.json");
    let (dice, mut opened) = (&mut dice(8), 0);
    for _ in 0..20_000 {
        let mut text =
            || (0..dice.random_range(0..6)).map(|_| *pieces.choose(dice).unwrap()).collect::<String>();
        let (first, second) = (text(), text());
        let [one, other] = [keys.choose(dice).unwrap(), keys.choose(dice).unwrap()];
        let hash = format!("#/{}?{one}={first}&{other}={second}", screens.choose(dice).unwrap());
        if let Ok(link) = hash.parse::<Link>() {
            assert_eq!(
                link.to_string().parse::<Link>().map(|again| again.to_string()),
                Ok(link.to_string()),
                "{hash}"
            );
            opened += 1;
        }
        let cut = dice.random_range(0..200);
        assert!(Backup::read(&format!("{}{first}{}", &backup[..cut], &backup[cut + 1..400])).is_err());
    }
    assert!(opened > 100, "{opened}");
}

#[test]
fn any_option_of_a_practice_deal_makes_one() {
    for (options, left, bets) in
        [("unseen=9,9,9,9,9,9,9,9,9,9", 90, "10"), ("bets=25,50", 312, "25,50"), ("spots=2", 312, "10,10")]
    {
        let tab = Tab::practice(&format!("table=vegas&{options}"));
        assert!(tab.model.practice().is_some());
        assert_eq!((tab.play().view().deck.left, tab.play().bets.texts().join(",").as_str()), (left, bets));
    }
    for options in ["unseen=5,4,4,4,4,4,4,4,4,16", "unseen=0,4,4,4,4,4,4,4,4,16&cards=A"] {
        assert_eq!(Tab::practice(options).model.screen, Screen::BadLink(LinkError::Unseen));
    }
}
