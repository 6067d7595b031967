//! A counter's errors in the review, and in a practice shoe or a test.

use game_of_21::cards::Seed;
use game_of_21::game::{Money, Move, Preset};
use game_of_21::preferences::{CountDisplay, Preference};
use game_of_21::review::{Assessor, Entry, Lapse, Lapses, Span, Timestamp};
use game_of_21::screens::play::PlayMsg;
use game_of_21::screens::review::{DataMsg, Export};
use game_of_21::screens::shoe::{ShoeMsg, ShoeScreen};
use game_of_21::strategy::{Count, Profile, Standard, System};
use game_of_21::train::high_shoe;
use strum::VariantArray;

use crate::support::{bets, cells, counting, moves, stacked, table};
use crate::tab::{Disk, Tab};

/// The second round at a single deck, after a first of small cards that leaves a true count of +12.
fn at_a_high_count(bet: i64, cards: &str, made: &str) -> Entry {
    let mut game = stacked(table("single-deck", ""), 1000, &format!("2,4,2,4,5,4,5,5,3,3,{cards}"));
    for (bet, made) in [(10, "hit hit hit stand"), (bet, made)] {
        game.deal(bets(&[bet])).unwrap();
        for choice in moves(made) {
            game.play(choice).unwrap();
        }
    }
    let (table, round) = (game.table().clone(), game.last_round().unwrap().clone());
    let standard =
        Standard::Counting(Profile { unit: Some(Money::dollars(10)), ..Profile::default() }.into());
    Entry { at: Timestamp(0), table, standard, round, counted: None, mark: None }
}

fn lapses(entry: &Entry) -> Lapses {
    Assessor::default().assess(entry).lapses.unwrap()
}

/// The kinds of error in a round, each of which must have cost something.
fn errors(entry: &Entry) -> Vec<Lapse> {
    let found = lapses(entry);
    let kinds = Lapse::VARIANTS.iter().copied().filter(|&kind| found[kind].wrong > 0);
    kinds.inspect(|&kind| assert!(found[kind].cost > Money::ZERO, "{found:?}")).collect()
}

#[test]
fn each_kind_of_error_is_kept_apart_with_its_cost() {
    let twelve_against_three = "T,3,2,T,T";
    let right = at_a_high_count(80, twelve_against_three, "stand");
    assert_eq!(errors(&right), []);
    assert_eq!(lapses(&right).0.map(|sum| sum.checked), [0, 1, 1, 0]);
    assert_eq!(errors(&at_a_high_count(10, twelve_against_three, "stand")), [Lapse::Bet]);
    assert_eq!(errors(&at_a_high_count(80, twelve_against_three, "hit")), [Lapse::Index]);
    assert_eq!(errors(&at_a_high_count(80, "T,3,2,T,T", "double")), [Lapse::Index]);
    assert_eq!(errors(&at_a_high_count(80, "T,A,T,9", "decline stand")), [Lapse::Insurance]);
    assert_eq!(errors(&Entry { counted: Some(Count::whole(-3)), ..right }), [Lapse::Count]);
}

#[test]
fn with_the_coach_off_errors_still_reach_the_review_and_its_spreadsheet() {
    let mut tab = Tab::seated(Preset::Vegas);
    tab.act(Preference::Standard(counting(System::HiLo)));
    tab.act(Preference::Count(CountDisplay::Asked));
    while tab.table().count_check(tab.shared()).is_none() {
        tab.act(tab.next_input(Move::Stand));
    }
    tab.act(PlayMsg::TypeCount("99".to_owned()));
    tab.act(PlayMsg::CheckCount);
    let rounds = tab.shared().history().rounds();

    let mut tab = Tab::open("#/review?show=counting", tab.stored);
    let ledger = tab.shared().history().ledger();
    let found = ledger.account(Span::AllTime, None).unwrap().lapses;
    assert_eq!((found[Lapse::Count].checked, found[Lapse::Count].wrong), (1, 1));
    assert_eq!(found[Lapse::Bet].checked, rounds);
    assert_eq!(ledger.sittings.iter().map(|sitting| sitting.lapses).collect::<Vec<_>>(), [found]);

    tab.act(DataMsg::Export(Export::Csv));
    let sheet = cells(&tab.downloads[0]);
    let last = |name: &str| &sheet.last().unwrap()[sheet[0].iter().position(|head| head == name).unwrap()];
    assert_eq!([last("count_given"), last("count_errors")], ["99", "1"]);
}

#[test]
fn a_practice_shoe_starts_at_about_the_count_asked_for() {
    for (preset, system) in [(Preset::Vegas, System::HiLo), (Preset::DoubleDeck, System::Zen)] {
        for seed in 0..20 {
            let unseen = high_shoe(&preset.rules(), system, 4, &mut Seed([seed; 32]).generator());
            let running: f64 =
                unseen.values().map(|value| -f64::from(system.tags()[value.index()].halves())).sum();
            let points = running / 2.0 * 52.0 / f64::from(unseen.size()) / system.scale();
            assert!((4.0..10.0).contains(&points), "{points} at {preset:?}");
        }
    }
}

#[test]
fn a_practice_shoe_ends_in_a_report_and_leaves_the_history_alone() {
    let mut tab = Tab::open("#/shoe?table=double-deck", Disk::new());
    tab.act(ShoeMsg::Practise);
    let mut rounds = 0;
    while tab.table().after_shoe(tab.shared()).is_none() {
        let input = tab.next_input(Move::Stand);
        rounds += u32::from(input == PlayMsg::Proceed);
        tab.act(input);
    }
    tab.go("#/shoe");
    let (account, _) = ShoeScreen::report(tab.shared()).unwrap();
    assert_eq!((account.rounds(), account.lapses[Lapse::Bet].checked), (rounds, rounds));
    assert!(account.lapses[Lapse::Bet].wrong > 0, "the least bet is wrong at a high count");
    assert_eq!(tab.shared().history().rounds(), 0);
}

#[test]
fn a_test_has_a_full_table_no_help_and_a_dealer_who_does_not_wait() {
    let mut tab = Tab::open("#/shoe?table=vegas", Disk::new());
    tab.act(ShoeMsg::Test);
    assert_eq!(tab.play().game().rules().others(), 6);
    tab.deal();
    tab.act(PlayMsg::Hint);
    assert!(
        !tab.shared().shows_figures()
            && tab.table().coaching(tab.shared()).is_none_or(|coach| coach.hint().is_none())
    );
    // The stand-in's timers end at once, so the player is never left between rounds.
    while tab.table().after_shoe(tab.shared()).is_none() {
        if tab.table().count_check(tab.shared()).is_some() {
            tab.act(PlayMsg::TypeCount("0".to_owned()));
            tab.act(PlayMsg::CheckCount);
        } else {
            let input = tab.next_input(Move::Stand);
            assert_ne!(input, PlayMsg::Proceed);
            tab.act(input);
        }
    }
    tab.go("#/shoe");
    assert!(ShoeScreen::report(tab.shared()).unwrap().0.rounds() > 8);
}
