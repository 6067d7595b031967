//! Reading and writing links.

use game_of_21::game::{Preset, Table};
use game_of_21::screens::Screen;
use game_of_21::screens::{calculator, chart, editor, replay, review, simulator, train};
use game_of_21::state::SharedMsg;
use game_of_21::state::link::{Link, LinkError, Practice, Query};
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
        let table =
            Table { preset, rules: random_rules(dice), title: Some("Tom & 李’s #1, 100%+".to_owned()) };
        let shared: Link = Link::play().table(&table).to_string().parse().unwrap();
        assert_eq!(shared.query().read(Query::table), Ok(table));
    }
}

#[test]
fn a_practice_deal_survives_being_shared() {
    let read = |hash: &str| hash.parse::<Link>().unwrap().query().read(Practice::read).unwrap();
    let deal =
        read("#/play?table=vegas&cards=A%E2%99%A0+10h,k&bankroll=7.50&spots=3&name=A%20B&speed=instant");
    let written = "#/play?table=vegas&cards=AS,TH,K&bankroll=7.5&bets=10,10,10&name=A+B&speed=instant";
    assert_eq!(deal.link().to_string(), written);
    assert_eq!(read(written), deal);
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
        let tab = Tab::open(hash, Disk::new());
        let error = tab.app.link_error().unwrap_or_else(|| panic!("{hash} opened"));
        assert!(error.to_string().contains(part), "{error}");
    }
}

/// Opens a link, and gives the one that its screen then writes for itself.
fn rewritten(tab: &mut Tab, hash: &str) -> Option<Link> {
    tab.send(SharedMsg::Navigated(hash.to_owned()));
    tab.pending.clear();
    match tab.shared().address().link().ok().filter(|_| tab.app.link_error().is_none())?.path() {
        "odds" => tab.screen::<calculator::CalculatorScreen>().link(),
        "chart" => tab.screen::<chart::ChartScreen>().link(),
        "round" => tab.screen::<replay::ReplayScreen>().link(),
        "train" => tab.screen::<train::TrainScreen>().link(),
        "simulate" => tab.screen::<simulator::SimulatorScreen>().link(),
        "editor" => tab.screen::<editor::EditorScreen>().link(),
        "review" => tab.screen::<review::ReviewScreen>().link(),
        _ if tab.shared().games().practice().is_some() => Some(tab.shared().games().link()),
        _ => Some(Link::play().table_if_any(tab.shared().offered_table())),
    }
}

#[test]
fn another_table_keeps_a_screens_options_but_its_unseen_cards_only_with_as_many_decks() {
    let link: Link = "#/chart?table=vegas&title=Mine&unseen=1,1,1,1,1,1,1,1,1,1&count=zen".parse().unwrap();
    let at = |preset: Preset| link.at_table(&preset.into()).to_string();
    assert_eq!(at(Preset::European), "#/chart?table=european&unseen=1,1,1,1,1,1,1,1,1,1&count=zen");
    assert_eq!(at(Preset::Atlantic), "#/chart?table=atlantic&count=zen");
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
    let mut tab = Tab::open("", Disk::new());
    for _ in 0..20_000 {
        let mut text =
            || (0..dice.random_range(0..6)).map(|_| *pieces.choose(dice).unwrap()).collect::<String>();
        let (first, second) = (text(), text());
        let [one, other] = [keys.choose(dice).unwrap(), keys.choose(dice).unwrap()];
        let hash = format!("#/{}?{one}={first}&{other}={second}", screens.choose(dice).unwrap());
        if let Some(link) = rewritten(&mut tab, &hash) {
            assert_eq!(rewritten(&mut tab, &link.to_string()), Some(link), "{hash}");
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
        assert!(tab.shared().games().practice().is_some());
        assert_eq!((tab.play().view().deck.left, tab.play().bets.texts().join(",").as_str()), (left, bets));
    }
    for options in ["unseen=5,4,4,4,4,4,4,4,4,16", "unseen=0,4,4,4,4,4,4,4,4,16&cards=A"] {
        assert_eq!(Tab::practice(options).app.link_error(), Some(&LinkError::Unseen));
    }
}
