//! The history, and what the review makes of it.

use game_of_21::cards::{CardSet, Counts, Seed, Value};
use game_of_21::game::{Game, Money, Move, Preset, Table};
use game_of_21::odds::{Decision, Policy, Position};
use game_of_21::review::{Account, Assessor, Entry, Ledger, Span, Timestamp, hex_digest, history_csv};
use game_of_21::screens::play::PlayMsg;
use game_of_21::screens::replay::{ReplayMsg, ReplayScreen};
use game_of_21::screens::review::{Fault, ReviewMsg, ReviewScreen, Scope, words};
use game_of_21::state::link::PlayedRound;
use game_of_21::state::{GameRequest, SharedMsg};
use game_of_21::strategy::{Analysis, Standard};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::support::{
    bets, cells, dice, moves, others_play_at_random, random_bets, random_rules, stacked, table,
};
use crate::tab::{Disk, Tab};

fn entry(game: &Game, standard: Standard) -> Entry {
    let round = game.last_round().unwrap().clone();
    Entry { at: Timestamp(0), table: game.table().clone(), standard, round, counted: None, mark: None }
}

fn all_time(ledger: &Ledger) -> &Account {
    ledger.account(Span::AllTime, None).unwrap()
}

fn shown(tab: &Tab) -> &ReviewScreen {
    tab.screen()
}

fn replayed(tab: &Tab) -> PlayedRound {
    tab.screen::<ReplayScreen>().round.clone().unwrap()
}

/// The account of seeded rounds played by the chart.
fn chart_play(table: Table, rounds: u32) -> Account {
    let chart = Analysis::of(&table.rules, table.rules.pack().counts()).unwrap().chart;
    let mut game = Game::new(table, Money::dollars(1_000_000), Seed([5; 32]));
    let (mut assessor, mut ledger) = (Assessor::default(), Ledger::default());
    for _ in 0..rounds {
        game.deal(bets(&[10])).unwrap();
        while let Ok(position) = Position::at_table(game.rules(), &game.view()) {
            game.play(chart.choose(Decision::new(&position.hand, position.up), position.moves)).unwrap();
        }
        let entry = entry(&game, Standard::Basic);
        ledger.add(&entry, &assessor.assess(&entry));
    }
    all_time(&ledger).clone()
}

#[test]
fn chart_play_makes_no_mistakes_and_its_luck_and_counts_are_ordinary() {
    // Valuing every deck is the slow part, so the long run has one deck and no splits.
    for (table, rounds) in
        [(table("single-deck", "hands=1&cut=18"), 20_000), (table("european", "decks=1&cut=26"), 500)]
    {
        let account = chart_play(table, rounds);
        let (split, end) = (account.split(), account.path.latest());
        assert_eq!((split.mistakes, account.mistakes(), end.rounds), (Money::ZERO, 0, rounds));
        assert!(split.luck.as_cents().abs() < 4.0 * end.variance.sqrt(), "{split:?}");
        assert!(account.path.points().count() <= 130);
        for check in account.checks {
            assert!(
                check.seen > 0 && (f64::from(check.seen) - check.mean).abs() < 4.0 * check.variance.sqrt(),
                "{check:?}"
            );
        }
    }
}

/// The table of the single-deck rows of `hand-values.csv` and `round-values.csv`, from Farmer's analyzer.
fn reference_table() -> Table {
    table("vegas", "decks=1&soft17=stand&hands=2&surrender=no")
}

/// The account of some rounds, each dealt from a fresh deck: its bet, its cards and its moves.
fn account_of(table: &Table, rounds: &[(i64, &str, &str)]) -> Account {
    let (mut assessor, mut ledger) = (Assessor::default(), Ledger::default());
    for &(bet, top, made) in rounds {
        let mut game = stacked(table.clone(), 5000, top);
        game.deal(bets(&[bet])).unwrap();
        for choice in moves(made) {
            game.play(choice).unwrap();
        }
        let entry = entry(&game, Standard::Basic);
        ledger.add(&entry, &assessor.assess(&entry));
    }
    all_time(&ledger).clone()
}

/// Expected, Mistakes and Luck, in cents.
fn sums(account: &Account) -> [i64; 3] {
    let split = account.split();
    [split.expected, split.mistakes, split.luck].map(Money::cents)
}

#[test]
fn expected_and_mistakes_are_the_bets_times_the_reference_values() {
    // A round is worth 0.001540634, so Expected is $1,500 × that = $2.31.
    // T,3 against 5: standing −0.141140767, hitting −0.235302804. On $1,000 that gives up $94.162.
    // 5,6 against 6: doubling 0.761391704, hitting 0.380695852. On $500 that gives up $190.348.
    // The first hand busts and the second wins, so Luck is −$500 − $2.31 + $284.51.
    let account = account_of(&reference_table(), &[(1000, "T 5 3 9 K", "hit"), (500, "5 6 6 T K 2", "hit")]);
    assert_eq!(sums(&account), [231, -28_451, -21_780]);
}

#[test]
fn what_the_chart_gives_up_comes_out_of_expected() {
    // T,2 against 4: the chart stands, for -0.211838882, but hitting is worth -0.193955439. On $1,000 that gives up
    // $17.883, from the $1.541 that the round was worth. The hand loses to 18.
    let account = account_of(&reference_table(), &[(1000, "T 4 2 9 5", "stand")]);
    assert_eq!(sums(&account), [-1634, 0, -98_366]);
}

#[test]
fn a_mistake_in_a_deck_of_tens_costs_what_is_worked_by_hand() {
    // With only tens left, both sides are dealt 20. Standing pushes, so the round is worth nothing, and
    // hitting is sure to bust, so it gives up the whole stake. Nothing is left to luck.
    let mut tens = Counts::default();
    tens[Value::Ten] = 16;
    let mut game = stacked(Preset::Simple.into(), 1000, "").thinned(Counts::into(tens));
    game.deal(bets(&[100])).unwrap();
    game.play(Move::Hit).unwrap();
    let (entry, mut ledger) = (entry(&game, Standard::Basic), Ledger::default());
    ledger.add(&entry, &Assessor::default().assess(&entry));
    assert_eq!(sums(all_time(&ledger)), [0, -10_000, 0]);
}

#[test]
fn a_mistake_made_twice_is_one_habit() {
    // `round-values.csv` has Game of 21 at −0.123389203 a round.
    let account = account_of(&Preset::GameOf21.into(), &[(100, "T 7 3 5 K", "hit"); 2]);
    assert_eq!(account.split().expected, Money::from_cents(-2468));
    assert_eq!(words::habit(&account.habits[0]), "Hitting on 13 against 5: 2 times, $27.68");
}

#[test]
fn following_the_chart_against_the_cards_is_a_mistake_only_in_perfect_play() {
    let mut game = stacked(table("single-deck", "soft17=stand"), 1000, "T 4 2 9 5");
    game.deal(bets(&[100])).unwrap();
    game.play(Move::Stand).unwrap();
    let [basic, perfect] = [Standard::Basic, Standard::Perfect]
        .map(|standard| Assessor::default().assess(&entry(&game, standard)));
    assert_eq!((basic.slips.len(), perfect.slips.len()), (0, 1));
    assert!((basic.forgone - perfect.mistakes()).abs() < 1e-9);
}

#[test]
fn any_round_replays_as_it_was_seen_and_survives_being_shared() {
    let mut tab = Tab::open("", Disk::new());
    tab.has_workers = false;
    for seed in 0..40 {
        let dice = &mut dice(seed);
        let table = Table { rules: random_rules(dice), ..Table::default() };
        let mut game = Game::new(table.clone(), Money::dollars(900), Seed::draw(dice));
        while game.ending().is_none() && game.tally().lost < 15 {
            let mut seen = Vec::new();
            game.deal(random_bets(&game, dice)).unwrap();
            others_play_at_random(&mut game, dice);
            while let Ok(position) = Position::at_table(game.rules(), &game.view()) {
                seen.push(position);
                game.play(*position.moves.iter().collect::<Vec<_>>().choose(dice).unwrap()).unwrap();
                others_play_at_random(&mut game, dice);
            }
            let round =
                PlayedRound::new(table.clone(), Standard::Perfect, game.last_round().unwrap().clone())
                    .unwrap();
            tab.act(round.link());
            assert_eq!(replayed(&tab), round, "seed {seed}");
            for (step, position) in seen.into_iter().enumerate() {
                tab.act(ReplayMsg::Step(step));
                assert_eq!(tab.screen::<ReplayScreen>().made().unwrap().position, position, "seed {seed}");
            }
        }
    }
}

#[test]
fn a_page_killed_at_any_instant_keeps_each_round_once() {
    let mut unbroken = Tab::seated(Preset::Simple);
    let (dice, mut tab) = (&mut dice(1), Tab::open("", unbroken.stored.clone()));
    unbroken.play_until(120);
    while tab.shared().history().rounds() < 120 {
        tab.send(tab.next_input(Move::Stand));
        for _ in 0..dice.random_range(0..8) {
            tab.step();
        }
        tab = Tab::open("", tab.stored);
    }
    assert_eq!(tab.stored.records(), unbroken.stored.records());
    assert_eq!(all_time(tab.shared().history().ledger()).split().net, tab.play().game().tally().net);
}

#[test]
fn a_lost_ledger_is_made_up_from_the_history() {
    let mut tab = Tab::seated(Preset::Simple);
    tab.play_until(260);
    let mut stored = tab.stored.clone();
    stored.current.remove("ledger");
    assert_eq!(Tab::open("#/review", stored).stored.records(), tab.stored.records());
}

#[test]
fn the_list_pages_back_through_every_round_or_every_mistake() {
    let mut tab = Tab::seated(Preset::Simple);
    tab.play_until(130);
    let mut tab = Tab::open("#/review?show=rounds", tab.stored);
    let mut list = |only: bool| {
        tab.act(ReviewMsg::Scope(Scope { only: only.then_some(Fault::Any), ..Scope::default() }));
        while !shown(&tab).list.is_complete() {
            tab.act(ReviewMsg::More);
        }
        shown(&tab).list.rows.clone()
    };
    let (mut all, mistakes) = (list(false), list(true));
    assert!(all.iter().map(|(number, _)| *number).eq((0..130).rev()));
    all.retain(|(_, entry)| entry.mark.unwrap().mistakes.is_some());
    assert!(mistakes.len() > 20 && mistakes == all);
}

#[test]
fn a_refill_is_no_win_and_a_break_ends_a_sitting() {
    let mut tab = Tab::seated(Preset::Simple);
    tab.play_until(3);
    let first = tab.play().game().tally().net;
    tab.act(GameRequest::StartAfresh(Money::dollars(50_000)));
    tab.now.0 += 3_600_000;
    tab.act(GameRequest::Sit(Preset::GameOf21.into()));
    tab.play_until(5);
    let (ledger, second) = (tab.shared().history().ledger(), tab.play().game().tally().net);
    assert_eq!(all_time(ledger).split().net, first + second);
    assert_eq!(ledger.account(Span::Sitting, None).unwrap().rounds(), 2);
    assert_eq!(ledger.account(Span::AllTime, Some(&Preset::Simple.into())).unwrap().rounds(), 3);
}

#[test]
fn a_deck_is_sealed_before_its_first_bet_and_opened_only_when_done() {
    let mut tab = Tab::seated(Preset::GameOf21);
    let order: Vec<_> = tab.play().game().deck().cards().iter().map(|card| card.code()).collect();
    let fingerprint = tab.shared().games().decks().0.unwrap().fingerprint();
    while tab.play().ending().is_none() {
        assert_eq!(tab.shared().games().decks().1, [] as [&game_of_21::review::Seal; 0]);
        tab.act(tab.next_input(Move::Hit));
    }
    let (in_play, done) = tab.shared().games().decks();
    let (None, [seal]) = (in_play, &done[..]) else { panic!("one deck is done") };
    assert!(seal.secret().ends_with(&format!(":{}", order.join(","))));
    assert_eq!(hex_digest([seal.secret().as_bytes()]), fingerprint);
}

#[test]
fn a_page_that_cannot_be_read_just_now_is_counted_later() {
    let mut tab = Tab::seated(Preset::Simple);
    tab.play_until(60);
    let (whole, mut stored) = (tab.stored.clone(), tab.stored);
    stored.current.remove("ledger");
    let mut tab = Tab::open("#/help", stored);
    tab.send(SharedMsg::Navigated("#/review".to_owned()));
    while !tab.shared().is_playing_tab() {
        tab.step();
    }
    tab.stored.refuses_reads = true;
    tab.settle();
    tab.stored.refuses_reads = false;
    assert!(!tab.app.is_busy() && tab.shared().history().backlog() == 60);
    tab.act(SharedMsg::Navigated("#/review?show=fairness".to_owned()));
    assert_eq!(tab.stored.records(), whole.records());
}

#[test]
fn a_damaged_page_hides_only_its_own_rounds() {
    let mut tab = Tab::seated(Preset::Simple);
    tab.play_until(105);
    tab.stored.current.insert("rounds/0000001".to_owned(), vec![0]);
    let mut tab = Tab::open("#/review?show=rounds", tab.stored);
    tab.act(ReviewMsg::More);
    assert!(
        shown(&tab).list.rows.iter().map(|(number, _)| *number).eq((100..105).rev().chain((15..50).rev()))
    );
}

#[test]
fn a_replayed_round_can_be_tried_again_and_again() {
    let mut tab = Tab::open(
        "#/round?cards=T,9,K,9&moves=stand&standard=counting&count=red-7&red-sevens=2",
        Disk::new(),
    );
    let replay = replayed(&tab);
    for _ in 0..2 {
        tab.act(replay.practice().link());
        tab.deal();
        assert_eq!((tab.play().view(), tab.play().game().tally().won), (replay.view(0), 0));
        tab.act(PlayMsg::Move(Move::Stand));
        tab.act(replay.link());
    }
}

fn replay_of(options: &str) -> (Tab, PlayedRound) {
    let tab = Tab::open(&format!("#/round?{options}"), Disk::new());
    let replay = replayed(&tab);
    (tab, replay)
}

/// The history's entry for a replayed round, played again.
fn entry_of(mut tab: Tab, replay: &PlayedRound, made: &str) -> Entry {
    tab.act(replay.practice().link());
    tab.play_round(made);
    entry(tab.play().game(), replay.standard.clone())
}

#[test]
fn a_mistake_has_one_cost_in_the_list_and_in_its_replay() {
    let (tab, replay) = replay_of(
        "table=vegas&decks=1&rsa=yes&cut=6&cards=KH,9S,8S,7D,8H,3H,TC,JC&unseen=2,1,4,1,0,0,2,3,2,8&bets=10,10&moves=double,stand",
    );
    let said = tab.screen::<ReplayScreen>().made().unwrap();
    let said = said.correction(tab.shared().answers(), &Standard::Basic).unwrap().to_string();
    let slips = Assessor::default().assess(&entry_of(tab, &replay, "double stand")).slips;
    assert_eq!(Money::nearest(slips[0].cost), Money::from_cents(306));
    assert!(said.starts_with("Standing was better, and hitting best for the cards left, by $3.06"), "{said}");
}

#[test]
fn a_rounds_expected_result_is_within_its_stake_whatever_the_chart_gave_up() {
    let (tab, replay) =
        replay_of("cards=2H,2S,4C,KH,9C,6C&unseen=0,2,0,1,0,1,0,0,1,1&bets=7&moves=hit,stand");
    let (mut entry, mut ledger) = (entry_of(tab, &replay, "hit stand"), Ledger::default());
    entry.mark = Some(ledger.add(&entry, &Assessor::default().assess(&entry)));
    let rows = cells(&history_csv([(0, entry)]));
    assert_eq!(rows[1][8..11].join(","), "0.89,0,-10.77");
    assert_eq!(all_time(&ledger).split().expected, Money::from_cents(-988));
}

#[test]
fn a_round_that_ran_the_deck_dry_is_tried_again_with_the_same_cards() {
    let (tab, replay) =
        replay_of("cards=KS,6H,8C,8S,QC,3C,4C,8H&unseen=0,0,1,0,0,1,0,2,0,2&bets=10,10&moves=stand,stand");
    let codes: Vec<_> =
        entry_of(tab, &replay, "stand stand").round.cards.iter().map(|card| card.code()).collect();
    assert_eq!(codes.join(","), "KS,6H,8C,8S,QC,3C,4C,8H");
}

#[test]
fn the_list_keeps_to_a_table_and_a_period_and_comes_back_as_long_as_it_was() {
    let mut tab = Tab::seated(Preset::Simple);
    tab.play_until(60);
    tab.now.0 += 3_600_000;
    tab.play_until(63);
    tab.act(GameRequest::Sit(Preset::GameOf21.into()));
    tab.play_until(65);
    let mut listed = |options: &str| {
        tab.go(&format!("#/review?show=rounds&{options}"));
        shown(&tab).list.rows.iter().map(|(number, _)| *number).collect::<Vec<_>>()
    };
    assert_eq!(listed("period=sitting"), [64, 63, 62, 61, 60]);
    assert_eq!(listed("period=sitting&table=simple"), [62, 61, 60]);
    assert_eq!(listed("table=game-of-21"), [64, 63]);
    assert_eq!(listed("table=vegas"), [0_u32; 0]);
    assert_eq!(listed("table=simple").len(), 20);
    tab.act(ReviewMsg::More);
    tab.go("#/help");
    tab.act(tab.shared().address().last_at("review").cloned().unwrap());
    assert!(shown(&tab).list.rows.iter().map(|(number, _)| *number).eq((23..63).rev()));
}

#[test]
fn a_deck_says_where_it_was_shuffled_and_before_which_round() {
    let mut tab = Tab::seated(Preset::Simple);
    tab.play_until(2);
    tab.act(GameRequest::Sit(Preset::Vegas.into()));
    let tab = Tab::open("", tab.stored);
    let (in_play, done) = tab.shared().games().decks();
    let origins = [done[0], in_play.unwrap()]
        .map(|seal| seal.origin.clone().map(|origin| (origin.table, origin.rounds)).unwrap());
    assert_eq!(origins, [("Simple Blackjack".to_owned(), 0), ("Vegas Shoe".to_owned(), 2)]);
}
