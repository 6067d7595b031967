//! A counter's profile in links, spreadsheets and storage.

use game_of_21::cards::Value;
use game_of_21::game::{Move, Preset};
use game_of_21::preferences::{Preference, ProfileChange};
use game_of_21::screens::profile::{Part, ProfileMsg, ProfileScreen, Typed};
use game_of_21::screens::simulator::SimulatorScreen;
use game_of_21::sim::{Betting, PlayStyle, Setup};
use game_of_21::state::link::{Link, PROFILE};
use game_of_21::strategy::{Chart, IndexUse, Indices, Profile, Row, System};
use strum::VariantArray;

use crate::tab::{Disk, Tab};

const ELABORATE: &str = "profile=Mine&tags=-1,1,1,2,2,2,1,0,0,-1.5&start=-6&estimate=half&rounding=nearest&indices=20\
                         &own-indices=16vT:stand:1,insure:3&own-chart=12v2:S,A7v2:H&ramp=:0,1:2,4:6x2";

fn set_up(options: &str) -> Setup {
    let tab = Tab::open(&format!("#/simulate?table=vegas&{options}"), Disk::new());
    tab.screen::<SimulatorScreen>().plan.forms[0].setup().unwrap()
}

fn read(part: Part, text: &str) -> Result<Profile, String> {
    part.read(text, &Profile::default(), &Preset::Vegas.rules(), None)
}

#[test]
fn released_simulator_links_mean_what_they_did() {
    let counter = set_up("strategy=hi-lo&ramp=0-0-1-1-2-4-6-8-12&rounds=1e8&seed=7");
    assert_eq!((counter.play, counter.betting), (PlayStyle::Indices, Betting::Ramp));
    assert_eq!((counter.rounds, counter.seed, counter.spots), (Some(100_000_000), 7, 1));
    assert_eq!(Profile { ramp: None, ..counter.profile.clone() }, Profile::of(System::HiLo));
    let ramp = counter.profile.ramp_at(&counter.rules);
    assert_eq!([-9, -1, 0, 1, 2, 5, 6, 9].map(|count| ramp.at(count).units), [0, 0, 1, 1, 2, 8, 12, 12]);
    let flat = set_up("strategy=basic");
    assert_eq!((flat.play, flat.betting), (PlayStyle::Basic, Betting::Flat));
}

#[test]
fn profiles_survive_a_reload() {
    let mut tab = Tab::open("#/help", Disk::new());
    for profile in [set_up(ELABORATE).profile.clone(), Profile::of(System::Red7)] {
        tab.act(Preference::Profile(ProfileChange::Use(profile.into())));
    }
    let kept = tab.shared().preferences().profiles.clone();
    assert_eq!(kept.all().len(), 3);
    assert_eq!(Tab::open("#/help", tab.stored).shared().preferences().profiles, kept);
}

#[test]
fn a_shared_profile_is_offered_whole_and_kept_beside_ones_own() {
    let shared = set_up(ELABORATE).profile.clone();
    let mut tab = Tab::open(&Link::to(PROFILE).profile(&shared).to_string(), Disk::new());
    let own = tab.shared().preferences().profile().clone();
    assert_eq!(tab.screen::<ProfileScreen>().offered.as_ref(), Some(&shared));
    tab.act(ProfileMsg::Add(shared.clone().into()));
    assert_eq!(tab.shared().preferences().profiles.all(), [own, shared.into()]);
}

#[test]
fn a_ramp_that_goes_wrong_while_it_is_typed_leaves_the_one_before() {
    let mut tab = Tab::open("#/profile?show=bets", Disk::new());
    let before = tab.shared().preferences().profile().clone();
    let mut texts = Typed::steps_of(&before.ramp_at(&Preset::Vegas.rules()));
    let mut type_units = |text: &str| {
        texts[4] = text.to_owned();
        tab.act(ProfileMsg::Type(Typed::Ramp(texts.clone()), 4));
        tab.shared().preferences().profile().clone()
    };
    assert_eq!(type_units("12").ramp.as_ref().unwrap().at(2).units, 12);
    assert_eq!(type_units("12.5"), before);
}

#[test]
fn each_exported_part_is_read_back() {
    let (rules, own) = (Preset::Vegas.rules(), set_up(ELABORATE).profile.clone());
    let basic = Chart::basic(&rules);
    for profile in [own, Profile::of(System::Red7), Profile::of(System::WongHalves)] {
        let derived = Indices::derive(&rules, Some(profile.system));
        let written = |part: Part, profile: &Profile| {
            let indices = profile.indices_at(&rules, &derived);
            let file = part.write(profile, &rules, Some(&basic), Some(&indices)).unwrap();
            String::from_utf8(file).unwrap()
        };
        let mut copy = Profile::default();
        for &part in Part::VARIANTS {
            copy = part.read(&written(part, &profile), &copy, &rules, Some(&basic)).unwrap();
            assert_eq!(written(part, &copy), written(part, &profile), "{part:?}");
        }
        assert_eq!(copy.system, profile.system);
    }
}

#[test]
fn tags_are_read_as_spreadsheets_give_them() {
    for text in [
        "A\t2\t3\t4\t5\t6\t7\t8\t9\tT\n-1\t0,5\t1\t1\t1,5\t1\t0,5\t0\t-0,5\t-1",
        "My count\r\n2;3;4;5;6;7;8;9;10;ace\r\n0,5;1;1;1,5;1;0,5;0;-0,5;-1;-1\r\n",
        "2\t0.50\n3-4\t1.00\n5\t1.50\n6\t1\n7\t.5\n8\t0\n9\t-.5\n10-A\t-1",
        "```\ntag,card\n-1,A\n.5,2\n1,3-4\n1.5,5\n1,6\n.5,7\n0,8\n-.5,9\n-1,T\n```",
        "Card,Tag\na,-1\n2,0.5\n3,+1\n4,1\n5,\"1,5\"\n6,1\n7,.5\n8,0\n9,−0.5\nt,-1\n",
    ] {
        assert_eq!(read(Part::System, text).map(|profile| profile.system), Ok(System::WongHalves), "{text}");
    }
}

#[test]
fn a_ramp_is_read_down_a_sheet_or_across_it() {
    for text in [
        "My ramp\nTrue count;Units\n2;2\n3;4\n+5;8\n",
        "2\t2\n3\t4\n5 or more\t8",
        "count,2,3,5\nunits,2,4,8",
        "count,units,spots,dollars\n2,2,1,20\n3,4,1,40\n5,8,1,80",
        "+1 or less;1\n2;2\n3;4\n5;8",
        "count,bet,spots\n<2,1,1\n2,2,1\n3,4,1\n5+,8,1",
    ] {
        assert_eq!(
            read(Part::Bets, text).map(|profile| profile.ramp),
            Ok("2:2,3:4,5:8".parse().ok()),
            "{text}"
        );
    }
    assert_eq!(read(Part::Bets, "TC,units\n2,2x5\n4,8x2").unwrap().ramp, "2:5x2,4:8x2".parse().ok());
    assert_eq!(read(Part::Bets, "TC,1,2,3,4\nunits,2,4,8,12").unwrap().ramp, "1:2,2:4,3:8,4:12".parse().ok());
}

#[test]
fn pasted_indices_are_the_only_ones_played() {
    let rules = Preset::Vegas.rules();
    let derived = Indices::derive(&rules, Some(System::HiLo));
    let pasted = read(Part::Indices, "My indices\n16 vs T;STAND;+1\n12;3;2\nInsurance;4").unwrap();
    let played = pasted.indices_at(&rules, &derived);
    let index = |row, up| played.of(row, up).map(|index| (index.question(), index.index)).next();
    assert_eq!(played.all().len(), 3);
    assert_eq!(index(Some(Row::Hard(16)), Value::Ten), Some((Move::Stand, 1)));
    assert_eq!(index(Some(Row::Hard(12)), Value::Three), Some((Move::Stand, 2)));
    assert_eq!(index(None, Value::Ace), Some((Move::Insure, 4)));
}

#[test]
fn what_is_ambiguous_or_useless_is_named() {
    for (part, text, cause) in [
        (Part::System, "1,1,1,1,1,0,0,0,-1,-1", "nothing says which card each number is for"),
        (Part::System, "A,2,3,4,5,6,7,8,9,T\n0,0,0,0,0,0,0,0,0,0", "The tags are all 0"),
        (Part::Bets, "1,10\n2,25", "could be units or dollars"),
        (Part::Bets, "0 or less,0\n2,4", "goes up to 0, but the next starts at +2"),
        (Part::Bets, "1,1\n1,2", "two bets from +1"),
        (Part::Indices, "15,10,4", "more than one move"),
        (Part::Indices, "13,2,-1,Hit", "at its count, or only below it"),
        (Part::Indices, " \n", "nothing to read"),
        (Part::Chart, "PK\0\0", "not text"),
    ] {
        let error = read(part, text).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn counts_that_were_chosen_for_one_system_are_not_kept_for_another() {
    let (rules, own) =
        (Preset::Vegas.rules(), set_up("count=hi-lo&ramp=2:2,5:8&own-indices=insure:3").profile.clone());
    let pasted =
        |tags: &str| Part::System.read(&format!("A,2,3,4,5,6,7,8,9,T\n{tags}"), &own, &rules, None).unwrap();
    assert_eq!(pasted("-1,1,1,1,1,1,0,0,0,-1"), own);
    let ko = pasted("-1,1,1,1,1,1,1,0,0,-1");
    assert_eq!((ko.system, ko.ramp, ko.indices.edits[0].1), (System::Ko, None, IndexUse::On));
}

#[test]
fn a_grid_of_indices_reads_as_its_list_does() {
    let grid = "Stand,2,3,4,5,6,7,8,9,10,A\n12,3,2,,,,H,H,H,H,H\n16,,,,,,,,5,0,\nSurrender\n15,,,,,,,,2,,\nInsurance,3";
    let list = "12,2,stand,3\n12,3,stand,2\n16,9,stand,5\n16,T,stand,0\n15,9,surrender,2\ninsurance,3";
    assert_eq!(read(Part::Indices, grid).unwrap(), read(Part::Indices, list).unwrap());
}

#[test]
fn a_chart_may_say_yes_or_no_to_a_split() {
    let rules = Preset::Vegas.rules();
    let sheet = "Pairs,2,3,4,5,6,7,8,9,10,A\n99,Y,Y,Y,Y,N,N,Y,Y,N,N";
    let edits =
        Part::Chart.read(sheet, &Profile::default(), &rules, Some(&Chart::basic(&rules))).unwrap().chart;
    assert_eq!(
        edits.iter().map(|edit| (edit.up, edit.play.best)).collect::<Vec<_>>(),
        [(Value::Six, Move::Stand)]
    );
}
